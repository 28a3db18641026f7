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
        paint->color = DOT_FAST_PATHS && depth == 1 ? color : format->tint(paint, pixel);
        paint->opaque = opaque && doti_alpha(pixel) == 255;
        if (depth == DOT_DEPTH_COLOR)
            paint->ink = format->pack(paint->color | DOT_BLACK);
    }
    doti_paint_area(raster, area);
    paint->color = color;
    paint->ink = ink;
    paint->opaque = opaque;
}

void doti_paint_stretches(doti_raster *raster, const dot_glyph *glyph, int32_t left, int32_t top) {
    const uint8_t *row = glyph->bits;
    for (size_t rows = glyph->height; rows > 0; rows--, top++, row += dot_glyph_stride(glyph)) {
        doti_bounds area = {left, top, left + glyph->width, top + 1};
        if (DOT_FAST_PATHS && !doti_find_visible(raster, &area))
            continue;
        for (size_t x = 0; x < glyph->width;) {
            const dot_color pixel = doti_row_pixel(row, x, glyph->depth);
            area.left = left + (int32_t)x++;
            while (DOT_FAST_PATHS && x < glyph->width &&
                   doti_row_pixel(row, x, glyph->depth) == pixel)
                x++;
            area = (doti_bounds){area.left, top, left + (int32_t)x, top + 1};
            paint_stretch(raster, &area, pixel, glyph->depth);
        }
    }
}

/* How many pixels a visible edge lies past a layout position, at scale 1. The terms may overflow,
 * but the answer is small. */
DOTI_INLINE size_t pixels_hidden(const doti_axis *axis, int32_t position, int32_t edge) {
    return (size_t)edge - (size_t)axis->anchor - (size_t)position;
}

bool doti_blit_glyph(doti_raster *raster, const dot_glyph *glyph, int32_t left, int32_t top) {
    const doti_view *view = &raster->view;
    doti_bounds part = {left, top, left + glyph->width, top + glyph->height};
    doti_blit blit;
    if (!doti_start_blit(raster, &part, glyph->depth, &blit))
        return true;
    if (!glyph->bits || view->x.scale != DOT_ONE || view->y.scale != DOT_ONE ||
        (!DOT_FAST_PATHS && glyph->depth > raster->paint.surface->format->deepest_blit))
        return false;
    doti_blit_from(&blit, glyph, pixels_hidden(&view->y, top, part.top));
    blit.column = pixels_hidden(&view->x, left, part.left);
    raster->paint.surface->kernels->blit(&raster->paint, &blit);
    return true;
}
