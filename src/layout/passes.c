#include "layout/passes.h"

static int32_t magnitude(int32_t value) {
    return value < 0 ? -value : value;
}

static int32_t layer_margin(const doti_flow *flow, bool effects) {
    const dot_block *block = flow->block;
    int32_t glyphs = doti_overshoot(block->style.font), shadows = 0;
    if (!DOT_RICH_BLOCKS)
        return glyphs;
    glyphs = doti_max(glyphs, flow->spans.overshoot) + doti_outline_radius(block);
    if (doti_outline_font(block)) {
        const dot_font_metrics *rings = &block->outline.font->metrics;
        const doti_height line = doti_height_of(block->style.font);
        glyphs =
            doti_max(glyphs, doti_max(-rings->top - line.ascent, rings->bottom - line.descent));
    }
    for (size_t i = 0; effects && i < DOT_MAX_SHADOWS; i++)
        if (block->shadows[i].color)
            shadows = doti_max(shadows, magnitude(doti_shadow_of(block, i).y));
    const dot_underline *line = &block->underline;
    const int32_t underline = doti_max(line->offset, doti_max(line->thickness, 1) - line->offset -
                                                         block->style.font->metrics.line_height);
    return doti_max(glyphs + shadows + (block->hook ? doti_max(block->hook_reach, 0) : 0),
                    underline);
}

static bool has_underlines(const doti_flow *flow) {
    return DOT_RICH_BLOCKS && (flow->block->underline.thickness > 0 || flow->spans.underlines);
}

/* choose_pass, among those between the background and the text. DOTI_PASS_TEXT if none is left. */
DOTI_INLINE unsigned choose_effect(doti_painting *self, unsigned pass) {
    const dot_block *block = self->flow.block;
    self->kind = DOTI_LAYER_SPAN_BACKGROUNDS;
    if (pass <= DOTI_PASS_SPAN_BACKGROUNDS && self->flow.spans.backgrounds)
        return DOTI_PASS_SPAN_BACKGROUNDS;
    unsigned shadow = pass < DOTI_PASS_SHADOWS ? 0 : (pass - DOTI_PASS_SHADOWS) / 2;
    while (shadow < DOT_MAX_SHADOWS && doti_alpha(block->shadows[shadow].color) == 0)
        shadow++;
    const unsigned ring_pass = DOTI_PASS_SHADOWS + 2 * shadow;
    const bool rings = pass <= ring_pass && doti_has_outline(block);
    self->kind = rings ? DOTI_LAYER_RINGS : DOTI_LAYER_SHADOW;
    if (shadow < DOT_MAX_SHADOWS) {
        self->layer = doti_shadow_of(block, shadow);
        return ring_pass + !rings;
    }
    self->layer = (dot_shadow){0, 0, block->outline.color};
    return rings && doti_alpha(block->outline.color) > 0 ? DOTI_PASS_OUTLINE : DOTI_PASS_TEXT;
}

/* Sets the layer for the first pass that the block needs from `pass` on, and returns that pass. */
DOTI_INLINE unsigned choose_pass(doti_painting *self, unsigned pass) {
    if (pass == DOTI_PASS_BACKGROUND) {
        self->kind = DOTI_LAYER_BACKGROUND;
        if (doti_has_background_pass(self))
            return pass;
    }
    if (DOT_RICH_BLOCKS && self->effects && pass < DOTI_PASS_TEXT) {
        pass = choose_effect(self, pass);
        if (pass < DOTI_PASS_TEXT)
            return pass;
    }
    if (DOT_RICH_BLOCKS)
        self->layer = (dot_shadow){0, 0, 0};
    self->kind = DOTI_LAYER_TEXT;
    if (pass <= DOTI_PASS_TEXT)
        return DOTI_PASS_TEXT;
    if (pass == DOTI_PASS_END || !has_underlines(&self->flow))
        return DOTI_PASS_END;
    self->kind = DOTI_LAYER_UNDERLINE;
    self->coat.blend = self->flow.block->blend & DOT_BLEND_ADD;
    return DOTI_PASS_UNDERLINE;
}

bool doti_start_block_pass(doti_painting *self, unsigned end) {
    const unsigned pass = choose_pass(self, self->pass);
    self->pass = (uint8_t)(pass + 1);
    if (pass < end)
        doti_rewind_flow(self);
    return pass < end;
}

/* Whether the background can be painted with the glyphs, as paper. They must be cells, and none may
 * overlap another. */
static bool suits_paper(const doti_painting *self) {
    const dot_block *block = self->flow.block;
    return self->painter->takes_paper && doti_alpha(block->style.background) == 255 &&
           block->style.font->metrics.cells && block->blend == DOT_BLEND_ALPHA &&
           !(DOT_RICH_BLOCKS && block->hook) && !self->flow.uneven &&
           doti_spacing_keeps_cells(block);
}

void doti_plan_layers(doti_painting *self) {
    doti_flow *flow = &self->flow;
    const dot_block *block = flow->block;
    doti_coat *coat = &self->coat;
    coat->clip = doti_block_clips(block) ? doti_bounds_intersect(coat->clip, self->painter->visible)
                                         : self->painter->visible;
    coat->blend = DOT_BLEND_ALPHA;
    coat->paper = DOT_TRANSPARENT;
    coat->line_top = 0;
#if DOTI_BULK_PATHS
    self->top = coat->clip.top;
#endif
    const bool effects = self->effects =
        DOT_RICH_BLOCKS &&
        (flow->spans.backgrounds || doti_has_outline(block) || doti_block_has_shadows(block));
    self->paper = !effects && suits_paper(self);
    if (DOTI_BULK_PATHS)
        flow->keeps =
            flow->keeps || effects || has_underlines(flow) || doti_has_background_pass(self);
    self->margin = layer_margin(flow, effects);
    self->first = flow->at;
    self->pen = (dot_point){0, 0};
}
