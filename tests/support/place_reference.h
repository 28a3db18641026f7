/* The part of the naive reference that sets one line's glyphs side by side, with their readings. */
#ifndef TESTS_SUPPORT_PLACE_REFERENCE_H
#define TESTS_SUPPORT_PLACE_REFERENCE_H

#include "support/layout_reference.h"

/* Gives glyphs their pens, from `pen` on, their advances and their boxes. */
void reference_place(const dot_block *block, naive_glyph *glyphs, size_t count, int32_t pen);

/* The rows that ruby adds to a line which takes the bytes from `offset` to `end`. */
int32_t reference_ruby_rows(const dot_block *block, size_t offset, size_t end);

/* Sets the readings of a layout whose other glyphs are in place. */
void reference_place_readings(naive_layout *layout, const dot_block *block);

#endif
