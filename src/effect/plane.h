/* Effects work on planes of 32-bit words. A word holds 32 pixels of a 1-bit glyph, the leftmost in
 * its top bit, or else one pixel as 0xAARRGGBB, with coverage as the alpha of white. Clear pixels
 * and pad bits are 0. An effect is written once, with a constant `bits` that says which. */
#ifndef DOTI_EFFECT_PLANE_H
#define DOTI_EFFECT_PLANE_H

#include "base/color.h"

#include <dotblit/font.h>

typedef struct doti_plane {
    uint32_t *words;
    size_t stride; /* in words */
    uint16_t width, height;
    bool bits;
} doti_plane;

static inline doti_plane doti_plane_at(uint32_t *words, uint16_t width, uint16_t height,
                                       bool bits) {
    return (doti_plane){words, bits ? (width + 31U) / 32 : width, width, height, bits};
}

static inline uint32_t *doti_plane_row(const doti_plane *plane, int32_t y) {
    return plane->words + (size_t)y * plane->stride;
}

static inline uint32_t doti_plane_words(const doti_plane *plane) {
    return (uint32_t)plane->stride * plane->height;
}

static inline void doti_plane_clear(const doti_plane *plane) {
    doti_memset(plane->words, 0, plane->stride * plane->height * sizeof *plane->words);
}

static inline uint32_t doti_plane_coverage(uint32_t alpha) {
    return alpha ? alpha << 24 | UINT32_C(0xFFFFFF) : 0;
}

/* What lies to the left of each pixel of `word`, given the word before it. */
DOTI_INLINE uint32_t doti_plane_left(bool bits, uint32_t before, uint32_t word) {
    return bits ? before << 31 | word >> 1 : before;
}

/* Likewise to the right. */
DOTI_INLINE uint32_t doti_plane_right(bool bits, uint32_t word, uint32_t after) {
    return bits ? word << 1 | after >> 31 : after;
}

/* Fills a plane of the glyph's size. */
void doti_plane_unpack(const doti_plane *plane, const dot_glyph *glyph);

/* Stores the rows from `first_row` on, at the depth of `glyph`: 1, 8 or DOT_DEPTH_COLOR. */
void doti_plane_pack(const doti_plane *plane, uint16_t first_row, const dot_glyph *glyph,
                     uint8_t *bytes);

/* Overwrites a row of `stride` words with row `y` of the plane, `x` pixels in from the left. */
DOTI_INLINE void doti_plane_place(const doti_plane *plane, int32_t y, uint32_t *row, size_t stride,
                                  int32_t x) {
    const uint32_t *from = doti_plane_row(plane, y);
    const size_t count = plane->stride;
    if (!plane->bits) {
        doti_memset(row, 0, stride * sizeof *row);
        doti_memcpy(row + x, from, count * sizeof *row);
    } else if (stride == 1) {
        *row = *from >> x;
    } else {
        const size_t skipped = (size_t)x / 32, shift = (size_t)x % 32;
        uint32_t carry = 0;
        for (size_t i = 0; i < stride; i++) {
            const uint32_t word = i >= skipped && i - skipped < count ? from[i - skipped] : 0;
            row[i] = carry | word >> shift;
            carry = word << 1 << (31 - shift);
        }
    }
}

#endif
