/* Lays out a random block straight from the manual, a character at a time and with the whole text
 * in memory. It asks the product only to decode, and for single glyphs and kerning pairs. It knows
 * just the characters that random_block.c writes. */
#ifndef TESTS_SUPPORT_LAYOUT_REFERENCE_H
#define TESTS_SUPPORT_LAYOUT_REFERENCE_H

#include "support/random_block.h"

#define NAIVE_MOST_GLYPHS (BLOCK_MOST_CHARACTERS * 6)

/* Positions are in layout pixels. */
typedef struct naive_glyph {
    size_t offset, size, index, line;
    const dot_span *span;
    const dot_font *font;
    const dot_reading *reading;     /* over it, or NULL */
    const struct naive_glyph *base; /* for a glyph of a reading, the first that it stands over */
    dot_glyph glyph;
    uint32_t code;
    int32_t pen;
    dot_rect box;  /* of its bitmap, from the pen on the baseline, with columns taken as lines */
    dot_size cell; /* of one that is upright */
    bool joined;   /* it goes with the glyph before */
    bool glued;    /* likewise, within a reading's base */
    bool missing;  /* a stand-in */
    bool grows;    /* the line must hold it */
    bool upright;  /* in a column */
    bool cornered; /* a stop whose ink moves to the top right */
    bool own_colors, revealed;
} naive_glyph;

typedef struct naive_line {
    int32_t left, top, width, ascent, descent;
} naive_line;

typedef struct naive_layout {
    dot_rect inner;                        /* within the padding, in target pixels */
    dot_point anchor;                      /* the target pixel of layout position (0, 0) */
    naive_glyph glyphs[NAIVE_MOST_GLYPHS]; /* those that show */
    naive_line lines[BLOCK_MOST_CHARACTERS + 1];
    naive_glyph readings[NAIVE_MOST_GLYPHS * 2];
    size_t count, line_count, reading_count;
    size_t next; /* the byte at which the next page starts */
} naive_layout;

/* The block starts at its first byte. */
void reference_lay_out(naive_layout *layout, const dot_block *block);

/* The target pixels that show an area of the layout's lines. */
dot_rect reference_target_rect(const naive_layout *layout, const dot_block *block, dot_rect area);

/* The scale rule: which layout pixel a target pixel shows, both counted from the anchor. */
int32_t layout_pixel(int32_t from_anchor, dot_fixed scale);

/* The first target pixel, from the anchor, that shows a layout pixel or a later one. */
int32_t target_pixel(int32_t position, dot_fixed scale);

#endif
