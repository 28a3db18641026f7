#include "draw/drawing.h"

/* Paints a line's glyphs, or else its background. One that is hidden is passed over unread. */
DOTI_INLINE void draw_line(doti_drawing *drawing, const doti_pass *pass) {
    doti_shaper *shaper = &drawing->shaper;
    doti_measure_line(drawing, pass);
    if (DOT_FAST_PATHS && drawing->shaped)
        doti_paint_shaped(drawing, pass);
    else if (doti_line_is_below(drawing, pass->overshoot) ||
             doti_line_is_above(drawing, pass->overshoot))
        doti_shaper_skip_line(shaper);
    while ((!DOT_FAST_PATHS || doti_shaper_has_more(shaper)) &&
           doti_shaper_next(shaper, &drawing->run))
        doti_paint_shaped(drawing, pass);
    if (!pass->glyphs)
        doti_fill_line(drawing, 0, shaper->pen);
}

dot_result dot_draw(const dot_surface *surface, const dot_style *style, int32_t x, int32_t y,
                    dot_text text) {
    doti_drawing drawing;
    doti_pass pass;
    bool more = doti_start_drawing(&drawing, &pass, surface, style, (dot_point){x, y});
    for (; more && doti_start_pass(&drawing, &pass, &text); more = doti_next_pass(&pass)) {
        do
            draw_line(&drawing, &pass);
        while (doti_shaper_next_line(&drawing.shaper, &drawing.top, drawing.bottom - drawing.top));
    }
    return doti_drawing_result(&drawing);
}
