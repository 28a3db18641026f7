#include "raster/raster.h"

#include "raster/clip.h"
#include "raster/ready.h"
#include "raster/render.h"

/* Paints any glyph, with no help from its neighbours. */
DOTI_INLINE void paint_glyph_alone(doti_raster *raster, const doti_run *run, size_t index) {
    const dot_glyph *glyph = &run->glyphs[index];
    const doti_position left = run->x[index] + glyph->left, top = run->baseline + glyph->top;
    if (glyph->width > 0) {
        if (doti_blit_glyph(raster, glyph, left, top))
            return;
        if (glyph->bits) {
            doti_paint_stretches(raster, glyph, left, top);
            return;
        }
        if (doti_render_alone(raster, run, index))
            return;
    }
    if (raster->paint.has_paper)
        doti_paint_blank_cell(raster, run, index);
}

void doti_raster_run(doti_raster *raster, const doti_run *run) {
    if (DOTI_ONE_SLOT) {
        if (run->count)
            paint_glyph_alone(raster, run, 0);
        return;
    }
    for (size_t i = 0; (i = DOT_FAST_PATHS ? doti_paint_ready(raster, run, i) : i) < run->count;) {
        if (DOTI_BULK_PATHS && (run->glyphs[i].width || !raster->paint.has_paper))
            i = doti_render_batches(raster, run, i);
        else
            paint_glyph_alone(raster, run, i++);
    }
}
