/* Queries about a block as a whole, and about its lines. */
#include "layout/line_reader.h"
#include "layout/pose.h"

#include <dotblit/query.h>

static doti_bounds line_advance(const doti_flow *flow) {
    return doti_line_area(flow, flow->left, flow->left + doti_max(flow->line.width, 0));
}

/* Between the target and the frame of columns, distances only change places. */
static dot_point swap_in_columns(const dot_block *block, dot_point distance) {
    return doti_in_columns(block) ? (dot_point){distance.y, distance.x} : distance;
}

static dot_point scroll_range(const dot_block *block, const doti_bounds *inner, dot_rect advance) {
    const dot_point scroll = swap_in_columns(block, block->scroll);
    const int64_t right = (int64_t)advance.x + advance.w + scroll.x - inner->right;
    const int64_t bottom = (int64_t)advance.y + advance.h + scroll.y - inner->bottom;
    return swap_in_columns(
        block, (dot_point){doti_clamp(right, 0, INT32_MAX), doti_clamp(bottom, 0, INT32_MAX)});
}

/* Adds the flow's line. Its advance goes as far as the pen does, so that the text fits a box of its
 * own measure even where kerning takes the pen back. */
static void measure_flowed_line(doti_flow *flow, doti_bounds *advance, doti_bounds *ink) {
    doti_bounds area = line_advance(flow);
    if (doti_has_ruby(flow->block))
        flow->block->ruby->setter->add_ink(flow, ink);
    doti_line_reader reader;
    for (doti_read_line(&reader, flow, SIZE_MAX); doti_read_piece(&reader);) {
        area.right = doti_run_reach(&flow->piece.run, area.right);
        doti_piece_add_ink(&flow->piece, ink);
    }
    doti_bounds_add(advance, area);
}

dot_block_extent dot_measure_block(const dot_block *block) {
    doti_flow flow;
    doti_view view;
    doti_bounds inner;
    doti_flow_memory memory;
    doti_flow_lend(&flow, &memory, sizeof memory);
    const doti_place *at = &flow.at;
    if (!doti_flow_init(&flow, block, &view, &inner))
        return (dot_block_extent){
            .status = at->status, .next = block ? block->text.size : 0, .finished = true};
    doti_bounds advance = DOTI_NO_BOUNDS, ink = DOTI_NO_BOUNDS;
    while (doti_flow_line(&flow))
        measure_flowed_line(&flow, &advance, &ink);
    dot_block_extent extent = {.status = at->status,
                               .advance = doti_view_rect(&view, advance),
                               .ink = doti_rect_of(doti_view_map(&view, ink)),
                               .lines = at->lines,
                               .missing = at->missing,
                               .characters = at->characters,
                               .next = doti_text_offset(block, at->next),
                               .finished = at->next == doti_text_end(block)};
    extent.max_scroll = scroll_range(block, &inner, extent.advance);
    doti_rect_to_target(block, &extent.advance);
    if (!dot_rect_is_empty(extent.ink))
        doti_rect_to_target(block, &extent.ink);
    return extent;
}

bool dot_block_next_page(dot_block *block) {
    doti_flow flow;
    doti_view view;
    doti_bounds inner;
    doti_flow_memory memory;
    doti_flow_lend(&flow, &memory, sizeof memory);
    if (!doti_flow_init(&flow, block, &view, &inner))
        return false;
    while (doti_flow_line(&flow))
        continue;
    if (flow.at.next == doti_text_end(block))
        return false;
    block->start = doti_text_offset(block, flow.at.next);
    return true;
}

static dot_line describe_line(const doti_flow *flow, const doti_view *view) {
    doti_text_cursor end = doti_line_cursor(flow);
    for (size_t i = 0; i < flow->line.shown; i++)
        doti_pass_character(flow->block, &end);
    const size_t offset = doti_text_offset(flow->block, flow->start.next);
    dot_line line = {offset, doti_text_offset(flow->block, end.next) - offset,
                     flow->start.characters, flow->line.shown,
                     doti_view_rect(view, line_advance(flow))};
    doti_rect_to_target(flow->block, &line.advance);
    return line;
}

size_t dot_block_lines(const dot_block *block, dot_line *lines, size_t capacity) {
    doti_flow flow;
    doti_view view;
    doti_bounds inner;
    doti_flow_memory memory;
    doti_flow_lend(&flow, &memory, sizeof memory);
    if (!doti_flow_init(&flow, block, &view, &inner))
        return 0;
    while (lines && flow.at.lines < capacity && doti_flow_line(&flow))
        lines[flow.start.lines] = describe_line(&flow, &view);
    while (doti_flow_skip(&flow) || doti_flow_line(&flow))
        continue;
    return flow.at.lines;
}
