#include "base/fault.h"
#include "draw/coat.h"
#include "font/deliver.h"

typedef struct turning_painter {
    doti_raster_painter base;
    doti_turns turns;
    doti_bounds target;
} turning_painter;

static void turned_fill(doti_painter *painter, const doti_coat *coat, doti_bounds area) {
    turning_painter *self = (turning_painter *)painter;
    const doti_turning turning = {&self->base.raster, coat, self->turns.block, self->target};
    doti_oblique_fill(&turning, area);
}

static void turn_glyph(const doti_turning *turning, const doti_run *run, size_t index) {
    if (doti_turn_is_quarter(&turning->turn))
        doti_quarter_run(turning, run, index, 1);
    else
        doti_oblique_glyph(turning, run, index);
}

DOTI_NOINLINE void render_and_turn(const doti_turning *turning, const doti_run *run, size_t index) {
    if (doti_bounds_are_empty(doti_turned_cover(turning, doti_run_bounds(run, index))))
        return;
    const dot_glyph *glyph = &run->glyphs[index];
    uint8_t room[DOTI_ROOM_SIZE];
    dot_render request = {room, sizeof room, 0, false};
    doti_run piece;
    piece.count = 1;
    piece.baseline = run->baseline;
    piece.x[0] = run->x[index];
    while (request.first_row < glyph->height) {
        const dot_status status = doti_deliver(glyph, &request, &piece.glyphs[0]);
        doti_note_fault(&turning->raster->status, status);
        if (status != DOT_OK)
            return;
        turn_glyph(turning, &piece, 0);
        request.first_row = (uint16_t)(request.first_row + piece.glyphs[0].height);
    }
}

DOTI_INLINE bool may_show(const doti_coat *coat, const doti_run *run, size_t index) {
    const doti_bounds area = doti_run_bounds(run, index);
    return !doti_bounds_are_empty(area) && doti_edge(&coat->view.x, area.left) < coat->clip.right &&
           doti_edge(&coat->view.x, area.right) > coat->clip.left;
}

static void turned_run(doti_painter *painter, const doti_coat *coat, const doti_run *run) {
    turning_painter *self = (turning_painter *)painter;
    doti_turning turning = {&self->base.raster, coat, self->turns.block, self->target};
    const bool together = !self->turns.each_glyph && doti_turn_is_quarter(&turning.turn);
    for (size_t i = 0, end = 1; i < run->count; i = end++) {
        if (run->glyphs[i].width == 0) {
            doti_bounds blank = doti_run_bounds(run, i);
            blank.right += run->glyphs[i].advance;
            doti_oblique_paper(&turning, blank);
        }
        if (!may_show(coat, run, i))
            continue;
        turning.turn = doti_turn_glyph(&self->turns, coat, run->x[i]);
        if (!run->glyphs[i].bits) {
            render_and_turn(&turning, run, i);
        } else if (together) {
            while (end < run->count && run->glyphs[end].bits && may_show(coat, run, end))
                end++;
            doti_quarter_run(&turning, run, i, end - i);
        } else {
            turn_glyph(&turning, run, i);
        }
    }
}

dot_result dot_draw_rotated(const dot_surface *surface, const dot_block *block,
                            dot_rotation rotation) {
    turning_painter self;
    if (!doti_raster_init(&self.base.raster, surface))
        return (dot_result){.status = self.base.raster.status};
    if (!block)
        return (dot_result){.status = DOT_BAD_ARGUMENT};
    self.turns = doti_turns_of(block, rotation);
    self.target = self.base.raster.clip;
    const bool cells_stay = !self.turns.each_glyph && doti_turn_is_quarter(&self.turns.block);
    self.base.painter =
        (doti_painter){turned_fill, turned_run, doti_turns_visible(&self.turns, block, self.target),
                       cells_stay, self.turns.each_glyph};
    dot_result result = doti_draw_coats(block, &self.base);
    result.pen = doti_turn_point(&self.turns.block, result.pen);
    return result;
}
