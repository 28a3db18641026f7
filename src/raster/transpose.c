#include "raster/transpose.h"

#include "raster/unaligned.h"
#include "raster/words.h"

#if DOTI_SSE2
#include <emmintrin.h>
#endif

/* Rows of bytes, perhaps from the bottom up. */
typedef struct transposed_rows {
    ptrdiff_t first, step;
    size_t count;
} transposed_rows;

DOTI_INLINE transposed_rows rows_of(size_t count, size_t stride, bool upward) {
    const ptrdiff_t step = (ptrdiff_t)stride;
    return (transposed_rows){upward ? (ptrdiff_t)(count - 1) * step : 0, upward ? -step : step,
                             count};
}

DOTI_INLINE ptrdiff_t row_offset(transposed_rows rows, size_t row) {
    return rows.first + (ptrdiff_t)row * rows.step;
}

/* Exchanges the bits in `mask` with those `distance` above them. */
DOTI_INLINE uint32_t swap_in_word(uint32_t word, uint32_t mask, unsigned distance) {
    const uint32_t differing = (word ^ word >> distance) & mask;
    return word ^ differing ^ differing << distance;
}

/* Up to 8 by 8 bits, as two words of four rows with the first in the top byte. */
DOTI_INLINE void transpose_bit_square(const uint8_t *in, transposed_rows from, uint8_t *out,
                                      transposed_rows to) {
    uint32_t halves[2];
    DOTI_UNROLL(2)
    for (size_t half = 0; half < 2; half++) {
        uint32_t word = 0;
        DOTI_UNROLL(4)
        for (size_t k = 4 * half; k < 4 * half + 4; k++)
            word = word << 8 | (k < from.count ? in[row_offset(from, k)] : 0U);
        halves[half] = swap_in_word(swap_in_word(word, UINT32_C(0x00AA00AA), 7), 0xCCCC, 14);
    }
    const uint32_t differing = (halves[0] ^ halves[1] >> 4) & UINT32_C(0x0F0F0F0F);
    halves[0] ^= differing;
    halves[1] ^= differing << 4;
    DOTI_UNROLL(8)
    for (size_t k = 0; k < 8; k++) {
        if (k < to.count)
            out[row_offset(to, k)] = (uint8_t)(halves[k / 4] >> (24 - 8 * (k % 4)));
    }
}

DOTI_INLINE void transpose_bit_squares(const uint8_t *bits, size_t width, size_t height,
                                       bool clockwise, uint8_t *out) {
    const transposed_rows from = rows_of(height, (width + 7) / 8, clockwise);
    const transposed_rows to = rows_of(width, (height + 7) / 8, !clockwise);
    for (size_t row = 0; row < from.count; row += 8) {
        for (size_t column = 0; column < to.count; column += 8)
            transpose_bit_square(
                bits + row_offset(from, row) + column / 8,
                (transposed_rows){0, from.step,
                                  DOT_FAST_PATHS && height % 8 == 0 ? 8 : height - row},
                out + row_offset(to, column) + row / 8,
                (transposed_rows){0, to.step,
                                  DOT_FAST_PATHS && width % 8 == 0 ? 8 : width - column});
    }
}

#if DOTI_SSE2

/* With a byte of each of 16 rows in the lanes, their top bits are a turned row. This writes
 * `bytes` of up to 8 such rows. */
DOTI_INLINE void write_lane_bits(__m128i lanes, uint8_t *out, transposed_rows to, size_t bytes) {
    DOTI_UNROLL(8)
    for (size_t k = 0; k < 8; k++) {
        const uint16_t row = (uint16_t)_mm_movemask_epi8(lanes);
        if (k < to.count)
            doti_memcpy(out + row_offset(to, k), &row, bytes);
        lanes = _mm_add_epi8(lanes, lanes);
    }
}

/* Cells of 8 or 16 by 16 pixels, which load as whole vectors. */
DOTI_INLINE void transpose_16_rows(const uint8_t *bits, size_t stride, bool clockwise,
                                   uint8_t *out) {
    __m128i halves[2] = {_mm_loadu_si128((const void *)bits), _mm_setzero_si128()};
    if (stride == 2) {
        const __m128i top = halves[0], bottom = _mm_loadu_si128((const void *)(bits + 16));
        const __m128i low = _mm_set1_epi16(255);
        halves[0] = _mm_packus_epi16(_mm_and_si128(top, low), _mm_and_si128(bottom, low));
        halves[1] = _mm_packus_epi16(_mm_srli_epi16(top, 8), _mm_srli_epi16(bottom, 8));
    }
    const transposed_rows to = rows_of(8 * stride, 2, !clockwise);
    DOTI_UNROLL(2)
    for (size_t half = 0; half < stride; half++) {
        __m128i lanes = halves[half];
        if (clockwise) {
            lanes = _mm_shuffle_epi32(lanes, 0x4E);
        } else {
            lanes = _mm_shufflehi_epi16(_mm_shufflelo_epi16(lanes, 0x1B), 0x1B);
            lanes = _mm_or_si128(_mm_slli_epi16(lanes, 8), _mm_srli_epi16(lanes, 8));
        }
        write_lane_bits(lanes, out + row_offset(to, 8 * half), (transposed_rows){0, to.step, 8}, 2);
    }
}

/* Four bytes from `offset`, or those of them that lie within `size`, which is 4 or more. */
DOTI_INLINE __m128i load_four_bytes(const uint8_t *bits, size_t size, size_t offset) {
    const size_t start = offset < size - 4 ? offset : size - 4;
    uint32_t word = 0;
    doti_memcpy(&word, bits + start, sizeof word);
    return _mm_cvtsi32_si128((int32_t)(word >> 8 * (offset - start)));
}

/* Transposes 8 rows of up to 8 bytes. Each vector then holds two columns. */
DOTI_INLINE void transpose_bytes(const __m128i rows[8], __m128i columns[4]) {
    const __m128i a = _mm_unpacklo_epi8(rows[0], rows[1]), b = _mm_unpacklo_epi8(rows[2], rows[3]);
    const __m128i c = _mm_unpacklo_epi8(rows[4], rows[5]), d = _mm_unpacklo_epi8(rows[6], rows[7]);
    columns[0] = _mm_unpacklo_epi32(_mm_unpacklo_epi16(a, b), _mm_unpacklo_epi16(c, d));
    columns[1] = _mm_unpackhi_epi32(_mm_unpacklo_epi16(a, b), _mm_unpacklo_epi16(c, d));
    columns[2] = _mm_unpacklo_epi32(_mm_unpackhi_epi16(a, b), _mm_unpackhi_epi16(c, d));
    columns[3] = _mm_unpackhi_epi32(_mm_unpackhi_epi16(a, b), _mm_unpackhi_epi16(c, d));
}

/* Up to 32 columns, from `left` on, of any glyph of 4 bytes or more, 16 rows at a time. */
DOTI_INLINE void transpose_bands(const uint8_t *bits, size_t width, size_t height, size_t left,
                                 bool clockwise, uint8_t *out) {
    const size_t stride = (width + 7) / 8;
    const transposed_rows from = rows_of(height, stride, clockwise);
    const transposed_rows to = rows_of(width, (height + 7) / 8, !clockwise);
    DOTI_UNROLL(2)
    for (size_t top = 0; top < height; top += 16) {
        __m128i rows[16], upper[4], lower[4];
        DOTI_UNROLL(16)
        for (size_t k = 0; k < 16; k++) /* the first of each 8 rows goes to the top bit */
            rows[k ^ 7] = top + k < height
                              ? load_four_bytes(bits, stride * height,
                                                (size_t)row_offset(from, top + k) + left / 8)
                              : _mm_setzero_si128();
        transpose_bytes(rows, upper);
        transpose_bytes(rows + 8, lower);
        DOTI_UNROLL(4)
        for (size_t byte = 0; byte < 4; byte++) {
            const __m128i lanes = byte % 2 ? _mm_unpackhi_epi64(upper[byte / 2], lower[byte / 2])
                                           : _mm_unpacklo_epi64(upper[byte / 2], lower[byte / 2]);
            const size_t column = left + 8 * byte;
            const transposed_rows part = {row_offset(to, column), to.step, width - column};
            if (column < width && height - top > 8)
                write_lane_bits(lanes, out + top / 8, part, 2);
            else if (column < width)
                write_lane_bits(lanes, out + top / 8, part, 1);
        }
    }
}

/* The usual cells get code of their own. */
DOTI_INLINE bool transpose_cell(const dot_glyph *glyph, bool clockwise, uint8_t *out) {
    if (glyph->width == 16 && glyph->height == 16)
        transpose_16_rows(glyph->bits, 2, clockwise, out);
    else if (glyph->width == 8 && glyph->height == 16)
        transpose_16_rows(glyph->bits, 1, clockwise, out);
    else if (glyph->width == 24 && glyph->height == 24)
        transpose_bands(glyph->bits, 24, 24, 0, clockwise, out);
    else if (glyph->width == 12 && glyph->height == 24)
        transpose_bands(glyph->bits, 12, 24, 0, clockwise, out);
    else
        return false;
    return true;
}

DOTI_NOINLINE void transpose_other_bits(const dot_glyph *glyph, bool clockwise, uint8_t *out) {
    const size_t width = glyph->width, height = glyph->height;
    if ((width + 7) / 8 * height < 4) {
        transpose_bit_squares(glyph->bits, width, height, clockwise, out);
        return;
    }
    for (size_t left = 0; left < width; left += 32)
        transpose_bands(glyph->bits, width, height, left, clockwise, out);
}

void doti_transpose_bits(const dot_glyph *glyph, bool clockwise, uint8_t *out) {
    if (!(clockwise ? transpose_cell(glyph, true, out) : transpose_cell(glyph, false, out)))
        transpose_other_bits(glyph, clockwise, out);
}

DOTI_INLINE void transpose_byte_square(const uint8_t *in, ptrdiff_t from, uint8_t *out,
                                       ptrdiff_t to) {
    __m128i rows[8], columns[4];
    DOTI_UNROLL(8)
    for (ptrdiff_t k = 0; k < 8; k++)
        rows[k] = _mm_loadl_epi64((const void *)(in + k * from));
    transpose_bytes(rows, columns);
    DOTI_UNROLL(8)
    for (ptrdiff_t k = 0; k < 8; k++)
        _mm_storel_epi64((void *)(out + k * to),
                         k % 2 ? _mm_srli_si128(columns[k / 2], 8) : columns[k / 2]);
}

DOTI_INLINE void transpose_color_square(const uint8_t *in, ptrdiff_t from, uint8_t *out,
                                        ptrdiff_t to) {
    __m128i rows[4];
    DOTI_UNROLL(4)
    for (ptrdiff_t k = 0; k < 4; k++)
        rows[k] = _mm_loadu_si128((const void *)(in + k * from));
    DOTI_UNROLL(4)
    for (ptrdiff_t k = 0; k < 4; k++) {
        const __m128i a =
            k < 2 ? _mm_unpacklo_epi32(rows[0], rows[1]) : _mm_unpackhi_epi32(rows[0], rows[1]);
        const __m128i b =
            k < 2 ? _mm_unpacklo_epi32(rows[2], rows[3]) : _mm_unpackhi_epi32(rows[2], rows[3]);
        _mm_storeu_si128((void *)(out + k * to),
                         k % 2 ? _mm_unpackhi_epi64(a, b) : _mm_unpacklo_epi64(a, b));
    }
}

/* The last square each way overlaps the one before, instead of being cut short. */
DOTI_INLINE bool transpose_squares(const dot_glyph *glyph, bool clockwise, uint8_t *out,
                                   size_t size) {
    const size_t side = size == 1 ? 8 : 4, width = glyph->width, height = glyph->height;
    if (width < side || height < side)
        return false;
    const uint8_t *bits = glyph->bits;
    const transposed_rows from = rows_of(height, width * size, clockwise);
    const transposed_rows to = rows_of(width, height * size, !clockwise);
    for (size_t y = 0; y < height; y += side) {
        const size_t row = y < height - side ? y : height - side;
        for (size_t x = 0; x < width; x += side) {
            const size_t column = x < width - side ? x : width - side;
            const uint8_t *in = bits + row_offset(from, row) + column * size;
            uint8_t *square = out + row_offset(to, column) + row * size;
            if (size == 1)
                transpose_byte_square(in, from.step, square, to.step);
            else
                transpose_color_square(in, from.step, square, to.step);
        }
    }
    return true;
}

bool doti_transpose_pixels(const dot_glyph *glyph, bool clockwise, uint8_t *out) {
    return glyph->depth == 8 ? transpose_squares(glyph, clockwise, out, 1)
                             : transpose_squares(glyph, clockwise, out, 4);
}

#else

/* Number a square's bits by their word and their place in it. This exchanges the binary digit of
 * value `apart` in the first number with that of value `shift` in the second, and may invert both.
 */
DOTI_INLINE void exchange_digits(uint32_t words[8], size_t apart, unsigned shift, bool inverted) {
    const uint32_t mask = UINT32_MAX / ((UINT32_C(1) << shift) + 1);
    DOTI_UNROLL(8)
    for (size_t i = 0; i < 8; i++) {
        if ((i & apart) == (inverted ? apart : 0))
            doti_exchange_bits(&words[i], &words[i ^ apart], shift, mask);
    }
}

/* Each word holds two rows. Whichever way it turns, one of the two axes also runs backwards. */
DOTI_INLINE void transpose_16_by_16(const uint8_t *bits, bool clockwise, uint8_t *out) {
    uint32_t words[8];
    DOTI_UNROLL(8)
    for (size_t i = 0; i < 8; i++)
        words[i] = doti_first_byte_low(doti_load_32(bits + 4 * i));
    exchange_digits(words, 4, 8, clockwise);
    exchange_digits(words, 2, 4, !clockwise);
    /* The lowest digits of row and column both lie within a word, so they go round by another. */
    exchange_digits(words, 1, 16, false);
    exchange_digits(words, 1, 1, !clockwise);
    exchange_digits(words, 1, 16, true);
    exchange_digits(words, 1, 2, clockwise);
    DOTI_UNROLL(8)
    for (size_t i = 0; i < 8; i++) /* the word's two upper digits have ended up inverted */
        doti_store_32(out + 4 * (i ^ 6), doti_first_byte_low(words[i]));
}

void doti_transpose_bits(const dot_glyph *glyph, bool clockwise, uint8_t *out) {
    const bool is_hanzi = DOT_FAST_PATHS && glyph->width == 16 && glyph->height == 16;
    if (is_hanzi && clockwise)
        transpose_16_by_16(glyph->bits, true, out);
    else if (is_hanzi)
        transpose_16_by_16(glyph->bits, false, out);
    else
        transpose_bit_squares(glyph->bits, glyph->width, glyph->height, clockwise, out);
}

#endif
