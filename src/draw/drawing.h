/* The steps of drawing plain lines of text, with no layout beyond the shaper's. */
#ifndef DOTI_DRAW_DRAWING_H
#define DOTI_DRAW_DRAWING_H

#include "font/support.h"
#include "layout/height.h"
#include "raster/plain.h"
#include "raster/raster.h"

#include <dotblit/panel.h>

enum { DOTI_PASS_NONE, DOTI_PASS_BACKGROUNDS, DOTI_PASS_GLYPHS };

typedef struct doti_drawing {
    uint8_t pass;
    bool paper; /* the glyphs bring their own background */
    bool may_grow;
    bool shaped;               /* the run holds the whole line */
    uint8_t slot, count;       /* of a run that is being painted in stretches */
    int16_t overshoot;         /* of the font */
    doti_position top, bottom; /* of the line */
    const dot_style *style;
    doti_shaper shaper;
    doti_run run;
    doti_raster raster;
} doti_drawing;

/* Fills the line's height between two layout positions, and leaves that colour set. */
void doti_fill_background(doti_drawing *drawing, doti_position left, doti_position right);

/* Paints the run, in any font. */
void doti_paint_any_run(doti_drawing *drawing);

/* Reads ahead, and grows the line to hold its tall glyphs. */
void doti_grow_line(doti_drawing *drawing);

/* False, with the raster's status set, if nothing can be drawn. The view is set in any case. */
DOTI_STEP bool doti_start_drawing(doti_drawing *drawing, const dot_surface *surface, dot_point at) {
    const dot_style *style = drawing->style;
    doti_raster *raster = &drawing->raster;
    const bool has_style = style && (style->scale_x | style->scale_y) >= 0;
    raster->view =
        doti_view_at(at.x, at.y, has_style ? style->scale_x : 0, has_style ? style->scale_y : 0);
    if (doti_raster_init(raster, surface) && !has_style)
        raster->status = DOT_BAD_ARGUMENT;
    drawing->pass = DOTI_PASS_NONE;
    drawing->top = drawing->shaper.pen = 0;
    drawing->shaper.missing = 0;
    return raster->status == DOT_OK;
}

/* Starts the next pass, of which backgrounds may need their own. False if there is none, or the
 * font or the text is missing. */
DOTI_STEP bool doti_start_pass(doti_drawing *drawing, const dot_text *text) {
    const dot_style *style = drawing->style;
    const dot_font *font = style->font;
    if (drawing->pass == DOTI_PASS_GLYPHS || !doti_shaper_init(&drawing->shaper, font, text))
        return false;
    drawing->top = 0;
    drawing->overshoot = (int16_t)doti_overshoot(font);
    if (!DOTI_FONTS_SELECT)
        drawing->may_grow = drawing->overshoot > 0 && doti_font_may_grow(font);
    drawing->paper = doti_takes_paper(drawing->raster.paint.surface) && font->metrics.cells &&
                     doti_alpha(style->color & style->background) == 255;
    drawing->pass =
        doti_alpha(style->background) > 0 && !drawing->paper ? drawing->pass + 1 : DOTI_PASS_GLYPHS;
    doti_raster_set_color(&drawing->raster, style->color, DOT_BLEND_ALPHA);
    if (!DOTI_FONTS_SELECT && drawing->paper)
        doti_raster_set_paper(&drawing->raster, style->background);
    return true;
}

/* Sets the height of the line that the shaper is about to read. */
DOTI_INLINE void doti_measure_line(doti_drawing *drawing) {
    const dot_font *font = drawing->shaper.font;
    if (DOT_FAST_PATHS)
        drawing->shaped = false;
    drawing->run.baseline = drawing->top + font->metrics.baseline;
    drawing->bottom = drawing->top + font->metrics.line_height;
    if (!DOTI_FONTS_SELECT && drawing->may_grow)
        doti_grow_line(drawing);
    if (DOTI_FONTS_SELECT && DOTI_SUPPORT_STEP(font->support, grow_line))
        font->support->grow_line(drawing);
}

/* Where flash is scarce, one copy of the 64-bit arithmetic serves all. */
#if DOT_FAST_PATHS
#define DOTI_EDGE_OF doti_edge
#else
#define DOTI_EDGE_OF doti_axis_map
#endif

DOTI_INLINE bool doti_line_is_below(const doti_drawing *drawing) {
    const doti_raster *raster = &drawing->raster;
    return DOTI_EDGE_OF(&raster->view.y, drawing->top - drawing->overshoot) >= raster->clip.bottom;
}

DOTI_INLINE bool doti_line_is_above(const doti_drawing *drawing) {
    const doti_raster *raster = &drawing->raster;
    return DOTI_EDGE_OF(&raster->view.y, drawing->bottom + drawing->overshoot) <= raster->clip.top;
}

/* Paints the run, if this is the pass for glyphs. */
DOTI_INLINE void doti_paint_shaped(doti_drawing *drawing) {
    const doti_run *run = &drawing->run;
    if (drawing->pass != DOTI_PASS_GLYPHS)
        return;
    if (DOTI_FONTS_SELECT) {
        /* Only panels take paper here, and they name what that needs. */
        const struct dot_font_support *support = drawing->paper
                                                     ? drawing->raster.paint.surface->panel->support
                                                     : drawing->shaper.font->support;
        if (support)
            support->paint_run(drawing);
        else
            doti_paint_plain(&drawing->raster, run->glyphs, run->x[0] + run->glyphs->left,
                             run->baseline + run->glyphs->top);
    } else if (DOTI_LIKELY(!run->is.own_colors && !run->is.moved)) {
        doti_raster_run(&drawing->raster, run);
    } else {
        doti_paint_any_run(drawing);
    }
}

DOTI_STEP dot_result doti_drawing_result(const doti_drawing *drawing) {
    const doti_raster *raster = &drawing->raster;
    return (dot_result){raster->status != DOT_OK ? raster->status : drawing->shaper.status,
                        doti_changed_rect(raster),
                        {doti_axis_map(&raster->view.x, drawing->shaper.pen),
                         doti_axis_map(&raster->view.y, drawing->top)},
                        drawing->shaper.missing};
}

#endif
