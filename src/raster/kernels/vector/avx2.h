/* The operations in AVX2, which the AVX-512 set has too. */
#include "raster/kernels/x86_intrinsics.h"

#define V_BYTES 32
#include "raster/kernels/vector/types.h"

V_INLINE v_bytes v_load(const void *at, size_t size) {
    if (size == 32)
        return (v_bytes)_mm256_loadu_si256(at);
    return (v_bytes)_mm256_castsi128_si256(size == 16 ? _mm_loadu_si128(at) : _mm_loadl_epi64(at));
}

V_INLINE void v_store(void *at, v_bytes value, size_t size) {
    if (size == 32)
        _mm256_storeu_si256(at, (__m256i)value);
    else if (size == 16)
        _mm_storeu_si128(at, _mm256_castsi256_si128((__m256i)value));
    else
        _mm_storel_epi64(at, _mm256_castsi256_si128((__m256i)value));
}

V_INLINE v_bytes v_select(v_bytes mask, v_bytes set, v_bytes clear) {
    return (v_bytes)_mm256_blendv_epi8((__m256i)clear, (__m256i)set, (__m256i)mask);
}

V_INLINE bool v_is_zero(v_bytes value) {
    return _mm256_testz_si256((__m256i)value, (__m256i)value);
}

V_INLINE v_words v_scale_words(v_words values, v_words weights) {
    return (v_words)_mm256_mulhrs_epi16((__m256i)values, (__m256i)weights);
}

V_INLINE v_bytes v_add_bytes(v_bytes a, v_bytes b) {
    return (v_bytes)_mm256_adds_epu8((__m256i)a, (__m256i)b);
}

/* Only this set's vectors hold two chunks. */
V_INLINE v_bytes v_load_halves(const uint8_t *first, const uint8_t *second) {
    return (v_bytes)_mm256_inserti128_si256((__m256i)v_load(first, 16), (__m128i)v_load_row(second),
                                            1);
}

V_INLINE void v_store_halves(uint8_t *first, uint8_t *second, v_bytes value) {
    v_store(first, value, 16);
    _mm_storeu_si128((void *)second, _mm256_extracti128_si256((__m256i)value, 1));
}

V_INLINE v_words v_div255(v_words value) {
    return (v_words)_mm256_mulhi_epu16((__m256i)(value + 128), _mm256_set1_epi16(257));
}

/* The multiplier wants one side signed, so the pixels are lowered by 128 and the sums raised by
 * 128 * 255. */
V_INLINE v_bytes v_mix_bytes(v_bytes source, v_bytes target, v_bytes alpha) {
    const __m256i from = (__m256i)(source ^ 128);
    const __m256i to = (__m256i)(target ^ 128);
    const __m256i weight = (__m256i)alpha;
    const __m256i rest = (__m256i)~alpha;
    const __m256i low =
        _mm256_maddubs_epi16(_mm256_unpacklo_epi8(weight, rest), _mm256_unpacklo_epi8(from, to));
    const __m256i high =
        _mm256_maddubs_epi16(_mm256_unpackhi_epi8(weight, rest), _mm256_unpackhi_epi8(from, to));
    return (v_bytes)_mm256_packus_epi16((__m256i)v_div255((v_words)low + 128 * 255),
                                        (__m256i)v_div255((v_words)high + 128 * 255));
}

V_INLINE v_bytes v_mul_bytes(v_bytes a, v_bytes b) {
    return (v_bytes)(v_div255(((v_words)a & 255) * ((v_words)b & 255)) |
                     v_div255(((v_words)a >> 8) * ((v_words)b >> 8)) << 8);
}

V_INLINE v_row v_mul_row(v_row row, uint32_t factor) {
    const __m256i words = (__m256i)v_scale_words((v_words)_mm256_cvtepu8_epi16((__m128i)row),
                                                 v_repeat_word(doti_weight(factor)));
    return (v_row)_mm_packus_epi16(_mm256_castsi256_si128(words),
                                   _mm256_extracti128_si256(words, 1));
}

/* Each byte of each pixel, from the byte of the same half that `sources` names for it. */
V_INLINE v_bytes v_shuffle(v_bytes value, v_pixels sources) {
    return (v_bytes)_mm256_shuffle_epi8((__m256i)value, (__m256i)sources);
}

V_INLINE v_pixels v_within_pixels(uint32_t sources) {
    return (v_pixels){0, 1, 2, 3, 0, 1, 2, 3} * 0x04040404 + sources;
}

V_INLINE v_bytes v_load_threes(const uint8_t *at) {
    return v_shuffle(v_load_halves(at, at + 8),
                     (v_pixels){0, 3, 6, 9, 4, 7, 10, 13} * 0x01010101 + 0x02020100);
}

V_INLINE void v_store_threes(uint8_t *at, v_bytes pixels) {
    const v_pixels closed = {0x04020100, 0x09080605, 0x0E0D0C0A, 0,
                             0x04020100, 0x09080605, 0x0E0D0C0A, 0};
    const __m256i all = _mm256_permutevar8x32_epi32((__m256i)v_shuffle(pixels, closed),
                                                    (__m256i)(v_pixels){0, 1, 2, 4, 5, 6, 0, 0});
    v_store(at, (v_bytes)all, 16);
    _mm_storel_epi64((void *)(at + 16), _mm256_extracti128_si256(all, 1));
}

V_INLINE v_words v_row_twos(v_row row, size_t part) {
    (void)part;
    const v_pixels sources = (v_pixels){0, 1, 2, 3, 4, 5, 6, 7} * 0x02020202 + 0x01010000;
    return (v_words)v_shuffle((v_bytes)_mm256_broadcastsi128_si256((__m128i)row), sources);
}

V_INLINE v_bytes v_row_quads(v_row row, size_t part) {
    const v_pixels sources = ((v_pixels){0, 1, 2, 3, 4, 5, 6, 7} + (uint32_t)part * 8) * 0x01010101;
    return v_shuffle((v_bytes)_mm256_broadcastsi128_si256((__m128i)row), sources);
}

V_INLINE v_row v_pick_bytes(v_row window, v_row sources) {
    return (v_row)_mm_shuffle_epi8((__m128i)window, (__m128i)sources);
}

V_INLINE v_bytes v_permute(const uint8_t *pixels, v_pixels sources) {
    return (v_bytes)_mm256_permutevar8x32_epi32((__m256i)v_load(pixels, 32), (__m256i)sources);
}

V_INLINE v_pixels v_pick_pixels(const uint8_t *window, v_pixels sources, bool close) {
    const v_bytes low = v_permute(window, sources);
    return (v_pixels)(close
                          ? low
                          : v_select((v_bytes)(sources < 8), low, v_permute(window + 32, sources)));
}

V_INLINE v_pixels v_load_widened(const void *words) {
    return (v_pixels)_mm256_cvtepu16_epi32(_mm_loadu_si128((const __m128i *)words));
}

V_INLINE v_words v_load_doubled(const void *words) {
    return (v_words)v_shuffle((v_bytes)_mm256_broadcastsi128_si256(_mm_loadu_si128(words)),
                              (v_pixels){0, 1, 2, 3, 4, 5, 6, 7} * 0x02020202 + 0x01000100);
}

V_INLINE v_words v_alpha_twos(v_words alpha_red) {
    return (v_words)v_shuffle((v_bytes)alpha_red, v_within_pixels(0x03030101));
}

V_INLINE v_bytes v_alpha_quads(v_pixels pixels) {
    return v_shuffle((v_bytes)pixels, v_within_pixels(0x03030303));
}

V_INLINE v_pixels v_swap_red_blue(v_pixels pixels) {
    return (v_pixels)v_shuffle((v_bytes)pixels, v_within_pixels(0x03000102));
}

V_INLINE void v_split_pixels(v_pixels first, v_pixels second, v_words *low, v_words *high) {
    const v_pixels sorted = {0x05040100, 0x0D0C0908, 0x07060302, 0x0F0E0B0A,
                             0x05040100, 0x0D0C0908, 0x07060302, 0x0F0E0B0A};
    const __m256i outer =
        _mm256_inserti128_si256((__m256i)first, _mm256_castsi256_si128((__m256i)second), 1);
    const __m256i inner = _mm256_permute2x128_si256((__m256i)first, (__m256i)second, 0x31);
    const __m256i a = (__m256i)v_shuffle((v_bytes)outer, sorted);
    const __m256i b = (__m256i)v_shuffle((v_bytes)inner, sorted);
    *low = (v_words)_mm256_unpacklo_epi64(a, b);
    *high = (v_words)_mm256_unpackhi_epi64(a, b);
}
