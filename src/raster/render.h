/* Paints glyphs that have no bits yet. */
#ifndef DOTI_RASTER_RENDER_H
#define DOTI_RASTER_RENDER_H

#include "raster/paint.h"

/* Renders the visible glyphs from `first` on, and paints them many at a time. Returns the index of
 * the blank cell that stopped it, or the run's count. */
DOTI_APART size_t doti_render_batches(doti_raster *raster, const doti_run *run, size_t first);

/* Renders one of a run's glyphs in little stack, and paints it a piece at a time. False, with the
 * fault noted, if the font fails. */
DOTI_APART bool doti_render_alone(doti_raster *raster, const doti_run *run, size_t index);

#endif
