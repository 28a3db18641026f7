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

/* Turns squares clockwise into one tall glyph's bits, with only their rows from `first` to `end`.
 */
static void turn_squares(const doti_square *squares, size_t count, size_t first, size_t end,
                         uint8_t *out) {
    uint16_t kept[DOTI_SQUARE];
    for (size_t y = 0; y < DOTI_SQUARE; y++)
        kept[y] = y >= first && y < end ? UINT16_MAX : 0;
    doti_square upright[DOTI_STENCIL_SQUARES];
    dot_glyph cells[DOTI_STENCIL_SQUARES];
    for (size_t i = 0; i < count; i++) {
        for (size_t y = 0; y < DOTI_SQUARE; y++) {
            const unsigned row = squares[i].rows[y] & kept[y];
            upright[i].rows[y] = (uint16_t)(DOTI_BIG_ENDIAN ? row : row << 8 | row >> 8);
        }
        cells[i] = (dot_glyph){.bits = (const uint8_t *)upright[i].rows,
                               .width = DOTI_SQUARE,
                               .height = DOTI_SQUARE,
                               .depth = 1};
    }
    doti_turn_cells(cells, count, 1, out);
}

/* Each of the frame's rows is a column of the target. */
static void paint_in_row_colors(doti_painter *target, doti_coat *coat, const doti_run *run,
                                const doti_stencils *stencils) {
    const doti_bounds clip = coat->clip;
    for (int32_t y = stencils->area.top; y < stencils->area.bottom; y++) {
        coat->clip.left = doti_clamp(doti_edge(&coat->view.x, -y - 1), clip.left, clip.right);
        coat->clip.right = doti_clamp(doti_edge(&coat->view.x, -y), clip.left, clip.right);
        coat->color = stencils->row_colors[y - stencils->origin.y];
        if (coat->clip.left < coat->clip.right)
            target->run(target, coat, run);
    }
}

bool doti_stencils_in_column(doti_painter *painter, const doti_coat *frame,
                             const doti_stencils *stencils) {
    doti_painter *target = ((doti_column_painter *)painter)->target;
    const doti_bounds area = stencils->area;
    const dot_point origin = stencils->origin;
    uint8_t bits[DOTI_STENCIL_SQUARES * sizeof(doti_square)];
    doti_run run;
    run.count = 1;
    run.x[0] = -origin.y - DOTI_SQUARE;
    run.baseline = area.left;
    run.glyphs[0] = (dot_glyph){.bits = bits + (size_t)(area.left - origin.x) * (DOTI_SQUARE / 8),
                                .width = DOTI_SQUARE,
                                .height = (uint16_t)(area.right - area.left),
                                .depth = 1};
    doti_coat coat = doti_coat_from_frame(frame);
    coat.line_top = run.baseline;
    for (size_t i = 0; i < stencils->count; i++) {
        turn_squares(stencils->squares[i], doti_squares_across(origin.x, area.right),
                     (size_t)(area.top - origin.y), (size_t)(area.bottom - origin.y), bits);
        coat.color = stencils->colors[i];
        if (stencils->row_colors)
            paint_in_row_colors(target, &coat, &run, stencils);
        else
            target->run(target, &coat, &run);
    }
    return true;
}

#endif
