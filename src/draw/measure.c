#include "layout/shaper.h"

#include <dotblit/draw.h>

dot_extent dot_measure(const dot_style *style, dot_text text) {
    doti_shaper shaper;
    if (!style || style->scale_x < 0 || style->scale_y < 0 ||
        !doti_shaper_init(&shaper, style->font, &text))
        return (dot_extent){.status = DOT_BAD_ARGUMENT};

    const dot_font_metrics *metrics = &style->font->metrics;
    doti_bounds ink = DOTI_NO_BOUNDS;
    doti_run run;
    int32_t width = 0;
    int32_t top = 0;
    size_t lines = 0;
    do {
        run.baseline = top + metrics->baseline;
        while (doti_shaper_next(&shaper, &run))
            doti_run_add_ink(&run, &ink);
        width = doti_max(width, shaper.pen);
        lines++;
    } while (doti_shaper_next_line(&shaper, &top));

    const doti_view view = doti_view_at(0, 0, style->scale_x, style->scale_y);
    return (dot_extent){.status = shaper.status,
                        .width = doti_axis_map(&view.x, width),
                        .height = doti_axis_map(&view.y, top + metrics->line_height),
                        .ink = doti_rect_of(doti_view_map(&view, ink)),
                        .lines = lines,
                        .missing = shaper.missing};
}
