#include "raster/glyph.h"

#include "base/pixels.h"
#include "raster/clip.h"
#include "raster/paint.h"

/* Sets the paint for a source pixel that is not clear. */
DOTI_INLINE void shade_paint(doti_paint *paint, dot_color pixel, uint8_t depth) {
    const dot_format *format = paint->surface->format;
    if (!DOT_FAST_PATHS || depth > 1)
        paint->color =
            (DOT_FAST_PATHS || format->tint ? format->tint : doti_tint_color)(paint, pixel);
    paint->opaque = paint->opaque && doti_alpha(pixel) == 255;
    if (depth == DOT_DEPTH_COLOR)
        paint->ink = format->pack(paint->color | DOT_BLACK);
}

/* A glyph that is being painted as rectangles, one for each stretch of equal pixels in a row. The
 * state is in a struct because locals would take more stack, in saved registers. */
typedef struct stretch_walk {
    doti_bounds area; /* of the stretch, in layout pixels */
    const dot_glyph *glyph;
    doti_position left, top;
    dot_color color; /* the paint's own, and likewise the next two */
    uint32_t ink;
    bool opaque;
    uint16_t x, y; /* where the next stretch starts */
} stretch_walk;

/* Sets the area and the paint for the next stretch that shows. False, with the paint as it was, if
 * there is none. */
DOTI_STEP bool next_glyph_stretch(doti_raster *raster, stretch_walk *walk) {
    const dot_glyph *glyph = walk->glyph;
    doti_paint *paint = &raster->paint;
    paint->color = walk->color;
    paint->ink = walk->ink;
    paint->opaque = walk->opaque;
    for (size_t x = walk->x; walk->y < glyph->height; walk->y++, x = 0) {
        const uint8_t *row = glyph->bits + walk->y * dot_glyph_stride(glyph);
        const doti_position top = walk->top + (doti_position)walk->y;
        walk->area =
            (doti_bounds){walk->left, top, walk->left + (doti_position)glyph->width, top + 1};
        if (DOT_FAST_PATHS && x == 0 && !doti_find_visible(raster, &walk->area))
            continue;
        while (x < glyph->width) {
            const doti_position left = walk->left + (doti_position)x;
            const dot_color pixel = doti_row_pixel(row, x++, glyph->depth);
            while (DOT_FAST_PATHS && x < glyph->width &&
                   doti_row_pixel(row, x, glyph->depth) == pixel)
                x++;
            if (doti_alpha(pixel) > 0)
                shade_paint(paint, pixel, glyph->depth);
            else if (paint->has_paper)
                paint->ink = paint->paper;
            else
                continue;
            walk->area = (doti_bounds){left, top, walk->left + (doti_position)x, top + 1};
            walk->x = (uint16_t)x;
            return true;
        }
    }
    return false;
}

void doti_paint_stretches(doti_raster *raster, const dot_glyph *glyph, doti_position left,
                          doti_position top) {
    const doti_paint *paint = &raster->paint;
    stretch_walk walk = {.glyph = glyph,
                         .left = left,
                         .top = top,
                         .color = paint->color,
                         .ink = paint->ink,
                         .opaque = paint->opaque};
    while (next_glyph_stretch(raster, &walk))
        doti_paint_area(raster, &walk.area, NULL);
}

bool doti_blit_glyph(doti_raster *raster, const dot_glyph *glyph, doti_position left,
                     doti_position top) {
    doti_bounds area = {left, top, left + glyph->width, top + glyph->height};
    return doti_paint_area(raster, &area, glyph);
}
