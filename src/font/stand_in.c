#include "font/stand_in.h"

#include "base/compiler.h"

static dot_status render_hollow_box(const dot_font *font, dot_glyph *glyph,
                                    const dot_render *request) {
    (void)font;
    const size_t stride = dot_glyph_stride(glyph);
    const unsigned right = glyph->width - 1U;
    unsigned y = request->first_row;
    for (size_t used = 0; y < glyph->height && used + stride <= request->room_size;
         used += stride, y++) {
        uint8_t *row = request->room + used;
        doti_memset(row, y == 0 || y + 1 == glyph->height ? 255 : 0, stride);
        row[0] |= 0x80;
        row[right / 8] |= (uint8_t)(0x80U >> right % 8);
    }
    glyph->bits = request->room;
    glyph->height = (uint16_t)(y - request->first_row);
    return DOT_OK;
}

/* It is in no chain and only renders; a box's id is its height. */
static const dot_font hollow_box_font = {.render = render_hollow_box};

void doti_blank_glyph(const dot_font *font, dot_glyph *glyph) {
    const uint16_t height = (uint16_t)font->metrics.line_height;
    *glyph = (dot_glyph){.font = &hollow_box_font,
                         .id = height,
                         .top = (int16_t)-font->metrics.baseline,
                         .height = height,
                         .advance = (int16_t)(height / 2),
                         .depth = 1};
}

dot_status doti_stand_in(const dot_font *font, dot_glyph *glyph) {
    static const uint32_t codes[] = {DOT_CODE_FALLBACK, 0xFFFD, '?'};
    dot_lookup lookup = {.glyphs = glyph, .wanted = 1};
    for (lookup.codes = codes; lookup.wanted && lookup.codes < codes + DOTI_COUNT(codes);
         lookup.codes++)
        font->find(font, &lookup);
    if (lookup.wanted) {
        doti_blank_glyph(font, glyph);
        glyph->width = (uint16_t)glyph->advance;
    }
    return lookup.status;
}

bool doti_is_hollow_box(const dot_glyph *glyph) {
    return glyph->font == &hollow_box_font;
}
