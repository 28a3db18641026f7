#include "raster/kernels/sets.h"

#if defined(DOTI_HAS_SSE2) && defined(_MSC_VER)
/* Microsoft's runtime has nothing behind __builtin_cpu_supports, so ask the processor. */
typedef struct cpuid_answer {
    uint32_t eax, ebx, ecx, edx;
} cpuid_answer;

static cpuid_answer ask_cpuid(uint32_t leaf) {
    cpuid_answer answer;
    __asm__ volatile("cpuid"
                     : "=a"(answer.eax), "=b"(answer.ebx), "=c"(answer.ecx), "=d"(answer.edx)
                     : "a"(leaf), "c"(0));
    return answer;
}

static dot_kernel_set best_x86_set(void) {
    enum { SSE2 = 1 << 26, XGETBV = 1 << 27, AVX2 = 1 << 5, AVX_STATE = 6, AVX512_STATE = 0xE6 };
    const uint32_t avx512_bw_vl = UINT32_C(3) << 30;
    const cpuid_answer basic = ask_cpuid(1);
    if (!(basic.ecx & XGETBV))
        return basic.edx & SSE2 ? DOT_KERNELS_SSE2 : DOT_KERNELS_PORTABLE;
    /* The system must save the wider registers too. */
    uint32_t saved = 0;
    __asm__ volatile("xgetbv" : "=a"(saved) : "c"(0) : "edx");
    const uint32_t features = (saved & AVX_STATE) == AVX_STATE ? ask_cpuid(7).ebx : 0;
    if ((saved & AVX512_STATE) == AVX512_STATE && (features & avx512_bw_vl) == avx512_bw_vl)
        return DOT_KERNELS_AVX512;
    return features & AVX2 ? DOT_KERNELS_AVX2 : DOT_KERNELS_SSE2;
}
#elif defined(DOTI_HAS_SSE2)
static dot_kernel_set best_x86_set(void) {
#ifdef DOTI_HAS_AVX
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl"))
        return DOT_KERNELS_AVX512;
    if (__builtin_cpu_supports("avx2"))
        return DOT_KERNELS_AVX2;
#endif
    return __builtin_cpu_supports("sse2") ? DOT_KERNELS_SSE2 : DOT_KERNELS_PORTABLE;
}
#endif

dot_kernel_set doti_best_kernel_set(void) {
#if defined(DOTI_HAS_SSE2)
    return best_x86_set();
#elif defined(DOTI_HAS_NEON)
    return DOT_KERNELS_NEON;
#elif defined(DOTI_HAS_SIMD128)
    return DOT_KERNELS_SIMD128;
#else
    return DOT_KERNELS_PORTABLE;
#endif
}

bool doti_has_kernel_set(dot_kernel_set set) {
    /* An x86 processor has every set below its best. */
    const dot_kernel_set best = doti_best_kernel_set();
    return set == DOT_KERNELS_PORTABLE || set == best ||
           (best <= DOT_KERNELS_AVX512 && (unsigned)set < (unsigned)best);
}

const char *dot_kernel_set_name(dot_kernel_set set) {
    static const char names[DOT_KERNEL_SET_COUNT + 1][sizeof "portable"] = {
        "portable", "sse2", "avx2", "avx512", "neon", "simd128", "unknown"};
    return names[(unsigned)set < DOT_KERNEL_SET_COUNT ? set : DOT_KERNEL_SET_COUNT];
}

void doti_blit_each_glyph(const doti_paint *paint, const doti_glyph_list *list, uint8_t depth) {
    for (size_t i = 0; i < list->count; i++) {
        const doti_blit blit = doti_whole_glyph(list, i, depth);
        if (blit.width && blit.height)
            paint->surface->kernels->blit(paint, &blit);
    }
}
