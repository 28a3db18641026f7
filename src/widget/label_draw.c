#include "widget/label_draw.h"

#include "base/color.h"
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

/* How to repaint a label. All but the last draw straight to the surface. */
typedef enum label_way { LABEL_OVER, LABEL_CELLS, LABEL_ROW, LABEL_COMPOSED } label_way;

static label_way way_to_draw(const dot_surface *surface, const dot_label *label,
                             dot_color backdrop) {
    if (doti_alpha(backdrop) < 255)
        return LABEL_OVER;
    if (!DOT_FAST_PATHS || surface->panel)
        return LABEL_COMPOSED;
    if (DOTI_BULK_PATHS && label->kind == DOTI_LABEL_CELLS &&
        doti_label_covers(label, label->dirty))
        return LABEL_CELLS;
    return !label->scratch && doti_label_is_row_of_cells(label, label->dirty) ? LABEL_ROW
                                                                              : LABEL_COMPOSED;
}

DOTI_STAGE dot_result draw_in_place(const dot_surface *surface, const dot_label *label,
                                    dot_color backdrop, label_way way) {
    dot_surface window = *surface;
    window.clip = label->dirty;
    if (DOTI_BULK_PATHS && way == LABEL_CELLS)
        return doti_label_draw_cells(&window, label, backdrop);
    if (DOT_FAST_PATHS && way == LABEL_ROW)
        return draw_row_of_cells(&window, &label->block, backdrop);
    return dot_draw_block(&window, &label->block);
}

/* `dirty` lies within the clip, and is not empty. */
static dot_result draw_dirty(const dot_surface *surface, const dot_label *label) {
    const dot_block *block = &label->block;
    const dot_color backdrop =
        doti_alpha(block->box.fill) == 255 ? block->box.fill : block->style.background;
    const label_way way = way_to_draw(surface, label, backdrop);
    if (way != LABEL_COMPOSED)
        return draw_in_place(surface, label, backdrop, way);
    return doti_compose_block(surface, &label->dirty, block, backdrop,
                              (doti_scratch){label->scratch, label->scratch_size});
}

/* False if none of it shows. */
DOTI_STAGE bool clip_dirty(dot_label *label, const dot_surface *surface) {
    label->dirty = dot_rect_intersect(surface->clip, label->dirty);
    return !dot_rect_is_empty(label->dirty);
}

/* Repaints `dirty`, and empties it unless a read or a write has failed. */
static dot_result clean_label(const dot_surface *surface, dot_label *label) {
    const dot_result result = draw_dirty(surface, label);
    if (result.status != DOT_READ_FAILED && result.status != DOT_DEVICE_FAILED)
        label->dirty = (dot_rect){0, 0, 0, 0};
    return result;
}

dot_result dot_label_draw(const dot_surface *surface, dot_label *label) {
    if (!surface || !surface->kernels)
        return (dot_result){.status = DOT_BAD_SURFACE};
    if (!label)
        return (dot_result){.status = DOT_BAD_ARGUMENT};
    if (surface->is_band) { /* it holds nothing of the last drawing */
        label->dirty = (dot_rect){0, 0, 0, 0};
        return dot_draw_block(surface, &label->block);
    }
    if (!clip_dirty(label, surface))
        return (dot_result){.status = DOT_OK};
    return clean_label(surface, label);
}
