#include "raster/glyph.h"

#include "base/pixels.h"
#include "raster/clip.h"
#include "raster/paint.h"

/* Paints a layout area, which it overwrites, as one source pixel would be. */
DOTI_INLINE void paint_stretch(doti_raster *raster, doti_bounds *area, dot_color pixel,
                               uint8_t depth) {
    doti_paint *paint = &raster->paint;
    const dot_color color = paint->color;
    const uint32_t ink = paint->ink;
    const bool opaque = paint->opaque;
    if (doti_alpha(pixel) == 0) {
        if (!paint->has_paper)
            return;
        paint->ink = paint->paper;
    } else {
        const dot_format *format = paint->surface->format;
        if (!DOT_FAST_PATHS || depth > 1)
            paint->color = (format->tint ? format->tint : doti_tint_color)(paint, pixel);
        paint->opaque = opaque && doti_alpha(pixel) == 255;
        if (depth == DOT_DEPTH_COLOR)
            paint->ink = format->pack(paint->color | DOT_BLACK);
    }
    doti_paint_area(raster, area, NULL);
    paint->color = color;
    paint->ink = ink;
    paint->opaque = opaque;
}

void doti_paint_stretches(doti_raster *raster, const dot_glyph *glyph, doti_position left,
                          doti_position top) {
    const uint8_t *row = glyph->bits;
    for (size_t rows = glyph->height; rows > 0; rows--, top++, row += dot_glyph_stride(glyph)) {
        doti_bounds area = {left, top, left + glyph->width, top + 1};
        if (DOT_FAST_PATHS && !doti_find_visible(raster, &area))
            continue;
        for (size_t x = 0; x < glyph->width;) {
            const dot_color pixel = doti_row_pixel(row, x, glyph->depth);
            area.left = left + (doti_position)x++;
            while (DOT_FAST_PATHS && x < glyph->width &&
                   doti_row_pixel(row, x, glyph->depth) == pixel)
                x++;
            area = (doti_bounds){area.left, top, left + (doti_position)x, top + 1};
            paint_stretch(raster, &area, pixel, glyph->depth);
        }
    }
}
