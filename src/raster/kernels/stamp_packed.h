/* Opaque fills and 1-bit glyphs, into rows whose pixels share bytes. One body, specialised by a
 * constant layout. */
#ifndef DOTI_RASTER_KERNELS_STAMP_PACKED_H
#define DOTI_RASTER_KERNELS_STAMP_PACKED_H

#include "raster/kernels/bit_piece.h"

/* Reverses the pixels in each byte of a word. */
DOTI_INLINE uint32_t doti_mirror_bytes(uint32_t word, unsigned bits) {
    word = (word >> 4 & UINT32_C(0x0F0F0F0F)) | (word & UINT32_C(0x0F0F0F0F)) << 4;
    if (bits < 4)
        word = (word >> 2 & UINT32_C(0x33333333)) | (word & UINT32_C(0x33333333)) << 2;
    if (bits < 2)
        word = (word >> 1 & UINT32_C(0x55555555)) | (word & UINT32_C(0x55555555)) << 1;
    return word;
}

/* From a bit a pixel, the leftmost on top, to a mask of four target bytes, the first on top. */
DOTI_INLINE uint32_t doti_spread_bits(const doti_pixel_layout *layout, uint32_t bits) {
    if (layout->bits == 2) {
        bits = (bits >> 16 | bits >> 24 << 16) & UINT32_C(0x00FF00FF);
        bits = (bits | bits << 4) & UINT32_C(0x0F0F0F0F);
        bits = (bits | bits << 2) & UINT32_C(0x33333333);
        bits = ((bits | bits << 1) & UINT32_C(0x55555555)) * 3;
    } else if (layout->bits == 4) {
        bits = (bits >> 24 | bits >> 28 << 16) & UINT32_C(0x000F000F);
        bits = (bits | bits << 6) & UINT32_C(0x03030303);
        bits = ((bits | bits << 3) & UINT32_C(0x11111111)) * 15;
    }
    return layout->low_first ? doti_mirror_bytes(bits, layout->bits) : bits;
}

/* The whole bytes in the middle of a fill's rows. */
DOTI_INLINE void doti_fill_packed(const doti_paint *paint, const doti_blit *blit, size_t first,
                                  size_t bytes, uint8_t inks) {
    for (int32_t y = 0; y < blit->height; y++)
        doti_memset(doti_row_at(paint->surface, blit->y + y) + first, inks, bytes);
}

/* Goes in pieces that each end within one word of the target. */
DOTI_INLINE void doti_stamp_packed(const doti_pixel_layout *layout, const doti_paint *paint,
                                   const doti_blit *blit) {
    const unsigned count = doti_pixels_in_byte(layout);
    const uint32_t repeat = UINT32_MAX / ((1U << layout->bits) - 1);
    const uint32_t ink = paint->ink * repeat;
    const uint32_t paper = paint->has_paper ? paint->paper * repeat : 0;
    const bool solid = blit->depth == DOTI_DEPTH_SOLID;
    const ptrdiff_t pitch = paint->surface->pitch;
    const int32_t height = blit->height;
    for (int32_t x = 0; x < blit->width;) {
        const size_t left = (size_t)blit->x + (size_t)x;
        const unsigned shift = (unsigned)(left % count);
        if (solid && shift == 0 && blit->width - x >= 32) {
            const size_t whole = (size_t)(blit->width - x) / count;
            doti_fill_packed(paint, blit, left / count, whole, (uint8_t)ink);
            x += (int32_t)(whole * count);
            continue;
        }
        doti_bit_piece piece = doti_bit_piece_at(blit, x);
        const int32_t most = doti_min((int32_t)((solid && shift ? count : 4 * count) - shift), 16);
        if (piece.width > most) {
            piece.width = most;
            piece.mask = ~(UINT32_MAX >> most);
        }
        const size_t bytes = (shift + (size_t)piece.width + count - 1) / count;
        const uint32_t all = doti_spread_bits(layout, piece.mask >> shift);
        const uint32_t behind = paint->has_paper ? all : 0;
        uint8_t *const first = doti_row_at(paint->surface, blit->y) + left / count;
        const uint8_t *const window = solid ? NULL : blit->source + piece.byte;
        const size_t stride = blit->stride;
        for (int32_t y = 0; y < height; y++) {
            const uint32_t set =
                solid ? all
                      : doti_spread_bits(
                            layout, doti_window_bits(&piece, window + (size_t)y * stride) >> shift);
            const uint32_t kept = ~(set | behind);
            const uint32_t values = (set & ink) | (behind & ~set & paper);
            uint8_t *at = first + (ptrdiff_t)y * pitch;
            DOTI_UNROLL(4)
            for (size_t i = 0; i < 4; i++)
                if (i < bytes && (i < 3 || layout->bits > 1))
                    at[i] = (uint8_t)((at[i] & kept >> (24 - 8 * i)) | values >> (24 - 8 * i));
        }
        x += piece.width;
    }
}

#endif
