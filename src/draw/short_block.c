#include "draw/short_block.h"

#include "draw/drawing.h"
#include "layout/box.h"
#include "layout/flow.h"
#include "layout/room.h"
#include "unicode/direction.h"

#if DOTI_BULK_PATHS

/* Longer text seldom fits one line, and would be shaped twice. */
#define MOST_SHORT_BYTES 48

/* Whether nothing of a block but its style, box, alignment and wrapping bears on a line. */
static bool is_bare(const dot_block *block) {
    const dot_spacing *spacing = &block->spacing;
    return !(block->scroll.x | block->scroll.y | spacing->tracking) && !block->overflow &&
           !block->blend && block->style.scale_x > 0 && block->style.scale_y > 0 &&
           block->wrap != DOT_WRAP_VERTICAL && block->direction != DOT_DIRECTION_RIGHT_TO_LEFT &&
           block->start == 0 && block->reveal == DOT_REVEAL_ALL && !block->cache &&
           spacing->space_width < 0 && spacing->tab_stop_count == 0 && spacing->line == DOT_ONE &&
           !doti_block_is_rich(block) && doti_is_in_reach(block->rect.x, block->rect.y);
}

/* Shapes the text. False unless it is one run, from left to right and with no control character. */
static bool shape_whole_text(doti_drawing *drawing) {
    const doti_shaper *shaper = &drawing->shaper;
    const doti_run *run = &drawing->run;
    if (!doti_shaper_next(&drawing->shaper, &drawing->run) || shaper->line_ended ||
        shaper->next != shaper->end)
        return false;
    for (size_t i = 0; i < run->count; i++)
        if (run->codes[i] < ' ' || doti_is_right_to_left(run->codes[i]))
            return false;
    return true;
}

/* Aligns the line as a flow would, and stores where it starts. False if it would wrap, or is
 * hidden: a block counts nothing in such a line. */
static bool align_in_box(doti_drawing *drawing, const dot_block *block, doti_position *left) {
    doti_view *view = &drawing->raster.view;
    doti_run *run = &drawing->run;
    const int across = doti_halves_across(block->align), down = doti_halves_down(block->valign);
    const doti_bounds inner = doti_box_inner(block);
    view->x.anchor = inner.left;
    view->y.anchor = inner.top;
    if (across || block->wrap != DOT_WRAP_NONE) {
        const doti_position room =
            doti_fit_axis(&view->x, doti_difference(inner.right, inner.left), across);
        if (block->wrap != DOT_WRAP_NONE && doti_run_reach(run, 0) > room)
            return false;
        *left = doti_aligned(across, room, drawing->shaper.pen);
    }
    doti_height height = doti_height_of(block->style.font);
    doti_height_hold(&height, run, run->count);
    if (down)
        drawing->top = doti_aligned(
            down, doti_fit_axis(&view->y, doti_difference(inner.bottom, inner.top), down),
            doti_height_total(height));
    else if (block->valign == DOT_VALIGN_BASELINE)
        drawing->top = -height.ascent;
    run->baseline = drawing->top + height.ascent;
    drawing->bottom = run->baseline + height.descent;
    doti_run_move(run, *left);
    drawing->shaper.pen += *left;
    return !doti_line_is_below(drawing, 0) && !doti_line_is_above(drawing, 0);
}

bool doti_draw_short_block(const dot_block *block, doti_raster_painter *boxes, dot_result *result) {
    doti_drawing drawing;
    doti_pass pass;
    doti_position left = 0;
    if (!block || block->text.size > MOST_SHORT_BYTES || !is_bare(block) ||
        !doti_start_drawing(&drawing, &pass, boxes->raster.paint.surface, &block->style,
                            (dot_point){0, 0}) ||
        !doti_start_pass(&drawing, &pass, &block->text) || !shape_whole_text(&drawing) ||
        !align_in_box(&drawing, block, &left))
        return false;
    if (block->box.fill || block->box.border_width) {
        doti_paint_box(block, &boxes->painter);
        drawing.raster.changed = boxes->raster.changed;
        drawing.raster.status = boxes->raster.status;
    }
    if (doti_next_pass(&pass)) {
        doti_fill_line(&drawing, left, drawing.shaper.pen);
        doti_raster_set_color(&drawing.raster, block->style.color, DOT_BLEND_ALPHA);
    }
    doti_paint_shaped(&drawing, &pass);
    *result = doti_drawing_result(&drawing);
    return true;
}

#endif
