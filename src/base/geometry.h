/* Rectangles by their edges, and the mapping from layout pixels, which are the font's own at scale
 * 1, to target pixels, which are the surface's. */
#ifndef DOTI_BASE_GEOMETRY_H
#define DOTI_BASE_GEOMETRY_H

#include "base/compiler.h"

#include <dotblit/base.h>

/* A position or a distance, in layout or target pixels. Layout positions stay within the limit
 * either way, so that sums of a few cannot overflow. */
#if DOT_SHORT_POSITIONS
typedef int16_t doti_position;
#define DOTI_POSITION_MAX INT16_MAX
#define DOTI_LAYOUT_LIMIT (1 << 13)
#else
typedef int32_t doti_position;
#define DOTI_POSITION_MAX INT32_MAX
#define DOTI_LAYOUT_LIMIT ((int32_t)1 << 30)
#endif
#define DOTI_POSITION_MIN (-DOTI_POSITION_MAX - 1)

/* `right` and `bottom` are one past the last pixel. */
typedef struct doti_bounds {
    doti_position left, top, right, bottom;
} doti_bounds;

/* Given the address of some bounds' left or top, their right or bottom. One function can then serve
 * both directions. */
#define DOTI_FAR_EDGE(near) (*(doti_position *)((char *)(near) + offsetof(doti_bounds, right)))

/* Bounds that hold nothing, for doti_bounds_add to start from. */
#define DOTI_NO_BOUNDS                                                                             \
    ((doti_bounds){DOTI_POSITION_MAX, DOTI_POSITION_MAX, DOTI_POSITION_MIN, DOTI_POSITION_MIN})

/* Maps layout pixels to target pixels in one direction: layout pixel 0 starts at the anchor. */
typedef struct doti_axis {
    int32_t anchor;
    dot_fixed scale; /* above 0 */
    /* Rounding, for a target pixel whose centre lies exactly between two layout pixels. It is
     * DOTI_FORWARD, or DOTI_MIRRORED where turning has negated the layout positions. */
    uint16_t bias;
} doti_axis;
#define DOTI_FORWARD 32767U
#define DOTI_MIRRORED 32768U

/* The same in both directions: a text's position and scale. */
typedef struct doti_view {
    doti_axis x, y;
} doti_view;

static inline int32_t doti_min(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t doti_max(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t doti_clamp(int64_t value, int32_t low, int32_t high) {
    return value < low ? low : value > high ? high : (int32_t)value;
}

static inline int32_t doti_saturate(int64_t value) {
    return doti_clamp(value, INT32_MIN, INT32_MAX);
}

/* Saturates to the range of a doti_position. */
DOTI_INLINE doti_position doti_position_of(int32_t value) {
    return (doti_position)(value == (doti_position)value ? value
                           : value < 0                   ? DOTI_POSITION_MIN
                                                         : DOTI_POSITION_MAX);
}

static inline doti_bounds doti_bounds_at(int32_t left, int32_t top, int32_t right, int32_t bottom) {
    return (doti_bounds){doti_position_of(left), doti_position_of(top), doti_position_of(right),
                         doti_position_of(bottom)};
}

/* Whether a surface's origin or a block's corner may lie here. */
static inline bool doti_is_in_reach(int32_t x, int32_t y) {
    return !DOT_SHORT_POSITIONS ||
           (doti_max(x, y) <= DOTI_LAYOUT_LIMIT && doti_min(x, y) >= -DOTI_LAYOUT_LIMIT);
}

static inline doti_view doti_view_at(int32_t x, int32_t y, dot_fixed scale_x, dot_fixed scale_y) {
    return (doti_view){{x, scale_x, DOTI_FORWARD}, {y, scale_y, DOTI_FORWARD}};
}

/* The first target pixel that shows layout pixel `position` or a later one. This inverts the
 * scale rule, and needs no division. */
DOTI_INLINE int64_t doti_edge(const doti_axis *axis, int32_t position) {
    return axis->anchor + (((int64_t)position * axis->scale + axis->bias) >> 16);
}

static inline bool doti_bounds_are_empty(doti_bounds bounds) {
    return bounds.left >= bounds.right || bounds.top >= bounds.bottom;
}

static inline doti_bounds doti_bounds_intersect(doti_bounds a, doti_bounds b) {
    return (doti_bounds){doti_max(a.left, b.left), doti_max(a.top, b.top),
                         doti_min(a.right, b.right), doti_min(a.bottom, b.bottom)};
}

/* Grows `bounds` to hold `part`, which is not empty. */
DOTI_INLINE void doti_bounds_add(doti_bounds *bounds, doti_bounds part) {
    *bounds =
        (doti_bounds){doti_min(bounds->left, part.left), doti_min(bounds->top, part.top),
                      doti_max(bounds->right, part.right), doti_max(bounds->bottom, part.bottom)};
}

/* Conversions and mappings, which saturate where they would overflow. */
doti_bounds doti_bounds_of(dot_rect rect);
dot_rect doti_rect_of(doti_bounds bounds);
doti_position doti_map_position(const doti_axis *axis, doti_position position);
doti_bounds doti_view_map(const doti_view *view, doti_bounds area);

/* doti_edge, saturated likewise. */
DOTI_INLINE doti_position doti_axis_map(const doti_axis *axis, int32_t position) {
    return doti_map_position(axis, doti_position_of(position));
}

#endif
