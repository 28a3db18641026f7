/* Random colours, text, styles and blocks. */
#include "scenes/scenes.h"

dot_color any_color(take *it) {
    const dot_color color = random_bits(&it->random);
    return chance(it, 3) ? color : color | DOT_BLACK;
}

static dot_color color_or_none(take *it) {
    return chance(it, 3) ? any_color(it) : DOT_TRANSPARENT;
}

dot_point any_point(take *it, int32_t low, int32_t high) {
    const int32_t x = pick(it, low, high);
    return (dot_point){x, pick(it, low, high)};
}

dot_rect any_rect(take *it) {
    const dot_point corner = any_point(it, -4, 9);
    const int32_t width = pick(it, it->surface.width / 2, it->surface.width);
    return (dot_rect){corner.x, corner.y, width,
                      pick(it, it->surface.height / 2, it->surface.height)};
}

dot_text text_from(take *it, const char *const *pieces, size_t kinds) {
    const int32_t count = pick(it, 6, it->large ? 70 : 16);
    char *bytes = lend_unaligned(it, (size_t)count * 5);
    size_t size = 0;
    for (int32_t i = 0; i < count; i++)
        for (const char *piece = pieces[pick(it, 0, (int32_t)kinds - 1)]; *piece; piece++)
            bytes[size++] = *piece;
    return dot_text_of(bytes, size, &dot_encoding_utf8);
}

dot_text any_text(take *it) {
    static const char *const pieces[] = {"A", "B", "C", "D", "E",  "F",  "AB", "CAFE", "g",  "-",
                                         " ", " ", "é", "Ç", "\n", "\t", "中", "文",   "。", "「"};
    return text_from(it, pieces, COUNT(pieces));
}

dot_style any_style(take *it, const dot_font *font) {
    dot_style style = dot_style_default(font);
    style.color = any_color(it);
    style.background = color_or_none(it);
    if (chance(it, 4)) {
        style.scale_x = style.scale_y = pick(it, 2, 3) * DOT_ONE;
    } else if (chance(it, 3)) {
        style.scale_x = pick(it, DOT_ONE / 3, 3 * DOT_ONE);
        style.scale_y = pick(it, DOT_ONE / 3, 2 * DOT_ONE);
    }
    return style;
}

static void vary_layout(take *it, dot_block *block) {
    static const int16_t stops[] = {11, 30};
    block->align = (dot_align)pick(it, DOT_ALIGN_LEFT, DOT_ALIGN_RIGHT);
    block->valign = (dot_valign)pick(it, DOT_VALIGN_TOP, DOT_VALIGN_BASELINE);
    block->wrap = (dot_wrap)pick(it, DOT_WRAP_NONE, DOT_WRAP_VERTICAL);
    block->overflow = (dot_overflow)pick(it, DOT_OVERFLOW_VISIBLE, DOT_OVERFLOW_PAGE);
    block->password.on = chance(it, 12);
    if (chance(it, 3))
        block->scroll = any_point(it, -3, 9);
    if (chance(it, 2)) {
        block->box.padding = dot_padding_all(pick(it, 0, 2));
        block->box.fill = color_or_none(it);
        block->box.border_width = pick(it, 0, 2);
        block->box.border_color = any_color(it);
    }
    if (chance(it, 3)) {
        block->spacing.tracking = (int16_t)pick(it, -2, 3);
        block->spacing.leading = (int16_t)pick(it, -3, 3);
        block->spacing.line = pick(it, DOT_ONE / 2, DOT_ONE * 3 / 2);
        block->spacing.space_width = (int16_t)pick(it, DOT_NATURAL, 9);
        block->spacing.tab_stops = stops;
        block->spacing.tab_stop_count = (size_t)pick(it, 0, COUNT(stops));
    }
}

static void vary_paint(take *it, dot_block *block) {
    for (int32_t i = pick(it, -2, 2); i > 0; i--) {
        const dot_point offset = any_point(it, -3, 3);
        block->shadows[i] = (dot_shadow){(int16_t)offset.x, (int16_t)offset.y, any_color(it)};
    }
    if (chance(it, 3)) {
        block->underline.thickness = (int16_t)pick(it, 1, 2);
        block->underline.own_color = chance(it, 2);
        block->underline.color = any_color(it);
    }
    block->gradient.on = chance(it, 4);
    block->gradient.bottom = any_color(it);
    if (chance(it, 3))
        block->blend = (dot_blend)pick(it, 1, 3);
    if (chance(it, 5))
        block->reveal = (size_t)pick(it, 3, 20);
    dot_span *spans = lend(it, 2 * sizeof *spans);
    block->spans = spans;
    block->span_count = (size_t)pick(it, 0, 2);
    for (size_t i = 0, end = 0; i < block->span_count; i++) {
        const dot_point bytes = any_point(it, 0, 7);
        spans[i] = (dot_span){
            .offset = end + (size_t)bytes.x, .size = (size_t)bytes.y, .color = any_color(it)};
        end = spans[i].offset + spans[i].size;
    }
}

dot_block any_block(take *it, const dot_font *font) {
    const dot_style style = any_style(it, font);
    const dot_rect rect = any_rect(it);
    dot_block block = dot_block_in(&style, rect, any_text(it));
    vary_layout(it, &block);
    vary_paint(it, &block);
    return block;
}

static dot_angle any_angle(take *it) {
    return chance(it, 2) ? DOT_DEGREES(90 * pick(it, 0, 3))
                         : pick(it, DOT_DEGREES(-360), DOT_DEGREES(360));
}

dot_rotation any_rotation(take *it) {
    dot_rotation rotation = {.pivot = {it->surface.width / 3, it->surface.height / 3}};
    rotation.angle = any_angle(it);
    rotation.glyph_angle = chance(it, 3) ? any_angle(it) : 0;
    return rotation;
}
