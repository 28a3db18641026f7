/* Paints a scaled run as a rectangle for each stretch of equal source pixels. This suits great
 * scales, and needs so little stack that a microcontroller scales no other way. */
#include "base/pixels.h"
#include "raster/clip.h"

/* Makes `solid` the paint of one source pixel. False if it paints nothing. */
DOTI_NOINLINE bool choose_paint(doti_paint *solid, const doti_paint *paint, dot_color pixel,
                                uint8_t depth) {
    *solid = *paint;
    if (doti_alpha(pixel) == 0) {
        solid->ink = paint->paper;
        return paint->has_paper;
    }
    if (depth > 1) {
        solid->color = doti_tint(pixel, paint->color, paint->blend);
        solid->opaque = paint->opaque && doti_alpha(pixel) == 255;
    }
    const dot_format *format = paint->surface->format;
    if (depth == DOT_DEPTH_COLOR && format->layout.model != DOTI_INDEXED)
        solid->ink = doti_format_pack(format, solid->color | DOT_BLACK);
    return true;
}

DOTI_NOINLINE dot_color glyph_pixel(const dot_glyph *glyph, size_t x, size_t y) {
    return doti_row_pixel(glyph->bits + y * dot_glyph_stride(glyph), x, glyph->depth);
}

/* Where a glyph's column or row starts among the surface's own pixels, held within the clip. */
DOTI_NOINLINE int32_t column_edge(const doti_raster *raster, const doti_run *run, size_t index,
                                  size_t x) {
    return doti_clipped_x(raster, doti_run_bounds(run, index).left + (int32_t)x) -
           raster->paint.surface->origin.x;
}

DOTI_NOINLINE int32_t row_edge(const doti_raster *raster, const doti_run *run, size_t index,
                               size_t y) {
    return doti_clipped_y(raster, doti_run_bounds(run, index).top + (int32_t)y) -
           raster->paint.surface->origin.y;
}

DOTI_NOINLINE bool admit_glyph(doti_raster *raster, const doti_run *run, size_t index) {
    doti_bounds part = doti_run_bounds(run, index);
    return doti_find_visible(raster, &part) && doti_admit(raster, &part, run->glyphs[index].depth);
}

size_t doti_paint_rectangles(doti_raster *raster, const doti_run *run, size_t first) {
    doti_blit blit = {.depth = DOTI_DEPTH_SOLID};
    doti_paint solid;
    size_t i = first;
    for (; i < run->count && !doti_is_unready(raster, &run->glyphs[i]); i++) {
        const dot_glyph *glyph = &run->glyphs[i];
        for (size_t y = admit_glyph(raster, run, i) ? glyph->height : 0; y-- > 0;) {
            blit.y = row_edge(raster, run, i, y);
            blit.height = row_edge(raster, run, i, y + 1) - blit.y;
            for (size_t x = 0; blit.height && x < glyph->width;) {
                const dot_color pixel = glyph_pixel(glyph, x, y);
                blit.x = column_edge(raster, run, i, x);
                while (++x < glyph->width && glyph_pixel(glyph, x, y) == pixel)
                    continue;
                blit.width = column_edge(raster, run, i, x) - blit.x;
                if (blit.width && choose_paint(&solid, &raster->paint, pixel, glyph->depth))
                    solid.surface->kernels->blit(&solid, &blit);
            }
        }
    }
    return i;
}
