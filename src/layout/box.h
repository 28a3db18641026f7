/* A block's fill, border and padding, in target pixels. */
#ifndef DOTI_LAYOUT_BOX_H
#define DOTI_LAYOUT_BOX_H

#include "layout/painter.h"

/* It stops where int32_t ends. */
int32_t doti_difference(int32_t a, int32_t b);

/* What is left for the text. It may have no size, but its edges are in order. */
doti_bounds doti_box_inner(const dot_block *block);

void doti_paint_box(const dot_block *block, doti_painter *painter);

#endif
