/* The glyphs that layout makes for itself, where a font has nothing to show. */
#ifndef DOTI_FONT_STAND_IN_H
#define DOTI_FONT_STAND_IN_H

#include "base/compiler.h"

#include <dotblit/custom_font.h>

/* Renders the hollow box that stands in for a missing character. It has no `find`. */
extern const dot_font doti_hollow_box_font;

#define DOTI_BLANK_ID UINT32_MAX

/* Makes a glyph of no width, as high as the font's line. */
DOTI_INLINE void doti_blank_glyph(const dot_font *font, dot_glyph *glyph, int16_t advance) {
    glyph->bits = NULL;
    glyph->font = font;
    glyph->id = DOTI_BLANK_ID;
    glyph->left = 0;
    glyph->top = (int16_t)-font->metrics.baseline;
    glyph->width = 0;
    glyph->height = (uint16_t)font->metrics.line_height;
    glyph->advance = advance;
    glyph->depth = 1;
}

/* Turns a blank into a hollow box, as wide as its new advance. */
DOTI_INLINE void doti_make_box(dot_glyph *glyph, int16_t advance) {
    glyph->advance = advance;
    glyph->font = &doti_hollow_box_font;
    glyph->width = (uint16_t)advance;
    glyph->id = (uint32_t)glyph->width << 16 | glyph->height;
}

/* Whether it is a blank or a box. */
static inline bool doti_is_box_glyph(const dot_glyph *glyph) {
    return (glyph->id == DOTI_BLANK_ID && !glyph->width) || glyph->font == &doti_hollow_box_font;
}

#endif
