/* A quarter turn exchanges and mirrors the axes, so glyphs whose pixels are turned can be painted
 * as an ordinary run, by the ordinary kernels. */
#include "raster/quarter.h"
#include "draw/coat.h"

/* The target axis along which an upright one runs, forwards or backwards, once `from` is at `to`.
 * False if its anchor is out of range. */
static bool turn_axis(doti_axis *out, doti_axis upright, int32_t from, int32_t to, bool backwards) {
    const int64_t distance = (int64_t)upright.anchor - from;
    const int64_t anchor = to + (backwards ? -distance : distance);
    *out =
        (doti_axis){doti_saturate(anchor), upright.scale, backwards ? DOTI_MIRRORED : DOTI_FORWARD};
    return out->anchor == anchor;
}

static bool turn_view(doti_view *out, const doti_view *view, const doti_turn *turn) {
    if (turn->sin == 0)
        return turn_axis(&out->x, view->x, turn->from.x, turn->to.x, turn->cos < 0) &&
               turn_axis(&out->y, view->y, turn->from.y, turn->to.y, turn->cos < 0);
    return turn_axis(&out->x, view->y, turn->from.y, turn->to.x, turn->sin > 0) &&
           turn_axis(&out->y, view->x, turn->from.x, turn->to.y, turn->sin < 0);
}

/* Turned glyphs that wait to be painted. */
typedef struct quarter_batch {
    doti_raster *raster;
    doti_coat coat;
    size_t used;
    doti_run run;
    uint8_t room[DOTI_TURN_ROOM];
} quarter_batch;

static void flush_batch(quarter_batch *batch) {
    if (batch->run.count > 0)
        doti_coat_run(batch->raster, &batch->coat, &batch->run);
    batch->run.count = batch->used = 0;
}

/* False if the glyph is too large for a batch. */
DOTI_INLINE bool add_turned(quarter_batch *batch, const dot_glyph *glyph, doti_bounds upright,
                            unsigned quarters) {
    dot_glyph turned = *glyph;
    dot_point corner = {upright.left, upright.top};
    if (quarters % 2) {
        turned.width = glyph->height;
        turned.height = glyph->width;
        corner = quarters == 1 ? (dot_point){-upright.bottom, upright.left}
                               : (dot_point){upright.top, -upright.right};
    } else if (quarters == 2) {
        corner = (dot_point){-upright.right, -upright.bottom};
    }
    const uint32_t size = quarters ? (uint32_t)dot_glyph_stride(&turned) * turned.height : 0;
    if (size > sizeof batch->room)
        return false;
    doti_run *run = &batch->run;
    const int64_t top = (int64_t)corner.y - run->baseline;
    if (size > sizeof batch->room - batch->used || top < INT16_MIN || top > INT16_MAX) {
        flush_batch(batch);
        run->baseline = corner.y;
    }
    if (quarters) {
        doti_turn_pixels(glyph, quarters, batch->room + batch->used);
        turned.bits = batch->room + batch->used;
        batch->used += (size_t)size;
    }
    turned.left = 0;
    turned.top = (int16_t)(corner.y - run->baseline);
    turned.advance = (int16_t)turned.width;
    run->glyphs[run->count] = turned;
    run->x[run->count++] = corner.x;
    return true;
}

void doti_quarter_run(const doti_turning *turning, const doti_run *run, size_t first,
                      size_t count) {
    const doti_turn *turn = &turning->turn;
    const unsigned quarters = turn->sin > 0 ? 1 : turn->sin < 0 ? 3 : turn->cos < 0 ? 2 : 0;
    quarter_batch batch;
    batch.raster = turning->raster;
    batch.coat = *turning->coat;
    batch.coat.clip =
        doti_bounds_intersect(doti_turn_bounds(turn, batch.coat.clip), turning->target);
    if (doti_bounds_are_empty(batch.coat.clip))
        return;
    batch.run.count = batch.used = 0;
    batch.run.baseline = 0;
    const bool in_range = turn_view(&batch.coat.view, &turning->coat->view, turn);
    for (size_t i = first; i < first + count; i++) {
        if (!in_range || !add_turned(&batch, &run->glyphs[i], doti_run_bounds(run, i), quarters)) {
            flush_batch(&batch);
            doti_oblique_paper(turning, doti_run_bounds(run, i));
            doti_oblique_glyph(turning, run, i);
        }
    }
    flush_batch(&batch);
}
