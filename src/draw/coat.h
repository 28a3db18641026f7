/* Connects layout's painter to the raster: paints rectangles and runs with a coat (see
 * layout/painter.h) whose view and clip are in the target's own pixels. */
#ifndef DOTI_DRAW_COAT_H
#define DOTI_DRAW_COAT_H

#include "font/support.h"
#include "layout/paint.h"
#include "raster/raster.h"

typedef struct doti_raster_painter {
    doti_painter painter;
    doti_raster raster;
#if DOTI_FONTS_SELECT
    const struct dot_font_support *support; /* NULL, or one that serves for every glyph */
#endif
} doti_raster_painter;

void doti_coat_fill(doti_raster *raster, const doti_coat *coat, doti_bounds area);
void doti_coat_run(doti_raster *raster, const doti_coat *coat, const doti_run *run);

/* Joins a painting's result with its raster's. */
dot_result doti_coats_result(const doti_painting *painting, const doti_raster *raster);

/* Paints the block. This is inline so that the painting shares its caller's stack frame. */
DOTI_INLINE dot_result doti_draw_coats(const dot_block *block, doti_raster_painter *painter) {
    doti_painting painting;
    doti_run_painting(&painting, block, &painter->painter);
    return doti_coats_result(&painting, &painter->raster);
}

#endif
