/* A font of any extent, whose glyphs and kerning are computed from a seed when asked for. */
#ifndef TESTS_SUPPORT_COMPUTED_FONT_H
#define TESTS_SUPPORT_COMPUTED_FONT_H

#include "support/random.h"

#include <dotblit/dotblit.h>

#define COMPUTED_LINE 12
#define COMPUTED_BASELINE 9

typedef enum computed_shapes {
    SHAPES_CELLS,   /* all alike, and as high as the line */
    SHAPES_IN_LINE, /* varied, with none outside the line */
    SHAPES_SMALL,   /* varied, with 8-bit measures */
    SHAPES_LARGE    /* varied, some with 16-bit measures */
} computed_shapes;

typedef struct computed_font {
    dot_font font;
    uint32_t seed;
    struct {
        uint32_t first, last;
        int32_t one_in; /* of these codes has a glyph; 0 for none */
    } ranges[3];
    computed_shapes shapes;
    uint8_t depth;
    bool wide, fallback;
    bool square;           /* its cells are full-width even if it is not `wide` */
    uint32_t kerned_below; /* pairs of lower codes may be kerned */
    size_t *asked;         /* unless NULL, counts the codes that it is asked for */
} computed_font;

/* Fills in `font`, from the other fields. */
const dot_font *computed_font_open(computed_font *font);

/* A chain of one to three computed fonts, within the first COMPUTED_CHAIN_END codes. */
#define COMPUTED_CHAIN_END 0x1800
typedef struct computed_chain {
    dot_chain chain;
    computed_font fonts[3];
    const dot_font *links[3];
} computed_chain;

const dot_font *computed_chain_open(computed_chain *chain, rng *random);

/* Both fonts have the same line, and the same glyphs and pixels from `first` to `last`. With
 * `narrow`, that holds for text that prefers half-width glyphs too. */
void assert_same_glyphs(const dot_font *expected, const dot_font *actual, uint32_t first,
                        uint32_t last, bool narrow);

/* Both draw and measure seeded text alike, with kerning. Its codes lie from `first` to `last`. */
void assert_same_drawing(const dot_font *expected, const dot_font *actual, uint32_t first,
                         uint32_t last);

#endif
