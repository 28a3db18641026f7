/* Fonts that need no file. Each is a constant; a static link keeps only those that it names. */
#ifndef DOTBLIT_BUILTIN_H
#define DOTBLIT_BUILTIN_H

#include "font.h"

#ifdef __cplusplus
extern "C" {
#endif

/* All of CP437, in cells of 8x16 and 12x24. */
extern const dot_font dot_font_ascii16, dot_font_ascii24;

/* All of GB2312, in cells of 16x16 and 24x24, with all of the half-width font of that height.
 * Latin letters are half-width. Other characters that both have are full-width, except in CP437
 * text and on a console. They are too large for a 16-bit processor, where they do not link. */
extern const dot_font dot_font_song16, dot_font_song24;

#ifdef __cplusplus
}
#endif

#endif
