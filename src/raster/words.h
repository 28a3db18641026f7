/* Moves bits within and between words. */
#ifndef DOTI_RASTER_WORDS_H
#define DOTI_RASTER_WORDS_H

#include "base/compiler.h"

/* By 1 to 31 bits. */
DOTI_INLINE uint32_t doti_rotate_right(uint32_t word, unsigned bits) {
    return word >> bits | word << (32 - bits);
}

/* Between a word as loaded and the same with its first byte lowest. */
DOTI_INLINE uint32_t doti_first_byte_low(uint32_t word) {
    return DOTI_BIG_ENDIAN ? word << 24 | (word & 0xFF00) << 8 | (word >> 8 & 0xFF00) | word >> 24
                           : word;
}

/* Swaps the bits of `b` that `mask` picks with those of `a` that are `shift` higher. */
DOTI_INLINE void doti_exchange_bits(uint32_t *a, uint32_t *b, unsigned shift, uint32_t mask) {
    const uint32_t differing = (*a >> shift ^ *b) & mask;
    *b ^= differing;
    *a ^= differing << shift;
}

#endif
