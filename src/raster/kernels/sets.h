/* Which vector kernel sets this build has. Each is compiled for its own instructions by a target
 * attribute, so a build needs no flags. */
#ifndef DOTI_RASTER_KERNELS_SETS_H
#define DOTI_RASTER_KERNELS_SETS_H

#include "raster/kernels/vector_set.h"

#if DOT_VECTORS && DOTI_BULK_PATHS && !DOTI_BIG_ENDIAN && DOTI_GNU &&                              \
    (defined(__clang__) || __GNUC__ >= 9)
#if defined(__SSE2__) || defined(__i686__)
#define DOTI_HAS_SSE2
/* On 64-bit Windows gcc spills AVX registers to a stack that it cannot align (its bug 54412). */
#if !defined(_WIN64) || defined(__clang__)
#define DOTI_HAS_AVX
#endif
#elif defined(__ARM_NEON)
#define DOTI_HAS_NEON
#elif defined(__wasm_simd128__)
#define DOTI_HAS_SIMD128
#endif
#endif

/* The best set that this build has and this processor can run. */
dot_kernel_set doti_best_kernel_set(void);

/* Whether it is that set, or a lesser one that runs too. */
bool doti_has_kernel_set(dot_kernel_set set);

/* A family is the formats that differ only in the order of red and blue. Those of 8 bits are one,
 * and those of 24. */
#define DOTI_DECLARE_KERNELS(set)                                                                  \
    extern const doti_vector_kernels doti_##set##_565, doti_##set##_565_swapped, doti_##set##_555, \
        doti_##set##_4444, doti_##set##_x888, doti_##set##_8888, doti_##set##_8, doti_##set##_24
DOTI_DECLARE_KERNELS(sse2);
DOTI_DECLARE_KERNELS(avx2);
DOTI_DECLARE_KERNELS(neon);
DOTI_DECLARE_KERNELS(simd128);

/* AVX-512 has kernels only for each size of pixel that it stamps. */
extern const doti_vector_kernels doti_avx512_16, doti_avx512_32;
#define DOTI_AVX512_565 doti_avx512_16
#define DOTI_AVX512_565_swapped doti_avx512_16
#define DOTI_AVX512_555 doti_avx512_16
#define DOTI_AVX512_4444 doti_avx512_16
#define DOTI_AVX512_x888 doti_avx512_32
#define DOTI_AVX512_8888 doti_avx512_32
#define DOTI_AVX512_8 doti_avx2_8
#define DOTI_AVX512_24 doti_avx2_24

/* A format's entries in its table of kernels, after the portable one. */
#define DOTI_NO_VECTORS
#if defined(DOTI_HAS_AVX)
#define DOTI_VECTOR_KERNELS(family)                                                                \
    &doti_sse2_##family.common, &doti_avx2_##family.common, &DOTI_AVX512_##family.common
#elif defined(DOTI_HAS_SSE2)
#define DOTI_VECTOR_KERNELS(family) &doti_sse2_##family.common
#elif defined(DOTI_HAS_NEON)
/* NOLINTNEXTLINE(bugprone-macro-parentheses): a designator */
#define DOTI_VECTOR_KERNELS(family) [DOT_KERNELS_NEON] = &doti_neon_##family.common
#elif defined(DOTI_HAS_SIMD128)
#define DOTI_VECTOR_KERNELS(family) [DOT_KERNELS_SIMD128] = &doti_simd128_##family.common
#else
#define DOTI_VECTOR_KERNELS(family) DOTI_NO_VECTORS
#endif

#endif
