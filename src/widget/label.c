#include "base/color.h"
#include "effect/ring.h"
#include "font/glyph.h"
#include "font/kind.h"
#include "layout/box.h"
#include "layout/characters.h"
#include "layout/layer.h"
#include "layout/order.h"
#include "widget/compose.h"
#include "widget/label_swap.h"

#include <dotblit/label.h>

/* A glyph of a label, with all that decides how it is painted. */
typedef struct label_glyph {
    doti_characters walk;
    dot_pose pose;
    /* How far along the line the glyphs before it have reached. In a mixed line they may lie on
     * either side, so it is where the glyph's piece starts. */
    int32_t from;
} label_glyph;

static void add_area(doti_bounds *bounds, doti_bounds area) {
    if (!doti_bounds_are_empty(area))
        doti_bounds_add(bounds, area);
}

/* In layout pixels, with the pen where the hook has put it. */
static doti_bounds posed_bounds(const label_glyph *at, const dot_glyph *glyph) {
    const int32_t left = at->walk.pen + at->pose.shift.x + glyph->left;
    const int32_t top = doti_line_baseline(&at->walk.flow) + at->pose.shift.y + glyph->top;
    return (doti_bounds){left, top, left + glyph->width, top + glyph->height};
}

/* Around the glyph, its outline and their shadows. */
static doti_bounds ink_with_effects(const label_glyph *at) {
    const dot_block *block = at->walk.flow.block;
    const dot_placed *placed = &at->walk.placed;
    if (!doti_has_pixels(&placed->glyph))
        return DOTI_NO_BOUNDS;
    dot_glyph ring = doti_ring_around(&placed->glyph, doti_outline_radius(block));
    doti_bounds ink = posed_bounds(at, &ring);
    if (block->outline.font && dot_font_glyph(block->outline.font, placed->code, &ring))
        add_area(&ink, posed_bounds(at, &ring));
    doti_bounds area = ink;
    for (size_t i = 0; DOT_RICH_BLOCKS && i < DOT_MAX_SHADOWS; i++) {
        const dot_shadow shadow = block->shadows[i];
        if (doti_alpha(shadow.color) > 0)
            add_area(&area, (doti_bounds){ink.left + shadow.x, ink.top + shadow.y,
                                          ink.right + shadow.x, ink.bottom + shadow.y});
    }
    return area;
}

/* Around all that is painted for one glyph. */
static dot_rect painted_for(const label_glyph *at) {
    const doti_flow *flow = &at->walk.flow;
    const int32_t pen = at->walk.pen, end = pen + at->walk.placed.glyph.advance;
    const int32_t left = doti_min(at->from, doti_min(pen, end));
    const int32_t reach = doti_line_is_mixed(flow) ? doti_ordered_piece(flow).right : at->from;
    const int32_t right = doti_max(reach, doti_max(pen, end));
    doti_bounds area = ink_with_effects(at);
    add_area(&area, doti_line_area(flow, left, right));
    add_area(&area, doti_underline_area(flow, at->walk.placed.span, left, right));
    if (doti_bounds_are_empty(area))
        return (dot_rect){0, 0, 0, 0};
    area = doti_view_map(&flow->view, area);
    return doti_rect_of(doti_block_clips(flow->block) ? doti_bounds_intersect(area, flow->inner)
                                                      : area);
}

static uint32_t stir_pair(uint32_t look, int32_t first, int32_t second) {
    return doti_stir_stamp(doti_stir_stamp(look, (uint32_t)first), (uint32_t)second);
}

/* A hash of the glyph's place and paint. A change in any one of them always changes it. */
static uint32_t look_of(const label_glyph *at) {
    const doti_flow *flow = &at->walk.flow;
    const dot_glyph *glyph = &at->walk.placed.glyph;
    const dot_span *span = at->walk.placed.span;
    uint32_t look = stir_pair(doti_stir_stamp(1, at->pose.color), at->walk.pen, at->from);
    look = stir_pair(look, doti_line_top(flow), glyph->advance * DOT_ONE + (uint16_t)glyph->left);
    if (doti_line_is_mixed(flow))
        look = doti_stir_stamp(look, (uint32_t)doti_ordered_piece(flow).right);
    if (flow->uneven)
        look = stir_pair(doti_stir_source(stir_pair(look, glyph->top, 0), glyph->font),
                         flow->line.height.ascent, flow->line.height.descent);
    if (DOT_RICH_BLOCKS && span)
        look = doti_stir_stamp(doti_stir_stamp(look, span->background),
                               4U + 2U * span->underline + doti_span_has_color(span));
    if (DOT_RICH_BLOCKS && flow->block->hook)
        look = stir_pair(
            doti_stir_stamp(doti_stir_stamp(look, at->walk.placed.color), at->pose.opacity),
            at->pose.shift.x, at->pose.shift.y);
    return look;
}

static void add_dirty(dot_label *label, dot_rect rect) {
    label->dirty = dot_rect_union(label->dirty, rect);
}

static dot_rect painted_in(const dot_label_cell *cell) {
    return (dot_rect){cell->x, cell->y, cell->w, cell->h};
}

static bool fits_a_cell(dot_rect rect) {
    return (int16_t)rect.x == rect.x && (int16_t)rect.y == rect.y && (rect.w | rect.h) <= INT16_MAX;
}

/* Compares a glyph with the one that was at `index`, and takes its place. */
static void replace_cell(dot_label *label, size_t index, const label_glyph *at) {
    const uint32_t code = at->walk.placed.code, look = look_of(at);
    if (index < label->count) {
        if (label->cells[index].code == code && label->cells[index].look == look)
            return;
        add_dirty(label, painted_in(&label->cells[index]));
    }
    const dot_rect area = painted_for(at);
    add_dirty(label, area);
    if (index < label->capacity && fits_a_cell(area)) {
        label->cells[index] = (dot_label_cell){
            code, look, (int16_t)area.x, (int16_t)area.y, (int16_t)area.w, (int16_t)area.h};
        return;
    }
    label->extra.surplus = dot_rect_union(label->extra.surplus, area);
    if (index < label->capacity)
        label->cells[index] = (dot_label_cell){.code = UINT32_MAX}; /* unlike any character */
}

/* Drops the cells from `first` on, and leaves their places dirty. */
static void forget_cells(dot_label *label, size_t first) {
    for (; label->count > first; label->count--)
        add_dirty(label, painted_in(&label->cells[label->count - 1]));
}

/* Returns how many glyphs there are now. */
static size_t replace_cells(dot_label *label, label_glyph *at) {
    doti_characters *walk = &at->walk;
    const dot_placed *placed = &walk->placed;
    const size_t reveal = label->block.reveal;
    const dot_point anchor = {walk->flow.view.x.anchor, walk->flow.view.y.anchor};
    if (anchor.x != label->anchor.x || anchor.y != label->anchor.y)
        forget_cells(label, 0);
    label->anchor = anchor;
    size_t count = 0;
    label->kind = DOTI_LABEL_ROW;
    while (walk->flow.at.characters < reveal && doti_characters_line(walk, reveal)) {
        at->from = walk->flow.left;
        while (doti_characters_next_glyph(walk)) {
            if (!placed->joined) {
                at->pose.code = placed->code;
                at->pose.offset = placed->offset;
                at->pose.index = placed->index;
                at->pose.span = placed->span;
                doti_strike_pose(&label->block, &at->pose);
            }
            const bool mixed = doti_line_is_mixed(&walk->flow);
            at->from = mixed ? doti_ordered_piece(&walk->flow).left : at->from;
            replace_cell(label, count++, at);
            if (placed->line > 0 || mixed || walk->flow.piece.run.is.moved)
                label->kind = DOTI_LABEL_ANY;
            at->from = doti_max(at->from, walk->pen + placed->glyph.advance);
        }
    }
    return count;
}

/* Whether an area shows only opaque cells, side by side on a plain ground. */
static bool is_row_of_cells(const dot_label *label, dot_rect area) {
    const dot_block *block = &label->block;
    const dot_style *style = &block->style;
    const dot_box *box = &block->box;
    const doti_bounds inner = doti_box_inner(block), dirty = doti_bounds_of(area);
    const bool inside = dirty.left >= inner.left && dirty.top >= inner.top &&
                        dirty.right <= inner.right && dirty.bottom <= inner.bottom;
    const bool one_ground = doti_alpha(box->fill) == 0 ||
                            (doti_alpha(box->fill) == 255 && (doti_alpha(style->background) == 0 ||
                                                              style->background == box->fill));
    return label->kind >= DOTI_LABEL_ROW && style->font && style->font->metrics.cells &&
           doti_alpha(style->color) == 255 && one_ground && (inside || box->border_width <= 0) &&
           !doti_block_is_rich(block) && doti_spacing_keeps_cells(block) &&
           block->blend == DOT_BLEND_ALPHA;
}

#if DOTI_BULK_PATHS
/* Finds out whether later updates may do without layout. */
static void refine_kind(dot_label *label, const doti_flow *flow) {
    const dot_block *block = &label->block;
    if (label->kind != DOTI_LABEL_ROW || flow->at.status != DOT_OK || flow->at.missing > 0 ||
        flow->at.lines != 1 || flow->at.next != doti_text_end(block) ||
        flow->at.characters != label->count || flow->line.slots != label->count)
        return;
    doti_label_note_simple(label);
    if (label->kind == DOTI_LABEL_SIMPLE && block->style.scale_x == DOT_ONE &&
        block->style.scale_y == DOT_ONE && !doti_block_clips(block) && !flow->uneven &&
        is_row_of_cells(label, dot_rect_union(painted_in(label->cells),
                                              painted_in(&label->cells[label->count - 1]))))
        label->kind = DOTI_LABEL_CELLS;
}
#endif

static dot_status lay_out_again(dot_label *label) {
    label_glyph at;
    if (!DOTI_BULK_PATHS || label->kind < DOTI_LABEL_SIMPLE)
        add_dirty(label, label->extra.surplus);
    label->extra.surplus = (dot_rect){0, 0, 0, 0};
    label->kind = DOTI_LABEL_ANY;
    const bool has_lines = doti_characters_init(&at.walk, &label->block);
    const dot_block *block = &label->block;
    size_t count = 0;
    if (has_lines && (doti_in_columns(block) || doti_has_ruby(block))) { /* all is painted again */
        label->extra.surplus =
            (block->writing ? block->writing->bounds : block->ruby->setter->bounds)(block);
        add_dirty(label, label->extra.surplus);
    } else if (has_lines) {
        count = replace_cells(label, &at);
    }
    forget_cells(label, count);
    label->count = count < label->capacity ? count : label->capacity;
#if DOTI_BULK_PATHS
    refine_kind(label, &at.walk.flow);
#endif
    return at.walk.flow.at.status;
}

dot_status dot_label_update(dot_label *label) {
    if (!label)
        return DOT_BAD_ARGUMENT;
#if DOTI_BULK_PATHS
    if (label->kind >= DOTI_LABEL_SIMPLE && doti_label_swap(label))
        return DOT_OK;
#endif
    return lay_out_again(label);
}

dot_status dot_label_set_text(dot_label *label, dot_text text) {
    if (!label)
        return DOT_BAD_ARGUMENT;
    label->block.text = text;
    label->block.start = 0;
    return dot_label_update(label);
}

dot_status dot_label_invalidate(dot_label *label) {
    if (!label)
        return DOT_BAD_ARGUMENT;
    const dot_box *box = &label->block.box;
    forget_cells(label, 0);
    add_dirty(label, label->frame);
    const bool framed = doti_alpha(box->fill) > 0 || box->border_width > 0;
    label->frame = framed ? label->block.rect : (dot_rect){0, 0, 0, 0};
    add_dirty(label, label->frame);
    return lay_out_again(label);
}

dot_status dot_label_init(dot_label *label, const dot_block *block, dot_label_cell *cells,
                          size_t capacity, void *scratch, size_t scratch_size) {
    if (!label)
        return DOT_BAD_ARGUMENT;
    *label = (dot_label){.cells = cells,
                         .capacity = cells ? capacity : 0,
                         .scratch = scratch,
                         .scratch_size = scratch ? scratch_size : 0};
    if (!block)
        return DOT_BAD_ARGUMENT;
    label->block = *block;
    return dot_label_invalidate(label);
}

/* With fast paths, cells write each pixel once by themselves, so they need no scratch, and each is
 * read once. */
DOTI_NOINLINE dot_result draw_row_of_cells(const dot_surface *window, const dot_block *block,
                                           dot_color backdrop) {
    dot_block bare = *block;
    bare.style.background = backdrop;
    bare.box.fill = bare.box.border_color = DOT_TRANSPARENT;
    dot_result result = dot_draw_block(window, &bare);
    if (result.status == DOT_BAD_ARGUMENT)
        return result;
    const dot_rect all = window->clip;
    const dot_rect row = dot_rect_is_empty(result.changed) ? all : result.changed;
    const int32_t right = row.x + result.changed.w, bottom = row.y + row.h;
    const dot_rect around[] = {{all.x, all.y, all.w, row.y - all.y},
                               {all.x, row.y, row.x - all.x, row.h},
                               {right, row.y, all.x + all.w - right, row.h},
                               {all.x, bottom, all.w, all.y + all.h - bottom}};
    for (size_t i = 0; i < DOTI_COUNT(around); i++) {
        const dot_status status = dot_surface_fill(window, around[i], backdrop);
        result.status = status != DOT_OK ? status : result.status;
    }
    result.changed = all;
    return result;
}

dot_result dot_label_draw(const dot_surface *surface, dot_label *label) {
    if (!surface || !surface->kernels)
        return (dot_result){.status = DOT_BAD_SURFACE};
    if (!label)
        return (dot_result){.status = DOT_BAD_ARGUMENT};
    const dot_block *block = &label->block;
    if (surface->is_band) { /* it holds nothing of the last drawing */
        label->dirty = (dot_rect){0, 0, 0, 0};
        return dot_draw_block(surface, block);
    }
    dot_surface window = *surface;
    dot_surface_set_clip(&window, dot_rect_intersect(surface->clip, label->dirty));
    label->dirty = (dot_rect){0, 0, 0, 0};
    if (dot_rect_is_empty(window.clip))
        return (dot_result){.status = DOT_OK};
    const dot_color backdrop =
        doti_alpha(block->box.fill) == 255 ? block->box.fill : block->style.background;
    const doti_scratch scratch = {label->scratch, label->scratch_size};
    dot_result result;
    if (doti_alpha(backdrop) < 255)
        result = dot_draw_block(&window, block);
#if DOTI_BULK_PATHS
    else if (label->kind == DOTI_LABEL_CELLS && !surface->panel &&
             doti_label_covers(label, window.clip))
        result = doti_label_draw_cells(&window, label, backdrop);
#endif
    else if (DOT_FAST_PATHS && !label->scratch && !surface->panel &&
             is_row_of_cells(label, window.clip))
        result = draw_row_of_cells(&window, block, backdrop);
    else
        result = doti_compose_block(&window, block, backdrop, scratch);
    if (result.status == DOT_READ_FAILED || result.status == DOT_DEVICE_FAILED)
        label->dirty = window.clip;
    return result;
}
