/* Turns a block into the frame in which its columns are lines, and what is painted there back.
 * Layout pixels turn about the top right corner of the room: (x, y) in the frame is (-y, x). */
#include "columns/moved_font.h"
#include "columns/stand.h"
#include "font/glyph.h"
#include "layout/layer.h"

#include <dotblit/query.h>

typedef struct column_painter {
    doti_painter painter;
    doti_painter *target;
} column_painter;

/* Glyphs on their way to the target's painter, one below another. */
typedef struct column_batch {
    doti_painter *target;
    doti_coat coat;
    doti_moved_font fonts[2]; /* for stops, and for glyphs on their side */
    size_t last;
    doti_run run;
} column_batch;

static doti_bounds bounds_in_frame(doti_bounds target) {
    return (doti_bounds){target.top, -1 - target.right, target.bottom, -1 - target.left};
}

/* The frame's y is mirrored, so that the target has the usual scale rule. */
static dot_point turn_flow(doti_flow *flow) {
    const dot_block *block = flow->block;
    flow->inner = bounds_in_frame(flow->inner);
    flow->view = (doti_view){{flow->inner.left, block->style.scale_y, DOTI_FORWARD},
                             {flow->inner.top, block->style.scale_x, DOTI_MIRRORED}};
    return (dot_point){block->scroll.y, block->scroll.x};
}

static doti_coat coat_from_frame(const doti_coat *frame) {
    const doti_view *view = &frame->view;
    doti_coat coat = *frame;
    coat.view = doti_view_at(-1 - view->y.anchor, view->x.anchor, view->y.scale, view->x.scale);
    coat.clip = doti_bounds_from_frame(frame->clip);
    return coat;
}

static void fill_in_column(doti_painter *painter, const doti_coat *frame, doti_bounds area) {
    doti_painter *target = ((column_painter *)painter)->target;
    const doti_coat coat = coat_from_frame(frame);
    target->fill(target, &coat, (doti_bounds){-area.bottom, area.left, -area.top, area.right});
}

static void flush_column(column_batch *batch) {
    batch->coat.line_top = batch->run.baseline;
    if (batch->run.count > 0)
        batch->target->run(batch->target, &batch->coat, &batch->run);
    batch->run.count = 0;
}

/* The font that is to move a glyph of the run. */
DOTI_INLINE const dot_font *mover_of(column_batch *batch, const doti_run *run,
                                     const dot_font *source, bool sideways) {
    doti_moved_font *moved = &batch->fonts[sideways];
    if (moved->source != source) {
        if (moved->source)
            flush_column(batch);
        doti_moved_font_init(moved, run, source, sideways, &batch->last);
    }
    return &moved->font;
}

/* A batch's baseline is the pen of its first glyph, and every x the column's right edge. A painter
 * that turns each glyph does so about that corner, and gets them one at a time. */
static void run_in_column(doti_painter *painter, const doti_coat *frame, const doti_run *run) {
    column_batch batch;
    batch.target = ((column_painter *)painter)->target;
    batch.coat = coat_from_frame(frame);
    batch.fonts[0].source = batch.fonts[1].source = NULL;
    batch.last = batch.run.count = 0;
    batch.run.baseline = run->x[0];
    const int32_t reach = painter->turns_glyphs ? 0 : DOT_MAX_GLYPH_SIZE;
    const int32_t ascent = run->baseline - frame->line_top;
    const dot_slots upright = run->is.upright, as_is = upright & ~(dot_slots)run->is.moved;
    for (size_t i = 0; i < run->count; i++) {
        const dot_glyph *glyph = &run->glyphs[i];
        if (!doti_has_pixels(glyph))
            continue;
        if ((uint32_t)run->x[i] - (uint32_t)batch.run.baseline > (uint32_t)reach) {
            flush_column(&batch);
            batch.run.baseline = run->x[i];
        }
        const bool sideways = !doti_mask_has(upright, i);
        const dot_font *mover =
            doti_mask_has(as_is, i) ? NULL : mover_of(&batch, run, glyph->font, sideways);
        dot_glyph *out = &batch.run.glyphs[batch.run.count];
        *out = *glyph;
        if (mover) {
            out->bits = NULL;
            out->font = mover;
            out->width = sideways ? glyph->height : glyph->width;
            out->height = sideways ? glyph->width : glyph->height;
        }
        out->left = (int16_t)(-ascent - glyph->top - out->width);
        out->top = (int16_t)(run->x[i] - batch.run.baseline + glyph->left);
        batch.run.x[batch.run.count++] = -frame->line_top;
    }
    flush_column(&batch);
}

static void hook_in_frame(void *context, dot_pose *pose) {
    const dot_block *block = *(const dot_block **)context;
    block->hook(block->hook_context, pose);
    pose->shift = (dot_point){pose->shift.y, -doti_max(pose->shift.x, -INT32_MAX)};
}

/* The layers get a block whose shifts are turned. An outline font's glyphs are placed for lines, so
 * the same rings are made as they are drawn. */
static void paint_columns(doti_painting *painting, doti_paint_text *paint, dot_result *result) {
    const dot_block *block = painting->flow.block;
    dot_block turned = *block;
    for (size_t i = 0; i < DOT_MAX_SHADOWS; i++) {
        turned.shadows[i].x = block->shadows[i].y;
        turned.shadows[i].y = (int16_t)-doti_max(block->shadows[i].x, -INT16_MAX);
    }
    turned.hook = block->hook ? hook_in_frame : NULL;
    turned.hook_context = (void *)&block;
    turned.outline =
        (dot_outline_layer){NULL, block->outline.color, (int16_t)doti_outline_radius(block)};
    doti_painter *target = painting->painter;
    column_painter self = {{.fill = fill_in_column,
                            .run = run_in_column,
                            .visible = bounds_in_frame(target->visible),
                            .turns_glyphs = target->turns_glyphs},
                           target};
    painting->flow.block = &turned;
    painting->painter = &self.painter;
    paint(painting, result);
    painting->flow.block = block;
    painting->painter = target;
    result->pen = (dot_point){-1 - result->pen.y, result->pen.x};
}

const dot_writing dot_writing_columns = {turn_flow, doti_stand_piece, paint_columns,
                                         dot_block_bounds};
