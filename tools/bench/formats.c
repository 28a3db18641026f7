/* Every pixel format, beside the peers that have it. */
#include "workloads.h"

void bench_formats(void) {
    const scene page16 = workload_page16();
    scene console = workload_console();
    console.style.background = DOT_BLACK;
    const scene doubled = workload_scaled(&page16, bench_chinese, DOT_ONE * 2);
    const scene aa = workload_aa();
    const scene rgba = workload_rgba();
    const dot_format *format = NULL;
    for (size_t i = 0; (format = dot_format_at(i)) != NULL; i++) {
        scene_against_peers("formats: page16", &page16, format, 3);
        scene_against_peers("formats: console", &console, format, 2);
        scene_against_peers("formats: scale2", &doubled, format, 2);
        scene_against_peers("formats: aa", &aa, format, 2);
        scene_against_peers("formats: rgba", &rgba, format, 2);
    }
}
