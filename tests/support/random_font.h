/* A font of random glyphs, for the codes from RANDOM_FONT_FIRST on and the fallback glyph. */
#ifndef TESTS_SUPPORT_RANDOM_FONT_H
#define TESTS_SUPPORT_RANDOM_FONT_H

#include "support/random.h"

#include <dotblit/dotblit.h>

#define RANDOM_FONT_FIRST 'a'
#define RANDOM_FONT_GLYPHS 4
#define RANDOM_FONT_WIDTH 70
#define RANDOM_FONT_HEIGHT 14

typedef struct random_font {
    dot_font font;
    uint32_t first;
    bool in_memory; /* otherwise glyphs must be rendered */
    bool wide;      /* it finds nothing under skip_wide */
    dot_status render_status;
    dot_glyph glyphs[RANDOM_FONT_GLYPHS]; /* with their bits; the last is the fallback too */
    uint8_t bits[RANDOM_FONT_GLYPHS][RANDOM_FONT_WIDTH * RANDOM_FONT_HEIGHT * 4];
} random_font;

/* Pad bits and the colours of clear pixels are random too. */
void random_font_init(random_font *font, rng *random, uint8_t depth);

/* What it puts between two of its characters. */
static inline int32_t random_font_kerning(uint32_t first, uint32_t second) {
    return (int32_t)((first * 3 + second) % 7) - 4;
}

#endif
