/* Random blocks with every feature, and all that they borrow. */
#ifndef TESTS_SUPPORT_RANDOM_BLOCK_H
#define TESTS_SUPPORT_RANDOM_BLOCK_H

#include "support/random_font.h"

#define BLOCK_CANVAS_WIDTH 96
#define BLOCK_CANVAS_HEIGHT 72
#define BLOCK_MOST_CHARACTERS 40
#define BLOCK_MOST_SPANS 5
#define BLOCK_MOST_READINGS 4

/* Random glyphs for a to d, and perhaps for e, its accent, both in one, and the hyphen. */
typedef struct prose_font {
    dot_font font;
    random_font glyphs;
    unsigned extras; /* a bit for each of those four */
    bool wide; /* it has a hanzi, a stop and a bracket too, and perhaps their vertical forms */
    bool own_colors;
} prose_font;

/* It must not move. */
typedef struct random_block {
    dot_block block;
    char text[BLOCK_MOST_CHARACTERS * 4 + 1];
    dot_span spans[BLOCK_MOST_SPANS];
    prose_font font, span_font;
    const dot_font *links[2];
    dot_chain chain;
    dot_icon icon;
    uint32_t icon_pixels[24][24];
    uint32_t hook_seed;
    dot_effect_font rings;
    uint8_t ring_memory[DOT_EFFECT_BYTES(RANDOM_FONT_WIDTH + 4, 48, 8)];
    dot_ruby ruby;
    dot_reading readings[BLOCK_MOST_READINGS];
    char spellings[BLOCK_MOST_READINGS][32];
} random_block;

/* The block lies on or near a canvas of the size above. */
void random_block_init(random_block *made, rng *random);

/* Sets it in columns, gives it ruby, or both. */
void random_block_extend(random_block *made, rng *random);

/* Gives it other text, in the same memory. */
void random_block_retype(random_block *made, rng *random);

/* A canvas of noise, with a random clip. Free it with dot_surface_free. */
dot_surface *random_block_canvas(rng random, const dot_format *format);

/* Fails unless the two have the same pixels. */
void assert_same_canvas(const dot_surface *actual, const dot_surface *expected, int seed);

#endif
