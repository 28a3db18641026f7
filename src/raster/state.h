/* The state of a drawing, which every part of the raster shares. */
#ifndef DOTI_RASTER_STATE_H
#define DOTI_RASTER_STATE_H

#include "base/geometry.h"

#include <dotblit/surface.h>

/* What the kernels paint with. */
typedef struct doti_paint {
    const dot_surface *surface;
    dot_color color;
    uint32_t ink, paper; /* the text's colour and the cells' background, in the surface's format */
    dot_blend blend;
    bool has_paper;
    bool opaque; /* full coverage replaces a pixel with the ink */
} doti_paint;

/* `view` and `clip` may be changed between calls; the clip must stay within the surface's. */
typedef struct doti_raster {
    doti_paint paint;
    dot_status status;         /* the first fault */
    doti_bounds clip, changed; /* in target pixels */
    doti_view view;
} doti_raster;

/* Where a kernel notes a fault. The paint must be a raster's own, and not a copy. */
static inline dot_status *doti_fault_of(const doti_paint *paint) {
    return &((doti_raster *)paint)->status;
}

#endif
