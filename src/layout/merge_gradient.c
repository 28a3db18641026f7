/* Paints a run's opaque gradient in one pass: 1-bit text from a strip, and coverage as it is. */
#include "base/stack.h"
#include "font/glyph.h"
#include "layout/merge.h"

#if DOTI_BULK_PATHS

static void paint_gradient_strip(doti_strip_layers *layers, const doti_bit_strip *strip,
                                 const doti_painting *painting, doti_row_color_of *color_of) {
    dot_color colors[DOTI_SQUARE];
    layers->row_colors = colors;
    for (doti_bounds band = strip->ink; band.top < strip->ink.bottom; band.top = band.bottom) {
        band.bottom = doti_min(band.top + DOTI_SQUARE, strip->ink.bottom);
        for (int32_t y = band.top; y < band.bottom; y++)
            colors[y - band.top] = color_of(painting, y - painting->coat.line_top);
        doti_paint_band(layers, strip, 1, band);
    }
    layers->row_colors = NULL;
}

/* A run that is too large for one strip goes in parts, from the left. */
DOTI_NOINLINE bool merge_lying_gradient(const doti_painting *painting, const doti_run *run,
                                        doti_row_color_of *color_of) {
    doti_strip_layers layers;
    if (!doti_start_layers(&layers, painting->painter, &painting->coat))
        return false;
    layers.layers[layers.count++] = (doti_strip_layer){{0, 0, DOT_WHITE}, DOTI_SHAPE_INK};
    doti_strip_plan plan;
    const doti_bounds *ink = &plan.strip.ink;
    uint16_t words[DOTI_STACK_BUFFER(2048)];
    for (doti_strip_use use = doti_use_by_layers(&layers); use.area.left < layers.shown.right;) {
        if (!doti_plan_strip(&plan, run, &use))
            return false;
        if (!doti_bounds_are_empty(*ink)) {
            const bool fits = doti_strip_words(&plan.strip) <= DOTI_COUNT(words);
            if (!fits && ink->right - ink->left > 4 * DOTI_SQUARE) {
                use.area.right = ink->left + (ink->right - ink->left) / 2;
                continue;
            }
            if (!fits || !doti_fill_strip(&plan, run, &use, words))
                return false;
            paint_gradient_strip(&layers, &plan.strip, painting, color_of);
        }
        use.area.left = use.area.right;
        use.area.right = layers.shown.right;
    }
    return true;
}

DOTI_NOINLINE bool merge_column_gradient(const doti_painting *painting, const doti_run *run,
                                         doti_row_color_of *color_of) {
    doti_laid_run laid;
    return painting->flow.block->writing->lay_down(run, &laid) &&
           merge_lying_gradient(painting, &laid.run, color_of);
}

/* Coverage goes to the painter with the colours of all the line's rows. */
DOTI_NOINLINE bool paint_graded(const doti_painting *painting, const doti_run *run,
                                doti_row_color_of *color_of) {
    const doti_coat *coat = &painting->coat;
    dot_color colors[DOTI_MOST_GRADES];
    const doti_grades grades = {colors, coat->line_top,
                                doti_max(doti_height_total(painting->flow.line.height), 1), false};
    if (!painting->painter->graded || coat->view.x.scale != DOT_ONE ||
        coat->view.y.scale != DOT_ONE || grades.count > DOTI_MOST_GRADES)
        return false;
    for (int32_t row = 0; row < grades.count; row++)
        colors[row] = color_of(painting, row);
    painting->painter->graded(painting->painter, coat, run, &grades);
    return true;
}

static bool has_only_bits(const doti_run *run) {
    for (size_t i = 0; i < run->count; i++)
        if (run->glyphs[i].depth != 1 && doti_has_pixels(&run->glyphs[i]))
            return false;
    return true;
}

bool doti_merge_gradient(const doti_painting *painting, const doti_run *run,
                         doti_row_color_of *color_of) {
    const dot_block *block = painting->flow.block;
    if (painting->coat.paper || !painting->painter->takes_strips || !doti_is_opaque_text(block))
        return false;
    if (!has_only_bits(run))
        return paint_graded(painting, run, color_of);
    return doti_in_columns(block) ? merge_column_gradient(painting, run, color_of)
                                  : merge_lying_gradient(painting, run, color_of);
}

#endif
