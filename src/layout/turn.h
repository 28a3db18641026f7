/* Rotation in integers. A painter that turns maps each coat's area to upright target pixels, cuts
 * it to the coat's clip, and then turns it: by doti_turn_glyph for glyphs, else by `block`. */
#ifndef DOTI_LAYOUT_TURN_H
#define DOTI_LAYOUT_TURN_H

#include "layout/painter.h"

#include <dotblit/rotation.h>

#define DOTI_TURN_BITS 28
#define DOTI_TURN_ONE ((int64_t)1 << DOTI_TURN_BITS)

/* Turns upright pixels about the corner `from`, and moves that corner to `to`. */
typedef struct doti_turn {
    dot_point from, to;
    int32_t cos, sin; /* with DOTI_TURN_BITS bits of fraction; one is 0 at quarter turns */
} doti_turn;

/* A dot_rotation, ready to use. */
typedef struct doti_turns {
    doti_turn block;
    doti_turn glyph; /* both angles together, with no corners yet */
    bool each_glyph;
} doti_turns;

/* A position with DOTI_TURN_BITS bits of fraction. */
typedef struct doti_fine_point {
    int64_t x, y;
} doti_fine_point;

doti_turns doti_turns_of(const dot_block *block, dot_rotation rotation);

/* The turn of the glyph whose pen is at layout position `pen`. */
doti_turn doti_turn_glyph(const doti_turns *turns, const doti_coat *coat, int32_t pen);

/* The upright pixels that can come to lie in `target`: a turning painter's `visible`. */
doti_bounds doti_turns_visible(const doti_turns *turns, const dot_block *block, doti_bounds target);

/* Where an upright pixel corner comes to lie. */
static inline doti_fine_point doti_turn_corner(const doti_turn *turn, int32_t x, int32_t y) {
    const int64_t across = (int64_t)x - turn->from.x, down = (int64_t)y - turn->from.y;
    return (doti_fine_point){turn->to.x * DOTI_TURN_ONE + across * turn->cos - down * turn->sin,
                             turn->to.y * DOTI_TURN_ONE + across * turn->sin + down * turn->cos};
}

/* The same, to the nearest pixel corner. */
dot_point doti_turn_point(const doti_turn *turn, dot_point point);

/* Around the target pixels that show an upright area. Exact at quarter turns. */
doti_bounds doti_turn_bounds(const doti_turn *turn, doti_bounds area);

static inline bool doti_turn_is_quarter(const doti_turn *turn) {
    return turn->cos == 0 || turn->sin == 0;
}

static inline doti_turn doti_turn_inverse(const doti_turn *turn) {
    return (doti_turn){turn->to, turn->from, turn->cos, -turn->sin};
}

#endif
