#include "base/fault.h"
#include "layout/shaper.h"
#include "raster/raster.h"

#include <dotblit/draw.h>

typedef struct plain_drawing {
    doti_shaper shaper;
    doti_raster raster;
    doti_run run;
} plain_drawing;

static bool line_is_hidden(const plain_drawing *drawing, int32_t top) {
    const dot_font_metrics *metrics = &drawing->shaper.font->metrics;
    const doti_raster *raster = &drawing->raster;
    const int32_t first = top + doti_min(0, metrics->baseline + metrics->top);
    const int32_t last = top + doti_max(metrics->line_height, metrics->baseline + metrics->bottom);
    return doti_edge(&raster->view.y, first) >= raster->clip.bottom ||
           doti_edge(&raster->view.y, last) <= raster->clip.top;
}

/* Paints each line's glyphs, or else its background. Returns the top of the last line. */
DOTI_INLINE int32_t paint_lines(plain_drawing *drawing, bool glyphs) {
    doti_shaper *shaper = &drawing->shaper;
    const dot_font_metrics *metrics = &shaper->font->metrics;
    int32_t top = 0;
    do {
        if (line_is_hidden(drawing, top) && doti_shaper_skip_line(shaper))
            continue;
        drawing->run.baseline = top + metrics->baseline;
        while (doti_shaper_next(shaper, &drawing->run))
            if (glyphs)
                doti_raster_run(&drawing->raster, &drawing->run);
        if (!glyphs)
            doti_raster_fill(&drawing->raster,
                             (doti_bounds){0, top, shaper->pen, top + metrics->line_height});
    } while (doti_shaper_next_line(shaper, &top));
    return top;
}

/* Chooses the colours of the next pass. True if it is that of the glyphs, and so the last. */
static bool start_pass(doti_raster *raster, const dot_style *style, bool background_done) {
    doti_raster_set_color(raster, style->color, DOT_BLEND_ALPHA);
    if (background_done || style->background >> 24 == 0 ||
        (style->font->metrics.cells && doti_raster_set_paper(raster, style->background)))
        return true;
    doti_raster_set_color(raster, style->background, DOT_BLEND_ALPHA);
    return false;
}

dot_result dot_draw(const dot_surface *surface, const dot_style *style, int32_t x, int32_t y,
                    dot_text text) {
    plain_drawing drawing;
    doti_raster *raster = &drawing.raster;
    if (!doti_raster_init(raster, surface))
        return (dot_result){.status = raster->status, .pen = {x, y}};
    if (!style || style->scale_x < 0 || style->scale_y < 0)
        return (dot_result){.status = DOT_BAD_ARGUMENT, .pen = {x, y}};
    raster->view = doti_view_at(x, y, style->scale_x, style->scale_y);

    int32_t top = 0;
    bool glyphs = false;
    for (bool again = false; !glyphs && doti_shaper_init(&drawing.shaper, style->font, &text);
         again = true) {
        glyphs = start_pass(raster, style, again);
        top = paint_lines(&drawing, glyphs);
    }
    doti_note_fault(&raster->status, drawing.shaper.status);
    const dot_point pen = {doti_axis_map(&raster->view.x, drawing.shaper.pen),
                           doti_axis_map(&raster->view.y, top)};
    return (dot_result){raster->status, doti_rect_of(raster->changed), pen, drawing.shaper.missing};
}
