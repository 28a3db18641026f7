/* Chooses how to paint glyphs that are "ready": those that have their bits. Each way paints from
 * glyph `first` up to the next that is not, and returns the index of that. */
#ifndef DOTI_RASTER_READY_H
#define DOTI_RASTER_READY_H

#include "raster/clip.h"
#include "raster/glyph.h"
#include "raster/prepared.h"

/* The largest scale at which a window fits in a tile. */
#define DOTI_TILED_SCALE (DOTI_TILE / DOTI_WINDOW * DOT_ONE)

/* An anchor within this can be added to any layout position. */
#define DOTI_NEAR_ANCHOR ((int32_t)1 << 29)

/* For scale 1. */
doti_run_painter doti_paint_unscaled;

/* For scales up to DOTI_TILED_SCALE, but not for panels. */
doti_run_painter doti_paint_tiles;

DOTI_INLINE bool doti_only_moves(const doti_axis *axis) {
    return axis->scale == DOT_ONE && axis->anchor >= -DOTI_NEAR_ANCHOR &&
           axis->anchor < DOTI_NEAR_ANCHOR;
}

/* Where both axes only move, the target pixels of a run's glyph. */
DOTI_INLINE doti_bounds doti_moved_bounds(const doti_raster *raster, const doti_run *run,
                                          size_t index) {
    const doti_bounds area = doti_run_bounds(run, index);
    const dot_point by = {raster->view.x.anchor, raster->view.y.anchor};
    return (doti_bounds){area.left + by.x, area.top + by.y, area.right + by.x, area.bottom + by.y};
}

/* Likewise, its glyphs from `first` up to `end`, for a kernel. */
DOTI_INLINE doti_glyph_list doti_list_glyphs(const doti_raster *raster, const doti_run *run,
                                             size_t first, size_t end) {
    const dot_point origin = raster->paint.surface->origin;
    return (doti_glyph_list){
        run->glyphs + first,
        run->x + first,
        end - first,
        {raster->view.x.anchor - origin.x, raster->view.y.anchor + run->baseline - origin.y}};
}

DOTI_INLINE size_t doti_paint_ready(doti_raster *raster, const doti_run *run, size_t first) {
    const doti_view *view = &raster->view;
    if (doti_alpha(raster->paint.color) == 0)
        return run->count;
    const bool moves = doti_only_moves(&view->x) && doti_only_moves(&view->y);
    if (moves || (DOTI_BULK_PATHS && doti_max(view->x.scale, view->y.scale) <= DOTI_TILED_SCALE &&
                  !raster->paint.surface->panel)) {
        doti_run_painter *plainly =
            moves || !DOTI_BULK_PATHS ? doti_paint_unscaled : doti_paint_tiles;
        return DOT_VECTORS && doti_may_be_prepared(run, first)
                   ? doti_paint_prepared(raster, run, first, plainly)
                   : plainly(raster, run, first, run->count);
    }
    size_t i = first;
    for (; i < run->count && !doti_is_unready(raster, &run->glyphs[i]); i++)
        doti_paint_glyph(raster, &run->glyphs[i], run->x[i] + run->glyphs[i].left,
                         run->baseline + run->glyphs[i].top);
    return i;
}

#endif
