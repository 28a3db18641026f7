#include "support/random_font.h"

#include <string.h>

static void find(const dot_font *base, dot_lookup *lookup) {
    const random_font *font = (const random_font *)base;
    bool after_own = false;
    for (size_t slot = 0; slot < sizeof(dot_slots) * 8; slot++) {
        const dot_slots bit = (dot_slots)1 << slot;
        const uint32_t code = lookup->wanted & bit ? lookup->codes[slot] : 0;
        const uint32_t id = code == DOT_CODE_FALLBACK ? RANDOM_FONT_GLYPHS - 1 : code - font->first;
        const bool own = id < RANDOM_FONT_GLYPHS && !(font->wide && lookup->skip_wide);
        if (own) {
            lookup->wanted &= ~bit;
            lookup->glyphs[slot] = font->glyphs[id];
            if (!font->in_memory)
                lookup->glyphs[slot].bits = NULL;
            if (after_own && lookup->kerning)
                lookup->kerning[slot] = random_font_kerning(lookup->codes[slot - 1], code);
        }
        after_own = own;
    }
}

static dot_status render(const dot_font *base, dot_glyph *glyph, const dot_render *request) {
    const random_font *font = (const random_font *)base;
    const size_t stride = dot_glyph_stride(glyph), room = request->room_size / stride;
    const size_t remaining = glyph->height - request->first_row;
    if (font->render_status || room == 0)
        return font->render_status ? font->render_status : DOT_NO_ROOM;
    glyph->height = remaining < room ? remaining : room;
    glyph->bits = memcpy(request->room, font->bits[glyph->id] + request->first_row * stride,
                         glyph->height * stride);
    return DOT_OK;
}

/* Neighbours often agree, as they do in real glyphs. */
static void scribble(uint8_t *bytes, const dot_glyph *glyph, rng *random) {
    const size_t stride = dot_glyph_stride(glyph), unit = glyph->depth == DOT_DEPTH_COLOR ? 4 : 1;
    const int32_t sparseness = random_in(random, 1, 6);
    for (size_t at = 0; at < stride * glyph->height; at += unit) {
        uint32_t value = random_bits(random);
        if (one_in(random, 3))
            value |= unit == 4 ? 0xFF000000 : 0xFF;
        if (!one_in(random, sparseness))
            value &= unit == 4 ? 0xFFFFFF : 0;
        for (size_t i = 0; i < unit; i++)
            bytes[at + i] = value >> 8 * i;
        if (at >= stride && !one_in(random, 3))
            memcpy(bytes + at, bytes + at - (one_in(random, 2) ? stride : unit), unit);
    }
}

void random_font_init(random_font *font, rng *random, uint8_t depth) {
    *font = (random_font){.font = {.find = find, .render = render}, .first = RANDOM_FONT_FIRST};
    font->font.stamp = random_bits(random);
    font->in_memory = one_in(random, 2);
    dot_font_metrics *metrics = &font->font.metrics;
    *metrics = (dot_font_metrics){14, 11, INT16_MAX, INT16_MIN, 0, depth, true, false};
    for (uint32_t id = 0; id < RANDOM_FONT_GLYPHS; id++) {
        dot_glyph *glyph = &font->glyphs[id];
        *glyph = (dot_glyph){.bits = font->bits[id], .font = &font->font, .id = id, .depth = depth};
        glyph->left = (int16_t)random_in(random, -5, 5);
        glyph->top = (int16_t)random_in(random, -14, 3);
        glyph->width = random_in(random, 0, depth == 1 ? RANDOM_FONT_WIDTH : 14);
        glyph->height = random_in(random, 0, RANDOM_FONT_HEIGHT);
        glyph->advance = (int16_t)random_in(random, 0, 20);
        scribble(font->bits[id], glyph, random);
        if (glyph->top < metrics->top)
            metrics->top = glyph->top;
        if (glyph->top + glyph->height > metrics->bottom)
            metrics->bottom = (int16_t)(glyph->top + glyph->height);
        if (glyph->width > metrics->max_width)
            metrics->max_width = glyph->width;
    }
}
