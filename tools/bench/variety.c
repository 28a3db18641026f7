/* Fonts, sizes, scales and placements away from the headline workloads. */
#include "workloads.h"

#include <stdio.h>

#define MONO_FACE "/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf"

static void run_scene(const char *name, scene drawn) {
    scene_on_both_depths(name, &drawn, 2, 2);
}

static scene page_of_cells(int32_t width, int32_t height, int32_t px) {
    return scene_of_pages(workload_font(MONO_FACE, px, 1, (dot_size){width, height}), bench_english,
                          (size_t)(640 / width), (size_t)(480 / height));
}

static scene on_paper(scene drawn) {
    drawn.style.background = SCENE_PAPER;
    return drawn;
}

static scene moved(scene drawn, int32_t x, int32_t y) {
    scene_string *strings = bench_allocate(BENCH_PAGES, sizeof *strings);
    for (int page = 0; page < BENCH_PAGES; page++) {
        strings[page] = (scene_string){x, y, drawn.pages[page]->text};
        drawn.pages[page] = &strings[page];
    }
    return drawn;
}

static scene on_surface(scene drawn, int32_t width, int32_t height) {
    drawn.size = (dot_size){width, height};
    return drawn;
}

/* A hanzi and a letter in turn. */
static dot_text alternating(size_t columns, size_t rows, int page) {
    dot_text sources[2] = {bench_chinese(columns, rows, page), bench_english(columns, rows, page)};
    char *bytes = bench_allocate(sources[0].size, 1);
    size_t size = 0;
    uint32_t codes[2];
    for (size_t i = 0;
         dot_text_next(&sources[0], &codes[0]) && dot_text_next(&sources[1], &codes[1]); i++)
        size += dot_code_to_utf8(codes[i % 2], bytes + size);
    return dot_text_of(bytes, size, &dot_encoding_utf8);
}

static void run_sizes(void) {
    run_scene("variety: 5x7", page_of_cells(5, 7, 7));
    run_scene("variety: 6x12 opaque", on_paper(page_of_cells(6, 12, 10)));
    run_scene("variety: 12x12", page_of_cells(12, 12, 14));
    run_scene("variety: 12x24 opaque",
              on_paper(scene_of_pages(&dot_font_ascii24, bench_english, 53, 20)));
    run_scene("variety: 16x15", page_of_cells(16, 15, 18));
    run_scene("variety: 48x48", page_of_cells(48, 48, 56));
    const dot_size none = {0, 0};
    run_scene("variety: proportional",
              scene_of_pages(workload_font(WORKLOAD_FACE, 13, 1, none), bench_english, 80, 28));
}

/* As dotblit-io loads a font, and as the core alone has it, with no prepared glyphs. */
static void run_both_ways(const char *name, scene drawn, double target16, double target32) {
    char unprepared[64];
    (void)snprintf(unprepared, sizeof unprepared, "%s, unprepared", name);
    scene_on_both_depths(unprepared, &drawn, 0, 0);
    drawn.style.font = workload_loaded(drawn.style.font);
    scene_on_both_depths(name, &drawn, target16, target32);
}

static scene page_of_coverage(uint8_t depth) {
    return scene_of_pages(workload_font(WORKLOAD_FACE, 20, depth, (dot_size){0, 0}), bench_english,
                          48, 19);
}

static void run_depths(void) {
    run_both_ways("variety: 2-bit", page_of_coverage(2), 3.5, 3);
    run_both_ways("variety: 4-bit", page_of_coverage(4), 3.5, 3);
    run_both_ways("variety: 8-bit", page_of_coverage(8), 3.5, 3);
    scene dense =
        scene_of_pages(workload_font(WORKLOAD_FACE, 46, DOT_DEPTH_COLOR, (dot_size){32, 48}),
                       bench_english, 20, 10);
    dense.style.color = DOT_WHITE;
    run_both_ways("variety: colour cells", dense, 2, 2);
}

void bench_variety(void) {
    run_sizes();
    run_depths();
    const scene page16 = workload_page16();
    const dot_font *const pair[] = {&dot_font_ascii16, &dot_font_song16};
    dot_chain chain;
    dot_chain_init(&chain, pair, 2);
    run_scene("variety: fallback", scene_of_pages(&chain.font, alternating, 52, 30));
    run_scene("variety: one character", scene_of_labels(&dot_font_song16, bench_chinese, 1, 1000));
    run_scene("variety: unaligned",
              moved(scene_of_pages(&dot_font_song16, bench_chinese, 39, 29), 3, 5));
    run_scene("variety: clipped", on_surface(moved(page16, -205, -107), 100, 75));
    run_scene("variety: page16 opaque", on_paper(page16));
    run_scene("variety: scale 0.75", workload_scaled(&page16, bench_chinese, DOT_ONE * 3 / 4));
    run_scene("variety: scale 1.3", workload_scaled(&page16, bench_chinese, DOT_ONE * 13 / 10));
    run_scene("variety: scale 3", workload_scaled(&page16, bench_chinese, DOT_ONE * 3));
    const scene great = workload_scaled(&page16, bench_chinese, DOT_ONE * 8);
    scene_on_both_depths("variety: scale 8", &great, 3, 2.5);
    run_scene("variety: 4K",
              on_surface(scene_of_pages(&dot_font_song16, bench_chinese, 240, 135), 3840, 2160));
}
