#include "layout/box.h"

#include "base/color.h"
#include "base/flash.h"

static int32_t saturating_sum(int32_t a, int32_t b) {
    if (DOT_FAST_PATHS)
        return doti_saturate((int64_t)a + b);
    return b > 0 ? (a > INT32_MAX - b ? INT32_MAX : a + b) : a < INT32_MIN - b ? INT32_MIN : a + b;
}

int32_t doti_difference(int32_t a, int32_t b) {
    return DOT_FAST_PATHS ? doti_saturate((int64_t)a - b) : ~saturating_sum(~a, b);
}

/* A rectangle's far edge, less an inset. */
static int32_t far_edge(int32_t start, int32_t size, int32_t inset) {
    return saturating_sum(start, doti_difference(size, inset));
}

DOTI_STAGE doti_position edge_within(int32_t edge, doti_position low, doti_position high) {
    return (doti_position)doti_min(doti_max(edge, low), high);
}

doti_bounds doti_box_inner(const dot_block *block) {
    const dot_padding *padding = &block->box.padding;
    const int32_t border = doti_max(block->box.border_width, 0);
    const dot_rect *rect = &block->rect;
    const doti_position least = DOTI_POSITION_MIN, most = DOTI_POSITION_MAX;
    const doti_position left =
        edge_within(saturating_sum(rect->x, saturating_sum(border, padding->left)), least, most);
    const doti_position top =
        edge_within(saturating_sum(rect->y, saturating_sum(border, padding->top)), least, most);
    return (doti_bounds){
        left, top,
        edge_within(far_edge(rect->x, rect->w, saturating_sum(border, padding->right)), left, most),
        edge_within(far_edge(rect->y, rect->h, saturating_sum(border, padding->bottom)), top,
                    most)};
}

/* Along one axis: the box's first edge, where its fill starts and ends, and its last edge. All are
 * kept within what is `visible`, which points at a left or a top edge. */
static void find_edges(doti_position edges[4], int32_t start, int32_t size, int32_t border,
                       const doti_position *visible) {
    const int32_t end = saturating_sum(start, size);
    edges[0] = edge_within(start, *visible, DOTI_FAR_EDGE(visible));
    edges[3] = edge_within(end, edges[0], DOTI_FAR_EDGE(visible));
    edges[1] = edge_within(saturating_sum(start, border), edges[0], edges[3]);
    edges[2] = edge_within(doti_difference(end, border), edges[1], edges[3]);
}

/* Which edges a part of the box lies between. */
#define BOX_PART(left, top, right, bottom) ((left) | (top) << 2 | (right) << 4 | (bottom) << 6)

/* No part overlaps another, so a translucent border is even. */
void doti_paint_box(const dot_block *block, doti_painter *painter) {
    static const uint8_t parts[] DOT_FLASH = {BOX_PART(1, 1, 2, 2), BOX_PART(0, 0, 3, 1),
                                              BOX_PART(0, 1, 1, 2), BOX_PART(2, 1, 3, 2),
                                              BOX_PART(0, 2, 3, 3)};
    const dot_box *box = &block->box;
    if (doti_alpha(box->fill) == 0 && box->border_width <= 0)
        return;
    const dot_rect *rect = &block->rect;
    doti_position xs[4], ys[4];
    find_edges(xs, rect->x, rect->w, box->border_width, &painter->visible.left);
    find_edges(ys, rect->y, rect->h, box->border_width, &painter->visible.top);
    doti_coat coat = {.view = doti_view_at(0, 0, DOT_ONE, DOT_ONE), .color = box->fill};
    for (size_t i = 0; i < sizeof parts; i++, coat.color = box->border_color) {
        const unsigned part = doti_flash_8(&parts[i]);
        const doti_bounds clip = {xs[part & 3], ys[part >> 2 & 3], xs[part >> 4 & 3],
                                  ys[part >> 6]};
        if (doti_bounds_are_empty(clip) || doti_alpha(coat.color) == 0)
            continue;
        coat.clip = clip;
        coat.view.x.anchor = clip.left;
        coat.view.y.anchor = clip.top;
        painter->fill(painter, &coat,
                      &(doti_bounds){0, 0, clip.right - clip.left, clip.bottom - clip.top});
    }
}
