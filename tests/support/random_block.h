/* Random blocks with every feature, and all that they borrow. */
#ifndef TESTS_SUPPORT_RANDOM_BLOCK_H
#define TESTS_SUPPORT_RANDOM_BLOCK_H

#include "support/random_font.h"

#define BLOCK_CANVAS_WIDTH 96
#define BLOCK_CANVAS_HEIGHT 72
#define BLOCK_MOST_CHARACTERS 40

typedef struct random_block {
    dot_block block;
    char text[BLOCK_MOST_CHARACTERS * 4 + 1];
    dot_span spans[3];
    random_font font;
    dot_effect_font rings;
    uint8_t ring_memory[DOT_EFFECT_BYTES(RANDOM_FONT_WIDTH + 4, 48, 8)];
} random_block;

/* The block lies on or near a canvas of the size above. */
void random_block_init(random_block *made, rng *random);

/* Gives it other text, in the same memory. */
void random_block_retype(random_block *made, rng *random);

/* A canvas of noise, with a random clip. Free it with dot_surface_free. */
dot_surface *random_block_canvas(rng random, const dot_format *format);

/* Fails unless the two have the same pixels. */
void assert_same_canvas(const dot_surface *actual, const dot_surface *expected, int seed);

#endif
