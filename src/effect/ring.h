/* The ring around a glyph: its dilation by a disc, less its ink. Every outline is made here. */
#ifndef DOTI_EFFECT_RING_H
#define DOTI_EFFECT_RING_H

#include "base/run.h"

/* Gives a glyph its ring's measures: larger by the radius on each side, and 1 bit deep or else 8.
 * It loses its bits, and keeps its font and id. */
static inline void doti_grow_to_ring(dot_glyph *glyph, int32_t radius) {
    glyph->bits = NULL;
    glyph->left = (int16_t)(glyph->left - radius);
    glyph->top = (int16_t)(glyph->top - radius);
    glyph->width = (uint16_t)(glyph->width + 2 * radius);
    glyph->height = (uint16_t)(glyph->height + 2 * radius);
    glyph->depth = glyph->depth == 1 ? 1 : 8;
}

static inline dot_glyph doti_ring_around(const dot_glyph *glyph, int32_t radius) {
    dot_glyph ring = *glyph;
    doti_grow_to_ring(&ring, radius);
    return ring;
}

/* Some rows of a glyph, with their bits. Others count as clear. */
typedef struct doti_ink {
    const dot_glyph *rows;
    int32_t first_row;
} doti_ink;

/* Writes the ring's rows from `first` up to `end`. Row y depends on the ink's from y - 2 * radius
 * to y. */
void doti_ring_rows(uint8_t *out, doti_ink ink, int32_t first, int32_t end, int32_t radius);

/* Writes all of the ring of a glyph that has its bits, and returns it. */
static inline dot_glyph doti_make_ring(uint8_t *out, const dot_glyph *glyph, int32_t radius) {
    dot_glyph ring = doti_ring_around(glyph, radius);
    ring.bits = out;
    doti_ring_rows(out, (doti_ink){glyph, 0}, 0, ring.height, radius);
    return ring;
}

#endif
