/* A painter is a back end, to which layout hands a block's rectangles and runs in painting order.
 * Each comes with a coat, which says how to paint it, so a painter knows nothing of gradients,
 * spans, shadows or the box. */
#ifndef DOTI_LAYOUT_PAINTER_H
#define DOTI_LAYOUT_PAINTER_H

#include "base/grades.h"
#include "base/run.h"
#include "base/stencil.h"

#include <dotblit/block.h>

/* How to paint. Layout pixels go through `view`, and are then cut to `clip`. */
typedef struct doti_coat {
    doti_view view;
    doti_bounds clip; /* in upright target pixels: not empty, and within the painter's `visible` */
    dot_color color;
    dot_blend blend;
    /* Transparent, or an opaque background to be painted with each glyph of a run. Then `color` is
     * opaque too, and the glyphs are cells, or blanks as wide as their advance. Only for a painter
     * that `takes_paper`. */
    dot_color paper;
    doti_position line_top; /* of a run, in layout pixels */
} doti_coat;

/* The upright target pixels that show a layout area. */
static inline doti_bounds doti_coat_cover(const doti_coat *coat, doti_bounds area) {
    return doti_bounds_intersect(doti_view_map(&coat->view, area), coat->clip);
}

/* Put it first in a struct of your own. */
typedef struct doti_painter doti_painter;
struct doti_painter {
    /* It may overwrite *area. */
    void (*fill)(doti_painter *painter, const doti_coat *coat, doti_bounds *area);
    /* The glyphs may be empty, hidden or without bits. */
    void (*run)(doti_painter *painter, const doti_coat *coat, const doti_run *run);
    doti_bounds visible; /* in upright target pixels; lines outside it are skipped */
    bool takes_paper;
    bool turns_glyphs; /* each by itself, so that rows of neighbours may cross */
#if DOTI_BULK_PATHS
    bool takes_strips; /* it gives the same pixels however 1-bit text is cut into glyphs */
    /* NULL, or a faster way for such a painter. False, with nothing painted, if it cannot. */
    bool (*stencils)(doti_painter *painter, const doti_coat *coat, const doti_stencils *stencils);
    /* NULL, or `run` in one pass of a gradient, for such a painter and at scale 1. */
    void (*graded)(doti_painter *painter, const doti_coat *coat, const doti_run *run,
                   const doti_grades *grades);
#endif
};

#endif
