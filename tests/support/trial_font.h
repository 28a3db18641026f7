/* A font of random glyphs that each end or start at a fence, and the naive layout of text in it. */
#ifndef TESTS_SUPPORT_TRIAL_FONT_H
#define TESTS_SUPPORT_TRIAL_FONT_H

#include "support/random.h"
#include "support/reference.h"

#define TRIAL_GLYPHS 6 /* from 'a' on */
#define TRIAL_TEXT 100

typedef struct trial_font {
    dot_font font;
    dot_glyph glyphs[TRIAL_GLYPHS];
    enum { IN_MEMORY, INTO_ROOM, INTO_OWN_MEMORY } source[TRIAL_GLYPHS];
} trial_font;

/* There is one at a time: each takes over the memory of the last. */
void trial_font_init(trial_font *font, rng *random);

typedef struct trial_layout {
    reference_glyph glyphs[TRIAL_TEXT];
    dot_rect lines[TRIAL_TEXT + 1];
    size_t glyph_count, line_count;
} trial_layout;

/* For text of the font's letters, spaces, which it lacks, and LF. */
void trial_lay_out(const trial_font *font, const char *text, trial_layout *layout);

#endif
