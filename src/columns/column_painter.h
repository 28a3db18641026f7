/* Columns are laid out as lines, in a frame that is turned by a quarter. This painter turns all
 * that it is given back, and passes it to the target's painter. Layout pixels turn about the top
 * right corner of the text's box: (x, y) becomes (-y, x). */
#ifndef DOTI_COLUMNS_COLUMN_PAINTER_H
#define DOTI_COLUMNS_COLUMN_PAINTER_H

#include "layout/flow.h"
#include "layout/painter.h"

/* A "stop" is a comma or full stop, whose ink moves to the top right of its square in a column. A
 * text has few and uses them often, so their moved bitmaps are kept. */
typedef struct doti_kept_stop {
    const dot_font *font;
    uint32_t id;
    const uint8_t *bits;
} doti_kept_stop;

typedef struct doti_column_painter {
    doti_painter painter;
    doti_painter *target;
    const doti_flow *flow; /* whose line is being painted */
#if DOTI_BULK_PATHS
    const doti_grades *grades; /* NULL, or those of the run that is being painted, turned */
    size_t stop_count, stop_bytes;
    doti_kept_stop stops[8];
    uint8_t stop_bits[2048];
#endif
} doti_column_painter;

void doti_column_painter_init(doti_column_painter *self, doti_painter *target,
                              const doti_flow *flow);

/* The frame's y is -1 less the target's x, which cannot overflow. */
static inline doti_bounds doti_bounds_in_frame(doti_bounds target) {
    return (doti_bounds){target.top, -1 - target.right, target.bottom, -1 - target.left};
}

static inline doti_coat doti_coat_from_frame(const doti_coat *frame) {
    const doti_view *view = &frame->view;
    const doti_bounds *clip = &frame->clip;
    doti_coat coat = *frame;
    coat.view = doti_view_at(-1 - view->y.anchor, view->x.anchor, view->y.scale, view->x.scale);
    coat.clip = (doti_bounds){-1 - clip->bottom, clip->left, -1 - clip->top, clip->right};
    return coat;
}

#endif
