#include "columns/strips.h"

#include "columns/moved_font.h"
#include "font/glyph.h"
#include "raster/quarter.h"

#if DOTI_BULK_PATHS

/* Writes a stop's bits, or those of a glyph that has none in memory, turned anticlockwise. */
DOTI_NOINLINE bool render_and_lay_down(const doti_run *run, size_t slot, uint8_t *out) {
    uint8_t room[1024];
    doti_moved_font moved;
    dot_glyph glyph = run->glyphs[slot];
    if (doti_mask_has(run->is.moved, slot)) {
        doti_moved_font_init(&moved, run, glyph.font, false, &slot);
        glyph.font = &moved.font;
        glyph.bits = NULL;
    }
    if (dot_glyph_render(&glyph, room, sizeof room) != DOT_OK)
        return false;
    doti_turn_pixels(&glyph, 3, out);
    return true;
}

bool doti_lay_down(const doti_run *run, doti_laid_run *laid) {
    size_t used = 0;
    laid->run.count = run->count;
    laid->run.baseline = run->baseline;
    for (size_t i = 0; i < run->count; i++) {
        const dot_glyph *glyph = &run->glyphs[i];
        dot_glyph *out = &laid->run.glyphs[i];
        *out = *glyph;
        laid->run.x[i] = run->x[i];
        if (!doti_mask_has(run->is.upright, i) || !doti_has_pixels(glyph))
            continue;
        uint8_t *bits = laid->bits + used;
        used += (glyph->height + 7U) / 8 * glyph->width;
        if (glyph->depth != 1 || used > sizeof laid->bits)
            return false;
        if (glyph->bits && !doti_mask_has(run->is.moved, i))
            doti_turn_pixels(glyph, 3, bits);
        else if (!render_and_lay_down(run, i, bits))
            return false;
        out->bits = bits;
        out->font = NULL;
        out->width = glyph->height;
        out->height = glyph->width;
    }
    return true;
}

bool doti_stencils_in_column(doti_painter *painter, const doti_coat *frame,
                             const doti_stencils *stencils) {
    doti_painter *target = ((doti_column_painter *)painter)->target;
    const doti_coat coat = doti_coat_from_frame(frame);
    doti_stencils turned = *stencils;
    turned.turned = true;
    return target->stencils && target->stencils(target, &coat, &turned);
}

#endif
