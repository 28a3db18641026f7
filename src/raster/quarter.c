#include "raster/quarter.h"

#include "raster/transpose.h"

#if DOTI_SSE2
#include <emmintrin.h>
#endif

/* Exchanges each group of `bits` with its neighbour. */
DOTI_INLINE size_t swap_neighbours(size_t word, unsigned bits) {
    const size_t mask = SIZE_MAX / (((size_t)1 << bits) + 1);
    return (word >> bits & mask) | (word & mask) << bits;
}

/* Reverses the order of the pixels within each byte. */
DOTI_INLINE size_t reverse_in_bytes(size_t word, unsigned depth) {
    word = depth < 8 ? swap_neighbours(word, 4) : word;
    word = depth < 4 ? swap_neighbours(word, 2) : word;
    return depth < 2 ? swap_neighbours(word, 1) : word;
}

#if DOTI_SSE2
DOTI_INLINE __m128i swap_in_lanes(__m128i lanes, int bits) {
    const __m128i mask = _mm_set1_epi16((short)(0xFFFF / ((1 << bits) + 1)));
    return _mm_or_si128(_mm_and_si128(_mm_srli_epi16(lanes, bits), mask),
                        _mm_slli_epi16(_mm_and_si128(lanes, mask), bits));
}

DOTI_INLINE void reverse_16_bytes(const uint8_t *in, uint8_t *out, unsigned depth) {
    __m128i lanes = _mm_shuffle_epi32(_mm_loadu_si128((const void *)in), 0x4E);
    lanes = swap_in_lanes(_mm_shufflehi_epi16(_mm_shufflelo_epi16(lanes, 0x1B), 0x1B), 8);
    lanes = depth < 8 ? swap_in_lanes(lanes, 4) : lanes;
    lanes = depth < 4 ? swap_in_lanes(lanes, 2) : lanes;
    _mm_storeu_si128((void *)out, depth < 2 ? swap_in_lanes(lanes, 1) : lanes);
}
#endif

/* A half turn reverses all of a mask. Each row's padding then comes first, and is shifted out. */
DOTI_INLINE void reverse_mask(const dot_glyph *glyph, uint8_t *out, unsigned depth) {
    const size_t size = dot_glyph_stride(glyph) * glyph->height;
    const unsigned pad = (0U - glyph->width * depth) % 8;
    const uint8_t *end = glyph->bits + size;
    size_t done = 0;
#if DOTI_SSE2
    for (; size - done >= 16; done += 16)
        reverse_16_bytes(end - done - 16, out + done, depth);
#endif
    for (; DOT_FAST_PATHS && size - done >= sizeof(size_t); done += sizeof(size_t)) {
        size_t word = 0;
        doti_memcpy(&word, end - done - sizeof word, sizeof word);
        word = reverse_in_bytes(doti_reverse_bytes(word), depth);
        doti_memcpy(out + done, &word, sizeof word);
    }
    for (; done < size; done++)
        out[done] = (uint8_t)reverse_in_bytes(*(end - done - 1), depth);
    if (pad == 0)
        return;
    const size_t kept = SIZE_MAX / 255 * (255U << pad & 255);
    for (done = 0; DOT_FAST_PATHS && size - done > sizeof(size_t); done += sizeof(size_t)) {
        size_t word = 0, next = 0;
        doti_memcpy(&word, out + done, sizeof word);
        doti_memcpy(&next, out + done + 1, sizeof next);
        word = (word << pad & kept) | (next >> (8 - pad) & ~kept);
        doti_memcpy(out + done, &word, sizeof word);
    }
    for (; done < size; done++)
        out[done] =
            (uint8_t)(out[done] << pad | (done + 1 < size ? out[done + 1] >> (8 - pad) : 0));
}

static void reverse_colors(const dot_glyph *glyph, uint8_t *out) {
    const uint8_t *bits = glyph->bits;
    DOTI_UNROLL(4)
    for (size_t left = (size_t)glyph->width * glyph->height; left > 0; left--, out += 4)
        doti_memcpy(out, bits + (left - 1) * 4, 4);
}

/* Walks up or down a column of the source for each turned row. */
DOTI_INLINE void turn_each_pixel(const dot_glyph *glyph, bool clockwise, uint8_t *out,
                                 unsigned depth) {
    const size_t width = glyph->width, height = glyph->height, stride = dot_glyph_stride(glyph);
    const uint8_t *bits = glyph->bits;
    for (size_t y = 0; y < width; y++) {
        const uint32_t from = (uint32_t)(clockwise ? y : width - 1 - y) * depth;
        for (size_t x = 0; x < height; x++) {
            const uint8_t *in = bits + (clockwise ? height - 1 - x : x) * stride + from / 8;
            if (DOT_FAST_PATHS && depth >= 8) {
                doti_copy_few(out, in, depth / 8);
                out += depth / 8;
                continue;
            }
            const unsigned to = (unsigned)(x * depth % 8);
            const unsigned value = ((unsigned)*in << from % 8 & 255U) >> to;
            *out = (uint8_t)((to ? *out & 0xFF00U >> to : 0) | value);
            out += to + depth == 8 || x + 1 == height;
        }
    }
}

DOTI_NOINLINE void turn_deep_pixels(const dot_glyph *glyph, unsigned quarters, uint8_t *out) {
    const bool clockwise = quarters == 1;
    if (DOT_FAST_PATHS && quarters == 2 && glyph->depth == DOT_DEPTH_COLOR)
        reverse_colors(glyph, out);
    else if (quarters == 2)
        reverse_mask(glyph, out, glyph->depth);
    else if (glyph->depth < 8 || !DOT_FAST_PATHS)
        turn_each_pixel(glyph, clockwise, out, glyph->depth);
    else if (doti_transpose_pixels(glyph, clockwise, out))
        return;
    else if (glyph->depth == 8)
        turn_each_pixel(glyph, clockwise, out, 8);
    else
        turn_each_pixel(glyph, clockwise, out, DOT_DEPTH_COLOR);
}

DOTI_NOINLINE void reverse_dots(const dot_glyph *glyph, uint8_t *out) {
    reverse_mask(glyph, out, 1);
}

void doti_turn_pixels(const dot_glyph *glyph, unsigned quarters, uint8_t *out) {
    if (glyph->depth != 1 || (quarters == 2 && !DOT_FAST_PATHS))
        turn_deep_pixels(glyph, quarters, out);
    else if (quarters == 2)
        reverse_dots(glyph, out);
    else
        doti_transpose_bits(glyph, quarters == 1, out);
}

void doti_turn_cells(const dot_glyph *glyphs, size_t count, unsigned quarters, uint8_t *out) {
    const dot_glyph *first = glyphs;
    const size_t size = quarters == 2
                            ? dot_glyph_stride(first) * first->height
                            : ((size_t)first->height * first->depth + 7) / 8 * first->width;
    if (quarters == 2 && first->depth == 1) {
        /* One copy, so that the compiler sees that the size stays. */
        for (dot_glyph cell = *first; count > 0; out += size) {
            cell.bits = glyphs[--count].bits;
            reverse_mask(&cell, out, 1);
        }
        return;
    }
    for (size_t i = 0; i < count; i++, out += size)
        doti_turn_pixels(&glyphs[quarters == 1 ? i : count - 1 - i], quarters, out);
}
