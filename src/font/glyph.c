#include "font/glyph.h"

bool doti_find_glyph(const dot_font *font, uint32_t code, dot_glyph *glyph, dot_status *fault) {
    dot_lookup lookup = {.codes = &code, .glyphs = glyph, .wanted = 1};
    font->find(font, &lookup);
    if (lookup.status != DOT_OK)
        *fault = lookup.status;
    return !lookup.wanted;
}
