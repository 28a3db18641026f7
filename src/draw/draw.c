#include "base/color.h"
#include "layout/height.h"
#include "raster/raster.h"

#include <dotblit/draw.h>

enum { PASS_NONE, PASS_BACKGROUNDS, PASS_GLYPHS };

typedef struct plain_drawing {
    doti_run run;
    doti_shaper shaper;
    doti_raster raster;
    const dot_style *style;
    int32_t top, bottom; /* of the line */
    int16_t overshoot;   /* of the font */
    bool may_grow;
    uint8_t slot, count; /* of a run that is being painted in stretches */
    uint8_t pass;
    bool paper; /* the glyphs bring their own background */
} plain_drawing;

/* Where flash is scarce, one copy of the 64-bit arithmetic serves all. */
DOTI_INLINE int64_t row_at(const doti_raster *raster, int32_t y) {
    return DOT_FAST_PATHS ? doti_edge(&raster->view.y, y) : doti_axis_map(&raster->view.y, y);
}

static bool line_is_hidden(const plain_drawing *drawing) {
    const doti_raster *raster = &drawing->raster;
    return row_at(raster, drawing->top - drawing->overshoot) >= raster->clip.bottom ||
           row_at(raster, drawing->bottom + drawing->overshoot) <= raster->clip.top;
}

DOTI_INLINE void set_line_height(plain_drawing *drawing, doti_height height) {
    drawing->run.baseline = drawing->top + height.ascent;
    drawing->bottom = drawing->run.baseline + height.descent;
}

DOTI_NOINLINE void fill_background(plain_drawing *drawing, int32_t left) {
    doti_raster_set_color(&drawing->raster, drawing->style->background, DOT_BLEND_ALPHA);
    doti_raster_fill(&drawing->raster,
                     (doti_bounds){left, drawing->top, drawing->shaper.pen, drawing->bottom});
}

/* Chooses the colours of what follows. False if glyphs are not to bring their own background. */
DOTI_NOINLINE bool set_text_colors(plain_drawing *drawing, bool own_colors, bool paper) {
    const dot_style *style = drawing->style;
    doti_raster_set_color(&drawing->raster, style->color,
                          own_colors ? DOTI_BLEND_KEEP_COLORS : DOT_BLEND_ALPHA);
    return paper && doti_raster_set_paper(&drawing->raster, style->background);
}

/* Readies the next stretch of a run whose glyphs do not all keep their colours, or are not all
 * cells. False after the last. */
DOTI_NOINLINE bool next_stretch(plain_drawing *drawing) {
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

DOTI_INLINE void paint_run(plain_drawing *drawing) {
    doti_run *run = &drawing->run;
    const bool cells = !run->is.own_colors && !run->is.moved;
    if (drawing->paper && !cells)
        fill_background(drawing, run->x[0]);
    if (DOTI_ONE_SLOT)
        set_text_colors(drawing, doti_mask_has(run->is.own_colors, 0), drawing->paper && cells);
    if (DOTI_ONE_SLOT || DOTI_LIKELY(cells)) {
        doti_raster_run(&drawing->raster, run);
        return;
    }
    drawing->slot = 0;
    drawing->count = (uint8_t)run->count;
    while (next_stretch(drawing))
        doti_raster_run(&drawing->raster, run);
}

/* Sets the line's height, reading ahead if that may grow, and passes over the line if it is hidden.
 * True if it has been shaped, whole, as the run. */
DOTI_STEP bool start_line(plain_drawing *drawing) {
    doti_height height = doti_height_of(drawing->shaper.font);
    doti_shaper ahead;
    size_t runs = 0;
    if (drawing->may_grow) {
        for (ahead = drawing->shaper; doti_shaper_next(&ahead, &drawing->run); runs++)
            doti_height_hold(&height, &drawing->run, doti_slot_count(&drawing->run));
    }
    set_line_height(drawing, height);
    if (line_is_hidden(drawing) && doti_shaper_skip_line(&drawing->shaper))
        return false;
    if (!DOT_FAST_PATHS || runs != 1 || drawing->run.count == 0)
        return false;
    drawing->shaper = ahead;
    return true;
}

/* Paints each line's glyphs, or else its background. */
DOTI_INLINE void paint_lines(plain_drawing *drawing) {
    doti_shaper *shaper = &drawing->shaper;
    do {
        bool shaped = start_line(drawing);
        for (; shaped || doti_shaper_next(shaper, &drawing->run); shaped = false) {
            if (drawing->pass == PASS_GLYPHS)
                paint_run(drawing);
        }
        if (drawing->pass != PASS_GLYPHS)
            fill_background(drawing, 0);
    } while (doti_shaper_next_line(shaper, &drawing->top, drawing->bottom - drawing->top));
}

/* Starts the next pass, of which backgrounds may need their own. False if the font or the text is
 * missing. */
DOTI_STEP bool start_pass(plain_drawing *drawing, const dot_text *text) {
    const dot_style *style = drawing->style;
    const dot_font *font = style->font;
    drawing->top = 0;
    if (!doti_shaper_init(&drawing->shaper, font, text))
        return false;
    const bool has_background = doti_alpha(style->background) > 0;
    drawing->overshoot = (int16_t)doti_overshoot(font);
    drawing->may_grow = drawing->overshoot > 0 && (!DOT_FAST_PATHS || doti_font_may_grow(font));
    drawing->paper = set_text_colors(drawing, false, has_background && font->metrics.cells);
    drawing->pass = has_background && !drawing->paper ? drawing->pass + 1 : PASS_GLYPHS;
    return true;
}

/* False, with the raster's status set, if nothing can be drawn. */
DOTI_STEP bool start_drawing(plain_drawing *drawing, const dot_surface *surface, dot_point at) {
    const dot_style *style = drawing->style;
    doti_raster *raster = &drawing->raster;
    const bool has_style = style && style->scale_x >= 0 && style->scale_y >= 0;
    if (doti_raster_init(raster, surface) && !has_style)
        raster->status = DOT_BAD_ARGUMENT;
    if (raster->status != DOT_OK)
        return false;
    raster->view = doti_view_at(at.x, at.y, style->scale_x, style->scale_y);
    return true;
}

DOTI_STEP dot_result result_of(const plain_drawing *drawing) {
    const doti_raster *raster = &drawing->raster;
    dot_result result = {.status = drawing->shaper.status,
                         .pen = {doti_axis_map(&raster->view.x, drawing->shaper.pen),
                                 doti_axis_map(&raster->view.y, drawing->top)},
                         .missing = drawing->shaper.missing};
    doti_raster_report(raster, &result);
    return result;
}

dot_result dot_draw(const dot_surface *surface, const dot_style *style, int32_t x, int32_t y,
                    dot_text text) {
    plain_drawing drawing;
    drawing.style = style;
    if (!start_drawing(&drawing, surface, (dot_point){x, y}))
        return (dot_result){.status = drawing.raster.status, .pen = {x, y}};
    for (drawing.pass = PASS_NONE; start_pass(&drawing, &text);) {
        paint_lines(&drawing);
        if (drawing.pass == PASS_GLYPHS)
            break;
    }
    return result_of(&drawing);
}
