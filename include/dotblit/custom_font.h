/* What it takes to write a new kind of font: the arguments of a dot_font's two functions. A font
 * that wraps another passes the same dot_lookup on to it. */
#ifndef DOTBLIT_CUSTOM_FONT_H
#define DOTBLIT_CUSTOM_FONT_H

#include "font.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A set of positions in a look-up: bit i stands for codes[i] and glyphs[i]. */
typedef size_t dot_slots;

/* The lowest position in a set that is not empty. */
static inline size_t dot_first_slot(dot_slots slots) {
#ifdef __GNUC__
    return (size_t)(sizeof slots > sizeof(long) ? __builtin_ctzll(slots)
                                                : __builtin_ctzl((unsigned long)slots));
#else
    size_t slot = 0;
    while (!(slots >> slot & 1))
        slot++;
    return slot;
#endif
}

/* The argument of a font's `find`: neighbouring characters, to be looked up in one call. For each
 * position i in `wanted` whose codes[i] it has, the font fills glyphs[i] and clears bit i. */
struct dot_lookup {
    const uint32_t *codes;
    dot_glyph *glyphs;
    /* Unless NULL, a font that finds both i - 1 and i may store their kerning at i, which holds 0.
     * It leaves the rest alone. */
    int32_t *kerning;
    dot_slots wanted;  /* the positions that no font has filled yet */
    bool skip_wide;    /* if set, a font of full-width CJK cells must find nothing */
    dot_status status; /* set if a read fails */
    /* For those who list kerning pairs: a font may leave out glyphs that are in none. */
    bool skip_unpaired;
    /* A font sets the bits of its colour glyphs that keep their own colours, such as emoji. */
    dot_slots own_colors;
    /* The positions whose glyphs may make the line grow. A chain sets them as it asks a later font
     * whose glyphs may reach outside the first font's line. */
    dot_slots tall;
};

/* The argument of a font's `render`: a request for a glyph's pixels, from one row on. */
struct dot_render {
    uint8_t *room; /* scratch memory that the font may fill, from its start */
    size_t room_size;
    uint16_t first_row; /* a glyph too large for the room is asked for in several requests */
    /* Whether the caller still uses bits from earlier requests. A font that would have to overwrite
     * those answers DOT_BUSY, and is asked again once they have been drawn. */
    bool holding;
};

/* What a font names as its `support`. The smallest build (see config.h) links only the drawing code
 * that a program's fonts name; other builds ignore it. A plain font is unkerned, wraps no chain,
 * has a glyph for DOT_CODE_FALLBACK, U+FFFD or '?', has none for combining marks or invisible
 * characters, and finds only 1-bit glyphs, with their bits. A font that names NULL is drawn as a
 * plain one, but each glyph is checked, and any that needs more is reported as DOT_NOT_BUILT. */
extern const struct dot_font_support dot_support_plain;
extern const struct dot_font_support dot_support_rendering; /* the same, but with a `render` */
extern const struct dot_font_support dot_support_all;       /* for any font */

#ifdef __cplusplus
}
#endif

#endif
