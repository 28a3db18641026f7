#include "raster/kernels/sets.h"

#ifdef DOTI_HAS_SSE2
#include <emmintrin.h>

#define V_BYTES 16
#define V_TARGET __attribute__((target("sse2")))
#define V_KERNELS(family) doti_sse2_##family
#include "raster/kernels/vector/types.h"

V_INLINE v_words v_div255(v_words value) {
    return (v_words)_mm_mulhi_epu16((__m128i)(value + 128), _mm_set1_epi16(257));
}

#include "raster/kernels/vector/narrow.h"

V_INLINE bool v_is_zero(v_bytes value) {
    return _mm_movemask_epi8((__m128i)(value == 0)) == 0xFFFF;
}

V_INLINE v_words v_scale_words(v_words values, v_words weights) {
    const v_words halves = (v_words)_mm_mulhi_epi16((__m128i)(values << 2), (__m128i)weights);
    return (v_words)_mm_srai_epi16((__m128i)(halves + 1), 1);
}

V_INLINE v_bytes v_add_bytes(v_bytes a, v_bytes b) {
    return (v_bytes)_mm_adds_epu8((__m128i)a, (__m128i)b);
}

V_INLINE v_bytes v_mix_bytes(v_bytes source, v_bytes target, v_bytes alpha) {
    return v_mix_alternate_bytes(source, target, alpha);
}

V_INLINE v_words v_row_twos(v_row row, size_t part) {
    const __m128i bytes = (__m128i)row;
    return (v_words)(part ? _mm_unpackhi_epi8(bytes, bytes) : _mm_unpacklo_epi8(bytes, bytes));
}

V_INLINE v_bytes v_row_quads(v_row row, size_t part) {
    const __m128i twos = (__m128i)v_row_twos(row, part / 2);
    return (v_bytes)(part % 2 ? _mm_unpackhi_epi16(twos, twos) : _mm_unpacklo_epi16(twos, twos));
}

/* SSE2 has no byte shuffle. */
#define V_PICKS_SLOWLY
V_INLINE v_row v_pick_bytes(v_row window, v_row sources) {
    v_longs picked = {0, 0};
    for (unsigned i = 0; i < 8; i++)
        picked |= (v_longs){window[sources[i] & 15], window[sources[i + 8] & 15]} << 8 * i;
    return (v_row)picked;
}

V_INLINE v_pixels v_load_widened(const void *words) {
    return (v_pixels)_mm_unpacklo_epi16((__m128i)v_load(words, 8), _mm_setzero_si128());
}

/* Packing saturates signed values, so each word is first extended by its sign. */
V_INLINE v_words v_high_words(v_pixels first, v_pixels second) {
    return (v_words)_mm_packs_epi32(_mm_srai_epi32((__m128i)first, 16),
                                    _mm_srai_epi32((__m128i)second, 16));
}

V_INLINE void v_split_pixels(v_pixels first, v_pixels second, v_words *low, v_words *high) {
    *low = v_high_words(first << 16, second << 16);
    *high = v_high_words(first, second);
}

#include "raster/kernels/vector/dots.h"
#include "raster/kernels/vector/kernels.h"
#endif
