/* A bit strip holds a run's 1-bit glyphs as one picture, which is faster to outline and to paint
 * than each of them. Only where DOTI_BULK_PATHS.
 *
 * A picture is stored in columns of 16 pixels, a word to a row, so that one vector holds several
 * rows.
 *
 * Where translucent glyphs or their outlines overlap, the pixel must be blended once for each. So
 * the glyphs are divided into groups within which none overlap. Each shape then has several
 * pictures: the first with all its pixels, and the others with those to be blended again. */
#ifndef DOTI_STRIP_BIT_STRIP_H
#define DOTI_STRIP_BIT_STRIP_H

#include "base/run.h"
#include "base/stencil.h"

#define DOTI_MOST_GROUPS 16

/* The shapes that a strip has pictures of, in the order in which those are stored. */
typedef enum doti_shape {
    DOTI_SHAPE_DILATED, /* the ink with its outline */
    DOTI_SHAPE_RING,    /* the outline alone */
    DOTI_SHAPE_INK,
    DOTI_SHAPE_COUNT
} doti_shape;

typedef struct doti_bit_strip {
    doti_bounds ink; /* what it holds of the run */
    /* Of the first word. The columns reach far enough past the outline, and have enough blank rows
     * between them, that any vector which shows a part of it can be read. */
    dot_point origin;
    size_t columns, stride;
    size_t size; /* of a picture, in words */
    uint16_t *words;
    struct {
        uint8_t first, count;
    } pictures[DOTI_SHAPE_COUNT];
} doti_bit_strip;

/* What the layers that will be painted need of a strip. */
typedef struct doti_strip_use {
    doti_bounds area; /* the pixels that matter */
    int32_t grid;     /* where a column is to start */
    int32_t radius;   /* of outlines; with 0 there is only the ink */
    bool has_rings;
    bool has_groups; /* rings need them too, as each lacks only its own glyph's ink */
    bool counts_ink; /* the ink is translucent */
} doti_strip_use;

/* Which glyphs go into a strip, and where. */
typedef struct doti_strip_plan {
    doti_bit_strip strip;
    dot_slots groups[DOTI_MOST_GROUPS];
} doti_strip_plan;

/* False if a glyph that matters is not 1 bit deep, or too many overlap. The strip's ink may be
 * empty, and then nothing else is set. */
bool doti_plan_strip(doti_strip_plan *plan, const doti_run *run, const doti_strip_use *use);

/* Fills the plan's strip in `words`, as many as doti_strip_words gives. It may then take fewer.
 * False if a glyph cannot be rendered. */
bool doti_fill_strip(doti_strip_plan *plan, const doti_run *run, const doti_strip_use *use,
                     uint16_t *words);

static inline size_t doti_strip_words(const doti_bit_strip *strip) {
    const size_t ink = DOTI_SHAPE_INK;
    return strip->size * ((size_t)strip->pictures[ink].first + strip->pictures[ink].count);
}

DOTI_INLINE uint16_t *doti_strip_picture(const doti_bit_strip *strip, doti_shape shape,
                                         size_t index) {
    return strip->words + (strip->pictures[shape].first + index) * strip->size;
}

/* Where in a picture the word that holds a pixel lies. */
DOTI_INLINE size_t doti_strip_offset(const doti_bit_strip *strip, int32_t x, int32_t y) {
    return (size_t)(x - strip->origin.x) / DOTI_SQUARE * strip->stride +
           (size_t)(y - strip->origin.y);
}

#endif
