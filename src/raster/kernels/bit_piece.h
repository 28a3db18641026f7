/* The portable kernels read a 1-bit blit in upright pieces, so that a row of one is a word. */
#ifndef DOTI_RASTER_KERNELS_BIT_PIECE_H
#define DOTI_RASTER_KERNELS_BIT_PIECE_H

#include "raster/kernels.h"

#define DOTI_TOP_BIT UINT32_C(0x80000000)

typedef struct doti_bit_piece {
    size_t byte;   /* where its window starts in a source row */
    size_t second; /* 1 if it reaches into the next byte, else 0 */
    unsigned skip; /* the bits of the window before its first pixel */
    uint32_t mask; /* a bit for each of its pixels, from the top */
    int32_t width;
} doti_bit_piece;

/* The piece that starts `x` pixels into an unscaled blit: 16 pixels wide at most. */
DOTI_INLINE doti_bit_piece doti_bit_piece_at(const doti_blit *blit, int32_t x) {
    const size_t column = blit->column + (size_t)x;
    const unsigned skip = column % 8;
    const int32_t width = doti_min(blit->width - x, 16 - (int32_t)skip);
    return (doti_bit_piece){column / 8, column / 8 + 1 < blit->stride, skip, ~(UINT32_MAX >> width),
                            width};
}

/* A source row's part of a piece, the leftmost pixel in the top bit. `window` is the
 * row's piece->byte. */
DOTI_INLINE uint32_t doti_window_bits(const doti_bit_piece *piece, const uint8_t *window) {
    return ((uint32_t)window[0] << 24 | (uint32_t)window[piece->second] << 16) << piece->skip &
           piece->mask;
}

/* Paints a scaled 1-bit blit by stretching its bits, a piece at a time, for a kernel that paints
 * unscaled ones. */
void doti_stamp_scaled(const doti_paint *paint, const doti_blit *blit, doti_blit_kernel *stamp);

#endif
