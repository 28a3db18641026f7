/* Where layout hands over to columns and to ruby. Both are reached through pointers in the block,
 * so that a program links them only if it names them. */
#ifndef DOTI_LAYOUT_EXTENSIONS_H
#define DOTI_LAYOUT_EXTENSIONS_H

#include "base/run.h"
#include "base/stack.h"

#include <dotblit/block.h>
#include <dotblit/ruby.h>

struct doti_flow;
struct doti_painting;
struct doti_piece;
struct doti_typesetter;

/* Paints all the layers of a block's text, and sets the painting's pen and status. */
typedef void doti_paint_text(struct doti_painting *painting);

/* A copy of a column's run in which the upright glyphs have been turned to lie along the line, and
 * the memory for their turned bits. */
typedef struct doti_laid_run {
    doti_run run;
    uint8_t bits[DOTI_STACK_BUFFER(5120)];
} doti_laid_run;

/* Columns are laid out as lines in a frame that is turned by a quarter: its x runs down the target,
 * and its y to the left. A flow's view and `inner` are in that frame too. */
struct dot_writing {
    /* Turns a flow's view and `inner` into the frame, and tells it if columns may grow. Returns the
     * block's scroll there. */
    dot_point (*turn_flow)(struct doti_flow *flow, doti_view *view, doti_bounds *inner);
    /* Stands up the glyphs of a piece that has been shaped, and is yet to be spaced and placed. */
    void (*stand)(struct doti_typesetter *setter, struct doti_piece *piece);
    /* Calls `paint` with a painter that turns the frame back. */
    void (*paint)(struct doti_painting *painting, doti_paint_text *paint);
    /* doti_find_block_bounds, for labels. */
    dot_status (*bounds)(const dot_block *block, dot_rect *bounds);
#if DOTI_BULK_PATHS
    /* Turns a run's upright glyphs to how they lie in the frame, for a merger. False unless they
     * are 1 bit deep, and fit. */
    bool (*lay_down)(const doti_run *run, doti_laid_run *laid);
#endif
};

struct dot_ruby_setter {
    /* Tells a new flow that its lines may differ, and how far readings may reach past them. */
    void (*open)(struct doti_flow *flow);
    /* doti_typeset, which also widens bases and glues their slots together. */
    bool (*typeset)(struct doti_typesetter *setter, struct doti_piece *piece, size_t limit);
    /* Makes room above the flow's line, which starts at `from`, for any readings that it has. */
    void (*grow)(struct doti_flow *flow, const uint8_t *from);
    /* These two come before the flow's line is read, and leave it so that it can be. One paints
     * its readings in the painting's layer, and the other adds them to `ink`. */
    void (*paint)(struct doti_painting *painting);
    void (*add_ink)(struct doti_flow *flow, doti_bounds *ink);
    /* Hashes into a cache's check all that ruby does to a line that has read these bytes. */
    uint32_t (*hash)(uint32_t check, const dot_block *block, size_t offset, size_t size);
    dot_status (*bounds)(const dot_block *block, dot_rect *bounds); /* as above */
};

static inline bool doti_in_columns(const dot_block *block) {
    return DOT_RICH_BLOCKS && block->writing;
}

static inline bool doti_has_ruby(const dot_block *block) {
    return DOT_RICH_BLOCKS && block->ruby;
}

#endif
