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
    /* DOT_OK, or the first error. Drawing goes on after bad text or a failed read, and reports the
     * read if it meets both. */
    dot_status status;
    dot_rect changed; /* holds every pixel that changed */
    dot_point pen;    /* the top left of where the next character would go */
    /* Characters with no glyph, drawn as stand-ins. Lines above or below the clip are skipped
     * unread, so they add to neither this nor the status; dot_measure reads them all. */
    size_t missing;
} dot_result;

/* Draws text with the top left of its first line at (x, y). LF, CRLF and CR end a line.
 *
 * Nothing is drawn after DOT_BAD_SURFACE, or after DOT_BAD_ARGUMENT, which means no style, font or
 * encoding, or a negative scale. The rest is still drawn after DOT_BAD_TEXT, a font's DOT_BAD_FONT
 * or DOT_READ_FAILED, a surface's DOT_WRITE_ONLY, or DOT_NOT_BUILT. A missing character is no
 * error. */
dot_result dot_draw(const dot_surface *surface, const dot_style *style, int32_t x, int32_t y,
                    dot_text text);

/* The size of a text, in target pixels, as if it were drawn at (0, 0). */
typedef struct dot_extent {
    dot_status status;
    int32_t width, height; /* the furthest that the pen gets, by all the lines */
    dot_rect ink;          /* around the glyphs' bitmaps */
    size_t lines, missing;
} dot_extent;

/* Measures what dot_draw would draw, without rendering a glyph. Its status is as dot_draw's, but
 * for what concerns the surface and the glyphs' pixels. */
dot_extent dot_measure(const dot_style *style, dot_text text);

/* Is called with each code. If it is `missing`, the font lacks it, and a stand-in is drawn. */
typedef void dot_need(void *context, uint32_t code, bool missing);

/* Lists the glyphs that a subset of `font` needs in order to draw `text` as the whole font does. It
 * calls `need` with `context` for each code, in order and with repeats: accents as they are
 * composed, a hyphen for a soft one, and nothing for what is invisible. Arabic letters come joined,
 * as in a block; after right-to-left text come the same letters unjoined, and its brackets
 * mirrored. Returns the status that drawing would. */
dot_status dot_text_needs(const dot_font *font, dot_text text, dot_need *need, void *context);

#ifdef __cplusplus
}
#endif

#endif
