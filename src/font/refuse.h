/* What a font's init leaves behind when it fails. */
#ifndef DOTI_FONT_REFUSE_H
#define DOTI_FONT_REFUSE_H

#include <dotblit/font.h>

/* Leaves the font that a struct starts with, or NULL, with no glyphs, so that drawing with it only
 * reports DOT_BAD_FONT. Returns `status`. */
dot_status doti_font_refuse(void *font, dot_status status);

#endif
