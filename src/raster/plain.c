#include "raster/plain.h"

#include "raster/clip.h"
#include "raster/paint.h"
#include "raster/render.h"

void doti_paint_plain(doti_raster *raster, const dot_glyph *glyph, doti_position left,
                      doti_position top) {
    doti_bounds area = {left, top, left + glyph->width, top + glyph->height};
    if (doti_paint_area(raster, &area, glyph))
        return;
    const uint8_t *byte = glyph->bits;
    if (!byte || glyph->depth != 1) {
        raster->status = DOT_NOT_BUILT;
        return;
    }
    /* It is scaled, so each set pixel is a rectangle. */
    for (size_t rows = glyph->height; rows > 0; rows--, top++) {
        uint_fast8_t bits = 0;
        for (size_t x = 0; x < glyph->width; x++, bits = (uint_fast8_t)(bits << 1)) {
            if (x % 8 == 0)
                bits = *byte++;
            area =
                (doti_bounds){left + (doti_position)x, top, left + (doti_position)x + 1, top + 1};
            if (bits & 0x80)
                doti_paint_area(raster, &area, NULL);
        }
    }
}

void doti_paint_rendered(doti_raster *raster, const doti_run *run) {
    doti_bounds area = doti_run_bounds(run, 0);
    if (run->glyphs->bits)
        doti_paint_plain(raster, run->glyphs, area.left, area.top);
    else if (doti_find_visible(raster, &area))
        doti_render_with(doti_paint_plain, raster, run, 0);
}
