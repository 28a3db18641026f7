/* All that the smallest build needs to paint 1-bit glyphs with no paper. `left` and `top` are the
 * layout position of the first pixel. */
#ifndef DOTI_RASTER_PLAIN_H
#define DOTI_RASTER_PLAIN_H

#include "base/run.h"
#include "raster/state.h"

/* A glyph that is deeper, or has no bits, is DOT_NOT_BUILT. */
void doti_paint_plain(doti_raster *raster, const dot_glyph *glyph, doti_position left,
                      doti_position top);

/* The same for a run's first glyph, which its font may have to render. */
void doti_paint_rendered(doti_raster *raster, const doti_run *run);

#endif
