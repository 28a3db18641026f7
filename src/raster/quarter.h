/* Turns a glyph's pixels by quarter turns. */
#ifndef DOTI_RASTER_QUARTER_H
#define DOTI_RASTER_QUARTER_H

#include "base/compiler.h"

#include <dotblit/font.h>

/* Writes the rows of a glyph that has its bits, turned clockwise by 1, 2 or 3 quarters and at the
 * same depth. */
void doti_turn_pixels(const dot_glyph *glyph, unsigned quarters, uint8_t *out);

#endif
