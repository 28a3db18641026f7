/* The merger paints 1-bit text with its outline and shadows, or its gradient, in one pass instead
 * of one for each layer. Only where DOTI_BULK_PATHS.
 *
 * It turns each run into a bit strip, and paints all the layers of the rows that no later line
 * reaches. It gives up at a glyph that does not suit it, or when it has no more room, and leaves
 * the rows below to its caller. */
#ifndef DOTI_LAYOUT_MERGE_H
#define DOTI_LAYOUT_MERGE_H

#include "base/color.h"
#include "base/stack.h"
#include "layout/layer.h"
#include "layout/strip_layers.h"

typedef struct doti_merge_outcome {
    bool gave_up;
    int32_t width; /* 0, or else it ran out of room, and lines this many target pixels wide should
                      fit */
} doti_merge_outcome;

typedef struct doti_merger {
    doti_painter collector; /* stands in for the painter during the pass */
    doti_painting *painting;
    doti_strip_layers layers; /* the rows above their `shown` have been painted */
    doti_strip_use use;
    doti_bounds reach; /* of the layers, from a pixel of ink */
    int32_t margin;    /* of the layers, from a line */
    int32_t line_top;
    bool hides_ink; /* the layers count on the text being opaque */
    doti_merge_outcome outcome;

    doti_run gathered; /* what spans or a hook have split into runs too short for a strip each */
    size_t count;
    doti_bit_strip strips[24]; /* those that reach the rows to come, in order within `words` */
    uint16_t words[DOTI_STACK_BUFFER(10240)];
} doti_merger;

/* Whether the text, but for its spans, replaces the pixels under its ink. */
static inline bool doti_is_opaque_text(const dot_block *block) {
    return block->blend == DOT_BLEND_ALPHA && doti_alpha(block->style.color) == 255 &&
           (!block->gradient.on || doti_alpha(block->gradient.bottom) == 255);
}

/* Whether a merger paints the text too, and not only what lies behind it. */
static inline bool doti_merges_text(const dot_block *block) {
    return block->span_count == 0 && !block->hook && !block->gradient.on &&
           block->blend == DOT_BLEND_ALPHA;
}

/* False if the block does not suit it. Otherwise paint the text once as an opaque shadow that is
 * not moved, and finish. `margin` is the most rows by which any layer reaches above a line. */
bool doti_merge_start(doti_merger *self, doti_painting *painting, int32_t margin);

/* Takes what it has painted off the top of the painting's clip. */
doti_merge_outcome doti_merge_finish(doti_merger *self);

/* The colour of a row, counted from the top of its line. */
typedef dot_color doti_row_color_of(const doti_painting *painting, int32_t row);

/* Paints a run with the painting's coat, in opaque colours that change from row to row. False if it
 * does not suit: then it may have stamped a part, which can be painted again. */
bool doti_merge_gradient(const doti_painting *painting, const doti_run *run,
                         doti_row_color_of *color_of);

#endif
