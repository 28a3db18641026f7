#include "raster/kernels/sets.h"

bool doti_has_kernel_set(dot_kernel_set set) {
    switch (set) {
    case DOT_KERNELS_PORTABLE:
#ifdef DOTI_HAS_NEON
    case DOT_KERNELS_NEON:
#endif
        return true;
#ifdef DOTI_HAS_SSE2
    case DOT_KERNELS_SSE2:
        return __builtin_cpu_supports("sse2");
#endif
#ifdef DOTI_HAS_AVX
    case DOT_KERNELS_AVX2:
        return __builtin_cpu_supports("avx2");
    case DOT_KERNELS_AVX512:
        return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl");
#endif
    default:
        return false;
    }
}

const char *dot_kernel_set_name(dot_kernel_set set) {
    static const char *const names[DOT_KERNEL_SET_COUNT] = {"portable", "sse2", "avx2", "avx512",
                                                            "neon"};
    return (unsigned)set < DOT_KERNEL_SET_COUNT ? names[set] : "unknown";
}

void doti_blit_each_glyph(const doti_paint *paint, const doti_span *span, uint8_t depth) {
    for (size_t i = 0; i < span->count; i++) {
        const doti_blit blit = doti_whole_glyph(span, i, depth);
        if (blit.width && blit.height)
            paint->surface->kernels->blit(paint, &blit);
    }
}
