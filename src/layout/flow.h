/* Flows a block's text into lines, one at a time and in constant memory. Painting, measuring and
 * every query read this one layout. */
#ifndef DOTI_LAYOUT_FLOW_H
#define DOTI_LAYOUT_FLOW_H

#include "layout/paragraph.h"

/* Whether its text is cut off at the padding. */
static inline bool doti_block_clips(const dot_block *block) {
    return block->overflow == DOT_OVERFLOW_CLIP || block->overflow == DOT_OVERFLOW_SCROLL;
}

static inline bool doti_block_has_shadows(const dot_block *block) {
    dot_color colors = 0;
    for (size_t i = 0; i < DOT_MAX_SHADOWS; i++)
        colors |= block->shadows[i].color;
    return colors >> 24 > 0;
}

/* From the top of a line of this height to the next one's. */
static inline doti_position doti_line_step(const dot_block *block, doti_position height) {
    const doti_axis spacing = {0, block->spacing.line, 0};
    const doti_position most = DOTI_LAYOUT_LIMIT / 2;
    const doti_position rows =
        DOT_FAST_PATHS && spacing.scale == DOT_ONE ? height : doti_map_position(&spacing, height);
    const int32_t step =
        doti_max(doti_min(doti_max(rows, -most), most) + block->spacing.leading, 0);
    return (doti_position)(DOT_SHORT_POSITIONS ? doti_min(step, DOTI_LAYOUT_LIMIT) : step);
}

/* Whether a block asks for what DOT_RICH_BLOCKS leaves out. */
static inline bool doti_block_is_rich(const dot_block *block) {
    return doti_block_has_shadows(block) || block->span_count > 0 || block->hook ||
           block->outline.font || block->outline.radius || block->underline.thickness > 0 ||
           block->gradient.on || block->password.on || block->overflow == DOT_OVERFLOW_ELLIPSIS ||
           block->writing || block->ruby;
}

/* Whether its spacing leaves a font's cells whole, and none over another. */
static inline bool doti_spacing_keeps_cells(const dot_block *block) {
    const doti_position height = block->style.font->metrics.line_height;
    return block->spacing.tracking == 0 && block->spacing.space_width < 0 &&
           doti_line_step(block, height) >= height;
}

/* Comes before doti_flow_init. Where DOTI_BULK_PATHS, a block with no cache keeps what it can of
 * its layout in this memory, which may be NULL. */
DOTI_INLINE void doti_flow_lend(doti_flow *flow, void *memory, size_t size) {
#if DOTI_BULK_PATHS
    dot_layout_cache_init(&flow->own_cache, memory, size);
#else
    (void)flow, (void)memory, (void)size;
#endif
}

/* False, with no lines, if the scale is not above 0 or `at.status` tells of a fault. The block may
 * be NULL. Otherwise it stores how layout pixels map to the target's, and the target pixels inside
 * the padding. */
bool doti_flow_init(doti_flow *flow, const dot_block *block, doti_view *view, doti_bounds *inner);

/* Lays out the line that starts at `at`, and moves that past it. False if there is none. To read
 * lines again, put an earlier place in `at`; `keeps` makes that cheap. */
bool doti_flow_line(doti_flow *flow);

/* Passes over the next line unread, and so uncounted in `characters`. False, with no change, if it
 * must be laid out instead. */
bool doti_flow_skip(doti_flow *flow);

/* Whether any look-up has failed to read its font, since the flow's init. */
static inline bool doti_flow_read_failed(const doti_flow *flow) {
    return flow->setter.shaper.status == DOT_READ_FAILED;
}

/* Promises not to go back before `at`, which makes room to keep later lines. */
static inline void doti_flow_let_go(doti_flow *flow) {
#if DOTI_BULK_PATHS
    dot_layout_cache *own = &flow->own_cache;
    if (own->first + own->count <= flow->at.lines)
        own->count = own->used = own->held = 0;
#else
    (void)flow;
#endif
}

/* Fills the flow's piece with at most `slots` more of its line, placed from the line's start. They
 * come from where `held` says, which it advances, or else from the typesetter. */
DOTI_INLINE void doti_fetch_piece(doti_flow *flow, size_t *held, doti_typesetter *setter,
                                  size_t slots) {
    if (!DOTI_HOLDS_PIECES || *held == DOTI_NOT_HELD)
        doti_typeset(setter, &flow->piece, slots);
    else if (*held != DOTI_HELD_IN_PIECE)
        flow->cache->keeper->load(flow, held);
    if (DOTI_HOLDS_PIECES && flow->piece.run.count > slots)
        flow->piece.run.count = slots;
}

static inline doti_position doti_line_top(const doti_flow *flow) {
    return flow->top + flow->start.depth;
}

static inline doti_position doti_next_line_top(const doti_flow *flow) {
    return flow->top + flow->at.depth;
}

static inline doti_position doti_line_baseline(const doti_flow *flow) {
    return doti_line_top(flow) + flow->line.height.ascent;
}

/* The line's height, between two layout positions. */
static inline doti_bounds doti_line_area(const doti_flow *flow, doti_position left,
                                         doti_position right) {
    return (doti_bounds){left, doti_line_top(flow), right,
                         doti_line_baseline(flow) + flow->line.height.descent};
}

/* Where the underline of a span, or with NULL of other text, lies. It is empty if there is none. */
static inline doti_bounds doti_underline_area(const doti_flow *flow, const dot_span *span,
                                              doti_position left, doti_position right) {
    const dot_underline *underline = &flow->block->underline;
    const int32_t bottom = doti_line_baseline(flow) +
                           doti_height_of(flow->block->style.font).descent + underline->offset;
    const int32_t thickness = doti_max(underline->thickness, span && span->underline ? 1 : 0);
    return (doti_bounds){left, bottom - thickness, right, bottom};
}

/* A layout area in target pixels. Unlike an empty dot_rect, one of no width keeps its place. */
dot_rect doti_view_rect(const doti_view *view, doti_bounds area);

/* In columns, a flow's target pixels are those of its frame. These two cross to and from the real
 * target, as a query starts and ends. */
void doti_rect_to_target(const dot_block *block, dot_rect *rect);
dot_point doti_pixel_in_frame(const dot_block *block, dot_point pixel);

#endif
