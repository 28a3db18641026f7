/* Each layer is one pass over the lines that show, so that order needs no memory. */
#include "layout/painter.h"

#include "base/color.h"
#include "base/fault.h"
#include "layout/box.h"
#include "layout/line_reader.h"
#include "layout/spans.h"
#include "layout/typeset.h"

typedef enum layer_kind { LAYER_BACKGROUND, LAYER_RINGS, LAYER_GLYPHS, LAYER_UNDERLINE } layer_kind;

typedef struct block_layer {
    layer_kind kind;
    dot_color color;
    dot_point shift;
    bool is_text; /* it takes the colours of spans, and as glyphs the gradient and the paper */
} block_layer;

typedef struct block_walk {
    doti_painter *painter;
    const dot_block *block;
    doti_coat coat;
    dot_color paper;
    block_layer layer;
    doti_span_cursor spans;
    int32_t underlined; /* how far along the line */
    dot_result result;
    doti_flow flow;
} block_walk;

static void fill_layout(block_walk *walk, doti_bounds area, dot_color color) {
    walk->coat.color = color;
    if (!doti_bounds_are_empty(area) && doti_alpha(color) > 0)
        walk->painter->fill(walk->painter, &walk->coat, area);
}

static dot_color mix_colors(dot_color from, dot_color to, uint32_t amount) {
    dot_color color = 0;
    for (unsigned shift = 0; shift < 32; shift += 8)
        color |= doti_mix(to >> shift & 255, from >> shift & 255, amount) << shift;
    return color;
}

/* One coat for each row of the line. What reaches above or below it has the nearest row's. */
static void paint_gradient(const block_walk *walk, const doti_run *run) {
    const int32_t last = doti_max(walk->block->style.font->metrics.line_height - 1, 0);
    const doti_bounds clip = walk->coat.clip;
    doti_coat coat = walk->coat;
    coat.clip.bottom = clip.top;
    for (int32_t row = 0; row <= last; row++) {
        const int64_t edge = doti_edge(&coat.view.y, coat.line_top + row + 1);
        coat.clip.top = coat.clip.bottom;
        coat.clip.bottom = row == last ? clip.bottom : doti_clamp(edge, clip.top, clip.bottom);
        if (coat.clip.top == coat.clip.bottom)
            continue;
        coat.color = mix_colors(walk->coat.color, walk->block->gradient.bottom,
                                (uint32_t)(last ? row * 255 / last : 0));
        walk->painter->run(walk->painter, &coat, run);
    }
}

static void append_glyph(doti_run *to, const doti_run *from, size_t index) {
    to->baseline = from->baseline;
    to->glyphs[to->count] = from->glyphs[index];
    to->codes[to->count] = from->codes[index];
    to->x[to->count++] = from->x[index];
}

DOTI_NOINLINE void paint_gradient_singly(const block_walk *walk, const doti_run *run) {
    doti_run one;
    for (size_t i = 0; i < run->count; i++) {
        one.count = 0;
        append_glyph(&one, run, i);
        paint_gradient(walk, &one);
    }
}

/* Paints a run that has one span, or none. */
static void paint_part(block_walk *walk, const doti_run *run, const dot_span *span) {
    const dot_block *block = walk->block;
    const dot_color color = span ? span->color : walk->layer.color;
    const int32_t end = doti_pen_after(run, run->count - 1);
    if (walk->layer.kind == LAYER_UNDERLINE) {
        fill_layout(walk, doti_underline_area(&walk->flow, walk->underlined, end), color);
        walk->underlined = doti_max(walk->underlined, end);
        return;
    }
    const bool fades = walk->layer.is_text && block->gradient.on && !span;
    if (doti_alpha(fades ? color & block->gradient.bottom : color) == 255)
        walk->coat.paper = walk->paper;
    else if (walk->paper)
        fill_layout(walk, doti_line_area(&walk->flow, run->x[0], end), walk->paper);
    walk->coat.color = color;
    if (fades && walk->painter->turns_glyphs)
        paint_gradient_singly(walk, run);
    else if (fades)
        paint_gradient(walk, run);
    else if (doti_alpha(color) > 0)
        walk->painter->run(walk->painter, &walk->coat, run);
    walk->coat.paper = DOT_TRANSPARENT;
}

/* Splits a piece wherever a span starts or ends. */
DOTI_NOINLINE void paint_in_parts(block_walk *walk, const doti_piece *piece) {
    const doti_run *run = &piece->run;
    const uint8_t *next = piece->from;
    doti_run part;
    part.count = 0;
    for (size_t i = 0; i < run->count; i++) {
        const dot_span *span = walk->spans.span;
        doti_seek_span(&walk->spans, walk->block, doti_flow_offset(&walk->flow, next));
        if (part.count > 0 && walk->spans.span != span) {
            paint_part(walk, &part, span);
            part.count = 0;
        }
        append_glyph(&part, run, i);
        doti_step(&walk->flow.shaper, &next);
    }
    if (part.count > 0)
        paint_part(walk, &part, walk->spans.span);
}

static void paint_piece(block_walk *walk, doti_piece *piece) {
    const block_layer *layer = &walk->layer;
    doti_run_move(&piece->run, layer->shift.x);
    piece->run.baseline += layer->shift.y;
    if (layer->kind == LAYER_RINGS)
        doti_note_fault(&walk->result.status, doti_typeset_rings(walk->block, &piece->run));
    if (!layer->is_text || !piece->from) {
        paint_part(walk, &piece->run, NULL);
        return;
    }
    doti_seek_span(&walk->spans, walk->block, doti_flow_offset(&walk->flow, piece->from));
    if (walk->spans.until >= doti_flow_offset(&walk->flow, piece->to))
        paint_part(walk, &piece->run, walk->spans.span);
    else
        paint_in_parts(walk, piece);
}

/* Returns where the pen ends. */
static int32_t paint_line(block_walk *walk, bool shows) {
    const doti_line *line = &walk->flow.line;
    const bool paints_runs = shows && walk->layer.kind != LAYER_BACKGROUND;
    doti_line_reader reader = doti_read_line(&walk->flow, walk->block->reveal);
    walk->coat.line_top = line->top + walk->layer.shift.y;
    walk->underlined = line->left;
    while (doti_read_piece(&reader)) {
        if (paints_runs)
            paint_piece(walk, reader.piece);
    }
    if (shows && !paints_runs)
        fill_layout(walk, doti_line_area(&walk->flow, line->left, reader.pen), walk->layer.color);
    return reader.pen;
}

/* The rows that the layer can touch, from the top of a line. */
static doti_bounds layer_reach(const block_walk *walk) {
    const dot_block *block = walk->block;
    const dot_font_metrics *metrics = &block->style.font->metrics;
    if (walk->layer.kind == LAYER_UNDERLINE) {
        const int32_t bottom = (int32_t)metrics->line_height + block->underline.offset;
        return (doti_bounds){.top = bottom - block->underline.thickness, .bottom = bottom};
    }
    const dot_font_metrics *ink =
        walk->layer.kind == LAYER_RINGS ? &block->outline.font->metrics : metrics;
    const int32_t baseline = metrics->baseline, shift = walk->layer.shift.y;
    return (doti_bounds){.top = shift + doti_min(baseline + ink->top, 0),
                         .bottom = shift + doti_max(baseline + ink->bottom, metrics->line_height)};
}

/* Returns where the pen ends, in layout pixels. */
static dot_point paint_layer(block_walk *walk, block_layer layer) {
    doti_flow *flow = &walk->flow;
    const size_t reveal = walk->block->reveal;
    const doti_bounds clip = walk->coat.clip;
    const doti_axis *rows = &flow->view.y;
    walk->layer = layer;
    walk->spans = (doti_span_cursor){0};
    const doti_bounds reach = layer_reach(walk);
    dot_point pen = {0, 0};
    if (flow->lines > 0)
        doti_flow_rewind(flow);
    while (!flow->ended && flow->characters <= reveal) {
        pen = (dot_point){0, doti_flow_next_top(flow)};
        if (doti_edge(rows, pen.y + reach.top) >= clip.bottom)
            break;
        const bool above = doti_edge(rows, pen.y + reach.bottom) <= clip.top;
        if (above && reveal == DOT_REVEAL_ALL && doti_flow_skip(flow))
            continue;
        doti_flow_line(flow);
        pen.x = paint_line(walk, !above && !doti_bounds_are_empty(clip));
    }
    return pen;
}

static void paint_behind(block_walk *walk) {
    const dot_block *block = walk->block;
    if (doti_alpha(block->style.background) > 0)
        paint_layer(walk, (block_layer){LAYER_BACKGROUND, block->style.background, {0, 0}, false});
    for (size_t i = 0; i < DOT_MAX_SHADOWS; i++) {
        const dot_shadow shadow = block->shadows[i];
        if (doti_alpha(shadow.color) == 0)
            continue;
        if (block->outline.font)
            paint_layer(walk,
                        (block_layer){LAYER_RINGS, shadow.color, {shadow.x, shadow.y}, false});
        paint_layer(walk, (block_layer){LAYER_GLYPHS, shadow.color, {shadow.x, shadow.y}, false});
    }
    if (block->outline.font && doti_alpha(block->outline.color) > 0)
        paint_layer(walk, (block_layer){LAYER_RINGS, block->outline.color, {0, 0}, false});
}

/* Whether glyphs can bring their own background: nothing lies between, and no cells overlap. */
static bool suits_paper(const block_walk *walk) {
    const dot_block *block = walk->block;
    const dot_font_metrics *metrics = &block->style.font->metrics;
    bool suits = walk->painter->takes_paper && metrics->cells &&
                 doti_alpha(block->style.background) == 255 && block->blend == DOT_BLEND_ALPHA &&
                 !block->outline.font && block->spacing.tracking == 0 &&
                 block->spacing.space_width < 0 && walk->flow.step >= metrics->line_height;
    for (size_t i = 0; suits && i < DOT_MAX_SHADOWS; i++)
        suits = doti_alpha(block->shadows[i].color) == 0;
    return suits;
}

static void paint_text(block_walk *walk) {
    const dot_block *block = walk->block;
    const doti_view *view = &walk->flow.view;
    walk->paper = DOT_TRANSPARENT;
    if (suits_paper(walk))
        walk->paper = block->style.background;
    else
        paint_behind(walk);

    walk->coat.blend = block->blend;
    const dot_point pen =
        paint_layer(walk, (block_layer){LAYER_GLYPHS, block->style.color, {0, 0}, true});
    walk->result.pen = (dot_point){doti_axis_map(&view->x, pen.x), doti_axis_map(&view->y, pen.y)};
    walk->result.missing = walk->flow.shaper.missing;
    doti_note_fault(&walk->result.status, walk->flow.shaper.status);

    const dot_underline *line = &block->underline;
    const dot_color color = line->own_color ? line->color : block->style.color;
    walk->coat.blend &= DOT_BLEND_ADD;
    if (line->thickness > 0)
        paint_layer(walk, (block_layer){LAYER_UNDERLINE, color, {0, 0}, !line->own_color});
}

dot_result doti_paint_block(const dot_block *block, doti_painter *painter) {
    if (!block)
        return (dot_result){.status = DOT_BAD_ARGUMENT};
    block_walk walk;
    walk.painter = painter;
    walk.block = block;
    walk.result = (dot_result){.pen = {block->rect.x, block->rect.y}};
    const bool has_lines = doti_flow_init(&walk.flow, block);
    walk.result.status = walk.flow.shaper.status;
    if (walk.result.status == DOT_OK)
        doti_paint_box(block, painter);
    if (!has_lines)
        return walk.result;
    walk.coat = (doti_coat){.view = walk.flow.view, .clip = painter->visible};
    if (doti_block_clips(block))
        walk.coat.clip = doti_bounds_intersect(painter->visible, walk.flow.inner);
    paint_text(&walk);
    return walk.result;
}
