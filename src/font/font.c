/* What works on a font of any kind. */
#include "base/pixels.h"
#include "font/kind.h"
#include "font/render_rows.h"

static void find_in_refused_font(const dot_font *font, dot_lookup *lookup) {
    (void)font;
    lookup->status = DOT_BAD_FONT;
}

dot_status doti_refuse_font(void *font, size_t size, dot_status status) {
    if (font) {
        doti_memset(font, 0, size);
        ((dot_font *)font)->find = find_in_refused_font;
    }
    return status;
}

bool dot_font_glyph(const dot_font *font, uint32_t code, dot_glyph *glyph) {
    dot_lookup lookup = {.codes = &code, .glyphs = glyph, .wanted = 1};
    if (font && glyph)
        font->find(font, &lookup);
    return !lookup.wanted;
}

bool dot_font_keeps_colors(const dot_font *font, uint32_t code) {
    dot_glyph glyph;
    dot_lookup lookup = {.codes = &code, .glyphs = &glyph, .wanted = 1};
    if (font)
        font->find(font, &lookup);
    return lookup.own_colors != 0;
}

int32_t dot_font_kerning(const dot_font *font, uint32_t first, uint32_t second) {
    const uint32_t codes[2] = {first, second};
    int32_t kerning[2] = {0, 0};
    dot_glyph glyphs[2];
    dot_lookup lookup = {.codes = codes, .glyphs = glyphs, .kerning = kerning, .wanted = 3};
    if (font)
        font->find(font, &lookup);
    return kerning[1];
}

dot_status dot_glyph_render(dot_glyph *glyph, void *room, size_t room_size) {
    if (!glyph)
        return DOT_BAD_ARGUMENT;
    if (!doti_needs_render(glyph))
        return DOT_OK;
    const dot_render request = {room, room_size, 0, false};
    dot_glyph piece;
    const dot_status status = doti_render_rows(glyph, &request, &piece);
    if (status != DOT_OK)
        return status;
    if (piece.height < glyph->height)
        return DOT_NO_ROOM;
    *glyph = piece;
    return DOT_OK;
}

uint32_t dot_glyph_pixel(const dot_glyph *glyph, uint16_t x, uint16_t y) {
    return doti_row_pixel(glyph->bits + y * dot_glyph_stride(glyph), x, glyph->depth);
}
