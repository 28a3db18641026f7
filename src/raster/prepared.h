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

/* A quick guess, by the first glyph that is not blank. */
DOTI_INLINE bool doti_may_be_prepared(const doti_run *run, size_t first) {
    if (!DOT_VECTORS)
        return false;
    while (first + 1 < run->count && !run->glyphs[first].width)
        first++;
    return first < run->count && run->glyphs[first].depth > 1 &&
           doti_host_of(run->glyphs[first].font);
}

/* Paints the rest of a run likewise. Glyphs that have no sprite, or that the clip cuts, go to
 * `plainly`. */
size_t doti_paint_prepared(doti_raster *raster, const doti_run *run, size_t first,
                           doti_run_painter *plainly);

#endif
