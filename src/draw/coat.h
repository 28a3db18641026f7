/* Connects layout's painter to the raster: paints rectangles and runs with a coat (see
 * layout/painter.h) whose view and clip are in the target's own pixels. */
#ifndef DOTI_DRAW_COAT_H
#define DOTI_DRAW_COAT_H

#include "layout/painter.h"
#include "raster/raster.h"

typedef struct doti_raster_painter {
    doti_painter painter;
    doti_raster raster;
} doti_raster_painter;

void doti_coat_fill(doti_raster *raster, const doti_coat *coat, doti_bounds area);
void doti_coat_run(doti_raster *raster, const doti_coat *coat, const doti_run *run);

/* Walks the block, and joins the layout's result with the raster's. */
dot_result doti_draw_coats(const dot_block *block, doti_raster_painter *painter);

#endif
