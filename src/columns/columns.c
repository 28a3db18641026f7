/* Turns a block into the frame in which its columns are lines. */
#include "columns/column_painter.h"
#include "columns/stand.h"
#include "columns/strips.h"
#include "layout/paint.h"

/* The frame's y is mirrored, so that the target has the usual scale rule. */
static dot_point turn_flow(doti_flow *flow, doti_view *view, doti_bounds *inner) {
    const dot_block *block = flow->block;
    const dot_font_metrics *metrics = &block->style.font->metrics;
    flow->uneven |= !metrics->cells || (int32_t)metrics->max_width > metrics->line_height;
    *inner = doti_bounds_in_frame(*inner);
    *view = (doti_view){{inner->left, block->style.scale_y, DOTI_FORWARD},
                        {inner->top, block->style.scale_x, DOTI_MIRRORED}};
    return (dot_point){block->scroll.y, block->scroll.x};
}

static void paint_columns(doti_painting *painting, doti_paint_text *paint) {
    doti_painter *target = painting->painter;
    doti_column_painter self;
    doti_column_painter_init(&self, target, &painting->flow);
#if DOTI_BULK_PATHS
    /* At whole scales no pixel's centre lies on an edge, so a merger need not know of the mirror.
     * A turning painter takes no stencils, and has too little stack left for a merger. */
    self.painter.takes_strips =
        target->stencils && painting->flow.block->style.scale_x % DOT_ONE == 0;
    self.painter.stencils = doti_stencils_in_column;
#endif
    painting->painter = &self.painter;
    paint(painting);
    painting->painter = target;
    painting->pen = (dot_point){-1 - painting->pen.y, painting->pen.x};
}

const dot_writing dot_writing_columns = {turn_flow, doti_stand_piece, paint_columns,
                                         doti_find_block_bounds,
#if DOTI_BULK_PATHS
                                         doti_lay_down
#endif
};
