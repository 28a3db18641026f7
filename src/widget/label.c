#include "base/color.h"
#include "layout/characters.h"
#include "layout/typeset.h"
#include "widget/compose.h"

#include <dotblit/label.h>

/* Set in a cell's code where a span hides the gradient, as one of the style's own colour does too.
 */
#define LABEL_CELL_FLAT ((uint32_t)1 << 31)

static void add_area(doti_bounds *bounds, doti_bounds area) {
    if (!doti_bounds_are_empty(area))
        doti_bounds_add(bounds, area);
}

/* Around the glyph and its outline, in layout pixels. */
static doti_bounds outlined_ink(const doti_characters *walk) {
    const dot_block *block = walk->flow.block;
    doti_bounds ink = DOTI_NO_BOUNDS;
    doti_run run;
    run.count = 1;
    run.baseline = walk->flow.line.top + block->style.font->metrics.baseline;
    run.glyphs[0] = walk->placed.glyph;
    run.x[0] = walk->pen;
    run.codes[0] = walk->placed.code;
    add_area(&ink, doti_run_bounds(&run, 0));
    if (block->outline.font && !doti_bounds_are_empty(ink)) {
        doti_typeset_rings(block, &run);
        add_area(&ink, doti_run_bounds(&run, 0));
    }
    return ink;
}

/* Around all that is painted for one character. `from` is where the one before it ended. */
static dot_rect painted_for(const doti_characters *walk, int32_t from) {
    const doti_flow *flow = &walk->flow;
    const dot_block *block = flow->block;
    const int32_t end = walk->pen + walk->placed.glyph.advance;
    const int32_t left = doti_min(from, doti_min(walk->pen, end));
    const int32_t right = doti_max(from, doti_max(walk->pen, end));
    const doti_bounds ink = outlined_ink(walk);
    doti_bounds area = ink;
    for (size_t i = 0; i < DOT_MAX_SHADOWS && !doti_bounds_are_empty(ink); i++) {
        const dot_shadow shadow = block->shadows[i];
        if (doti_alpha(shadow.color) > 0)
            add_area(&area, (doti_bounds){ink.left + shadow.x, ink.top + shadow.y,
                                          ink.right + shadow.x, ink.bottom + shadow.y});
    }
    add_area(&area, doti_line_area(flow, left, right));
    add_area(&area, doti_underline_area(flow, left, right));
    if (doti_bounds_are_empty(area))
        return (dot_rect){0, 0, 0, 0};
    area = doti_view_map(&flow->view, area);
    return doti_rect_of(doti_block_clips(block) ? doti_bounds_intersect(area, flow->inner) : area);
}

static void add_dirty(dot_label *label, dot_rect rect) {
    label->dirty = dot_rect_union(label->dirty, rect);
}

/* Compares a character with the one that was at `index`, and takes its place. */
static void replace_cell(dot_label *label, size_t index, const doti_characters *walk,
                         int32_t from) {
    const dot_placed *placed = &walk->placed;
    const bool flat = label->block.gradient.on && placed->size > 0 && walk->spans.span;
    dot_label_cell cell = {.code = placed->code | (flat ? LABEL_CELL_FLAT : 0),
                           .color = placed->color,
                           .pen = {walk->pen, walk->flow.line.top},
                           .from = from,
                           .advance = placed->glyph.advance};
    if (index < label->count) {
        if (doti_memcmp(&label->cells[index], &cell, offsetof(dot_label_cell, painted)) == 0)
            return;
        add_dirty(label, label->cells[index].painted);
    }
    cell.painted = painted_for(walk, from);
    add_dirty(label, cell.painted);
    if (index < label->capacity)
        label->cells[index] = cell;
    else
        label->surplus = dot_rect_union(label->surplus, cell.painted);
}

/* An ellipsis, which has no bytes, comes with the character before it. */
static bool is_revealed(const doti_characters *walk) {
    const size_t reveal = walk->flow.block->reveal, index = walk->placed.index;
    return index < reveal ||
           (walk->placed.size == 0 && index == reveal && reveal > walk->flow.line.first);
}

/* Drops the cells from `first` on, and leaves their places dirty. */
static void forget_cells(dot_label *label, size_t first) {
    for (; label->count > first; label->count--)
        add_dirty(label, label->cells[label->count - 1].painted);
}

/* Returns how many characters there are now. */
static size_t replace_cells(dot_label *label, doti_characters *walk) {
    const dot_placed *placed = &walk->placed;
    const dot_point anchor = {walk->flow.view.x.anchor, walk->flow.view.y.anchor};
    if (anchor.x != label->anchor.x || anchor.y != label->anchor.y)
        forget_cells(label, 0);
    label->anchor = anchor;
    size_t count = 0;
    while (walk->flow.characters < label->block.reveal && doti_characters_line(walk)) {
        int32_t from = walk->flow.line.left;
        while (doti_characters_next(walk) && is_revealed(walk)) {
            if (!placed->glyph.font) /* not shown */
                continue;
            replace_cell(label, count++, walk, from);
            from = walk->pen + placed->glyph.advance;
        }
    }
    return count;
}

dot_status dot_label_update(dot_label *label) {
    doti_characters walk;
    add_dirty(label, label->surplus);
    label->surplus = (dot_rect){0, 0, 0, 0};
    const bool has_lines = doti_characters_init(&walk, &label->block);
    const size_t count = has_lines ? replace_cells(label, &walk) : 0;
    forget_cells(label, count);
    label->count = count < label->capacity ? count : label->capacity;
    return walk.flow.shaper.status;
}

dot_status dot_label_set_text(dot_label *label, dot_text text) {
    label->block.text = text;
    label->block.start = 0;
    return dot_label_update(label);
}

dot_status dot_label_invalidate(dot_label *label) {
    const dot_box *box = &label->block.box;
    forget_cells(label, 0);
    add_dirty(label, label->frame);
    const bool framed = doti_alpha(box->fill) > 0 || box->border_width > 0;
    label->frame = framed ? label->block.rect : (dot_rect){0, 0, 0, 0};
    add_dirty(label, label->frame);
    return dot_label_update(label);
}

dot_status dot_label_init(dot_label *label, const dot_block *block, dot_label_cell *cells,
                          size_t capacity, void *scratch, size_t scratch_size) {
    *label = (dot_label){.cells = cells,
                         .capacity = cells ? capacity : 0,
                         .scratch = scratch,
                         .scratch_size = scratch ? scratch_size : 0};
    if (!block)
        return DOT_BAD_ARGUMENT;
    label->block = *block;
    return dot_label_invalidate(label);
}

dot_result dot_label_draw(const dot_surface *surface, dot_label *label) {
    if (!surface || !surface->kernels)
        return (dot_result){.status = DOT_BAD_SURFACE};
    const dot_block *block = &label->block;
    dot_surface window = *surface;
    dot_surface_set_clip(&window, dot_rect_intersect(surface->clip, label->dirty));
    label->dirty = (dot_rect){0, 0, 0, 0};
    if (dot_rect_is_empty(window.clip))
        return (dot_result){.status = DOT_OK};
    const dot_color backdrop =
        doti_alpha(block->box.fill) == 255 ? block->box.fill : block->style.background;
    const doti_scratch scratch = {label->scratch, label->scratch_size};
    const dot_result result = doti_alpha(backdrop) < 255
                                  ? dot_draw_block(&window, block)
                                  : doti_compose_block(&window, block, backdrop, scratch);
    if (result.status == DOT_READ_FAILED)
        label->dirty = window.clip;
    return result;
}
