/* Paints runs and rectangles, given in layout pixels, into a surface: clipped and scaled. */
#ifndef DOTI_RASTER_RASTER_H
#define DOTI_RASTER_RASTER_H

#include "base/run.h"

#include <dotblit/surface.h>

/* What the kernels paint with. */
typedef struct doti_paint {
    const dot_surface *surface;
    dot_color color;
    uint32_t ink, paper; /* a mask's colour and the cells' background, as opaque pixels */
    dot_blend blend;
    bool opaque; /* full coverage replaces a pixel with the ink */
    bool has_paper;
} doti_paint;

/* `view` and `clip` may be changed between calls; the clip must stay within the surface's. */
typedef struct doti_raster {
    doti_paint paint;
    doti_view view;
    doti_bounds clip, changed; /* in target pixels */
    dot_status status;         /* the first fault */
} doti_raster;

/* Leaves `view` to the caller. False, with the status set, if the surface is unusable. */
bool doti_raster_init(doti_raster *raster, const dot_surface *surface);

/* Sets the colour for what follows, with no paper. */
void doti_raster_set_color(doti_raster *raster, dot_color color, dot_blend blend);

/* After doti_raster_set_color, asks that glyphs paint their clear pixels too, in one write. Only
 * for fonts of cells. False if these colours cannot be drawn so. */
bool doti_raster_set_paper(doti_raster *raster, dot_color paper);

/* Blends the colour over a rectangle. */
void doti_raster_fill(doti_raster *raster, doti_bounds area);

/* The three parts of doti_raster_run. A blank cell is a glyph of no width, when there is paper. */

/* Paints from glyph `first` until a blank cell or one without bits, and returns its index. */
size_t doti_raster_ready_glyphs(doti_raster *raster, const doti_run *run, size_t first);

/* Renders and paints from glyph `first` until a blank cell, and returns its index. */
size_t doti_raster_render_glyphs(doti_raster *raster, const doti_run *run, size_t first);

/* Fills a glyph's advance with paper. */
void doti_raster_blank_cell(doti_raster *raster, const doti_run *run, size_t index);

/* Paints the glyphs in order, and renders those that are visible and have no bits. */
DOTI_INLINE void doti_raster_run(doti_raster *raster, const doti_run *run) {
    for (size_t i = 0; (i = doti_raster_ready_glyphs(raster, run, i)) < run->count;) {
        if (run->glyphs[i].width)
            i = doti_raster_render_glyphs(raster, run, i);
        else
            doti_raster_blank_cell(raster, run, i++);
    }
}

#endif
