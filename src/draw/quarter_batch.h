/* A quarter turn exchanges and mirrors the axes, so glyphs whose pixels have been turned can be
 * painted as an ordinary run, by the ordinary kernels. They gather in a batch. */
#ifndef DOTI_DRAW_QUARTER_BATCH_H
#define DOTI_DRAW_QUARTER_BATCH_H

#include "draw/oblique.h"
#include "raster/quarter.h"

typedef struct doti_quarter_batch {
    doti_raster *raster;
    doti_coat coat;
    size_t used;
    doti_run run;
    uint8_t room[DOTI_TURN_ROOM];
} doti_quarter_batch;

/* The target axis along which an upright one runs, forwards or backwards, once `from` is at `to`.
 * False if its anchor is out of range. */
static inline bool doti_turn_axis(doti_axis *out, doti_axis upright, int32_t from, int32_t to,
                                  bool backwards) {
    const int64_t distance = (int64_t)upright.anchor - from;
    const int64_t anchor = to + (backwards ? -distance : distance);
    *out =
        (doti_axis){doti_saturate(anchor), upright.scale, backwards ? DOTI_MIRRORED : DOTI_FORWARD};
    return out->anchor == anchor;
}

/* Empties the batch, and returns how many quarters it turns by: 1 to 3, or 0 if it cannot serve. */
static inline unsigned doti_quarter_start(doti_quarter_batch *batch, const doti_turning *turning) {
    const doti_turn *turn = &turning->turn;
    const doti_view *upright = &turning->coat->view;
    batch->run.count = batch->used = 0;
    const unsigned quarters = doti_turn_quarters(turn);
    if (quarters == 0)
        return 0;
    batch->raster = turning->raster;
    batch->run.baseline = 0;
    batch->coat = *turning->coat;
    batch->coat.clip =
        doti_bounds_intersect(doti_turn_bounds(turn, batch->coat.clip), turning->target);
    doti_view *view = &batch->coat.view;
    const bool in_range =
        turn->sin == 0
            ? doti_turn_axis(&view->x, upright->x, turn->from.x, turn->to.x, true) &&
                  doti_turn_axis(&view->y, upright->y, turn->from.y, turn->to.y, true)
            : doti_turn_axis(&view->x, upright->y, turn->from.y, turn->to.x, turn->sin > 0) &&
                  doti_turn_axis(&view->y, upright->x, turn->from.x, turn->to.y, turn->sin < 0);
    return in_range ? quarters : 0;
}

static inline void doti_quarter_flush(doti_quarter_batch *batch) {
    if (batch->run.count > 0 && !doti_bounds_are_empty(batch->coat.clip))
        doti_coat_run(batch->raster, &batch->coat, &batch->run);
    batch->run.count = batch->used = 0;
}

/* Turned cells lie one below another, and so do their bytes: together they are one tall glyph. */
DOTI_INLINE bool doti_quarter_extend(doti_run *run, doti_bounds area, uint8_t depth) {
    if (run->count == 0)
        return false;
    dot_glyph *last = &run->glyphs[run->count - 1];
    const int32_t top = run->baseline + last->top;
    if (run->x[run->count - 1] != area.left ||
        (doti_position)last->width != area.right - area.left || top + last->height != area.top ||
        last->depth != depth || area.bottom - top > DOT_MAX_GLYPH_SIZE)
        return false;
    last->height = (uint16_t)(area.bottom - top);
    return true;
}

/* Adds `count` glyphs that have their bits, are of one size, and side by side cover the layout area
 * `at`. False if they are too large, or in colour where only masks are turned. */
DOTI_INLINE bool doti_quarter_add(doti_quarter_batch *batch, const dot_glyph *glyphs, size_t count,
                                  doti_bounds at, unsigned quarters) {
    if (!DOT_FAST_PATHS && glyphs->depth == DOT_DEPTH_COLOR)
        return false;
    const doti_bounds area = quarters == 1 ? (doti_bounds){-at.bottom, at.left, -at.top, at.right}
                             : quarters == 2
                                 ? (doti_bounds){-at.right, -at.bottom, -at.left, -at.top}
                                 : (doti_bounds){at.top, -at.right, at.bottom, -at.left};
    const uint16_t width = quarters == 2 ? glyphs->width : glyphs->height;
    const uint16_t height = quarters == 2 ? glyphs->height : glyphs->width;
    const uint32_t size = ((uint32_t)width * glyphs->depth + 7) / 8 * height;
    const size_t slots = quarters == 2 ? count : 1;
    doti_run *run = &batch->run;
    const int64_t top = (int64_t)area.top - run->baseline;
    if (size > (sizeof batch->room - batch->used) / count || top < INT16_MIN || top > INT16_MAX ||
        run->count + slots > DOTI_RUN_CAPACITY) {
        doti_quarter_flush(batch);
        run->baseline = area.top;
        if (size > sizeof batch->room / count)
            return false;
    }
    uint8_t *bits = batch->room + batch->used;
    batch->used += (size_t)size * count;
    if (quarters == 2 || !doti_quarter_extend(run, area, glyphs->depth)) {
        const dot_glyph turned = {.top = (int16_t)(area.top - run->baseline),
                                  .width = width,
                                  .height = (uint16_t)(area.bottom - area.top),
                                  .advance = (int16_t)width,
                                  .depth = glyphs->depth};
        for (size_t i = 0, slot = run->count; i < slots; i++, slot++) {
            run->glyphs[slot] = turned;
            run->glyphs[slot].bits = bits + i * (size_t)size;
            run->x[slot] = area.left + (int32_t)(i * width);
        }
        run->count += slots;
    }
    if (count > 1)
        doti_turn_cells(glyphs, count, quarters, bits);
    else
        doti_turn_pixels(glyphs, quarters, bits);
    return true;
}

#endif
