/* A built-in font for the scripts that the core's fonts lack. */
#ifndef DOTBLIT_IO_UNIFONT_H
#define DOTBLIT_IO_UNIFONT_H

#include "../font.h"

#ifdef __cplusplus
extern "C" {
#endif

/* GNU Unifont's glyphs for Unicode's Basic Multilingual Plane, 8 or 16 pixels wide, on the line and
 * baseline of dot_font_song16. It suits the end of a fallback chain. It is a constant of 0.9 MB,
 * which a static link keeps only if it is named. Each glyph is decompressed once, into memory
 * that lasts as long as the program: 10 MB if all are drawn. Threads may share it. */
extern const dot_font dot_font_unifont16;

#ifdef __cplusplus
}
#endif

#endif
