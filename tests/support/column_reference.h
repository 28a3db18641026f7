/* The part of the naive reference that knows how a glyph is set in a column. */
#ifndef TESTS_SUPPORT_COLUMN_REFERENCE_H
#define TESTS_SUPPORT_COLUMN_REFERENCE_H

#include "support/layout_reference.h"

/* The rows from a line's top to its baseline that a font asks for. */
int32_t reference_ascent(const dot_block *block, const dot_font *font);

/* In a column, stands up a glyph that advances, if its character does. It gets its vertical form,
 * its advance down the column and its box. */
void reference_stand(const dot_block *block, naive_glyph *at);

/* Sets the box of a mark on a base that stands. Its `left` counts from the base's own advance. */
void reference_stand_mark(const dot_block *block, naive_glyph *mark, const naive_glyph *base);

/* A glyph that has its bits, as a column shows it: in colour, and in `room` for 4 bytes a pixel. */
dot_glyph reference_column_picture(const naive_glyph *at, const dot_glyph *glyph, uint8_t *room);

/* Where something lies that would be here if the columns were lines. */
static inline dot_rect turned_clockwise(dot_rect rect) {
    return (dot_rect){-rect.y - rect.h, rect.x, rect.h, rect.w};
}

#endif
