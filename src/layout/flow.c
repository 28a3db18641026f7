#include "layout/flow.h"

#include "layout/box.h"
#include "layout/room.h"
#include "layout/wrap.h"

#define ELLIPSIS_CODE 0x2026U

/* As doti_aligned, but text that scrolls never starts before its box. */
DOTI_STAGE doti_position aligned(const dot_block *block, int halves, doti_position room,
                                 doti_position size) {
    const doti_position start = doti_aligned(halves, room, size);
    return start < 0 && block->overflow == DOT_OVERFLOW_SCROLL ? 0 : start;
}

/* Returns the layout pixels between an axis's anchor and target pixel `end`, and moves the anchor
 * by the alignment and the scroll. */
DOTI_NOINLINE doti_position fit_axis(doti_axis *axis, doti_position end, int halves,
                                     int32_t scroll) {
    const doti_position room = doti_fit_axis(axis, doti_difference(end, axis->anchor), halves);
    axis->anchor = doti_difference(axis->anchor, scroll);
    return room;
}

/* Whether a page has room for a line of this height, `depth` below the top of its first. */
static bool has_room(const doti_flow *flow, doti_position depth, doti_position height) {
    return !doti_block_is_paged(flow->block) || depth == 0 || depth <= flow->room.h - height;
}

/* Moves `at` past a line. */
static void pass_line(doti_flow *flow, const uint8_t *next, doti_position height) {
    doti_place *at = &flow->at;
    const doti_position step = doti_line_step(flow->block, height);
    at->next = next;
    at->lines++;
    at->depth += step;
    at->ended =
        at->ended || !has_room(flow, at->depth, flow->block->style.font->metrics.line_height);
    if (!at->ended && at->depth >= DOTI_LAYOUT_LIMIT) {
        at->ended = true;
        doti_note_fault(&at->status, DOT_TOO_LARGE);
    }
}

/* Whether the page has room for the line after the flow's, of which `line` is a copy. It may
 * overwrite the flow's piece. */
static bool next_line_fits(doti_flow *flow, const doti_line *line) {
    const dot_block *block = flow->block;
    const doti_position depth =
        flow->start.depth + doti_line_step(block, doti_height_total(line->height));
    if (!has_room(flow, depth, block->style.font->metrics.line_height))
        return false;
    if (!flow->uneven)
        return true;
    dot_layout_cache *cache = flow->cache;
    const size_t held = flow->held;
    flow->cache = NULL;
    doti_wrap_line(flow, line->next);
    const bool fits = has_room(flow, depth, doti_height_total(flow->line.height));
    flow->cache = cache;
    flow->held = held == DOTI_HELD_IN_PIECE ? DOTI_NOT_HELD : held;
    flow->line = *line;
    return fits;
}

/* Lays the line out again with room for an ellipsis, if it is cut short or the last to show.
 * Takes and returns where its held pieces end. */
DOTI_NOINLINE size_t end_in_ellipsis(doti_flow *flow, size_t held_end) {
    const dot_block *block = flow->block;
    doti_line *line = &flow->line;
    const doti_line whole = *line;
    const bool unwrapped = block->wrap == DOT_WRAP_NONE;
    const bool hides_lines = line->next != doti_text_end(block) && !next_line_fits(flow, &whole);
    if (!hides_lines && !(unwrapped && line->width > flow->room.w))
        return held_end;
    doti_height height = doti_height_of(block->style.font);
    flow->piece.span = NULL;
    const uint16_t dot = doti_find_glyph(block->style.font, ELLIPSIS_CODE, flow->piece.run.glyphs,
                                         &flow->setter.shaper.status)
                             ? ELLIPSIS_CODE
                             : '.';
    const int32_t dots =
        (int32_t)doti_typeset_suffix(&flow->setter, &flow->piece, dot, 0) * doti_suffix_glyphs(dot);
    doti_piece_grow(&flow->piece, flow->piece.run.count, &height);
    held_end = doti_cut_line(
        flow, flow->start.next,
        doti_position_of(block->wrap == DOT_WRAP_VERTICAL ? -1 : flow->room.w - dots));
    line->suffix = dot;
    line->width = doti_position_of(line->width + dots);
    doti_height_add(&line->height, height);
    /* Unwrapped, the next line starts where it would have; and a page must always advance. */
    if (unwrapped || line->count == 0) {
        line->next = whole.next;
        line->count = whole.count;
        line->missing = whole.missing;
        line->status = whole.status;
        line->is_last = whole.is_last;
#if DOT_BIDI
        line->ends_paragraph = whole.ends_paragraph;
        line->right_to_left = whole.right_to_left;
#endif
        doti_height_add(&line->height, whole.height);
    }
    line->is_last = line->is_last || hides_lines;
    return held_end;
}

/* Aligns the line that has been wrapped, and moves `at` past it. False if the page is full. */
DOTI_STAGE bool place_line(doti_flow *flow) {
    const dot_block *block = flow->block;
    const doti_line *line = &flow->line;
    doti_place *at = &flow->at;
    const doti_position height = doti_height_total(line->height);
    at->ended = block->overflow == DOT_OVERFLOW_PAGE && !has_room(flow, at->depth, height);
    if (at->ended)
        return false;
    doti_follow_paragraph(flow);
    const bool at_right = block->align == DOT_ALIGN_START && doti_line_runs_left(flow);
    flow->left =
        aligned(block, at_right ? 2 : doti_halves_across(block->align), flow->room.w, line->width);
    at->characters += line->count;
    at->missing += line->missing;
    at->ended = line->is_last;
    doti_note_fault(&at->status, line->status);
    pass_line(flow, line->next, height);
    return true;
}

bool doti_flow_line(doti_flow *flow) {
    const doti_place *at = &flow->at;
    if (at->ended)
        return false;
    flow->start = (doti_line_start){
        .next = at->next, .lines = at->lines, .characters = at->characters, .depth = at->depth};
#if DOT_BIDI
    flow->start.mixed = at->paragraph.mixed;
#endif
    dot_layout_cache *cache = flow->cache;
    if (!cache || cache->count == 0 || !cache->keeper->recall(flow)) {
        flow->seen = at->next;
        size_t held_end = doti_wrap_line(flow, at->next);
        if (DOT_RICH_BLOCKS && flow->block->overflow == DOT_OVERFLOW_ELLIPSIS)
            held_end = end_in_ellipsis(flow, held_end);
        if (doti_flow_read_failed(flow)) /* perhaps past the break, which it may have moved */
            flow->line.status = DOT_READ_FAILED;
        if (cache && (!DOTI_BULK_PATHS || flow->keeps))
            cache->keeper->keep(flow, held_end);
    }
    return place_line(flow);
}

bool doti_flow_skip(doti_flow *flow) {
    const dot_block *block = flow->block;
    /* The caller's cache can only keep consecutive lines, so none that it may keep is skipped. */
    if (block->wrap != DOT_WRAP_NONE || flow->uneven || flow->at.ended ||
        (block->cache && flow->at.lines <= block->cache->count))
        return false;
    const uint8_t *next = flow->at.next, *end = doti_text_end(block);
    const doti_position height = block->style.font->metrics.line_height;
    if (next == end || !has_room(flow, flow->at.depth + doti_line_step(block, height), height))
        return false;
    next = block->text.encoding->skip_line(next, end);
    if (next)
        pass_line(flow, next, height);
    return next != NULL;
}

/* Lays out all the lines, and returns where the last one ends. */
DOTI_INLINE doti_position depth_of_lines(doti_flow *flow) {
    for (doti_position bottom = 0;;) {
        const doti_position top = flow->at.depth;
        if (doti_flow_skip(flow))
            bottom = top + flow->block->style.font->metrics.line_height;
        else if (doti_flow_line(flow))
            bottom = top + doti_height_total(flow->line.height);
        else
            return bottom;
    }
}

/* Sets where the first line's top lies, which may take laying the lines out. */
DOTI_STAGE void find_top(doti_flow *flow) {
    const dot_block *block = flow->block;
    const uint8_t *first = flow->at.next;
    if (DOTI_BULK_PATHS)
        flow->keeps = true;
    if (block->valign == DOT_VALIGN_BASELINE) {
        flow->top = flow->uneven && doti_flow_line(flow) ? -flow->line.height.ascent
                                                         : -block->style.font->metrics.baseline;
    } else {
        const doti_position depth = depth_of_lines(flow);
        flow->top = aligned(block, doti_halves_down(block->valign), flow->room.h, depth);
    }
    flow->at = (doti_place){.next = first};
    if (DOTI_BULK_PATHS)
        flow->keeps = block->cache != NULL;
}

DOTI_STAGE dot_status check_block(doti_flow *flow) {
    const dot_block *block = flow->block;
    doti_shaper *shaper = &flow->setter.shaper;
    if (!block || !doti_shaper_init(shaper, block->style.font, &block->text) ||
        block->style.scale_x < 0 || block->style.scale_y < 0 || block->start > block->text.size ||
        (block->spacing.tab_stop_count > 0 && !block->spacing.tab_stops) ||
        (block->cache && !block->cache->keeper))
        return DOT_BAD_ARGUMENT;
    if (!doti_is_in_reach(block->rect.x, block->rect.y))
        return DOT_TOO_LARGE;
    flow->at.next = block->start > 0 ? doti_text_start(block) + block->start : shaper->next;
    flow->spans = (doti_span_survey){0, false, false, false};
    if (!DOT_RICH_BLOCKS)
        return doti_block_is_rich(block) ? DOT_NOT_BUILT : DOT_OK;
    const bool sound = block->outline.radius >= 0 && block->outline.radius <= DOT_MAX_OUTLINE &&
                       (!block->ruby || block->ruby->setter) &&
                       (block->span_count == 0 || doti_survey_spans(block, &flow->spans));
    return sound ? DOT_OK : DOT_BAD_ARGUMENT;
}

static void open_cache(doti_flow *flow) {
    flow->cache = flow->block->cache;
    flow->keeps = flow->cache != NULL;
    if (flow->cache)
        flow->cache->keeper->open(flow);
#if DOTI_BULK_PATHS
    if (!flow->cache)
        flow->cache = &flow->own_cache;
#endif
}

/* Sets the view, and the room that the lines have. */
DOTI_STAGE void open_room(doti_flow *flow, doti_view *view, doti_bounds *inner) {
    const dot_block *block = flow->block;
    *inner = doti_box_inner(block);
    *view = doti_view_at(inner->left, inner->top, block->style.scale_x, block->style.scale_y);
    flow->uneven = flow->spans.resize || doti_font_may_grow(block->style.font);
    const dot_point scroll =
        doti_in_columns(block) ? block->writing->turn_flow(flow, view, inner) : block->scroll;
    flow->room.w = fit_axis(&view->x, inner->right, doti_halves_across(block->align), scroll.x);
    flow->room.h = fit_axis(&view->y, inner->bottom, doti_halves_down(block->valign), scroll.y);
}

bool doti_flow_init(doti_flow *flow, const dot_block *block, doti_view *view, doti_bounds *inner) {
    flow->block = flow->setter.block = block;
    flow->at = (doti_place){.ended = true};
    flow->at.status = check_block(flow);
    if (flow->at.status != DOT_OK || block->style.scale_x == 0 || block->style.scale_y == 0)
        return false;
    open_room(flow, view, inner);
    if (doti_has_ruby(block))
        block->ruby->setter->open(flow);
    doti_expect_slots(flow, DOTI_RUN_CAPACITY);
    flow->at.ended = false;
#if DOT_BIDI
    flow->order.paragraph = flow->order.whole_line = NULL;
#endif
    open_cache(flow);
    flow->top = 0;
    if (block->valign != DOT_VALIGN_TOP)
        find_top(flow);
    return true;
}

dot_rect doti_view_rect(const doti_view *view, doti_bounds area) {
    const doti_bounds at = doti_view_map(view, area);
    return (dot_rect){at.left, at.top, doti_clamp((int64_t)at.right - at.left, 0, INT32_MAX),
                      doti_clamp((int64_t)at.bottom - at.top, 0, INT32_MAX)};
}

void doti_rect_to_target(const dot_block *block, dot_rect *rect) {
    if (doti_in_columns(block))
        *rect = (dot_rect){doti_difference(-1 - rect->y, rect->h), rect->x, rect->h, rect->w};
}

dot_point doti_pixel_in_frame(const dot_block *block, dot_point pixel) {
    return block && doti_in_columns(block) ? (dot_point){pixel.y, doti_difference(-2, pixel.x)}
                                           : pixel;
}
