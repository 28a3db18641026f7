#include "base/geometry.h"

#include <dotblit/block.h>

dot_block dot_block_at(const dot_style *style, int32_t x, int32_t y, dot_text text) {
    const dot_style own = style ? *style : dot_style_default(NULL);
    return (dot_block){
        .text = text,
        .style = own,
        .rect = {x, y, 0, 0},
        .box = {.border_color = own.color},
        .spacing = {.space_width = DOT_NATURAL, .line = DOT_ONE, .tab_width = DOT_NATURAL},
        .password = {.mask = 0x25CF},
        .reveal = DOT_REVEAL_ALL,
        .outline = {.color = DOT_BLACK},
        .underline = {.color = own.color},
        .gradient = {.bottom = own.color},
        .hook_reach = INT16_MAX,
    };
}

dot_block dot_block_in(const dot_style *style, dot_rect rect, dot_text text) {
    dot_block block = dot_block_at(style, rect.x, rect.y, text);
    block.rect = rect;
    block.wrap = DOT_WRAP_WORDS;
    block.align = DOT_ALIGN_START;
    return block;
}

void dot_style_set_height(dot_style *style, int32_t height) {
    const int32_t line = style->font ? doti_max(style->font->metrics.line_height, 1) : 1;
    style->scale_x = style->scale_y =
        doti_clamp(((int64_t)height * DOT_ONE + line / 2) / line, 0, INT32_MAX);
}
