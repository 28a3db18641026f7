#include "widget/label_glyph.h"

#include "base/color.h"
#include "effect/ring.h"
#include "font/glyph.h"
#include "font/kind.h"
#include "layout/layer.h"
#include "layout/order.h"

static void add_area(doti_bounds *bounds, doti_bounds area) {
    if (!doti_bounds_are_empty(area))
        doti_bounds_add(bounds, area);
}

/* In layout pixels, with the pen where the hook has put it. */
static doti_bounds posed_bounds(const doti_label_glyph *at, const dot_glyph *glyph) {
    const int32_t left = at->walk.pen + at->pose.shift.x + glyph->left;
    const int32_t top = doti_line_baseline(&at->walk.flow) + at->pose.shift.y + glyph->top;
    return (doti_bounds){left, top, left + glyph->width, top + glyph->height};
}

/* Around the glyph, its outline and their shadows. */
static doti_bounds ink_with_effects(const doti_label_glyph *at) {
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

dot_rect doti_label_glyph_area(const doti_label_glyph *at) {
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
    area = doti_view_map(&at->walk.view, area);
    return doti_rect_of(doti_block_clips(flow->block) ? doti_bounds_intersect(area, at->walk.inner)
                                                      : area);
}

static uint32_t hash_pair(uint32_t look, int32_t first, int32_t second) {
    return doti_hash_word(doti_hash_word(look, (uint32_t)first), (uint32_t)second);
}

uint32_t doti_label_glyph_look(const doti_label_glyph *at) {
    const doti_flow *flow = &at->walk.flow;
    const dot_glyph *glyph = &at->walk.placed.glyph;
    const dot_span *span = at->walk.placed.span;
    uint32_t look = hash_pair(doti_hash_word(1, at->pose.color), at->walk.pen, at->from);
    look = hash_pair(look, doti_line_top(flow), glyph->advance * DOT_ONE + (uint16_t)glyph->left);
    if (doti_line_is_mixed(flow))
        look = doti_hash_word(look, (uint32_t)doti_ordered_piece(flow).right);
    if (flow->uneven)
        look = hash_pair(doti_hash_font(hash_pair(look, glyph->top, 0), glyph->font),
                         flow->line.height.ascent, flow->line.height.descent);
    if (DOT_RICH_BLOCKS && span)
        look = doti_hash_word(doti_hash_word(look, span->background),
                              4U + 2U * span->underline + doti_span_has_color(span));
    if (DOT_RICH_BLOCKS && flow->block->hook)
        look =
            hash_pair(doti_hash_word(doti_hash_word(look, at->walk.placed.color), at->pose.opacity),
                      at->pose.shift.x, at->pose.shift.y);
    return look;
}
