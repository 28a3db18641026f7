/* Random text of both directions, and a font that has all of it. */
#ifndef TESTS_SUPPORT_MIXED_TEXT_H
#define TESTS_SUPPORT_MIXED_TEXT_H

#include "support/random.h"

#include <dotblit/dotblit.h>

#define MIXED_MOST_CHARACTERS 700

typedef enum mixed_kind {
    MIXED_PROSE,    /* Hebrew, Arabic, Latin, numbers, brackets and line ends */
    MIXED_MARKED,   /* with marks, joiners, tatweel and tabs too */
    MIXED_CONTROLS, /* no Arabic letters, but embeddings, overrides and isolates */
} mixed_kind;

typedef struct mixed_text {
    size_t count;
    uint32_t codes[MIXED_MOST_CHARACTERS];
    char bytes[MIXED_MOST_CHARACTERS * DOT_UTF8_MAX];
    dot_text text;
} mixed_text;

/* It has at most `most` characters. */
void mixed_text_init(mixed_text *made, rng *random, mixed_kind kind, size_t most);

/* Has every code below U+10000 in 8x16 cells of noise, but those in a range that it lacks. */
typedef struct noise_font {
    dot_font font;
    uint32_t first_lacked, last_lacked;
} noise_font;

noise_font noise_font_lacking(uint32_t first, uint32_t last);

#endif
