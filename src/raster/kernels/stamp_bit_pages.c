/* Opaque fills and 1-bit glyphs, into SSD1306 pages. Eight rows of a window are four words, which
 * five exchanges of bits turn into its sixteen columns. */
#include "raster/kernels/stamp.h"
#include "raster/words.h"

#define EVERY_BYTE UINT32_C(0x01010101)

/* Two rows of one or two bytes, in the halves of a word. */
DOTI_INLINE uint32_t two_rows(const uint8_t *rows, size_t stride) {
    return stride == 2 ? doti_first_byte_low(doti_load_pixel(rows, 4))
                       : rows[0] | (uint32_t)rows[1] << 16;
}

/* From eight rows to a byte a column, four to a word with the leftmost lowest. */
DOTI_INLINE void turn_page(const uint8_t *rows, size_t stride, uint32_t columns[4]) {
    uint32_t a = two_rows(rows, stride);
    uint32_t b = two_rows(rows + 2 * stride, stride);
    uint32_t c = two_rows(rows + 4 * stride, stride);
    uint32_t d = two_rows(rows + 6 * stride, stride);
    doti_exchange_bits(&a, &c, 4, UINT32_C(0x0F0F0F0F));
    doti_exchange_bits(&b, &d, 4, UINT32_C(0x0F0F0F0F));
    doti_exchange_bits(&a, &b, 2, UINT32_C(0x33333333));
    doti_exchange_bits(&c, &d, 2, UINT32_C(0x33333333));
    doti_exchange_bits(&b, &a, 16, UINT32_C(0x0000FFFF));
    doti_exchange_bits(&d, &c, 16, UINT32_C(0x0000FFFF));
    doti_exchange_bits(&b, &a, 1, UINT32_C(0x55555555));
    doti_exchange_bits(&d, &c, 1, UINT32_C(0x55555555));
    doti_exchange_bits(&a, &b, 8, UINT32_C(0x00FF00FF));
    doti_exchange_bits(&c, &d, 8, UINT32_C(0x00FF00FF));
    columns[0] = c;
    columns[1] = a;
    columns[2] = d;
    columns[3] = b;
}

/* Paints a piece's first `width` columns in one page. `covered` has the bits of the rows in use. */
DOTI_INLINE void stamp_page(const doti_paint *paint, const uint8_t *rows, size_t stride,
                            uint32_t covered, uint8_t *at, size_t width) {
    /* A pixel is first made paper, if there is any, and then ink. A dark ink works on the inverse.
     */
    const uint32_t inverse = paint->ink ? 0 : UINT32_MAX;
    const uint32_t behind = paint->has_paper ? covered : 0;
    const uint32_t like_ink = behind && paint->paper == paint->ink ? behind : 0;
    uint32_t columns[4];
    turn_page(rows, stride, columns);
    if (width == 8 * stride) {
        DOTI_UNROLL(4)
        for (size_t i = 0; i < 2 * stride; i++) {
            const uint32_t kept = (doti_load_pixel(at + 4 * i, 4) ^ inverse) & ~behind;
            doti_store_pixel(at + 4 * i,
                             (kept | like_ink | doti_first_byte_low(columns[i])) ^ inverse, 4);
        }
        return;
    }
    for (size_t x = 0; x < width; x++)
        at[x] = (uint8_t)((((at[x] ^ inverse) & ~behind) | like_ink | columns[x / 4] >> x % 4 * 8) ^
                          inverse);
}

/* Any glyph, a page of a piece at a time, through a copy of its rows in their places. */
DOTI_NOINLINE void stamp_gathered_pages(const doti_paint *paint, const doti_blit *blit) {
    for (int32_t x = 0; x < blit->width;) {
        const doti_bit_piece piece = doti_bit_piece_at(blit, x);
        for (int32_t y = 0; y < blit->height;) {
            uint8_t *at = doti_row_at(paint->surface, (blit->y + y) >> 3) + blit->x + x;
            uint8_t rows[8][2] = {{0}};
            uint32_t covered = 0;
            for (int32_t row = (blit->y + y) & 7; row < 8 && y < blit->height; row++, y++) {
                const uint32_t bits =
                    doti_window_bits(&piece, blit->source + (size_t)y * blit->stride + piece.byte);
                rows[row][0] = (uint8_t)(bits >> 24);
                rows[row][1] = (uint8_t)(bits >> 16);
                covered |= EVERY_BYTE << row;
            }
            stamp_page(paint, (const uint8_t *)rows, 2, covered, at, (size_t)piece.width);
        }
        x += piece.width;
    }
}

/* Whole pages of a glyph that is 8 or 16 pixels wide need no copy. */
DOTI_INLINE void stamp_whole_pages(const doti_paint *paint, const doti_blit *blit, size_t stride) {
    for (int32_t page = 0; page < blit->height >> 3; page++)
        stamp_page(paint, blit->source + (size_t)page * 8 * stride, stride, UINT32_MAX,
                   doti_row_at(paint->surface, (blit->y >> 3) + page) + blit->x, 8 * stride);
}

DOTI_NOINLINE void fill_pages(const doti_paint *paint, const doti_blit *blit) {
    const unsigned ink = paint->ink ? 255 : 0;
    const int32_t bottom = blit->y + blit->height;
    for (int32_t y = blit->y; y < bottom; y = (y | 7) + 1) {
        const unsigned covered = (255U << (y & 7)) & (255U >> doti_max((y | 7) + 1 - bottom, 0));
        uint8_t *at = doti_row_at(paint->surface, y >> 3) + blit->x;
        for (const uint8_t *end = at + blit->width; at != end; at++)
            *at = (uint8_t)((*at & ~covered) | (ink & covered));
    }
}

/* Apart, so that the others need not pay for their stack. */
DOTI_NOINLINE void stamp_wide_cell_pages(const doti_paint *paint, const doti_blit *blit) {
    stamp_whole_pages(paint, blit, 2);
}

DOTI_NOINLINE void stamp_narrow_cell_pages(const doti_paint *paint, const doti_blit *blit) {
    stamp_whole_pages(paint, blit, 1);
}

void doti_stamp_bit_pages(const doti_paint *paint, const doti_blit *blit) {
    const bool on_pages = ((blit->y | blit->height) & 7) == 0;
    if (on_pages && blit->stride == 2 && blit->width == 16)
        stamp_wide_cell_pages(paint, blit);
    else if (on_pages && blit->stride == 1 && blit->width == 8)
        stamp_narrow_cell_pages(paint, blit);
    else if (blit->depth == DOTI_DEPTH_SOLID)
        fill_pages(paint, blit);
    else
        stamp_gathered_pages(paint, blit);
}
