/* A .dotf file that a program opens, and that may hold anything. */
#ifndef DOTI_FONT_BAKED_CHECKED_H
#define DOTI_FONT_BAKED_CHECKED_H

#include "font/baked/find.h"

/* Layout looks a glyph up again to kern it with the next run's first, and a cache does so to render
 * it. These are enough for both on a microcontroller. */
#define DOTF_RECENT_GLYPHS (SIZE_MAX > 0xFFFF ? 4 : 2)

/* The answer to a look-up. */
typedef struct doti_dotf_found {
    dot_glyph glyph;
    uint32_t code;
    unsigned id;            /* that pairs know it by */
    uint8_t skipped, flags; /* of the sections that were passed over, and of the glyph's own */
} doti_dotf_found;

/* What a font with a buffer remembers of the glyphs that it read last. */
typedef struct dot_baked_recent {
    doti_dotf_window pixels;
    doti_dotf_found found[DOTF_RECENT_GLYPHS]; /* one with no font is unused */
    uint8_t oldest;
} doti_dotf_recent;

/* The functions of a dot_baked_font that check each number as they read it. */
void doti_dotf_find_checked(const dot_font *base, dot_lookup *lookup);
dot_status doti_dotf_render_checked(const dot_font *base, dot_glyph *glyph,
                                    const dot_render *request);

/* Reads and checks the header and the sections' headers, and fills all but the font's functions.
 * Until then, font->size is that of the bytes at hand. */
dot_status doti_dotf_open(dot_baked_font *font);

#endif
