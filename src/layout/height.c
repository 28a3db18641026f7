#include "layout/height.h"

/* Looks up a code that no font has. That asks every font of a chain, which sets `tall` if any may
 * reach outside the line. */
bool doti_font_may_grow(const dot_font *font) {
    if (doti_overshoot(font) == 0)
        return false;
    const uint32_t code = DOT_CODE_INVALID;
    dot_glyph glyph;
    dot_lookup lookup = {.codes = &code, .glyphs = &glyph, .wanted = 1};
    font->find(font, &lookup);
    return lookup.tall != 0;
}
