/* Which glyphs a subset needs, so that it draws text of its characters as the whole font does. */
#ifndef DOTI_IO_SAVE_NEEDS_H
#define DOTI_IO_SAVE_NEEDS_H

#include <dotblit/io.h>

/* Starts as zeros. */
typedef struct doti_needs {
    dot_charset codes;  /* to be taken if the font has them */
    bool fallback;      /* and so is DOT_CODE_FALLBACK */
    dot_charset spared; /* chosen characters that are drawn even if the font lacks them */
    size_t respelled;   /* how many of those are drawn only by composing or decomposing */
    bool right_to_left; /* some chosen characters are */
    dot_charset scratch;
} doti_needs;

void doti_find_needs(doti_needs *needs, const dot_font *font, const dot_charset *chosen,
                     bool with_stand_in);

/* A format with a place for each code cannot leave a character to be drawn from another's glyph. */

/* Spares only the characters that show nothing. */
void doti_spare_only_blanks(doti_needs *needs);

/* Also has each character that its source draws with one glyph of another code. */
typedef struct doti_respeller {
    dot_font font;
    const dot_font *source;
} doti_respeller;

doti_respeller doti_respeller_of(const dot_font *source);

#endif
