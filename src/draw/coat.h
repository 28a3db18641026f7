/* Paints a block's coats with the raster, upright or turned. */
#ifndef DOTI_DRAW_COAT_H
#define DOTI_DRAW_COAT_H

#include "layout/turn.h"
#include "raster/raster.h"

/* Bytes of stack in which turned glyphs are made. */
#define DOTI_TURN_ROOM (DOTI_ROOMY ? 8192 : 256)

typedef struct doti_raster_painter {
    doti_painter painter;
    doti_raster raster;
} doti_raster_painter;

/* Here a coat's view and clip are the target's own. */
void doti_coat_fill(doti_raster *raster, const doti_coat *coat, doti_bounds area);
void doti_coat_run(doti_raster *raster, const doti_coat *coat, const doti_run *run);

/* Walks the block, and joins the layout's result with the raster's. */
dot_result doti_draw_coats(const dot_block *block, doti_raster_painter *painter);

/* In these the coat is upright, `target` is the surface's clip, and glyphs have their bits. */
typedef struct doti_turning {
    doti_raster *raster;
    const doti_coat *coat;
    doti_turn turn;
    doti_bounds target;
    bool each_glyph;
} doti_turning;

/* Around the target pixels that show a layout area. */
doti_bounds doti_turned_cover(const doti_turning *turning, doti_bounds area);

/* At any angle, pixel by pixel. */
void doti_oblique_fill(const doti_turning *turning, doti_bounds area);
void doti_oblique_paper(const doti_turning *turning, doti_bounds area); /* if the coat has any */
void doti_oblique_glyph(const doti_turning *turning, const dot_glyph *glyph, doti_bounds area);

#endif
