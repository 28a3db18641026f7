/* Turned rectangles, clipped and cut into quads. */
#ifndef DOTI_QUADS_POLYGON_H
#define DOTI_QUADS_POLYGON_H

#include "layout/turn.h"
#include "quads/sampling.h"

#include <dotblit/quads.h>

/* A dot_corner that may lie far outside the target. */
typedef struct doti_far_corner {
    int64_t at[2];
    int32_t u, v;
} doti_far_corner;

/* Convex. Each side of a clip adds at most one corner to a rectangle's four. */
#define DOTI_POLYGON_CORNERS 8
typedef struct doti_polygon {
    doti_far_corner corners[DOTI_POLYGON_CORNERS];
    size_t count;
    doti_bounds bounds; /* around the pixels that it touches */
} doti_polygon;

/* Turns an upright rectangle, and cuts it to `clip`. False if nothing is left. */
bool doti_polygon_init(doti_polygon *polygon, const doti_turn *turn, const doti_side *across,
                       const doti_side *down, doti_bounds clip);

/* Fills in the corners of up to three quads, with `u` and `v` added, and returns how many. */
size_t doti_polygon_quads(const doti_polygon *polygon, dot_fixed u, dot_fixed v, dot_quad *quads);

#endif
