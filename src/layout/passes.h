/* Which layers a block has, and their order. Each is painted in one pass over its lines. */
#ifndef DOTI_LAYOUT_PASSES_H
#define DOTI_LAYOUT_PASSES_H

#include "base/color.h"
#include "layout/layer.h"

/* The passes that a block may need, in painting order. */
enum {
    DOTI_PASS_BACKGROUND,
    DOTI_PASS_SPAN_BACKGROUNDS,
    DOTI_PASS_SHADOWS, /* for each, its rings and then its glyphs */
    DOTI_PASS_OUTLINE = DOTI_PASS_SHADOWS + 2 * DOT_MAX_SHADOWS,
    DOTI_PASS_TEXT,
    DOTI_PASS_UNDERLINE,
    DOTI_PASS_END
};

static inline bool doti_has_outline(const dot_block *block) {
    return block->outline.radius > 0 ||
           (block->outline.font && (!doti_in_columns(block) || doti_outline_radius(block) > 0));
}

static inline bool doti_has_background_pass(const doti_painting *self) {
    return !self->paper && doti_alpha(self->flow.block->style.background) > 0;
}

/* Goes back to the first line that may show. */
DOTI_INLINE void doti_rewind_flow(doti_painting *self) {
    doti_note_fault(&self->status, self->flow.at.status);
    self->flow.at = self->first;
    self->leading = true;
}

/* Sets what all the passes share: the clip, the paper, and how far a layer may reach past a line.
 */
DOTI_APART void doti_plan_layers(doti_painting *self);

/* Readies the next pass that the block needs. False if there is none before `end`. */
DOTI_APART bool doti_start_block_pass(doti_painting *self, unsigned end);

#endif
