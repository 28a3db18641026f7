/* The steps of drawing plain lines of text, with no layout beyond the shaper's. */
#ifndef DOTI_DRAW_DRAWING_H
#define DOTI_DRAW_DRAWING_H

#include "font/support.h"
#include "layout/height.h"
#include "raster/plain.h"
#include "raster/raster.h"

#include <dotblit/panel.h>

typedef struct doti_drawing {
    bool paper;                /* the glyphs bring their own background */
    bool shaped;               /* the run holds the whole line */
    uint8_t slot, count;       /* of a run that is being painted in stretches */
    doti_position top, bottom; /* of the line */
    const dot_style *style;
    doti_shaper shaper;
    doti_raster raster;
    doti_run run;
} doti_drawing;

/* A drawing passes over its text once for the backgrounds, if they need that, and then for the
 * glyphs. The pass is a struct of its own so that it can stay in registers. */
typedef struct doti_pass {
    bool glyphs;
    bool may_grow;     /* a line may grow for tall glyphs; unused where DOTI_FONTS_SELECT */
    int16_t overshoot; /* of the font */
    const struct dot_font_support *support; /* only where DOTI_FONTS_SELECT */
} doti_pass;

/* Paints the run, in any font. */
void doti_paint_any_run(doti_drawing *drawing);

/* Reads ahead, and grows the line to hold its tall glyphs. */
void doti_grow_line(doti_drawing *drawing);

/* Lets the glyphs bring their own background, if the style suits that. */
static inline bool doti_choose_paper(doti_drawing *drawing) {
    const dot_style *style = drawing->style;
    drawing->paper = style->font->metrics.cells && doti_is_opaque(style->color & style->background);
    return drawing->paper;
}

/* Readies the first pass. False, with a status set, if nothing can be drawn. */
DOTI_STEP bool doti_plan_passes(doti_drawing *drawing, doti_pass *pass, const dot_surface *surface,
                                const dot_style *style) {
    doti_raster *raster = &drawing->raster;
    drawing->style = style;
    drawing->shaper.status = DOT_BAD_ARGUMENT;
    if (!doti_raster_init(raster, surface) || !style || style->scale_x < 0 || style->scale_y < 0 ||
        !style->font)
        return false;
    raster->view.x.scale = style->scale_x;
    raster->view.y.scale = style->scale_y;
    const dot_font *font = style->font;
    pass->overshoot = (int16_t)doti_overshoot(font);
    pass->support = font->support;
    pass->glyphs = doti_is_clear(style->background);
    if (!DOTI_FONTS_SELECT) {
        pass->glyphs |= doti_takes_paper(surface) && doti_choose_paper(drawing);
        pass->may_grow = pass->overshoot > 0 && doti_font_may_grow(font);
    } else if (surface->panel) { /* only panels take paper here, and they name what that needs */
        pass->support = surface->panel->support;
        pass->glyphs |= pass->support->choose_paper(drawing);
    }
    return true;
}

/* The same, for a drawing whose top left is `at`. */
DOTI_INLINE bool doti_start_drawing(doti_drawing *drawing, doti_pass *pass,
                                    const dot_surface *surface, const dot_style *style,
                                    dot_point at) {
    doti_view *view = &drawing->raster.view;
    if (DOTI_ONE_SLOT) { /* less code, but slow to start */
        doti_memset(drawing, 0, offsetof(doti_drawing, run));
    } else {
        drawing->paper = false;
        drawing->top = drawing->shaper.pen = 0;
        drawing->shaper.missing = 0;
        view->x.scale = view->y.scale = 0;
    }
    view->x.anchor = at.x;
    view->y.anchor = at.y;
    view->x.bias = view->y.bias = DOTI_FORWARD;
    return doti_plan_passes(drawing, pass, surface, style);
}

/* False, with the status set, if the text is missing. */
DOTI_STEP bool doti_start_pass(doti_drawing *drawing, const doti_pass *pass, const dot_text *text) {
    const dot_style *style = drawing->style;
    doti_keep_read_fault(&drawing->raster.status, drawing->shaper.status);
    drawing->top = 0;
    doti_set_paint(&drawing->raster.paint, pass->glyphs ? style->color : style->background,
                   DOT_BLEND_ALPHA);
    if (!DOTI_FONTS_SELECT && drawing->paper)
        doti_raster_set_paper(&drawing->raster, style->background);
    return doti_shaper_init(&drawing->shaper, style->font, text);
}

/* False after the last. */
DOTI_INLINE bool doti_next_pass(doti_pass *pass) {
    const bool more = !pass->glyphs;
    pass->glyphs = true;
    return more;
}

/* Sets the height of the line that the shaper is about to read. */
DOTI_INLINE void doti_measure_line(doti_drawing *drawing, const doti_pass *pass) {
    const dot_font *font = drawing->shaper.font;
    if (DOT_FAST_PATHS)
        drawing->shaped = false;
    drawing->run.baseline = drawing->top + font->metrics.baseline;
    drawing->bottom = drawing->top + font->metrics.line_height;
    if (!DOTI_FONTS_SELECT && pass->may_grow)
        doti_grow_line(drawing);
    if (DOTI_FONTS_SELECT && DOTI_SUPPORT_STEP(pass->support, grow_line))
        pass->support->grow_line(drawing);
}

/* Fills the line's height between two layout positions. */
DOTI_INLINE void doti_fill_line(doti_drawing *drawing, doti_position left, doti_position right) {
    doti_raster_fill(&drawing->raster, (doti_bounds){left, drawing->top, right, drawing->bottom});
}

/* Where flash is scarce, one copy of the 64-bit arithmetic serves all. */
#if DOT_FAST_PATHS
#define DOTI_EDGE_OF doti_edge
#else
#define DOTI_EDGE_OF doti_axis_map
#endif

DOTI_INLINE bool doti_line_is_below(const doti_drawing *drawing, doti_position overshoot) {
    const doti_raster *raster = &drawing->raster;
    return DOTI_EDGE_OF(&raster->view.y, drawing->top - overshoot) >= raster->clip.bottom;
}

DOTI_INLINE bool doti_line_is_above(const doti_drawing *drawing, doti_position overshoot) {
    const doti_raster *raster = &drawing->raster;
    return DOTI_EDGE_OF(&raster->view.y, drawing->bottom + overshoot) <= raster->clip.top;
}

/* Paints the run, if this is the pass for glyphs. */
DOTI_INLINE void doti_paint_shaped(doti_drawing *drawing, const doti_pass *pass) {
    const doti_run *run = &drawing->run;
    if (!pass->glyphs)
        return;
    if (DOTI_FONTS_SELECT) {
        if (DOTI_SUPPORT_STEP(pass->support, paint_run))
            pass->support->paint_run(drawing);
        else
            doti_paint_found(&drawing->raster, run);
    } else if (DOTI_LIKELY(!run->is.own_colors && !run->is.moved)) {
        doti_raster_run(&drawing->raster, run);
    } else {
        doti_paint_any_run(drawing);
    }
}

DOTI_STEP dot_result doti_drawing_result(const doti_drawing *drawing) {
    const doti_raster *raster = &drawing->raster;
    const doti_position x = doti_axis_map(&raster->view.x, drawing->shaper.pen);
    const doti_position y = doti_axis_map(&raster->view.y, drawing->top);
    return (dot_result){raster->status != DOT_OK ? raster->status : drawing->shaper.status,
                        doti_changed_rect(raster),
                        {x, y},
                        drawing->shaper.missing};
}

#endif
