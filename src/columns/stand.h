/* Adapts glyphs that were shaped for a line to a column.
 *
 * In the turned frame, a glyph that lies on its side is as it was. One that stands upright keeps
 * its bits, width and height, but its `left` then counts down the column and its `top` to the left,
 * and its advance is the vertical one. The run's `upright` mask marks those. Its `moved` mask marks
 * the commas and full stops whose ink is yet to move within their bitmaps. */
#ifndef DOTI_COLUMNS_STAND_H
#define DOTI_COLUMNS_STAND_H

#include "layout/typeset.h"

/* As a dot_writing's `stand`. */
void doti_stand_piece(doti_typesetter *setter, doti_piece *piece);

#endif
