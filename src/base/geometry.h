/* Rectangles by their edges, and the mapping from layout pixels to target pixels. */
#ifndef DOTI_BASE_GEOMETRY_H
#define DOTI_BASE_GEOMETRY_H

#include "base/compiler.h"

#include <dotblit/base.h>

/* Layout positions stay within this either way, so that sums of a few cannot overflow. */
#define DOTI_LAYOUT_LIMIT ((int32_t)1 << 30)

/* `right` and `bottom` are one past the last pixel. */
typedef struct doti_bounds {
    int32_t left, top, right, bottom;
} doti_bounds;

/* Edge 0 to 3 of some bounds, in the order of their fields. A loop over these is small. */
#define DOTI_EDGE(bounds, edge) (*(int32_t *)((char *)(bounds) + (edge) * sizeof(int32_t)))

/* What a union starts from. */
#define DOTI_NO_BOUNDS ((doti_bounds){INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN})

/* One direction of a magnification about an anchor. */
typedef struct doti_axis {
    int32_t anchor;
    dot_fixed scale; /* above 0 */
    /* Settles which side a pixel centre on an edge falls: DOTI_FORWARD, or DOTI_MIRRORED where
     * the layout positions are those of a turned text, negated. */
    uint16_t bias;
} doti_axis;
#define DOTI_FORWARD 32767U
#define DOTI_MIRRORED 32768U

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

/* These saturate where int32_t ends. */
doti_bounds doti_bounds_of(dot_rect rect);
dot_rect doti_rect_of(doti_bounds bounds);
int32_t doti_axis_map(const doti_axis *axis, int32_t position);
doti_bounds doti_view_map(const doti_view *view, doti_bounds area);

#endif
