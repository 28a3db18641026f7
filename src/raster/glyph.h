/* Paints one glyph under any view, in little code and stack. `left` and `top` are the layout
 * position of its first pixel. */
#ifndef DOTI_RASTER_GLYPH_H
#define DOTI_RASTER_GLYPH_H

#include "raster/paint.h"

/* doti_paint_area, for a glyph. */
DOTI_APART bool doti_blit_glyph(doti_raster *raster, const dot_glyph *glyph, doti_position left,
                                doti_position top);

/* Fills a rectangle for each stretch of equal source pixels, which suits great scales too. */
DOTI_APART void doti_paint_stretches(doti_raster *raster, const dot_glyph *glyph,
                                     doti_position left, doti_position top);

/* For a glyph that has its bits. */
DOTI_INLINE void doti_paint_glyph(doti_raster *raster, const dot_glyph *glyph, doti_position left,
                                  doti_position top) {
    if (!doti_blit_glyph(raster, glyph, left, top))
        doti_paint_stretches(raster, glyph, left, top);
}

#endif
