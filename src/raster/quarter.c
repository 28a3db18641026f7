/* Turning clockwise is transposing with the rows read from the bottom up; anticlockwise, with
 * them written so. 1-bit glyphs are transposed many pixels at a time. */
#include "raster/quarter.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

/* Exchanges the bits of `mask` with those `shift` places above them. */
DOTI_INLINE uint64_t swap_bits(uint64_t word, uint64_t mask, unsigned shift) {
    const uint64_t differing = (word ^ word >> shift) & mask;
    return word ^ differing ^ differing << shift;
}

/* 8 by 8 bits, with the first row in the top byte. */
DOTI_INLINE uint64_t transpose_square(uint64_t square) {
    square = swap_bits(square, UINT64_C(0x00AA00AA00AA00AA), 7);
    square = swap_bits(square, UINT64_C(0x0000CCCC0000CCCC), 14);
    return swap_bits(square, UINT64_C(0x00000000F0F0F0F0), 28);
}

/* Rows of bytes, perhaps from the bottom up. */
typedef struct quarter_rows {
    ptrdiff_t first, step;
    size_t count;
} quarter_rows;

static quarter_rows rows_of(size_t count, size_t stride, bool upward) {
    const ptrdiff_t step = (ptrdiff_t)stride;
    return (quarter_rows){upward ? (ptrdiff_t)(count - 1) * step : 0, upward ? -step : step, count};
}

DOTI_INLINE void transpose_tile(const uint8_t *in, quarter_rows from, uint8_t *out,
                                quarter_rows to) {
    uint64_t square = 0;
#pragma GCC unroll 8
    for (size_t k = 0; k < 8; k++)
        square = square << 8 | (k < from.count ? in[(ptrdiff_t)k * from.step] : 0U);
    square = transpose_square(square);
#pragma GCC unroll 8
    for (size_t k = 0; k < 8; k++) {
        if (k < to.count)
            out[(ptrdiff_t)k * to.step] = (uint8_t)(square >> (56 - 8 * k));
    }
}

static void transpose_bits(const dot_glyph *glyph, bool clockwise, uint8_t *out) {
    const quarter_rows from = rows_of(glyph->height, dot_glyph_stride(glyph), clockwise);
    const quarter_rows to = rows_of(glyph->width, (from.count + 7) / 8, !clockwise);
    for (size_t row = 0; row < from.count; row += 8) {
        for (size_t column = 0; column < to.count; column += 8) {
            const uint8_t *in = glyph->bits + from.first + (ptrdiff_t)row * from.step + column / 8;
            uint8_t *tile = out + to.first + (ptrdiff_t)column * to.step + row / 8;
            if (DOTI_ROOMY && row + 8 <= from.count && column + 8 <= to.count)
                transpose_tile(in, (quarter_rows){0, from.step, 8}, tile,
                               (quarter_rows){0, to.step, 8});
            else
                transpose_tile(in, (quarter_rows){0, from.step, from.count - row}, tile,
                               (quarter_rows){0, to.step, to.count - column});
        }
    }
}

/* Reverses the bits of each byte. */
DOTI_INLINE size_t reverse_in_bytes(size_t word) {
    const size_t ones = SIZE_MAX / 255;
    word = (word >> 4 & ones * 0x0F) | (word & ones * 0x0F) << 4;
    word = (word >> 2 & ones * 0x33) | (word & ones * 0x33) << 2;
    return (word >> 1 & ones * 0x55) | (word & ones * 0x55) << 1;
}

/* Reverses all the bits. Each row's padding then comes first, and is shifted out. */
static void reverse_bits(const dot_glyph *glyph, uint8_t *out) {
    const size_t size = dot_glyph_stride(glyph) * glyph->height;
    const uint8_t *end = glyph->bits + size;
    size_t done = 0;
    for (; size - done >= sizeof(size_t); done += sizeof(size_t)) {
        size_t word = 0, reversed = 0;
        doti_memcpy(&word, end - done - sizeof word, sizeof word);
#pragma GCC unroll 8
        for (size_t i = 0; i < sizeof word; i++)
            reversed = reversed << 8 | (word >> 8 * i & 255);
        reversed = reverse_in_bytes(reversed);
        doti_memcpy(out + done, &reversed, sizeof reversed);
    }
    for (; done < size; done++)
        out[done] = (uint8_t)reverse_in_bytes(*(end - done - 1));
    const unsigned pad = (0U - glyph->width) % 8;
    for (size_t i = 0; pad && i < size; i++)
        out[i] = (uint8_t)(out[i] << pad | (i + 1 < size ? out[i + 1] >> (8 - pad) : 0));
}

/* Walks the source along each turned row, counting in pixels. */
DOTI_INLINE void turn_each_pixel(const dot_glyph *glyph, unsigned quarters, uint8_t *out,
                                 unsigned depth) {
    const uint8_t *bits = glyph->bits;
    const int32_t pitch = (int32_t)((uint32_t)dot_glyph_stride(glyph) * 8 / depth);
    const int32_t width = quarters == 2 ? glyph->width : glyph->height;
    const int32_t height = quarters == 2 ? glyph->height : glyph->width;
    const int32_t right = quarters == 1 ? -pitch : quarters == 2 ? -1 : pitch;
    const int32_t down = quarters == 1 ? 1 : quarters == 2 ? -pitch : -1;
    int32_t start =
        (quarters < 3 ? (glyph->height - 1) * pitch : 0) + (quarters > 1 ? glyph->width - 1 : 0);
    for (int32_t y = 0; y < height; y++, start += down) {
        for (int32_t x = 0, at = start; x < width; x++, at += right) {
            if (depth >= 8) {
                doti_memcpy(out, bits + (size_t)at * (depth / 8), depth / 8);
                out += depth / 8;
                continue;
            }
            const uint32_t from = (uint32_t)at * depth, to = (uint32_t)x * depth % 8;
            const unsigned value = ((unsigned)bits[from / 8] << from % 8 & 255U) >> to;
            *out = (uint8_t)((to ? *out & 0xFF00U >> to : 0) | value);
            out += to + depth == 8 || x + 1 == width;
        }
    }
}

#ifdef __SSE2__
/* The usual cells, 16 rows of one or two bytes. A byte of each row lies in each lane, so the
 * lanes' top bits are a turned row. */
DOTI_INLINE void transpose_16_rows(const dot_glyph *glyph, bool clockwise, uint8_t *out) {
    __m128i halves[2] = {_mm_loadu_si128((const void *)glyph->bits), _mm_setzero_si128()};
    if (glyph->width == 16) {
        const __m128i top = halves[0], bottom = _mm_loadu_si128((const void *)(glyph->bits + 16));
        const __m128i low = _mm_set1_epi16(255);
        halves[0] = _mm_packus_epi16(_mm_and_si128(top, low), _mm_and_si128(bottom, low));
        halves[1] = _mm_packus_epi16(_mm_srli_epi16(top, 8), _mm_srli_epi16(bottom, 8));
    }
    const size_t count = glyph->width / 8U;
    for (size_t half = 0; half < count; half++) {
        __m128i lanes = halves[half];
        if (clockwise) {
            lanes = _mm_shuffle_epi32(lanes, 0x4E);
        } else {
            lanes = _mm_shufflehi_epi16(_mm_shufflelo_epi16(lanes, 0x1B), 0x1B);
            lanes = _mm_or_si128(_mm_slli_epi16(lanes, 8), _mm_srli_epi16(lanes, 8));
        }
        uint8_t *rows = out + 16 * (clockwise ? half : count - 1 - half);
#pragma GCC unroll 8
        for (size_t k = 0; k < 8; k++, lanes = _mm_add_epi8(lanes, lanes)) {
            const uint16_t row = (uint16_t)_mm_movemask_epi8(lanes);
            doti_memcpy(rows + 2 * (clockwise ? k : 7 - k), &row, sizeof row);
        }
    }
}
#endif

void doti_turn_pixels(const dot_glyph *glyph, unsigned quarters, uint8_t *out) {
#ifdef __SSE2__
    if (glyph->depth == 1 && quarters != 2 && glyph->height == 16 &&
        (glyph->width == 8 || glyph->width == 16)) {
        if (quarters == 1)
            transpose_16_rows(glyph, true, out);
        else
            transpose_16_rows(glyph, false, out);
        return;
    }
#endif
    if (glyph->depth == 1 && quarters == 2)
        reverse_bits(glyph, out);
    else if (glyph->depth == 1)
        transpose_bits(glyph, quarters == 1, out);
    else if (glyph->depth == 8)
        turn_each_pixel(glyph, quarters, out, 8);
    else if (glyph->depth == DOT_DEPTH_COLOR)
        turn_each_pixel(glyph, quarters, out, DOT_DEPTH_COLOR);
    else
        turn_each_pixel(glyph, quarters, out, glyph->depth == 2 ? 2 : 4);
}
