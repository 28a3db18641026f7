#include "widget/label_draw.h"

#include "base/color.h"
#include "base/stack.h"
#include "layout/box.h"
#include "layout/flow.h"
#include "widget/compose.h"
#include "widget/label_swap.h"

bool doti_label_is_row_of_cells(const dot_label *label, dot_rect area) {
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

static dot_color backdrop_of(const dot_block *block) {
    return doti_alpha(block->box.fill) == 255 ? block->box.fill : block->style.background;
}

/* After a drawing, nothing is dirty unless a read or a write has failed. */
DOTI_STAGE void clean_label(dot_label *label, dot_status status) {
    if (status != DOT_READ_FAILED && status != DOT_DEVICE_FAILED)
        label->dirty = (dot_rect){0, 0, 0, 0};
}

/* Fills the rest of the window's clip, around what the drawing has changed. */
DOTI_STAGE void fill_around(const dot_surface *window, dot_result *result, dot_color backdrop) {
    const dot_rect all = window->clip;
    const dot_rect row = dot_rect_is_empty(result->changed) ? all : result->changed;
    const int32_t right = row.x + result->changed.w, bottom = row.y + row.h;
    const dot_rect around[] = {{all.x, all.y, all.w, row.y - all.y},
                               {all.x, row.y, row.x - all.x, row.h},
                               {right, row.y, all.x + all.w - right, row.h},
                               {all.x, bottom, all.w, all.y + all.h - bottom}};
    for (size_t i = 0; i < DOTI_COUNT(around); i++) {
        const dot_status status = dot_surface_fill(window, around[i], backdrop);
        result->status = status != DOT_OK ? status : result->status;
    }
    result->changed = all;
}

/* With fast paths, cells write each pixel once by themselves, so they need no scratch, and each is
 * read once. The block's box is taken off meanwhile, as a copy would need much stack. */
static dot_result draw_row_of_cells(const dot_surface *window, dot_block *block) {
    const dot_color background = block->style.background;
    const dot_color fill = block->box.fill, border = block->box.border_color;
    block->style.background = backdrop_of(block);
    block->box.fill = block->box.border_color = DOT_TRANSPARENT;
    dot_result result = dot_draw_block(window, block);
    if (result.status != DOT_BAD_ARGUMENT)
        fill_around(window, &result, block->style.background);
    block->style.background = background;
    block->box.fill = fill;
    block->box.border_color = border;
    return result;
}

#define SPARE_SCRATCH_BYTES (DOT_LARGE_STACK ? DOTI_STACK_BUFFER(4096) : 128)

/* How to repaint a label. The first three draw straight to the surface. */
typedef enum label_way {
    LABEL_OVER,
    LABEL_CELLS,
    LABEL_ROW,
    LABEL_COMPOSED,
    LABEL_COMPOSED_ON_STACK
} label_way;

DOTI_STAGE label_way way_to_draw(const dot_surface *surface, const dot_label *label) {
    if (doti_alpha(backdrop_of(&label->block)) < 255)
        return LABEL_OVER;
    if (surface->panel)
        return LABEL_COMPOSED;
    if (DOTI_BULK_PATHS && label->kind == DOTI_LABEL_CELLS &&
        doti_label_covers(label, label->dirty))
        return LABEL_CELLS;
    if (DOT_FAST_PATHS && !label->scratch && doti_label_is_row_of_cells(label, label->dirty))
        return LABEL_ROW;
    return label->scratch_size < SPARE_SCRATCH_BYTES ? LABEL_COMPOSED_ON_STACK : LABEL_COMPOSED;
}

DOTI_STAGE dot_result draw_in_place(const dot_surface *surface, dot_label *label, label_way way) {
    dot_surface window = *surface;
    window.clip = label->dirty;
    const dot_result result =
        DOTI_BULK_PATHS && way == LABEL_CELLS
            ? doti_label_draw_cells(&window, label, backdrop_of(&label->block))
        : DOT_FAST_PATHS && way == LABEL_ROW ? draw_row_of_cells(&window, &label->block)
                                             : dot_draw_block(&window, &label->block);
    clean_label(label, result.status);
    return result;
}

/* An opaque box needs none. */
DOTI_NOINLINE void lay_backdrop(const dot_surface *piece, const dot_block *block) {
    const dot_box *box = &block->box;
    if (doti_alpha(box->fill) == 255 &&
        (box->border_width <= 0 || doti_alpha(box->border_color) == 255)) {
        const dot_rect hidden = dot_rect_intersect(block->rect, piece->clip);
        if (hidden.w == piece->clip.w && hidden.h == piece->clip.h)
            return;
    }
    dot_surface_clear(piece, backdrop_of(block));
}

/* Each pixel is written once, and none is read unless pixels share a byte. */
DOTI_INLINE dot_result compose_label(const dot_surface *surface, dot_label *label,
                                     doti_scratch scratch) {
    doti_pieces pieces;
    pieces.area = &label->dirty;
    if (!doti_first_piece(&pieces, surface, scratch)) {
        clean_label(label, pieces.status);
        return (dot_result){.status = pieces.status};
    }
    for (;;) {
        lay_backdrop(&pieces.piece, &label->block);
        dot_result result = dot_draw_block(&pieces.piece, &label->block);
        if (!doti_compose_next(&pieces, &result)) {
            clean_label(label, result.status);
            return result;
        }
    }
}

DOTI_NOINLINE dot_result compose_in_scratch(const dot_surface *surface, dot_label *label) {
    return compose_label(surface, label, (doti_scratch){label->scratch, label->scratch_size});
}

DOTI_NOINLINE dot_result compose_on_stack(const dot_surface *surface, dot_label *label) {
    uint8_t spare[SPARE_SCRATCH_BYTES];
    return compose_label(surface, label, (doti_scratch){spare, sizeof spare});
}

/* False if none of it shows. */
DOTI_STAGE bool clip_dirty(dot_label *label, const dot_surface *surface) {
    label->dirty = dot_rect_intersect(surface->clip, label->dirty);
    return !dot_rect_is_empty(label->dirty);
}

dot_result dot_label_draw(const dot_surface *surface, dot_label *label) {
    if (!surface || !surface->kernels)
        return (dot_result){.status = DOT_BAD_SURFACE};
    if (!label)
        return (dot_result){.status = DOT_BAD_ARGUMENT};
    if (surface->is_band) { /* it holds nothing of the last drawing */
        clean_label(label, DOT_OK);
        return dot_draw_block(surface, &label->block);
    }
    if (!clip_dirty(label, surface))
        return (dot_result){.status = DOT_OK};
    const label_way way = way_to_draw(surface, label);
    if (way == LABEL_COMPOSED)
        return compose_in_scratch(surface, label);
    if (way == LABEL_COMPOSED_ON_STACK)
        return compose_on_stack(surface, label);
    return draw_in_place(surface, label, way);
}
