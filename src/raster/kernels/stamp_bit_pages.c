/* Opaque fills and 1-bit glyphs, into SSD1306 pages. Rows turn into columns through a table. */
#include "raster/kernels/stamp.h"

#define EVERY_BYTE UINT32_C(0x01010101)

/* A nibble's four pixels as four bytes in memory order, each 0 or 1. */
#define SPREAD_PIXEL(nibble, i)                                                                    \
    ((uint32_t)((nibble) >> (3 - (i)) & 1) << 8 * (DOTI_BIG_ENDIAN ? 3 - (i) : (i)))
#define SPREAD(n)                                                                                  \
    (SPREAD_PIXEL(n, 0) | SPREAD_PIXEL(n, 1) | SPREAD_PIXEL(n, 2) | SPREAD_PIXEL(n, 3))
#define SPREAD_FOUR(n) SPREAD(n), SPREAD((n) + 1), SPREAD((n) + 2), SPREAD((n) + 3)
static const uint32_t spread_nibbles[16] = {SPREAD_FOUR(0), SPREAD_FOUR(4), SPREAD_FOUR(8),
                                            SPREAD_FOUR(12)};

/* The 16 columns of a window, a byte each, from `count` rows that end at `last`. */
DOTI_INLINE void turn_rows(const uint8_t *last, size_t stride, size_t second, unsigned count,
                           uint32_t columns[4]) {
    for (;; last -= stride) {
        const unsigned left = last[0];
        const unsigned right = last[second];
        columns[0] = columns[0] * 2 + spread_nibbles[left >> 4];
        columns[1] = columns[1] * 2 + spread_nibbles[left & 15];
        columns[2] = columns[2] * 2 + spread_nibbles[right >> 4];
        columns[3] = columns[3] * 2 + spread_nibbles[right & 15];
        if (--count == 0)
            return;
    }
}

/* `behind` holds the rows that get paper where `set` has no ink. */
DOTI_INLINE uint32_t merge_columns(const doti_paint *paint, uint32_t old, uint32_t set,
                                   uint32_t behind) {
    const uint32_t papered = behind && paint->paper ? old | behind : old & ~behind;
    return paint->ink ? papered | set : papered & ~set;
}

static void stamp_page(const doti_paint *paint, const doti_blit *blit, const doti_strip *strip,
                       uint8_t *at, int32_t y, unsigned count) {
    const unsigned shift = (unsigned)(blit->y + y) % 8;
    const uint32_t rows = ((1U << count) - 1) * EVERY_BYTE;
    const uint32_t behind = paint->has_paper ? rows << shift : 0;
    uint32_t columns[4] = {0, 0, 0, 0};
    if (blit->depth == DOTI_DEPTH_SOLID)
        columns[0] = columns[1] = columns[2] = columns[3] = rows;
    else
        turn_rows(blit->source + ((size_t)y + count - 1) * blit->stride + strip->byte, blit->stride,
                  strip->second, count, columns);
    size_t x = 0;
    for (; strip->skip == 0 && x + 4 <= (size_t)strip->width; x += 4)
        doti_store_pixel(
            at + x,
            merge_columns(paint, doti_load_pixel(at + x, 4), columns[x / 4] << shift, behind), 4);
    for (; x < (size_t)strip->width; x++) {
        const uint32_t column = ((const uint8_t *)columns)[strip->skip + x];
        at[x] = (uint8_t)merge_columns(paint, at[x], column << shift, behind);
    }
}

void doti_stamp_bit_pages(const doti_paint *paint, const doti_blit *blit) {
    for (int32_t x = 0; x < blit->width;) {
        const doti_strip strip = doti_strip_at(blit, x);
        for (int32_t y = 0; y < blit->height;) {
            const int32_t row = blit->y + y;
            const int32_t count = doti_min(8 - (row & 7), blit->height - y);
            stamp_page(paint, blit, &strip, doti_row_at(paint->surface, row >> 3) + blit->x + x, y,
                       (unsigned)count);
            y += count;
        }
        x += strip.width;
    }
}
