/* Reads a glyph's pixels, whether or not its font holds them in memory. */
#ifndef DOTI_COLUMNS_INK_H
#define DOTI_COLUMNS_INK_H

#include "base/geometry.h"

#include <dotblit/font.h>

/* Is given some rows of a glyph, from row `first` on, with their bits. */
typedef void doti_rows_visitor(void *context, const dot_glyph *rows, int32_t first);

/* Hands out all the rows of a glyph that has pixels, from the top. `holding` is as in a dot_render.
 */
dot_status doti_visit_rows(const dot_glyph *glyph, bool holding, doti_rows_visitor *visit,
                           void *context);

/* Sets *ink around the pixels that are not clear. It is empty if there are none. */
dot_status doti_find_ink(const dot_glyph *glyph, bool holding, doti_bounds *ink);

#endif
