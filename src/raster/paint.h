/* Starts a drawing, sets its colours, and paints rectangles. */
#ifndef DOTI_RASTER_PAINT_H
#define DOTI_RASTER_PAINT_H

#include "base/color.h"
#include "base/run.h"
#include "raster/state.h"

#include <dotblit/draw.h>

/* Leaves `view` to the caller. False, with the status set, if the surface is unusable. */
bool doti_raster_init(doti_raster *raster, const dot_surface *surface);

/* Adds what has changed, and any fault, to a result whose `changed` is all zero. */
static inline void doti_raster_report(const doti_raster *raster, dot_result *result) {
    const doti_bounds *changed = &raster->changed;
    if (changed->left < changed->right)
        result->changed = (dot_rect){changed->left, changed->top, changed->right - changed->left,
                                     changed->bottom - changed->top};
    if (raster->status != DOT_OK)
        result->status = raster->status;
}

/* Sets the colour for what follows, with no paper. */
void doti_raster_set_color(doti_raster *raster, dot_color color, dot_blend blend);

/* Whether a cell's background can be painted with its ink. The least build's kernels cannot. */
static inline bool doti_takes_paper(const dot_surface *surface) {
    return DOT_FAST_PATHS || surface->panel;
}

/* After doti_raster_set_color, asks that glyphs paint their clear pixels too, in one write. Only
 * for fonts of cells. False if these colours cannot be drawn so. */
bool doti_raster_set_paper(doti_raster *raster, dot_color paper);

/* Blends the colour over a rectangle of layout pixels, which it overwrites: a second copy would
 * not fit a microcontroller's stack. */
void doti_paint_area(doti_raster *raster, doti_bounds *area);

DOTI_INLINE void doti_raster_fill(doti_raster *raster, doti_bounds area) {
    doti_paint_area(raster, &area);
}

/* Fills a glyph's advance with paper. */
void doti_paint_blank_cell(doti_raster *raster, const doti_run *run, size_t index);

#endif
