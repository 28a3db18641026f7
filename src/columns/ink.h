/* Finds a glyph's ink, whether or not its font holds its pixels in memory. */
#ifndef DOTI_COLUMNS_INK_H
#define DOTI_COLUMNS_INK_H

#include "base/geometry.h"

#include <dotblit/font.h>

/* Sets *ink around the pixels that are not clear. It is empty if there are none. */
dot_status doti_find_ink(const dot_glyph *glyph, bool holding, doti_bounds *ink);

#endif
