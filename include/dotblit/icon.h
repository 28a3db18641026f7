/* An icon is a picture that stands in a line of text, through a span:
 *
 *     dot_icon coin;
 *     dot_icon_init(&coin, &sheet, (dot_rect){32, 0, 16, 16});
 *     const dot_span span = {.offset = 6, .size = 1, .icon = &coin};
 *
 * It keeps its colours, and takes only the text's alpha. It is centred on the line of the font
 * around it, and the line grows if it is taller. */
#ifndef DOTBLIT_ICON_H
#define DOTBLIT_ICON_H

#include "font.h"
#include "surface.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The code that queries give for an icon: Unicode's object replacement character. */
#define DOT_CODE_ICON ((uint32_t)0xFFFC)

/* A picture for a span. Its measures are in the font's pixels. */
typedef struct dot_icon {
    dot_font font;   /* private: its one glyph is the picture */
    int16_t advance; /* at first, its width */
    int16_t drop;    /* moves it down from the middle of the line; at first 0 */
    /* The rest is private. */
    dot_surface image;
    dot_rect area;
} dot_icon;

/* Makes an icon of `area` in an image of any format; dot_surface_bounds(image) is all of it.
 * Borrows the pixels: call it again if they change. DOT_BAD_SURFACE if the image is unusable,
 * DOT_BAD_ARGUMENT if the area is empty or leaves the image, and DOT_TOO_LARGE past
 * DOT_MAX_GLYPH_SIZE. Drawing an icon that has failed reports DOT_BAD_FONT. */
dot_status dot_icon_init(dot_icon *icon, const dot_surface *image, dot_rect area);

#ifdef __cplusplus
}
#endif

#endif
