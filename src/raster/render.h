/* Paints glyphs that have no bits yet. */
#ifndef DOTI_RASTER_RENDER_H
#define DOTI_RASTER_RENDER_H

#include "raster/paint.h"

/* Renders the visible glyphs from `first` on, and paints them many at a time. Returns the index of
 * the blank cell that stopped it, or the run's count. */
DOTI_APART size_t doti_render_batches(doti_raster *raster, const doti_run *run, size_t first);

typedef void doti_glyph_painter(doti_raster *raster, const dot_glyph *glyph, doti_position left,
                                doti_position top);

/* Renders one of a run's glyphs in little stack, and hands it to `paint` a piece at a time. False,
 * with the fault noted, if the font fails. */
DOTI_APART bool doti_render_with(doti_glyph_painter *paint, doti_raster *raster,
                                 const doti_run *run, size_t index);

#endif
