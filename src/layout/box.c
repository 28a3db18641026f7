#include "layout/box.h"

#include "base/color.h"
#include "base/flash.h"

int32_t doti_sum(int32_t a, int32_t b) {
    return b > 0 ? doti_min(a, INT32_MAX - b) + b : doti_max(a, INT32_MIN - b) + b;
}

int32_t doti_difference(int32_t a, int32_t b) {
    return b > 0 ? doti_max(a, INT32_MIN + b) - b : doti_min(a, INT32_MAX + b) - b;
}

doti_bounds doti_box_inner(const dot_block *block) {
    const dot_padding *padding = &block->box.padding;
    const int32_t border = doti_max(block->box.border_width, 0);
    const dot_rect *rect = &block->rect;
    const int32_t left = doti_sum(rect->x, doti_sum(border, padding->left));
    const int32_t top = doti_sum(rect->y, doti_sum(border, padding->top));
    const int32_t right =
        doti_sum(rect->x, doti_difference(rect->w, doti_sum(border, padding->right)));
    const int32_t bottom =
        doti_sum(rect->y, doti_difference(rect->h, doti_sum(border, padding->bottom)));
    return doti_bounds_at(left, top, doti_max(right, left), doti_max(bottom, top));
}

/* Along one axis: the box's first edge, where its fill starts and ends, and its last edge. */
static void find_edges(int32_t edges[4], int32_t start, int32_t size, int32_t border) {
    edges[0] = start;
    edges[3] = doti_sum(start, size);
    edges[1] = doti_min(doti_sum(start, border), edges[3]);
    edges[2] = doti_max(doti_difference(edges[3], border), edges[1]);
}

/* Which edges a part of the box lies between. */
#define BOX_PART(left, top, right, bottom) ((left) | (top) << 2 | (right) << 4 | (bottom) << 6)

/* No part overlaps another, so a translucent border is even. */
void doti_paint_box(const dot_block *block, doti_painter *painter) {
    static const uint8_t parts[] DOT_FLASH = {BOX_PART(1, 1, 2, 2), BOX_PART(0, 0, 3, 1),
                                              BOX_PART(0, 1, 1, 2), BOX_PART(2, 1, 3, 2),
                                              BOX_PART(0, 2, 3, 3)};
    const dot_box *box = &block->box;
    if (dot_rect_is_empty(block->rect) || (doti_alpha(box->fill) == 0 && box->border_width <= 0))
        return;
    int32_t xs[4], ys[4];
    find_edges(xs, block->rect.x, block->rect.w, doti_max(box->border_width, 0));
    find_edges(ys, block->rect.y, block->rect.h, doti_max(box->border_width, 0));
    doti_coat coat = {.view = doti_view_at(0, 0, DOT_ONE, DOT_ONE), .color = box->fill};
    for (size_t i = 0; i < sizeof parts; i++, coat.color = box->border_color) {
        const unsigned part = doti_flash_8(&parts[i]);
        const doti_bounds area =
            doti_bounds_at(xs[part & 3], ys[part >> 2 & 3], xs[part >> 4 & 3], ys[part >> 6]);
        const doti_bounds *clip = &coat.clip;
        coat.clip = doti_bounds_intersect(area, painter->visible);
        coat.view.x.anchor = clip->left;
        coat.view.y.anchor = clip->top;
        if (!doti_bounds_are_empty(*clip) && doti_alpha(coat.color) > 0)
            painter->fill(painter, &coat,
                          (doti_bounds){0, 0, clip->right - clip->left, clip->bottom - clip->top});
    }
}
