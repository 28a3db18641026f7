#include "layout/height.h"

/* A code that no font has passes through every font of a chain. */
bool doti_font_may_grow(const dot_font *font) {
    if (doti_overshoot(font) == 0)
        return false;
    const uint32_t code = DOT_CODE_INVALID;
    dot_glyph glyph;
    dot_lookup lookup = {.codes = &code, .glyphs = &glyph, .wanted = 1};
    font->find(font, &lookup);
    return lookup.tall != 0;
}
