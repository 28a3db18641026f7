/* Paints the glyphs that dotblit-io keeps as sprites. */
#ifndef DOTI_RASTER_PREPARED_H
#define DOTI_RASTER_PREPARED_H

#include "base/run.h"
#include "font/host.h"
#include "raster/state.h"

/* Paints from glyph `first` until `limit`, or one that doti_is_unready. Returns where it stopped.
 */
typedef size_t doti_run_painter(doti_raster *raster, const doti_run *run, size_t first,
                                size_t limit);

/* Of the glyphs from `first` on, of which there is one at least; or the last, if all are blank. */
DOTI_INLINE const dot_glyph *doti_first_inked(const doti_run *run, size_t first) {
    while (first + 1 < run->count && !run->glyphs[first].width)
        first++;
    return &run->glyphs[first];
}

/* A quick guess, which keeps 1-bit text out of doti_paint_prepared. */
DOTI_INLINE bool doti_may_be_prepared(const doti_run *run, size_t first) {
    return first < run->count && doti_first_inked(run, first)->depth > 1;
}

/* Paints the rest of a run likewise. Glyphs that have no sprite, or that the clip cuts, go to
 * `plainly`. */
size_t doti_paint_prepared(doti_raster *raster, const doti_run *run, size_t first,
                           doti_run_painter *plainly);

#endif
