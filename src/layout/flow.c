#include "layout/flow.h"

#include "base/fault.h"
#include "layout/box.h"
#include "layout/spans.h"
#include "layout/typeset.h"
#include "layout/wrap.h"

/* Anchors an axis at the start of a room of `pixels`, and returns how many whole layout pixels
 * that holds. What is left over goes before them, by `halves` halves. */
static int32_t fit_axis(doti_axis *axis, int64_t pixels, int32_t halves, int32_t scroll) {
    const int64_t fitting =
        axis->scale == DOT_ONE || pixels == 0 ? pixels : (pixels * 65536 + 32768) / axis->scale;
    const int32_t room = doti_clamp(fitting, 0, DOTI_LAYOUT_LIMIT / 2);
    const int64_t spare = axis->anchor + pixels - doti_edge(axis, room);
    axis->anchor = doti_saturate(axis->anchor + spare * halves / 2 - scroll);
    return room;
}

/* Where something of `size` starts in a room: at its start, middle or end for 0, 1 or 2 halves. */
static int32_t aligned(const dot_block *block, int32_t halves, int32_t room, int32_t size) {
    size = doti_max(size, 0);
    const int32_t start = halves == 0 ? 0 : halves == 1 ? room / 2 - size / 2 : room - size;
    return block->overflow == DOT_OVERFLOW_SCROLL ? doti_max(start, 0) : start;
}

static int32_t halves_across(const dot_block *block) {
    return block->align == DOT_ALIGN_CENTER ? 1 : block->align == DOT_ALIGN_RIGHT ? 2 : 0;
}

static int32_t halves_down(const dot_block *block) {
    return block->valign == DOT_VALIGN_MIDDLE ? 1 : block->valign == DOT_VALIGN_BOTTOM ? 2 : 0;
}

static size_t lines_that_fit(const doti_flow *flow) {
    const dot_block *block = flow->block;
    const bool whole =
        block->overflow == DOT_OVERFLOW_ELLIPSIS || block->overflow == DOT_OVERFLOW_PAGE;
    if (!whole || flow->step == 0)
        return SIZE_MAX;
    const int32_t spare = flow->room.h - block->style.font->metrics.line_height;
    const uint32_t lines = (uint32_t)(doti_max(spare, 0) / flow->step) + 1;
    return (size_t)lines == lines ? (size_t)lines : SIZE_MAX;
}

static int32_t first_top(doti_flow *flow) {
    const dot_block *block = flow->block;
    const dot_font_metrics *metrics = &block->style.font->metrics;
    if (halves_down(block) == 0)
        return block->valign == DOT_VALIGN_BASELINE ? -metrics->baseline : 0;
    while (doti_flow_skip(flow) || doti_flow_line(flow))
        continue;
    const int32_t height = doti_flow_next_top(flow) - flow->step + metrics->line_height;
    doti_flow_rewind(flow);
    return aligned(block, halves_down(block), flow->room.h, height);
}

void doti_flow_rewind(doti_flow *flow) {
    const dot_block *block = flow->block;
    flow->ended = !doti_shaper_init(&flow->shaper, block->style.font, &block->text);
    if (!flow->ended && block->start > 0 && block->start <= block->text.size)
        flow->shaper.next = (const uint8_t *)block->text.bytes + block->start;
    flow->lines = flow->characters = 0;
    flow->likely_count = DOTI_RUN_CAPACITY;
}

bool doti_flow_init(doti_flow *flow, const dot_block *block) {
    const dot_style *style = &block->style;
    const dot_spacing *spacing = &block->spacing;
    flow->block = block;
    doti_flow_rewind(flow);
    if (style->scale_x < 0 || style->scale_y < 0 || block->start > block->text.size ||
        !doti_spans_are_in_order(block) || (spacing->tab_stop_count > 0 && !spacing->tab_stops))
        flow->shaper.status = DOT_BAD_ARGUMENT;
    flow->ended = flow->shaper.status != DOT_OK || style->scale_x == 0 || style->scale_y == 0;
    if (flow->ended)
        return false;

    const doti_bounds inner = flow->inner = doti_box_inner(block);
    flow->view = doti_view_at(inner.left, inner.top, style->scale_x, style->scale_y);
    flow->room.w = fit_axis(&flow->view.x, (int64_t)inner.right - inner.left, halves_across(block),
                            block->scroll.x);
    flow->room.h = fit_axis(&flow->view.y, (int64_t)inner.bottom - inner.top, halves_down(block),
                            block->scroll.y);
    const int64_t step = (int64_t)style->font->metrics.line_height * spacing->line >> 16;
    flow->step = doti_clamp(step + spacing->leading, 0, DOTI_LAYOUT_LIMIT);
    flow->line_limit = lines_that_fit(flow);
    dot_glyph glyph;
    const bool masked =
        block->password.on && dot_font_glyph(style->font, block->password.mask, &glyph);
    flow->mask = masked ? block->password.mask : '*';
    flow->top = 0;
    flow->top = first_top(flow);
    return true;
}

/* Counts a line, and sees whether another may follow. */
static void pass_line(doti_flow *flow) {
    flow->lines++;
    flow->ended = flow->ended || flow->lines == flow->line_limit;
    if (!flow->ended && (int64_t)flow->lines * flow->step >= DOTI_LAYOUT_LIMIT) {
        flow->ended = true;
        doti_note_fault(&flow->shaper.status, DOT_TOO_LARGE);
    }
}

bool doti_flow_skip(doti_flow *flow) {
    if (flow->ended || flow->block->wrap != DOT_WRAP_NONE || !doti_shaper_skip_line(&flow->shaper))
        return false;
    pass_line(flow);
    return true;
}

/* Lays the line out again, with room for an ellipsis. */
DOTI_NOINLINE void end_in_ellipsis(doti_flow *flow) {
    doti_line *line = &flow->line;
    const dot_wrap wrap = flow->block->wrap;
    const doti_shaper whole = flow->shaper;
    const size_t count = line->count;
    const int32_t dots = doti_typeset_ellipsis(flow, &flow->pieces[0].run, 0);
    doti_cut_line(flow, wrap == DOT_WRAP_VERTICAL ? -1 : flow->room.w - dots);
    line->cut = true;
    line->width = line->text_width + dots;
    /* Unwrapped, the next line starts where it would have; and a page must always advance. */
    if (wrap == DOT_WRAP_NONE || line->count == 0) {
        flow->shaper = whole;
        line->count = count;
    }
}

bool doti_flow_line(doti_flow *flow) {
    if (flow->ended)
        return false;
    const dot_block *block = flow->block;
    doti_shaper *shaper = &flow->shaper;
    doti_line *line = &flow->line;
    doti_shaper_start_line(shaper);
    line->start = *shaper;
    line->number = flow->lines;
    line->first = flow->characters;
    line->top = doti_flow_next_top(flow);
    doti_wrap_line(flow);
    line->cut = false;
    line->width = line->text_width;
    if (block->overflow == DOT_OVERFLOW_ELLIPSIS &&
        ((block->wrap == DOT_WRAP_NONE && line->width > flow->room.w) ||
         (flow->lines + 1 == flow->line_limit && shaper->next != shaper->end)))
        end_in_ellipsis(flow);
    line->left = aligned(block, halves_across(block), flow->room.w, line->width);
    flow->characters += line->count;
    flow->ended = shaper->next == shaper->end && !shaper->line_ended;
    pass_line(flow);
    return true;
}

dot_rect doti_flow_rect(const doti_flow *flow, doti_bounds area) {
    const doti_bounds at = doti_view_map(&flow->view, area);
    return (dot_rect){at.left, at.top, doti_clamp((int64_t)at.right - at.left, 0, INT32_MAX),
                      doti_clamp((int64_t)at.bottom - at.top, 0, INT32_MAX)};
}
