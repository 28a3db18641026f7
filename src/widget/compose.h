/* Text over a known backdrop, composed in pieces: for labels, and for panels. */
#ifndef DOTI_WIDGET_COMPOSE_H
#define DOTI_WIDGET_COMPOSE_H

#include "raster/compose.h"

#include <dotblit/block.h>

/* Covers an area of the surface's clip, which is not empty, with `backdrop` and the block over it.
 * Each pixel is written once, and none is read unless pixels share a byte. The scratch may have no
 * size. A failed read is reported before any other fault. */
dot_result doti_compose_block(const dot_surface *surface, const dot_rect *area,
                              const dot_block *block, dot_color backdrop, doti_scratch scratch);

#endif
