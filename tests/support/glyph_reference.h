/* The half of layout_reference.h that chooses glyphs, before there are any lines. */
#ifndef TESTS_SUPPORT_GLYPH_REFERENCE_H
#define TESTS_SUPPORT_GLYPH_REFERENCE_H

#include "support/layout_reference.h"

enum { ACCENT = 0x301, SOFT_HYPHEN = 0xAD, ZERO_WIDTH_SPACE = 0x200B, SWALLOWED = 0xFE00 };

/* Gives each character of the text, line ends too, a glyph or two. Returns how many there are. */
size_t reference_glyphs(const dot_block *block, naive_glyph *glyphs);

/* Sets the glyph of a code in its font. */
void reference_find(naive_glyph *at);

static inline bool is_invisible(uint32_t code) {
    return code == SOFT_HYPHEN || code == ZERO_WIDTH_SPACE || code == 0xFE0F || code == SWALLOWED;
}

static inline bool is_hanzi(uint32_t code) {
    return code == 0x4E2D || code == 0x6587;
}

static inline int32_t larger(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t end_of(const naive_glyph *at) {
    return at->pen + at->glyph.advance;
}

#endif
