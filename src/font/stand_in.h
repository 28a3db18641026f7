/* The glyphs that layout makes for itself, where a font has nothing to show. */
#ifndef DOTI_FONT_STAND_IN_H
#define DOTI_FONT_STAND_IN_H

#include "font/support.h"

/* Renders the hollow box that stands in for a missing character. It has no `find`. */
extern const dot_font doti_hollow_box_font;

#define DOTI_BLANK_ID UINT32_MAX

/* Makes a glyph of no width, as high as the font's line. */
void doti_blank_glyph(const dot_font *font, dot_glyph *glyph, int16_t advance);

/* Turns a blank glyph into a hollow box, as wide as its advance. False if the font's `support` has
 * not linked the box. */
DOTI_INLINE bool doti_make_box(const dot_font *font, dot_glyph *glyph) {
    const dot_font *box =
        DOTI_FONTS_SELECT ? DOTI_SUPPORT_STEP(font->support, hollow_box) : &doti_hollow_box_font;
    if (!box)
        return false;
    glyph->font = box;
    glyph->width = (uint16_t)glyph->advance;
    glyph->id = (uint32_t)glyph->width << 16 | glyph->height;
    return true;
}

/* Whether it is a blank or a box. */
static inline bool doti_is_box_glyph(const dot_glyph *glyph) {
    return (glyph->id == DOTI_BLANK_ID && !glyph->width) || glyph->font == &doti_hollow_box_font;
}

#endif
