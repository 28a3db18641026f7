/* All that the smallest build needs to paint 1-bit glyphs with no paper. */
#ifndef DOTI_RASTER_PLAIN_H
#define DOTI_RASTER_PLAIN_H

#include "base/run.h"
#include "raster/state.h"

/* Paints a glyph at the pen of a run's first slot. One that is deeper is DOT_NOT_BUILT. False if it
 * shows, but has no bits. */
bool doti_paint_plain(doti_raster *raster, const doti_run *run, const dot_glyph *glyph);

/* Paints a run's first glyph, which is DOT_NOT_BUILT unless it was found with its bits. */
DOTI_INLINE void doti_paint_found(doti_raster *raster, const doti_run *run) {
    if (!doti_paint_plain(raster, run, run->glyphs))
        raster->status = DOT_NOT_BUILT;
}

/* The same for one that its font may have to render. */
void doti_paint_rendered(doti_raster *raster, const doti_run *run);

#endif
