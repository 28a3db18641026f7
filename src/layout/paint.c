/* Each layer is one pass over the lines that show. The first pass lays them out, and the flow keeps
 * what it has room for. */
#include "layout/paint.h"

#include "layout/box.h"
#include "layout/line_reader.h"
#include "layout/merge.h"
#include "layout/order.h"
#include "layout/passes.h"

/* The first target row that shows the row which lies `offset` below a layout position. */
DOTI_STAGE doti_position target_row(const doti_painting *self, doti_position row, int32_t offset) {
    return doti_axis_map(&self->coat.view.y, row + offset);
}

static bool is_above_clip(const doti_painting *self, doti_position bottom) {
#if DOTI_BULK_PATHS
    return target_row(self, bottom, self->margin) <= self->top;
#else
    return target_row(self, bottom, self->margin) <= self->coat.clip.top;
#endif
}

/* Paints the flow's line if it shows, and moves the pen to its end. */
DOTI_STAGE void paint_line(doti_painting *self) {
    doti_flow *flow = &self->flow;
    const doti_line *line = &flow->line;
    self->leading =
        self->leading && is_above_clip(self, doti_line_baseline(flow) + line->height.descent);
    const bool shows = !self->leading && !doti_bounds_are_empty(self->coat.clip);
    const bool paints_pieces = shows && self->kind != DOTI_LAYER_BACKGROUND;
    self->pen = (dot_point){doti_line_end(flow), doti_line_top(flow)};
    if (paints_pieces && doti_has_ruby(flow->block))
        flow->block->ruby->setter->paint(self);
    const bool is_cut = flow->block->reveal <= flow->start.characters + line->shown;
    /* What is revealed of a mixed line may have gaps. */
    const bool fills_pieces = is_cut && doti_line_is_mixed(flow);
    if (paints_pieces || is_cut) {
        doti_line_reader reader;
        if (DOT_RICH_BLOCKS)
            self->covered = flow->left;
        if (DOT_RICH_BLOCKS && flow->block->hook)
            self->posing->cursor = doti_line_cursor(flow);
        for (doti_read_line(&reader, flow, flow->block->reveal); doti_read_piece(&reader);) {
            if (paints_pieces)
                doti_paint_piece(self);
            else if (shows && fills_pieces)
                doti_fill_behind_piece(self, flow->block->style.background);
        }
        self->pen.x = reader.pen;
    }
    const doti_position right = doti_line_runs_left(flow) ? flow->left + line->width : self->pen.x;
    if (shows && !paints_pieces && !fills_pieces)
        doti_fill_across(self, flow->left, right, flow->block->style.background);
}

/* Passes over the lines that it can tell are hidden. False if no more can show. */
DOTI_STAGE bool skip_hidden_lines(doti_painting *self) {
    doti_flow *flow = &self->flow;
    const dot_block *block = flow->block;
    while (!flow->at.ended && flow->at.characters <= block->reveal) {
        const doti_position top = doti_next_line_top(flow);
        if (self->leading) {
            self->first = flow->at;
            doti_flow_let_go(flow);
        }
        const bool below = target_row(self, top, -self->margin) >= self->coat.clip.bottom;
        const bool counts = block->reveal != DOT_REVEAL_ALL || (DOT_RICH_BLOCKS && block->hook);
        if (!below && !(self->leading && !counts &&
                        is_above_clip(self, top + block->style.font->metrics.line_height) &&
                        doti_flow_skip(flow)))
            return true;
        self->pen = (dot_point){0, top};
        if (below)
            break;
    }
    return false;
}

static void paint_lines(doti_painting *self) {
    while (skip_hidden_lines(self) && doti_flow_line(&self->flow))
        paint_line(self);
}

/* Paints the passes from `pass` up to `end`. */
static void paint_passes(doti_painting *self, uint8_t pass, unsigned end) {
    for (self->pass = pass; doti_start_block_pass(self, end);)
        paint_lines(self);
}

#if DOTI_BULK_PATHS
/* Paints with a merger, and narrows the clip to what that has not painted. */
DOTI_NOINLINE doti_merge_outcome paint_merged(doti_painting *self) {
    doti_merger merger;
    if (!doti_merge_start(&merger, self, self->margin))
        return (doti_merge_outcome){.gave_up = true};
    self->kind = DOTI_LAYER_SHADOW;
    self->layer = (dot_shadow){0, 0, DOT_WHITE};
    doti_rewind_flow(self);
    paint_lines(self);
    return doti_merge_finish(&merger);
}

/* Paints all that a merger does, and returns the pass after that. Lines that are too wide for one
 * are merged in parts, and what does not suit it goes layer by layer. */
static uint8_t paint_merged_or_not(doti_painting *self) {
    const uint8_t end = doti_merges_text(self->flow.block) ? DOTI_PASS_UNDERLINE : DOTI_PASS_TEXT;
    doti_bounds *clip = &self->coat.clip;
    const doti_bounds whole = *clip;
    const doti_merge_outcome outcome = paint_merged(self);
    const int32_t top = clip->top;
    for (bool more = outcome.gave_up; more; clip->left = clip->right) {
        *clip = (doti_bounds){clip->left, top, whole.right, whole.bottom};
        if (outcome.width > 0)
            clip->right = doti_clamp((int64_t)clip->left + outcome.width, clip->left, whole.right);
        more = clip->right < whole.right;
        self->coat.blend = DOT_BLEND_ALPHA;
        if (outcome.width <= 0 || paint_merged(self).gave_up)
            paint_passes(self, DOTI_PASS_SHADOWS, end);
    }
    *clip = whole;
    return end;
}
#endif

static void paint_all_layers(doti_painting *self) {
    uint8_t pass = DOTI_PASS_BACKGROUND;
    doti_plan_layers(self);
#if DOTI_BULK_PATHS
    if (self->effects) {
        if (doti_has_background_pass(self) || self->flow.spans.backgrounds)
            paint_passes(self, pass, DOTI_PASS_SHADOWS);
        pass = paint_merged_or_not(self);
    }
#endif
    paint_passes(self, pass, DOTI_PASS_END);
    doti_note_fault(&self->status,
                    doti_flow_read_failed(&self->flow) ? DOT_READ_FAILED : self->flow.at.status);
    self->pen.x = doti_map_position(&self->coat.view.x, (doti_position)self->pen.x);
    self->pen.y = doti_map_position(&self->coat.view.y, (doti_position)self->pen.y);
}

/* Apart, so that other blocks need no stack for a pose. */
DOTI_STAGE void paint_hooked_layers(doti_painting *self) {
    doti_posing posing;
    self->posing = &posing;
    paint_all_layers(self);
    self->posing = NULL;
}

static void paint_layers(doti_painting *self) {
    if (DOT_RICH_BLOCKS && self->flow.block->hook)
        paint_hooked_layers(self);
    else
        paint_all_layers(self);
}

DOTI_INLINE void paint_whole_block(doti_painting *self, const dot_block *block,
                                   doti_painter *painter) {
    self->painter = painter;
    self->pen = block ? (dot_point){block->rect.x, block->rect.y} : (dot_point){0, 0};
    const bool has_lines = doti_flow_init(&self->flow, block, &self->coat.view, &self->coat.clip);
    self->status = self->flow.at.status;
    if (!block || self->status != DOT_OK)
        return;
    doti_paint_box(block, painter);
    if (has_lines && doti_in_columns(block))
        block->writing->paint(self, paint_layers);
    else if (has_lines)
        paint_layers(self);
}

#if DOTI_BULK_PATHS
/* Whether its painting goes deep into the stack: with bit strips, readings or turning. */
static bool paints_deeply(const dot_block *block, const doti_painter *painter) {
    const bool strips = doti_has_outline(block) || block->gradient.on;
    return doti_has_ruby(block) || painter->turns_glyphs ||
           (painter->takes_strips && (strips || !painter->stencils));
}

DOTI_NOINLINE void paint_in_memory(doti_painting *self, const dot_block *block,
                                   doti_painter *painter, void *memory, size_t size) {
    doti_flow_lend(&self->flow, memory, size);
    paint_whole_block(self, block, painter);
    self->flow.own_cache.bytes = NULL;
}

DOTI_NOINLINE void paint_keeping_much(doti_painting *self, const dot_block *block,
                                      doti_painter *painter) {
    doti_flow_memory memory;
    paint_in_memory(self, block, painter, &memory, sizeof memory);
}

/* This still holds a long line, so that one pass shapes it only once. */
DOTI_NOINLINE void paint_keeping_little(doti_painting *self, const dot_block *block,
                                        doti_painter *painter) {
    uint8_t memory[sizeof(doti_flow_memory) / 3];
    paint_in_memory(self, block, painter, memory, sizeof memory);
}
#endif

void doti_run_painting(doti_painting *self, const dot_block *block, doti_painter *painter) {
#if DOTI_BULK_PATHS
    if (block && paints_deeply(block, painter))
        paint_keeping_little(self, block, painter);
    else
        paint_keeping_much(self, block, painter);
#else
    paint_whole_block(self, block, painter);
#endif
}
