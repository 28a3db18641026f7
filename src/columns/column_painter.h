/* A painter for the frame in which columns are lines, which turns all that it is given back and
 * passes it on. Layout pixels turn about the room's top right corner: (x, y) becomes (-y, x). */
#ifndef DOTI_COLUMNS_COLUMN_PAINTER_H
#define DOTI_COLUMNS_COLUMN_PAINTER_H

#include "layout/flow.h"
#include "layout/painter.h"

typedef struct doti_column_painter {
    doti_painter painter;
    doti_painter *target;
    const doti_flow *flow; /* whose line is being painted */
} doti_column_painter;

void doti_column_painter_init(doti_column_painter *self, doti_painter *target,
                              const doti_flow *flow);

/* The frame's y is -1 less the target's x, which cannot overflow. */
static inline doti_bounds doti_bounds_in_frame(doti_bounds target) {
    return (doti_bounds){target.top, -1 - target.right, target.bottom, -1 - target.left};
}

#endif
