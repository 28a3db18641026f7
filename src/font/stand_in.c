#include "font/stand_in.h"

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

const dot_font doti_hollow_box_font = {.render = render_hollow_box, .support = &dot_support_all};
