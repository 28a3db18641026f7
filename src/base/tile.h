/* A tile is 8 by 8 bits in one word, a row to a byte. */
#ifndef DOTI_BASE_TILE_H
#define DOTI_BASE_TILE_H

#include "base/compiler.h"

/* Exchanges the bits in `mask` with those `distance` above them. */
DOTI_INLINE uint64_t doti_swap_bits(uint64_t tile, uint64_t mask, unsigned distance) {
    const uint64_t differing = (tile ^ tile >> distance) & mask;
    return tile ^ differing ^ differing << distance;
}

/* Rows become columns. The first row is the top byte, and its first pixel the top bit. */
DOTI_INLINE uint64_t doti_transpose_tile(uint64_t tile) {
    tile = doti_swap_bits(tile, UINT64_C(0x00AA00AA00AA00AA), 7);
    tile = doti_swap_bits(tile, UINT64_C(0x0000CCCC0000CCCC), 14);
    return doti_swap_bits(tile, UINT64_C(0x00000000F0F0F0F0), 28);
}

#endif
