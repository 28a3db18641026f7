/* Paints glyphs that have no bits yet. */
#ifndef DOTI_RASTER_RENDER_H
#define DOTI_RASTER_RENDER_H

#include "raster/paint.h"

/* Renders the visible glyphs from `first` on, and paints them many at a time. Returns the index of
 * the blank cell that stopped it, or the run's count. */
DOTI_APART size_t doti_render_batches(doti_raster *raster, const doti_run *run, size_t first);

typedef void doti_glyph_painter(doti_raster *raster, const dot_glyph *glyph, doti_position left,
                                doti_position top);

/* Renders and paints one glyph in little stack, a piece at a time. `left` and `top` are the layout
 * position of its first pixel. False, with the fault noted, if the font fails. */
DOTI_APART bool doti_render_with(doti_glyph_painter *paint, doti_raster *raster,
                                 const dot_glyph *glyph, doti_position left, doti_position top);

#endif
