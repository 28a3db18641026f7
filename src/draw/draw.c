#include "draw/drawing.h"

/* Paints a line's glyphs, or else its background. One that is hidden is passed over unread. */
DOTI_INLINE void draw_line(doti_drawing *drawing) {
    doti_shaper *shaper = &drawing->shaper;
    doti_measure_line(drawing);
    if (DOT_FAST_PATHS && drawing->shaped)
        doti_paint_shaped(drawing);
    else if (doti_line_is_below(drawing) || doti_line_is_above(drawing))
        doti_shaper_skip_line(shaper);
    while ((!DOT_FAST_PATHS || doti_shaper_has_more(shaper)) &&
           doti_shaper_next(shaper, &drawing->run))
        doti_paint_shaped(drawing);
    if (drawing->pass == DOTI_PASS_BACKGROUNDS)
        doti_fill_background(drawing, 0, shaper->pen);
}

dot_result dot_draw(const dot_surface *surface, const dot_style *style, int32_t x, int32_t y,
                    dot_text text) {
    doti_drawing drawing;
    drawing.style = style;
    if (doti_start_drawing(&drawing, surface, (dot_point){x, y})) {
        while (doti_start_pass(&drawing, &text)) {
            do
                draw_line(&drawing);
            while (
                doti_shaper_next_line(&drawing.shaper, &drawing.top, drawing.bottom - drawing.top));
        }
    }
    return doti_drawing_result(&drawing);
}
