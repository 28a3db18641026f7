#include "raster/plain.h"

#include "font/render_rows.h"
#include "raster/clip.h"
#include "raster/paint.h"

bool doti_paint_plain(doti_raster *raster, const doti_run *run, const dot_glyph *glyph) {
    const doti_position left = run->x[0] + glyph->left;
    doti_position top = run->baseline + glyph->top;
    const doti_position right = left + (doti_position)glyph->width;
    const doti_position bottom = top + (doti_position)glyph->height;
    doti_bounds area = {left, top, right, bottom};
    if (doti_paint_area(raster, &area, glyph))
        return true;
    const uint8_t *byte = glyph->bits;
    if (!byte)
        return false;
    if (glyph->depth != 1) {
        raster->status = DOT_NOT_BUILT;
        return true;
    }
    /* It is scaled, so each set pixel is a rectangle. */
    do {
        uint_fast8_t bits = 0;
        for (doti_position x = left; x != right; x++, bits = (uint_fast8_t)(bits << 1)) {
            if ((x - left) % 8 == 0)
                bits = *byte++;
            if (bits & 0x80)
                doti_raster_fill(raster, (doti_bounds){x, top, x + 1, top + 1});
        }
    } while (++top != bottom);
    return true;
}

void doti_paint_rendered(doti_raster *raster, const doti_run *run) {
    const dot_glyph *glyph = run->glyphs;
    if (doti_paint_plain(raster, run, glyph))
        return;
    doti_rendering job;
    doti_start_rendering(&job);
    do {
        const dot_status status = doti_render_rows(glyph, &job.request, &job.piece);
        if (status != DOT_OK) {
            doti_note_fault(&raster->status, status);
            return;
        }
        doti_paint_plain(raster, run, &job.piece);
    } while (doti_next_rows(&job) < glyph->height);
}
