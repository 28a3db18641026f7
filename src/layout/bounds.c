/* A painter that only notes where paint would fall. */
#include "layout/turn.h"

#include <dotblit/query.h>

typedef struct bounds_painter {
    doti_painter painter;
    doti_turns turns;
    doti_bounds painted;
} bounds_painter;

static void note_area(bounds_painter *self, const doti_coat *coat, doti_bounds area,
                      const doti_turn *turn) {
    const doti_bounds upright = doti_coat_cover(coat, area);
    if (!doti_bounds_are_empty(upright))
        doti_bounds_add(&self->painted, doti_turn_bounds(turn, upright));
}

static void note_fill(doti_painter *painter, const doti_coat *coat, doti_bounds area) {
    bounds_painter *self = (bounds_painter *)painter;
    note_area(self, coat, area, &self->turns.block);
}

static void note_run(doti_painter *painter, const doti_coat *coat, const doti_run *run) {
    bounds_painter *self = (bounds_painter *)painter;
    for (size_t i = 0; i < run->count; i++) {
        const doti_turn turn = doti_turn_glyph(&self->turns, coat, run->x[i]);
        note_area(self, coat, doti_run_bounds(run, i), &turn);
    }
}

dot_rect dot_rotated_bounds(const dot_block *block, dot_rotation rotation) {
    if (!block)
        return (dot_rect){0, 0, 0, 0};
    const doti_bounds everywhere = doti_bounds_at(INT32_MIN, INT32_MIN, INT32_MAX, INT32_MAX);
    bounds_painter self = {{.fill = note_fill,
                            .run = note_run,
                            .visible = everywhere,
                            .turns_glyphs = rotation.glyph_angle != 0},
                           doti_turns_of(block, rotation),
                           DOTI_NO_BOUNDS};
    doti_paint_block(block, &self.painter);
    return doti_rect_of(self.painted);
}

dot_rect dot_block_bounds(const dot_block *block) {
    return dot_rotated_bounds(block, (dot_rotation){0});
}
