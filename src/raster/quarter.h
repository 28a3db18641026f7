/* Turns a glyph's pixels by quarter turns. */
#ifndef DOTI_RASTER_QUARTER_H
#define DOTI_RASTER_QUARTER_H

#include "base/compiler.h"

#include <dotblit/font.h>

DOTI_INLINE size_t doti_reverse_bytes(size_t word) {
#if DOTI_GNU
    return (size_t)(sizeof word > 4
                        ? __builtin_bswap64(word)
                        : __builtin_bswap32((uint32_t)word) >> (32 - 8 * sizeof word) % 32);
#else
    size_t reversed = 0;
    for (size_t i = 0; i < sizeof word; i++, word >>= 8)
        reversed = reversed << 8 | (word & 255);
    return reversed;
#endif
}

/* Writes the rows of a glyph that has its bits, turned clockwise by 1, 2 or 3 quarters and at the
 * same depth. Without fast paths it takes only masks, as the kernels then do. */
void doti_turn_pixels(const dot_glyph *glyph, unsigned quarters, uint8_t *out);

/* Likewise for a row of glyphs of one size and depth, one after another as they then lie from the
 * top or the left. Only where DOTI_BULK_PATHS. */
void doti_turn_cells(const dot_glyph *glyphs, size_t count, unsigned quarters, uint8_t *out);

/* The smallest build would link memcpy for turning alone, and the C library's is large. */
DOTI_INLINE void doti_copy_few(void *to, const void *from, size_t size) {
    if (DOT_FAST_PATHS)
        doti_memcpy(to, from, size);
    for (size_t i = 0; !DOT_FAST_PATHS && i < size; i++)
        ((uint8_t *)to)[i] = ((const uint8_t *)from)[i];
}

#endif
