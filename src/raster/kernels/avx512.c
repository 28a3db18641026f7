/* Stamps with masked stores of up to 64 bytes, which need not read the target. See dots.h. Wider
 * vectors speed up only one kind of blending, so all else is left to AVX2. */
#include "raster/kernels/sets.h"

#ifdef DOTI_HAS_AVX
#define V_TARGET __attribute__((target("avx2,avx512f,avx512bw,avx512vl")))
#define V_KERNELS(name) doti_avx512_##name
#include "raster/kernels/vector/avx2.h"

#define V_DOT_BYTES 64
typedef __m512i v_dots;

V_INLINE v_dots v_dots_repeat(uint32_t pixel, size_t size) {
    return size == 2 ? _mm512_set1_epi16((short)pixel) : _mm512_set1_epi32((int)pixel);
}

V_INLINE v_dots v_dots_window(const uint8_t *window, bool two_bytes, size_t bytes) {
    const short word = (short)doti_load_pixel(window, two_bytes ? 2 : 1);
    if (bytes < 64)
        return _mm512_castsi256_si512(two_bytes ? _mm256_set1_epi16(word)
                                                : _mm256_set1_epi8((char)word));
    return two_bytes ? _mm512_set1_epi16(word) : _mm512_set1_epi8((char)word);
}

V_INLINE v_dots v_dots_selectors(const uint16_t *selectors, ptrdiff_t count, size_t size) {
    const v_dots all = size == 2 ? _mm512_loadu_si512(selectors)
                                 : _mm512_cvtepu16_epi32((__m256i)v_load(selectors, 32));
    return all & _mm512_loadu_si512(v_first_bytes(count * (ptrdiff_t)size));
}

/* A store with no lane set is slow on a page that nothing has ever written. Reading the target
 * instead would cost every other frame up to a third more. */
V_INLINE void v_dots_put(uint8_t *at, v_dots window, v_dots selectors, v_dots ink,
                         const v_dots *paper, size_t bytes, size_t size) {
    (void)paper;
    const __m256i half_window = _mm512_castsi512_si256(window);
    const __m256i half_selectors = _mm512_castsi512_si256(selectors);
    const __m256i half_ink = _mm512_castsi512_si256(ink);
    if (bytes < 64 && size == 2)
        _mm256_mask_storeu_epi16(at, _mm256_test_epi16_mask(half_window, half_selectors), half_ink);
    else if (bytes < 64)
        _mm256_mask_storeu_epi32(at, _mm256_test_epi32_mask(half_window, half_selectors), half_ink);
    else if (size == 2)
        _mm512_mask_storeu_epi16(at, _mm512_test_epi16_mask(window, selectors), ink);
    else
        _mm512_mask_storeu_epi32(at, _mm512_test_epi32_mask(window, selectors), ink);
}

V_INLINE v_dots v_dots_load_selectors(const uint16_t *selectors, size_t size) {
    const __m256i words = (__m256i)v_load(selectors, 32);
    return size == 2 ? _mm512_castsi256_si512(words) : _mm512_cvtepu16_epi32(words);
}

V_INLINE v_dots v_dots_load(const uint8_t *at, size_t count, size_t size) {
    return count * size < 64 ? _mm512_castsi256_si512((__m256i)v_load(at, 32))
                             : _mm512_loadu_si512(at);
}

V_INLINE void v_dots_store(uint8_t *at, v_dots pixels, size_t count, size_t size) {
    if (count * size < 64)
        v_store(at, (v_bytes)_mm512_castsi512_si256(pixels), 32);
    else
        _mm512_storeu_si512(at, pixels);
}

V_INLINE v_dots v_dots_over(v_dots pixels, v_dots window, v_dots selectors, v_dots ink,
                            size_t size) {
    if (size == 4)
        return _mm512_mask_mov_epi32(pixels, _mm512_test_epi32_mask(window, selectors), ink);
    const __mmask16 set =
        _mm256_test_epi16_mask(_mm512_castsi512_si256(window), _mm512_castsi512_si256(selectors));
    return _mm512_castsi256_si512(
        _mm256_mask_mov_epi16(_mm512_castsi512_si256(pixels), set, _mm512_castsi512_si256(ink)));
}

/* Each builds on those before it. */
// clang-format off
#include "raster/kernels/vector/piece.h"
#include "raster/kernels/vector/stamp.h"
#include "raster/kernels/vector/stamp_glyphs.h"
#include "raster/kernels/vector/stamp_stencils.h"
// clang-format on

V_INLINE const struct dot_kernels *v_lesser_kernels(const doti_paint *paint) {
    return paint->surface->format->kernels[DOT_KERNELS_AVX2];
}

V_INLINE bool v_stamps_here(const doti_paint *paint, uint8_t depth) {
    return v_stamps(paint, depth) && !paint->has_paper;
}

V_FUNCTION void v_sprites_16(const doti_paint *paint, const doti_sprites *sprites) {
    ((const doti_vector_kernels *)v_lesser_kernels(paint))->sprites(paint, sprites);
}

/* As v_mix_weighed, for a pair of chunks at once. */
V_INLINE void v_blend_weighed_pair(uint8_t *first, uint8_t *second, const uint8_t *weights,
                                   v_dots ink) {
    typedef uint16_t words __attribute__((vector_size(64)));
    const words twice = {0, 0, 1, 1, 2,  2,  3,  3,  4,  4,  5,  5,  6,  6,  7,  7,
                         8, 8, 9, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14, 14, 15, 15};
    const __m512i weight = _mm512_permutexvar_epi16(
        (__m512i)twice, _mm512_castsi256_si512((__m256i)v_load(weights, 32)));
    const words target = (words)_mm512_inserti64x4(
        _mm512_castsi256_si512((__m256i)v_load(first, 32)), (__m256i)v_load(second, 32), 1);
    const words even =
        (words)_mm512_mulhrs_epi16((__m512i)(((words)ink & 255) - (target & 255)), weight);
    const words odd =
        (words)_mm512_mulhrs_epi16((__m512i)(((words)ink >> 8) - (target >> 8)), weight);
    const __m512i mixed = (__m512i)(target + even + (odd << 8));
    v_store(first, (v_bytes)_mm512_castsi512_si256(mixed), 32);
    v_store(second, (v_bytes)_mm512_extracti64x4_epi64(mixed, 1), 32);
}

/* Opaque coverage on opaque pixels is bound by the count of instructions. */
V_FUNCTION void v_sprites_32(const doti_paint *paint, const doti_sprites *sprites) {
    if (sprites->kind != DOTI_WEIGHTS || paint->surface->format->layout.model != DOTI_OPAQUE) {
        v_sprites_16(paint, sprites);
        return;
    }
    const doti_sprites all = *sprites;
    const v_dots ink = v_dots_repeat(paint->ink, 4);
    for (const doti_placed_sprite *placed = all.list; placed < all.list + all.count; placed++) {
        doti_sprite sprite = *placed->sprite;
        uint8_t *corner = placed->target;
        for (const doti_chunk_place *at = sprite.places, *end = at + 2 * sprite.pairs; at != end;
             at += 2, sprite.pixels += 32)
            v_blend_weighed_pair(corner + at[0].y * all.pitch + at[0].x * 4,
                                 corner + at[1].y * all.pitch + at[1].x * 4, sprite.pixels, ink);
    }
}

#define V_DEFINE_KERNELS(bits)                                                                     \
    V_FUNCTION void v_blit_##bits(const doti_paint *paint, const doti_blit *blit) {                \
        (v_stamps_here(paint, blit->depth) ? v_stamp_##bits                                        \
                                           : v_lesser_kernels(paint)->blit)(paint, blit);          \
    }                                                                                              \
    V_FUNCTION void v_glyphs_##bits(const doti_paint *paint, const doti_glyph_list *list,          \
                                    uint8_t depth) {                                               \
        if (v_stamps_here(paint, depth))                                                           \
            v_stamp_glyphs_##bits(paint, list);                                                    \
        else                                                                                       \
            v_lesser_kernels(paint)->glyphs(paint, list, depth);                                   \
    }                                                                                              \
    const doti_vector_kernels doti_avx512_##bits = {{v_blit_##bits, v_glyphs_##bits},              \
                                                    v_sprites_##bits}

V_DEFINE_KERNELS(16);
V_DEFINE_KERNELS(32);
#endif
