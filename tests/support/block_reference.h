/* Paints a block one pixel at a time, straight from the pixel rules and in floating point. It asks
 * the product only where the characters lie. */
#ifndef TESTS_SUPPORT_BLOCK_REFERENCE_H
#define TESTS_SUPPORT_BLOCK_REFERENCE_H

#include "support/random_block.h"

/* Pixels whose centre turns back onto an edge, as nearly as integers can tell. */
typedef bool block_doubts[BLOCK_CANVAS_HEIGHT][BLOCK_CANVAS_WIDTH];

/* The canvas is XRGB8888. A scaled box must be aligned to its top left. */
void reference_draw_block(const dot_surface *canvas, const dot_block *block, dot_rotation rotation,
                          block_doubts doubts);

#endif
