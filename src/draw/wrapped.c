/* Wrapped text with none of a block's other features. The smallest build wraps and paints it a
 * character at a time, and so links none of a block's layout. */
#include "draw/drawing.h"
#include "layout/room.h"
#include "layout/substitute.h"
#include "unicode/breaks.h"
#include "unicode/direction.h"

#if !DOTI_ONE_SLOT || DOT_FULL_UNICODE || DOT_BIDI

dot_result dot_draw_wrapped(const dot_surface *surface, const dot_style *style, dot_rect rect,
                            dot_align align, dot_text text) {
    dot_block block = dot_block_in(style, rect, text);
    block.align = align;
    return dot_draw_block(surface, &block);
}

#else

/* Where a line ends. */
typedef struct line_end {
    const uint8_t *next; /* the first byte of the line after it */
    size_t shown;        /* characters */
    doti_position width;
    bool hyphen;  /* follows those, and counts in the width */
    bool is_last; /* of the text */
} line_end;

/* Reads ahead for the end of the line. False if it overflows, and the rule has no place to break
 * it. DOT_WRAP_VERTICAL, which parts any two clusters, then takes the first place that comes. */
static bool find_line_end(doti_drawing *drawing, doti_position limit, dot_wrap rule,
                          line_end *end) {
    doti_shaper ahead = drawing->shaper;
    doti_run *run = &drawing->run;
    doti_break_state state = {0, 0};
    size_t count = 0, solid_count = 0; /* the latter less any spaces at the end */
    doti_position solid_width = 0, hyphen = -1;
    bool found = false, overflows = false;
    for (const uint8_t *next = ahead.next; doti_shaper_next(&ahead, run); next = ahead.next) {
        const uint32_t code = run->codes[0];
        const bool breaks = doti_breaks_before(&state, code, rule);
        count++;
        if (!doti_space_vanishes(code)) {
            if (breaks && (hyphen < 0 || solid_width + hyphen <= limit)) {
                *end = (line_end){next, solid_count, solid_width + (hyphen < 0 ? 0 : hyphen),
                                  hyphen >= 0, false};
                found = true;
            }
            overflows |= ahead.pen > limit && (run->glyphs[0].advance || !run->is.joined);
            if (overflows && (found || rule != DOT_WRAP_VERTICAL)) {
                doti_keep_read_fault(&drawing->raster.status, ahead.status);
                return found;
            }
            solid_count = count;
            solid_width = ahead.pen;
        }
        hyphen = code == DOTI_SOFT_HYPHEN && rule != DOT_WRAP_VERTICAL &&
                         doti_find_slot(&ahead, run, 0, '-')
                     ? run->glyphs[0].advance
                     : -1;
    }
    doti_keep_read_fault(&drawing->raster.status, ahead.status);
    const bool hanging = ahead.pen > limit;
    *end = (line_end){ahead.next, hanging ? solid_count : count, hanging ? solid_width : ahead.pen,
                      false, !ahead.line_ended};
    return true;
}

/* False if it was the last. */
static bool draw_wrapped_line(doti_drawing *drawing, const doti_pass *pass, doti_position room,
                              int halves) {
    doti_shaper *shaper = &drawing->shaper;
    doti_run *run = &drawing->run;
    line_end end = {0};
    for (dot_wrap rule = DOT_WRAP_WORDS; !find_line_end(drawing, room, rule, &end);)
        rule = DOT_WRAP_VERTICAL;
    const uint8_t *text_end = shaper->end;
    shaper->end = end.next;
    doti_measure_line(drawing, pass);
    shaper->end = text_end;
    const doti_position left = doti_aligned(halves, room, end.width);
    for (size_t rest = end.shown + end.hyphen; rest > 0; rest--) {
        if (rest == end.hyphen) {
            doti_find_slot(shaper, run, 0, '-');
            run->x[0] = shaper->pen;
        } else {
            doti_shaper_next(shaper, run);
            if (doti_is_hebrew_or_arabic(run->codes[0]))
                shaper->status = DOT_NOT_BUILT;
        }
        run->x[0] += left;
        doti_paint_shaped(drawing, pass);
    }
    shaper->pen = left + end.width;
    if (!pass->glyphs)
        doti_fill_line(drawing, left, shaper->pen);
    shaper->next = end.next;
    shaper->line_ended = !end.is_last;
    return doti_shaper_next_line(shaper, &drawing->top, drawing->bottom - drawing->top);
}

dot_result dot_draw_wrapped(const dot_surface *surface, const dot_style *style, dot_rect rect,
                            dot_align align, dot_text text) {
    doti_drawing drawing;
    doti_pass pass;
    if (doti_start_drawing(&drawing, &pass, surface, style, (dot_point){rect.x, rect.y})) {
        const int halves = doti_halves_across(align);
        const doti_position room =
            doti_fit_axis(&drawing.raster.view.x, rect.w > 0 ? rect.w : 0, halves);
        while (doti_start_pass(&drawing, &pass, &text)) {
            bool more = true;
            while (more && !doti_line_is_below(&drawing, pass.overshoot))
                more = draw_wrapped_line(&drawing, &pass, room, halves);
            if (!doti_next_pass(&pass))
                break;
        }
    }
    return doti_drawing_result(&drawing);
}

#endif
