#include "draw/drawing.h"

#include "raster/render.h"

DOTI_NOINLINE void fill_behind_run(doti_drawing *drawing) {
    const doti_run *run = &drawing->run;
    doti_raster_set_color(&drawing->raster, drawing->style->background, DOT_BLEND_ALPHA);
    doti_fill_line(drawing, run->x[0], doti_pen_after(run, doti_slot_count(run) - 1));
}

static void set_text_colors(doti_drawing *drawing, bool own_colors, bool paper) {
    const dot_style *style = drawing->style;
    doti_raster_set_color(&drawing->raster, style->color,
                          own_colors ? DOTI_BLEND_KEEP_COLORS : DOT_BLEND_ALPHA);
    if (paper)
        doti_raster_set_paper(&drawing->raster, style->background);
}

/* Readies the next stretch of glyphs that all keep their colours, or all do not. False after the
 * last. */
DOTI_NOINLINE bool next_stretch(doti_drawing *drawing) {
    doti_run *run = &drawing->run;
    const size_t count = drawing->count;
    const bool more = drawing->slot < count;
    const bool own = more && doti_mask_has(run->is.own_colors, drawing->slot);
    for (run->count = 0;
         drawing->slot < count && doti_mask_has(run->is.own_colors, drawing->slot) == own;)
        doti_run_append(run, run, drawing->slot++);
    set_text_colors(drawing, own, drawing->paper && !more);
    return more;
}

void doti_paint_any_run(doti_drawing *drawing) {
    doti_run *run = &drawing->run;
    const bool cells = !run->is.own_colors && !run->is.moved;
    if (drawing->paper && !cells)
        fill_behind_run(drawing);
    if (DOTI_ONE_SLOT) {
        set_text_colors(drawing, run->is.own_colors, drawing->paper && cells);
        doti_raster_run(&drawing->raster, run);
        return;
    }
    drawing->slot = 0;
    drawing->count = (uint8_t)run->count;
    while (next_stretch(drawing))
        doti_raster_run(&drawing->raster, run);
}

void doti_grow_line(doti_drawing *drawing) {
    /* Other builds have asked once for the whole drawing. */
    if (DOTI_FONTS_SELECT && !doti_font_may_grow(drawing->shaper.font))
        return;
    const doti_position overshoot = doti_overshoot(drawing->shaper.font);
    doti_shaper ahead = drawing->shaper;
    doti_height height = doti_height_of(ahead.font);
    size_t runs = 0;
    for (; doti_shaper_next(&ahead, &drawing->run); runs++)
        doti_height_hold(&height, &drawing->run, doti_slot_count(&drawing->run));
    doti_keep_read_fault(&drawing->raster.status, ahead.status);
    drawing->run.baseline = drawing->top + height.ascent;
    drawing->bottom = drawing->run.baseline + height.descent;
    /* A short line need not be shaped again. */
    if (DOT_FAST_PATHS && runs == 1 && drawing->run.count > 0 &&
        !doti_line_is_above(drawing, overshoot) && !doti_line_is_below(drawing, overshoot)) {
        drawing->shaper = ahead;
        drawing->shaped = true;
    }
}

const struct dot_font_support dot_support_plain = {0};

#if !DOTI_FONTS_SELECT
const struct dot_font_support dot_support_all = {0}, dot_support_rendering = {0};
#else
static void paint_rendered_run(doti_drawing *drawing) {
    doti_paint_rendered(&drawing->raster, &drawing->run);
}

const struct dot_font_support dot_support_all = {
    doti_paint_any_run, doti_grow_line, doti_choose_paper, doti_finish_run, doti_raster_run};
const struct dot_font_support dot_support_rendering = {.paint_run = paint_rendered_run,
                                                       .paint_glyph = doti_paint_rendered};
#endif
