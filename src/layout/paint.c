/* Each layer is one pass over the lines that show. The first pass lays them out, and the flow keeps
 * what it has room for. */
#include "base/color.h"
#include "layout/box.h"
#include "layout/layer.h"
#include "layout/line_reader.h"
#include "layout/merge.h"
#include "layout/order.h"

typedef struct block_walk {
    doti_painting painting;
    doti_place first; /* of the first line that may show */
    int32_t margin;   /* the most rows by which any layer reaches above or below a line */
#if DOTI_BULK_PATHS
    int32_t top; /* of the clip, whose upper rows some passes leave out */
#endif
    bool background, effects, underlines; /* which passes it needs, besides the text's */
    bool leading;                         /* this pass has not yet reached the clip */
} block_walk;

static int32_t magnitude(int32_t value) {
    return value < 0 ? -value : value;
}

static int32_t layer_margin(const doti_flow *flow, bool effects) {
    const dot_block *block = flow->block;
    int32_t glyphs = doti_overshoot(block->style.font), shadows = 0;
    if (!DOT_RICH_BLOCKS)
        return glyphs;
    glyphs = doti_max(glyphs, flow->spans.overshoot) + doti_outline_radius(block);
    if (block->outline.font) {
        const dot_font_metrics *rings = &block->outline.font->metrics;
        const doti_height line = doti_height_of(block->style.font);
        glyphs =
            doti_max(glyphs, doti_max(-rings->top - line.ascent, rings->bottom - line.descent));
    }
    for (size_t i = 0; effects && i < DOT_MAX_SHADOWS; i++)
        shadows = doti_max(shadows, block->shadows[i].color ? magnitude(block->shadows[i].y) : 0);
    const dot_underline *line = &block->underline;
    const int32_t underline = doti_max(line->offset, doti_max(line->thickness, 1) - line->offset -
                                                         block->style.font->metrics.line_height);
    return doti_max(glyphs + shadows + (block->hook ? doti_max(block->hook_reach, 0) : 0),
                    underline);
}

/* Paints the flow's line if it `shows`, and moves the pen to its end. */
DOTI_STAGE void paint_line(doti_painting *self, bool shows) {
    doti_flow *flow = &self->flow;
    const doti_line *line = &flow->line;
    const size_t reveal = flow->block->reveal;
    const bool paints_pieces = shows && self->kind != DOTI_LAYER_BACKGROUND;
    self->pen = (dot_point){doti_line_end(flow), doti_line_top(flow)};
    if (paints_pieces && doti_has_ruby(flow->block))
        flow->block->ruby->setter->paint(self);
    const bool is_cut = reveal <= flow->start.characters + line->shown;
    /* What is revealed of a mixed line may have gaps. */
    const bool fills_pieces = is_cut && doti_line_is_mixed(flow);
    if (paints_pieces || is_cut) {
        doti_line_reader reader;
        self->covered = flow->left;
        if (DOT_RICH_BLOCKS && flow->block->hook)
            self->posing->cursor = doti_line_cursor(flow);
        for (doti_read_line(&reader, flow, reveal); doti_read_piece(&reader);) {
            if (paints_pieces)
                doti_paint_piece(self);
            else if (shows && fills_pieces)
                doti_fill_behind_piece(self, self->layer.color);
        }
        self->pen.x = reader.pen;
    }
    const doti_position right = doti_line_runs_left(flow) ? flow->left + line->width : self->pen.x;
    if (shows && !paints_pieces && !fills_pieces)
        doti_fill_across(self, flow->left, right, self->layer.color);
}

static bool is_above_clip(const block_walk *walk, doti_position bottom) {
    const doti_coat *coat = &walk->painting.coat;
#if DOTI_BULK_PATHS
    return doti_axis_map(&coat->view.y, bottom + walk->margin) <= walk->top;
#else
    return doti_axis_map(&coat->view.y, bottom + walk->margin) <= coat->clip.top;
#endif
}

/* Lays out the layer's next line, unless it can tell that the line is hidden. False at the end. */
DOTI_STAGE bool next_line_to_paint(block_walk *walk) {
    doti_painting *self = &walk->painting;
    doti_flow *flow = &self->flow;
    const dot_block *block = flow->block;
    const bool counts = block->reveal != DOT_REVEAL_ALL || (DOT_RICH_BLOCKS && block->hook);
    while (!flow->at.ended && flow->at.characters <= block->reveal) {
        const doti_position top = doti_next_line_top(flow);
        if (walk->leading) {
            walk->first = flow->at;
            doti_flow_let_go(flow);
        }
        const bool below =
            doti_axis_map(&self->coat.view.y, top - walk->margin) >= self->coat.clip.bottom;
        if (!below && !(walk->leading && !counts &&
                        is_above_clip(walk, top + block->style.font->metrics.line_height) &&
                        doti_flow_skip(flow)))
            return doti_flow_line(flow);
        self->pen = (dot_point){0, top};
        if (below)
            break;
    }
    return false;
}

static void paint_lines(block_walk *walk) {
    doti_painting *self = &walk->painting;
    self->flow.at = walk->first;
    for (walk->leading = true; next_line_to_paint(walk);) {
        walk->leading =
            walk->leading && is_above_clip(walk, doti_line_area(&self->flow, 0, 0).bottom);
        paint_line(self, !walk->leading && !doti_bounds_are_empty(self->coat.clip));
    }
}

DOTI_INLINE void paint_layer(block_walk *walk, doti_layer_kind kind, dot_shadow layer) {
    walk->painting.kind = kind;
    walk->painting.layer = layer;
    paint_lines(walk);
}

static bool has_outline(const dot_block *block) {
    return block->outline.font || block->outline.radius > 0;
}

static void paint_shadows_and_outline(block_walk *walk) {
    const dot_block *block = walk->painting.flow.block;
    for (size_t i = 0; i < DOT_MAX_SHADOWS; i++) {
        if (doti_alpha(block->shadows[i].color) == 0)
            continue;
        if (has_outline(block))
            paint_layer(walk, DOTI_LAYER_RINGS, block->shadows[i]);
        paint_layer(walk, DOTI_LAYER_SHADOW, block->shadows[i]);
    }
    if (has_outline(block) && doti_alpha(block->outline.color) > 0)
        paint_layer(walk, DOTI_LAYER_RINGS, (dot_shadow){0, 0, block->outline.color});
}

#if DOTI_BULK_PATHS
/* Paints with a merger, and narrows the clip to what that has not painted. */
DOTI_NOINLINE doti_merge_outcome paint_merged(block_walk *walk) {
    doti_merger merger;
    if (!doti_merge_start(&merger, &walk->painting, walk->margin))
        return (doti_merge_outcome){.gave_up = true};
    paint_layer(walk, DOTI_LAYER_SHADOW, (dot_shadow){0, 0, DOT_WHITE});
    return doti_merge_finish(&merger);
}

/* Paints all that a merger does. Lines that are too wide for one are merged in parts, and what does
 * not suit it goes layer by layer. */
static void paint_merged_or_not(block_walk *walk) {
    doti_bounds *clip = &walk->painting.coat.clip;
    const doti_bounds whole = *clip;
    const doti_merge_outcome outcome = paint_merged(walk);
    const int32_t top = clip->top;
    for (bool more = outcome.gave_up; more; clip->left = clip->right) {
        *clip = (doti_bounds){clip->left, top, whole.right, whole.bottom};
        if (outcome.width > 0)
            clip->right = doti_clamp((int64_t)clip->left + outcome.width, clip->left, whole.right);
        more = clip->right < whole.right;
        walk->painting.coat.blend = DOT_BLEND_ALPHA;
        if (outcome.width > 0 && !paint_merged(walk).gave_up)
            continue;
        paint_shadows_and_outline(walk);
        if (doti_merges_text(walk->painting.flow.block))
            paint_layer(walk, DOTI_LAYER_TEXT, (dot_shadow){0, 0, 0});
    }
    *clip = whole;
}
#endif

/* Paints what lies between the background and the text. True if it has painted the text too. */
DOTI_STAGE bool paint_effects(block_walk *walk) {
    const doti_flow *flow = &walk->painting.flow;
    if (flow->spans.backgrounds)
        paint_layer(walk, DOTI_LAYER_SPAN_BACKGROUNDS, (dot_shadow){0, 0, 0});
#if DOTI_BULK_PATHS
    paint_merged_or_not(walk);
    return doti_merges_text(flow->block);
#else
    paint_shadows_and_outline(walk);
    return false;
#endif
}

/* Whether the background can be painted with the glyphs, as paper. They must be cells, and none may
 * overlap another. */
static bool suits_paper(const doti_painting *self) {
    const dot_block *block = self->flow.block;
    return self->painter->takes_paper && doti_alpha(block->style.background) == 255 &&
           block->style.font->metrics.cells && block->blend == DOT_BLEND_ALPHA && !block->hook &&
           !self->flow.uneven && doti_spacing_keeps_cells(block);
}

DOTI_STAGE void plan_layers(block_walk *walk) {
    doti_painting *self = &walk->painting;
    doti_flow *flow = &self->flow;
    const dot_block *block = flow->block;
    self->coat = (doti_coat){.view = flow->view, .clip = self->painter->visible};
    if (doti_block_clips(block))
        self->coat.clip = doti_bounds_intersect(self->coat.clip, flow->inner);
#if DOTI_BULK_PATHS
    walk->top = self->coat.clip.top;
#endif
    walk->effects = DOT_RICH_BLOCKS && (flow->spans.backgrounds || has_outline(block) ||
                                        doti_block_has_shadows(block));
    walk->underlines =
        DOT_RICH_BLOCKS && (block->underline.thickness > 0 || flow->spans.underlines);
    self->paper = !walk->effects && suits_paper(self) ? block->style.background : 0;
    walk->background = !self->paper && doti_alpha(block->style.background) > 0;
    flow->keeps = flow->keeps || walk->effects || walk->underlines || walk->background;
    walk->margin = layer_margin(flow, walk->effects);
    walk->first = flow->at;
    self->pen = (dot_point){0, 0};
}

static void paint_all_layers(block_walk *walk) {
    doti_painting *self = &walk->painting;
    const doti_flow *flow = &self->flow;
    plan_layers(walk);
    if (walk->background)
        paint_layer(walk, DOTI_LAYER_BACKGROUND, (dot_shadow){0, 0, flow->block->style.background});
    if (!DOT_RICH_BLOCKS || !walk->effects || !paint_effects(walk))
        paint_layer(walk, DOTI_LAYER_TEXT, (dot_shadow){0, 0, 0});
    doti_note_fault(&self->status, flow->at.status);
    if (DOT_RICH_BLOCKS && walk->underlines) {
        self->coat.blend = flow->block->blend & DOT_BLEND_ADD;
        paint_layer(walk, DOTI_LAYER_UNDERLINE, (dot_shadow){0, 0, 0});
    }
    self->pen.x = doti_axis_map(&flow->view.x, self->pen.x);
    self->pen.y = doti_axis_map(&flow->view.y, self->pen.y);
}

/* Apart, so that other blocks need no stack for a pose. */
DOTI_STAGE void paint_hooked_layers(block_walk *walk) {
    doti_posing posing;
    walk->painting.posing = &posing;
    paint_all_layers(walk);
    walk->painting.posing = NULL;
}

static void paint_layers(doti_painting *self) {
    if (DOT_RICH_BLOCKS && self->flow.block->hook)
        paint_hooked_layers((block_walk *)self);
    else
        paint_all_layers((block_walk *)self);
}

dot_result doti_paint_block(const dot_block *block, doti_painter *painter) {
    if (!block)
        return (dot_result){.status = DOT_BAD_ARGUMENT};
    block_walk walk;
    doti_painting *self = &walk.painting;
    const bool has_lines = doti_flow_init(&self->flow, block);
    self->painter = painter;
    self->status = self->flow.at.status;
    self->pen = (dot_point){block->rect.x, block->rect.y};
    if (self->status == DOT_OK)
        doti_paint_box(block, painter);
    if (has_lines && doti_in_columns(block))
        block->writing->paint(self, paint_layers);
    else if (has_lines)
        paint_layers(self);
    return (dot_result){.status = self->status, .pen = self->pen, .missing = self->flow.at.missing};
}
