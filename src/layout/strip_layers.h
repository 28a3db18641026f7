/* Paints bit strips in layers, a band of rows at a time, so that each pixel is visited while it is
 * in the processor's cache. Only where DOTI_BULK_PATHS. */
#ifndef DOTI_LAYOUT_STRIP_LAYERS_H
#define DOTI_LAYOUT_STRIP_LAYERS_H

#include "layout/painter.h"
#include "strip/cut.h"

typedef struct doti_strip_layer {
    dot_shadow look; /* its shift and colour */
    doti_shape shape;
} doti_strip_layer;

typedef struct doti_strip_layers {
    doti_painter *painter;
    doti_coat coat;
    doti_bounds shown; /* the layout pixels within the coat's clip */
    int32_t radius;
    size_t count;
    doti_strip_layer layers[DOT_MAX_SHADOWS + 2]; /* the lowest first */
    const dot_color *row_colors; /* NULL, or for the only layer, from the band's first row on */
} doti_strip_layers;

/* Starts with no layers. False if nothing shows, or only pixels so far out that sums of their
 * positions might overflow. */
bool doti_start_layers(doti_strip_layers *self, doti_painter *painter, const doti_coat *coat);

/* How far the layers reach from a pixel of ink. */
doti_bounds doti_reach_of_layers(const doti_strip_layers *self);

/* What the layers need of their strips. */
doti_strip_use doti_use_by_layers(const doti_strip_layers *self);

/* Paints what the strips give in `band`, which lies within `shown` and has at most DOTI_SQUARE
 * rows. */
void doti_paint_band(doti_strip_layers *self, const doti_bit_strip *strips, size_t count,
                     doti_bounds band);

static inline doti_bounds doti_bounds_plus(doti_bounds a, doti_bounds b) {
    return (doti_bounds){a.left + b.left, a.top + b.top, a.right + b.right, a.bottom + b.bottom};
}

#endif
