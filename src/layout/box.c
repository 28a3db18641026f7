#include "layout/box.h"

#include "base/color.h"

doti_bounds doti_box_inner(const dot_block *block) {
    const dot_padding *padding = &block->box.padding;
    const int64_t border = doti_max(block->box.border_width, 0);
    const dot_rect rect = block->rect;
    const int32_t left = doti_saturate(rect.x + border + padding->left);
    const int32_t top = doti_saturate(rect.y + border + padding->top);
    return (doti_bounds){left, top,
                         doti_clamp(rect.x - border + rect.w - padding->right, left, INT32_MAX),
                         doti_clamp(rect.y - border + rect.h - padding->bottom, top, INT32_MAX)};
}

static void fill_target(doti_painter *painter, doti_bounds area, dot_color color) {
    const doti_bounds clip = doti_bounds_intersect(area, painter->visible);
    if (doti_bounds_are_empty(clip) || doti_alpha(color) == 0)
        return;
    const doti_coat coat = {
        .view = doti_view_at(clip.left, clip.top, DOT_ONE, DOT_ONE), .clip = clip, .color = color};
    painter->fill(painter, &coat,
                  (doti_bounds){0, 0, clip.right - clip.left, clip.bottom - clip.top});
}

/* No part overlaps another, so a translucent border is even. */
void doti_paint_box(const dot_block *block, doti_painter *painter) {
    if (dot_rect_is_empty(block->rect))
        return;
    const doti_bounds out = doti_bounds_of(block->rect);
    const int64_t width = doti_max(block->box.border_width, 0);
    const int32_t left = doti_clamp(out.left + width, out.left, out.right);
    const int32_t top = doti_clamp(out.top + width, out.top, out.bottom);
    const int32_t right = doti_clamp(out.right - width, left, out.right);
    const int32_t bottom = doti_clamp(out.bottom - width, top, out.bottom);
    fill_target(painter, (doti_bounds){left, top, right, bottom}, block->box.fill);
    const doti_bounds sides[] = {{out.left, out.top, out.right, top},
                                 {out.left, top, left, bottom},
                                 {right, top, out.right, bottom},
                                 {out.left, bottom, out.right, out.bottom}};
    for (size_t i = 0; width > 0 && i < DOTI_COUNT(sides); i++)
        fill_target(painter, sides[i], block->box.border_color);
}
