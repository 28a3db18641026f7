/* Turned text. Each target pixel shows the pixel of the upright block that its centre turns back
 * to, so quarter turns are exact; they are also much the fastest. */
#ifndef DOTBLIT_ROTATION_H
#define DOTBLIT_ROTATION_H

#include "block.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Degrees clockwise, in 16.16 fixed point. */
typedef dot_fixed dot_angle;
#define DOT_DEGREES(degrees) ((dot_angle)((degrees)*DOT_ONE))

/* How a block is turned. All zero turns nothing. A box clips its text before anything turns. */
typedef struct dot_rotation {
    dot_angle angle;       /* of the whole block, box and all */
    dot_point pivot;       /* what it turns about, in target pixels from the block's x and y */
    dot_angle glyph_angle; /* of each glyph besides, about the top left of its cell */
} dot_rotation;

/* Like dot_draw_block. The pen is turned too. */
dot_result dot_draw_rotated(const dot_surface *surface, const dot_block *block,
                            dot_rotation rotation);

/* A rectangle around all that dot_draw_rotated would paint. */
dot_rect dot_rotated_bounds(const dot_block *block, dot_rotation rotation);

#ifdef __cplusplus
}
#endif

#endif
