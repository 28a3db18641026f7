/* Lays a label out again, and finds what has changed. */
#include "base/color.h"
#include "layout/order.h"
#include "widget/label_draw.h"
#include "widget/label_glyph.h"
#include "widget/label_swap.h"

DOTI_STAGE void add_dirty(dot_label *label, dot_rect rect) {
    label->dirty = dot_rect_union(label->dirty, rect);
}

static dot_rect painted_in(const dot_label_cell *cell) {
    return (dot_rect){cell->x, cell->y, cell->w, cell->h};
}

static bool fits_a_cell(dot_rect rect) {
    return (int16_t)rect.x == rect.x && (int16_t)rect.y == rect.y && (rect.w | rect.h) <= INT16_MAX;
}

/* Compares a glyph with the one that was at `index`, and takes its place. */
DOTI_STAGE void replace_cell(dot_label *label, size_t index, const doti_label_glyph *at) {
    const uint32_t code = at->walk.placed.code, look = doti_label_glyph_look(at);
    if (index < label->count) {
        if (label->cells[index].code == code && label->cells[index].look == look)
            return;
        add_dirty(label, painted_in(&label->cells[index]));
    }
    const dot_rect area = doti_label_glyph_area(at);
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
DOTI_STAGE void forget_cells(dot_label *label, size_t first) {
    for (; label->count > first; label->count--)
        add_dirty(label, painted_in(&label->cells[label->count - 1]));
}

/* Returns how many glyphs there are now. */
static size_t replace_cells(dot_label *label, doti_label_glyph *at) {
    doti_characters *walk = &at->walk;
    const dot_placed *placed = &walk->placed;
    const size_t reveal = label->block.reveal;
    const dot_point anchor = {walk->view.x.anchor, walk->view.y.anchor};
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
                doti_ask_hook(&label->block, &at->pose);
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
        doti_label_is_row_of_cells(
            label,
            dot_rect_union(painted_in(label->cells), painted_in(&label->cells[label->count - 1]))))
        label->kind = DOTI_LABEL_CELLS;
}
#endif

/* In columns or with ruby a label has no cells, and all of it is painted again. */
static bool has_no_cells(const dot_block *block) {
    return doti_in_columns(block) || doti_has_ruby(block);
}

DOTI_NOINLINE dot_status update_cells(dot_label *label) {
    doti_label_glyph at;
    if (!DOTI_BULK_PATHS || label->kind < DOTI_LABEL_SIMPLE)
        add_dirty(label, label->extra.surplus);
    label->extra.surplus = (dot_rect){0, 0, 0, 0};
    label->kind = DOTI_LABEL_ANY;
    const bool has_lines = doti_characters_init(&at.walk, &label->block);
    const size_t count = has_lines && !has_no_cells(&label->block) ? replace_cells(label, &at) : 0;
    forget_cells(label, count);
    label->count = count < label->capacity ? count : label->capacity;
#if DOTI_BULK_PATHS
    refine_kind(label, &at.walk.flow);
#endif
    return at.walk.flow.at.status;
}

/* Finding the bounds paints the block, so it waits until the cells' layout is off the stack. */
DOTI_NOINLINE dot_status update_whole_text(dot_label *label) {
    const dot_block *block = &label->block;
    const dot_status status = update_cells(label);
    dot_status painted = DOT_OK;
    if (block->writing)
        painted = block->writing->bounds(block, &label->extra.surplus);
    else if (block->ruby && block->ruby->setter)
        painted = block->ruby->setter->bounds(block, &label->extra.surplus);
    add_dirty(label, label->extra.surplus);
    return painted == DOT_READ_FAILED ? painted : status;
}

static dot_status lay_out_again(dot_label *label) {
    return has_no_cells(&label->block) ? update_whole_text(label) : update_cells(label);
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

DOTI_STAGE void replace_frame(dot_label *label) {
    const dot_box *box = &label->block.box;
    add_dirty(label, label->frame);
    const bool framed = doti_alpha(box->fill) > 0 || box->border_width > 0;
    label->frame = framed ? label->block.rect : (dot_rect){0, 0, 0, 0};
    add_dirty(label, label->frame);
}

dot_status dot_label_invalidate(dot_label *label) {
    if (!label)
        return DOT_BAD_ARGUMENT;
    forget_cells(label, 0);
    replace_frame(label);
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
