#include "layout/height.h"

#include <dotblit/draw.h>

/* The lines so far, in layout pixels. */
typedef struct text_measure {
    doti_bounds ink;
    doti_position width, top;
} text_measure;

/* Returns the line's height. */
static doti_position measure_line(doti_shaper *shaper, text_measure *all) {
    doti_height height = doti_height_of(shaper->font);
    doti_bounds ink = DOTI_NO_BOUNDS;
    doti_run run;
    run.baseline = 0;
    while (doti_shaper_next(shaper, &run)) {
        all->width = doti_run_reach(&run, all->width);
        doti_run_add_ink(&run, &ink);
        if (run.is.tall)
            doti_height_hold(&height, &run, run.count);
    }
    const int32_t baseline = all->top + height.ascent;
    if (!doti_bounds_are_empty(ink))
        doti_bounds_add(&all->ink, (doti_bounds){ink.left, baseline + ink.top, ink.right,
                                                 baseline + ink.bottom});
    return doti_height_total(height);
}

dot_extent dot_measure(const dot_style *style, dot_text text) {
    doti_shaper shaper;
    if (!style || style->scale_x < 0 || style->scale_y < 0 ||
        !doti_shaper_init(&shaper, style->font, &text))
        return (dot_extent){.status = DOT_BAD_ARGUMENT};

    text_measure all = {DOTI_NO_BOUNDS, 0, 0};
    int32_t height;
    size_t lines = 0;
    do {
        height = measure_line(&shaper, &all);
        lines++;
    } while (doti_shaper_next_line(&shaper, &all.top, height));

    const doti_view view = doti_view_at(0, 0, style->scale_x, style->scale_y);
    return (dot_extent){.status = shaper.status,
                        .width = doti_axis_map(&view.x, all.width),
                        .height = doti_axis_map(&view.y, all.top + height),
                        .ink = doti_rect_of(doti_view_map(&view, all.ink)),
                        .lines = lines,
                        .missing = shaper.missing};
}
