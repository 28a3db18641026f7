/* Queries about a block as a whole, and about its lines. */
#include "layout/line_reader.h"
#include "layout/typeset.h"

#include <dotblit/query.h>

static doti_bounds line_advance(const doti_flow *flow) {
    return doti_line_area(flow, flow->line.left, flow->line.left + doti_max(flow->line.width, 0));
}

static dot_point scroll_range(const doti_flow *flow, dot_rect advance) {
    const dot_point scroll = flow->block->scroll;
    const int64_t right = (int64_t)advance.x + advance.w + scroll.x - flow->inner.right;
    const int64_t bottom = (int64_t)advance.y + advance.h + scroll.y - flow->inner.bottom;
    return (dot_point){doti_clamp(right, 0, INT32_MAX), doti_clamp(bottom, 0, INT32_MAX)};
}

dot_block_extent dot_measure_block(const dot_block *block) {
    if (!block)
        return (dot_block_extent){.status = DOT_BAD_ARGUMENT, .finished = true};
    doti_flow flow;
    if (!doti_flow_init(&flow, block))
        return (dot_block_extent){
            .status = flow.shaper.status, .next = block->text.size, .finished = true};
    doti_bounds advance = DOTI_NO_BOUNDS, ink = DOTI_NO_BOUNDS;
    while (doti_flow_line(&flow)) {
        doti_bounds_add(&advance, line_advance(&flow));
        for (doti_line_reader reader = doti_read_line(&flow, SIZE_MAX); doti_read_piece(&reader);)
            doti_run_add_ink(&reader.piece->run, &ink);
    }
    dot_block_extent extent = {.status = flow.shaper.status,
                               .advance = doti_flow_rect(&flow, advance),
                               .ink = doti_rect_of(doti_view_map(&flow.view, ink)),
                               .lines = flow.lines,
                               .missing = flow.shaper.missing,
                               .characters = flow.characters,
                               .next = doti_flow_offset(&flow, flow.shaper.next),
                               .finished = flow.shaper.next == flow.shaper.end};
    extent.max_scroll = scroll_range(&flow, extent.advance);
    return extent;
}

bool dot_block_next_page(dot_block *block) {
    const dot_block_extent extent = dot_measure_block(block);
    if (!extent.finished)
        block->start = extent.next;
    return !extent.finished;
}

static dot_line describe_line(const doti_flow *flow) {
    const doti_line *line = &flow->line;
    const uint8_t *end = line->start.next;
    for (size_t i = 0; i < line->shown; i++)
        doti_step(&line->start, &end);
    const size_t offset = doti_flow_offset(flow, line->start.next);
    return (dot_line){offset, doti_flow_offset(flow, end) - offset, line->first, line->shown,
                      doti_flow_rect(flow, line_advance(flow))};
}

size_t dot_block_lines(const dot_block *block, dot_line *lines, size_t capacity) {
    doti_flow flow;
    if (!block || !doti_flow_init(&flow, block))
        return 0;
    while (lines && flow.lines < capacity && doti_flow_line(&flow))
        lines[flow.line.number] = describe_line(&flow);
    while (doti_flow_skip(&flow) || doti_flow_line(&flow))
        continue;
    return flow.lines;
}
