/* Starts a drawing, sets its colours, and paints rectangles. */
#ifndef DOTI_RASTER_PAINT_H
#define DOTI_RASTER_PAINT_H

#include "base/color.h"
#include "base/run.h"
#include "raster/kernels.h"

#include <dotblit/draw.h>

/* Starts a drawing; the caller must then set `view`. False, with the status set, if the surface is
 * unusable. */
bool doti_raster_init(doti_raster *raster, const dot_surface *surface);

DOTI_INLINE dot_rect doti_changed_rect(const doti_raster *raster) {
    const doti_bounds all = raster->changed;
    if (all.left > all.right)
        return (dot_rect){0, 0, 0, 0};
    return (dot_rect){all.left, all.top, all.right - all.left, all.bottom - all.top};
}

/* The body of doti_raster_set_color, which is half the size where `blend` is a constant. */
DOTI_INLINE void doti_set_paint(doti_paint *paint, dot_color color, dot_blend blend) {
    paint->color = color;
    paint->blend = blend;
    paint->opaque = doti_is_opaque(color) && !(blend & DOT_BLEND_ADD);
    paint->has_paper = false;
    /* A mask is white, which no added colour changes. */
    paint->ink =
        paint->surface->format->pack(blend & DOT_BLEND_COLOR_ADD ? DOT_WHITE : color | DOT_BLACK);
}

/* Sets the colour for what follows, with no paper. */
void doti_raster_set_color(doti_raster *raster, dot_color color, dot_blend blend);

/* Whether a cell's background can be painted with its ink. The smallest build's kernels cannot. */
static inline bool doti_takes_paper(const dot_surface *surface) {
    return DOT_FAST_PATHS || surface->panel;
}

/* After doti_raster_set_color, asks that glyphs paint their clear pixels too, in one write. Only
 * for fonts of cells. False if these colours cannot be drawn so. */
bool doti_raster_set_paper(doti_raster *raster, dot_color paper);

/* Fills a rectangle of layout pixels or, unless `glyph` is NULL, paints that there. It overwrites
 * *area, since a copy would not fit a microcontroller's stack. False if the caller must paint the
 * glyph another way, as it has no bits or no kernel can take it as it is; the area already counts
 * as changed. */
bool doti_paint_area(doti_raster *raster, doti_bounds *area, const dot_glyph *glyph);

DOTI_INLINE void doti_raster_fill(doti_raster *raster, doti_bounds area) {
    doti_paint_area(raster, &area, NULL);
}

/* Fills a glyph's advance with paper. */
void doti_paint_blank_cell(doti_raster *raster, const doti_run *run, size_t index);

#endif
