/* A painter that only notes where paint would fall. */
#include "layout/paint.h"
#include "layout/turn.h"

#include <dotblit/query.h>

typedef struct bounds_painter {
    doti_painter painter;
    const doti_turns *turns; /* or NULL */
    doti_bounds painted;
} bounds_painter;

static void note_area(doti_painter *painter, const doti_coat *coat, doti_bounds area) {
    const doti_bounds covered = doti_coat_cover(coat, area);
    if (!doti_bounds_are_empty(covered))
        doti_bounds_add(&((bounds_painter *)painter)->painted, covered);
}

static void note_fill(doti_painter *painter, const doti_coat *coat, doti_bounds *area) {
    note_area(painter, coat, *area);
}

static void note_run(doti_painter *painter, const doti_coat *coat, const doti_run *run) {
    for (size_t i = 0; i < run->count; i++)
        note_area(painter, coat, doti_run_bounds(run, i));
}

static void note_turned(bounds_painter *self, const doti_coat *coat, doti_bounds area,
                        const doti_turn *turn) {
    const doti_bounds upright = doti_coat_cover(coat, area);
    if (!doti_bounds_are_empty(upright))
        doti_bounds_add(&self->painted, doti_turn_bounds(turn, upright));
}

static void note_turned_fill(doti_painter *painter, const doti_coat *coat, doti_bounds *area) {
    bounds_painter *self = (bounds_painter *)painter;
    note_turned(self, coat, *area, &self->turns->block);
}

static void note_turned_run(doti_painter *painter, const doti_coat *coat, const doti_run *run) {
    bounds_painter *self = (bounds_painter *)painter;
    for (size_t i = 0; i < run->count; i++) {
        const doti_turn turn = doti_turn_glyph(self->turns, coat, run->x[i]);
        note_turned(self, coat, doti_run_bounds(run, i), &turn);
    }
}

static dot_status find_bounds(const dot_block *block, bounds_painter *self, dot_rect *bounds) {
    self->painter.visible = doti_bounds_at(INT32_MIN, INT32_MIN, INT32_MAX, INT32_MAX);
    self->painted = DOTI_NO_BOUNDS;
    const dot_status status = doti_paint_block(block, &self->painter).status;
    *bounds = doti_rect_of(self->painted);
    return status;
}

dot_rect dot_rotated_bounds(const dot_block *block, dot_rotation rotation) {
    if (!block)
        return (dot_rect){0, 0, 0, 0};
    const doti_turns turns = doti_turns_of(block, rotation);
    bounds_painter self = {.painter = {.fill = note_turned_fill,
                                       .run = note_turned_run,
                                       .turns_glyphs = turns.each_glyph},
                           .turns = &turns};
    dot_rect bounds;
    find_bounds(block, &self, &bounds);
    return bounds;
}

/* It has a painter of its own, so that it links none of the code that turns. */
dot_status doti_find_block_bounds(const dot_block *block, dot_rect *bounds) {
    bounds_painter self = {.painter = {.fill = note_fill, .run = note_run}};
    return find_bounds(block, &self, bounds);
}

dot_rect dot_block_bounds(const dot_block *block) {
    dot_rect bounds;
    doti_find_block_bounds(block, &bounds);
    return bounds;
}
