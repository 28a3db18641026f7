/* The glyphs that layout makes for itself, where a font has nothing to show. */
#ifndef DOTI_FONT_STAND_IN_H
#define DOTI_FONT_STAND_IN_H

#include "base/compiler.h"

#include <dotblit/custom_font.h>

/* Renders the hollow box that stands in for a missing character. It has no `find`. */
extern const dot_font doti_hollow_box_font;

#define DOTI_BLANK_ID UINT32_MAX

/* Makes a glyph of no width, as high as the font's line. */
void doti_blank_glyph(const dot_font *font, dot_glyph *glyph, int16_t advance);

/* Makes a hollow box as high as the font's line, and as wide as its advance. */
DOTI_INLINE void doti_box_glyph(const dot_font *font, dot_glyph *glyph, int16_t advance) {
    doti_blank_glyph(font, glyph, advance);
    glyph->font = &doti_hollow_box_font;
    glyph->width = (uint16_t)advance;
    glyph->id = (uint32_t)glyph->width << 16 | glyph->height;
}

/* Whether it is a blank or a box. */
static inline bool doti_is_box_glyph(const dot_glyph *glyph) {
    return (glyph->id == DOTI_BLANK_ID && !glyph->width) || glyph->font == &doti_hollow_box_font;
}

#endif
