#include "draw/drawing.h"

/* Sets the line's height, and passes over it unread if it is hidden. True if it has been shaped
 * already. */
DOTI_STEP bool start_line(doti_drawing *drawing, const doti_pass *pass) {
    doti_measure_line(drawing, pass);
    if (DOT_FAST_PATHS && drawing->shaped)
        return true;
    if (doti_line_is_below(drawing, pass->overshoot) ||
        doti_line_is_above(drawing, pass->overshoot))
        doti_shaper_skip_line(&drawing->shaper);
    return false;
}

/* Paints the line's background, if this is the pass for that. False if the line is the last. */
DOTI_STEP bool end_line(doti_drawing *drawing, const doti_pass *pass) {
    if (!pass->glyphs)
        doti_fill_line(drawing, 0, drawing->shaper.pen);
    return doti_shaper_next_line(&drawing->shaper, &drawing->top, drawing->bottom - drawing->top);
}

dot_result dot_draw(const dot_surface *surface, const dot_style *style, int32_t x, int32_t y,
                    dot_text text) {
    doti_drawing drawing;
    doti_pass pass;
    if (doti_start_drawing(&drawing, &pass, surface, style, (dot_point){x, y})) {
        while (doti_start_pass(&drawing, &pass, &text)) {
            do {
                bool shaped = start_line(&drawing, &pass);
                for (; shaped || doti_shaper_next(&drawing.shaper, &drawing.run); shaped = false)
                    doti_paint_shaped(&drawing, &pass);
            } while (end_line(&drawing, &pass));
            if (!doti_next_pass(&pass))
                break;
        }
    }
    return doti_drawing_result(&drawing);
}
