/* Paints a coat turned by any angle. */
#ifndef DOTI_DRAW_OBLIQUE_H
#define DOTI_DRAW_OBLIQUE_H

#include "base/stack.h"
#include "draw/coat.h"
#include "layout/turn.h"

/* Bytes of stack in which glyphs are turned by quarters. */
#define DOTI_TURN_ROOM (DOT_LARGE_STACK ? DOTI_STACK_BUFFER(8192) : 256)

typedef struct doti_turning {
    doti_raster *raster;
    const doti_coat *coat; /* upright */
    doti_turn turn;
    doti_bounds target; /* the surface's clip */
    bool each_glyph;    /* the turn is that of one glyph */
#if DOTI_BULK_PATHS
    struct doti_patch *patch;
#endif
} doti_turning;

/* How many quarters it turns by: 1 to 3, or 0 for any other angle. */
static inline unsigned doti_turn_quarters(const doti_turn *turn) {
    if (!doti_turn_is_quarter(turn) || turn->cos > 0)
        return 0;
    return turn->sin > 0 ? 1 : turn->sin == 0 ? 2 : 3;
}

/* Where the centre of a target pixel lies in the upright picture. One pixel to the right adds
 * (cos, -sin). */
static inline doti_fine_point doti_centre_turned_back(const doti_turn *turn, int32_t x, int32_t y) {
    const doti_turn back = doti_turn_inverse(turn);
    const doti_fine_point corner = doti_turn_corner(&back, x, y);
    return (doti_fine_point){corner.x + (((int64_t)turn->cos + turn->sin) >> 1),
                             corner.y + (((int64_t)turn->cos - turn->sin) >> 1)};
}

/* A coat in target pixels, counted from the corner of `box`. */
static inline doti_coat doti_coat_over(const doti_coat *coat, doti_bounds box) {
    doti_coat flat = *coat;
    flat.view = doti_view_at(box.left, box.top, DOT_ONE, DOT_ONE);
    flat.clip = box;
    flat.paper = DOT_TRANSPARENT;
    return flat;
}

/* The layout pixel that an upright one shows. It steps there from one close by, with no division.
 */
DOTI_INLINE int32_t doti_step_to_pixel(const doti_axis *axis, int32_t position, int64_t pixel) {
    while (pixel < doti_edge(axis, position))
        position--;
    while (pixel >= doti_edge(axis, position + 1))
        position++;
    return position;
}

/* A range of counts, from 0 up. */
typedef struct doti_steps {
    int32_t first, end;
} doti_steps;

/* Keeps each count k for which from <= k * step < to. */
void doti_narrow_steps(doti_steps *steps, int32_t step, int64_t from, int64_t to);

/* Around the target pixels that show a layout area. */
doti_bounds doti_turned_cover(const doti_turning *turning, doti_bounds area);

/* These paint a layout area, pixel by pixel. The glyph has its bits. */
void doti_oblique_fill(const doti_turning *turning, doti_bounds area);
void doti_oblique_paper(const doti_turning *turning,
                        doti_bounds area); /* which the coat must have */
void doti_oblique_glyph(const doti_turning *turning, const dot_glyph *glyph, doti_bounds area);

#endif
