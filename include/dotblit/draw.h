/* Drawing and measuring lines of text at a point. */
#ifndef DOTBLIT_DRAW_H
#define DOTBLIT_DRAW_H

#include "font.h"
#include "surface.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The font, colours and scale of text. Start from dot_style_default: with an alpha or a scale of 0,
 * nothing is drawn. */
typedef struct dot_style {
    const dot_font *font;
    dot_color color;
    dot_color background; /* behind each line: its advance width by the line height */
    dot_fixed scale_x, scale_y;
} dot_style;

/* Opaque white, with no background, at scale 1. */
static inline dot_style dot_style_default(const dot_font *font) {
    const dot_style style = {font, DOT_WHITE, DOT_TRANSPARENT, DOT_ONE, DOT_ONE};
    return style;
}

/* What a drawing did. */
typedef struct dot_result {
    /* The first fault. Drawing goes on after bad text or a failed read. */
    dot_status status;
    dot_rect changed; /* holds every pixel that changed */
    dot_point pen;    /* the top left of where the next character would go */
    /* Characters with no glyph, drawn as stand-ins. Lines above or below the clip are skipped
     * unread, so they add to neither this nor the status; dot_measure reads them all. */
    size_t missing;
} dot_result;

/* Draws text with the top left of its first line at (x, y). LF, CRLF and CR end a line. */
dot_result dot_draw(const dot_surface *surface, const dot_style *style, int32_t x, int32_t y,
                    dot_text text);

/* The size of a text, in target pixels, as if it were drawn at (0, 0). */
typedef struct dot_extent {
    dot_status status;
    int32_t width, height; /* the furthest that the pen gets, by all the lines */
    dot_rect ink;          /* around the glyphs' bitmaps */
    size_t lines, missing;
} dot_extent;

/* Measures what dot_draw would draw, without rendering a glyph. */
dot_extent dot_measure(const dot_style *style, dot_text text);

/* Is called with each code. If it is `missing`, the font lacks it, and a replacement glyph is
 * drawn. */
typedef void dot_need(void *context, uint32_t code, bool missing);

/* Tells `need`, in order and with repeats, of each code that drawing the text takes from the font:
 * composed accents and the font's own spellings, a hyphen for a soft one, and nothing for what is
 * invisible. Arabic letters come joined, as in a block; right-to-left text then ends with those
 * letters unjoined, and its brackets mirrored. A subset with the codes that are not missing draws
 * the text alike. Returns the status that drawing would. */
dot_status dot_text_needs(const dot_font *font, dot_text text, dot_need *need, void *context);

#ifdef __cplusplus
}
#endif

#endif
