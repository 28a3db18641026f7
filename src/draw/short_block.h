/* Draws a block of one short, plain line without a flow, as setting that up would be most of the
 * work. Only where DOTI_BULK_PATHS. */
#ifndef DOTI_DRAW_SHORT_BLOCK_H
#define DOTI_DRAW_SHORT_BLOCK_H

#include "draw/coat.h"

/* False, with nothing painted, for any other block. `boxes` is the block's usual painter. */
bool doti_draw_short_block(const dot_block *block, doti_raster_painter *boxes, dot_result *result);

#endif
