/* The painter of turned blocks: quarter turns go through a batch, 1-bit glyphs at other angles
 * through a patch, and all else is sampled singly. */
#include "base/fault.h"
#include "draw/patch.h"
#include "draw/quarter_batch.h"
#include "draw/quarter_surface.h"
#include "font/render_rows.h"
#include "raster/clip.h"

typedef struct turning_painter {
    doti_raster_painter base;
    doti_turns turns;
    doti_bounds target;
#if DOTI_BULK_PATHS
    doti_patch patch;
#endif
} turning_painter;

static doti_turning turning_for(turning_painter *self, const doti_coat *coat) {
    doti_turning turning = {.raster = &self->base.raster,
                            .coat = coat,
                            .turn = self->turns.block,
                            .target = self->target,
                            .each_glyph = self->turns.each_glyph};
#if DOTI_BULK_PATHS
    turning.patch = &self->patch;
#endif
    return turning;
}

static void turned_fill(doti_painter *painter, const doti_coat *coat, doti_bounds *area) {
    const doti_turning turning = turning_for((turning_painter *)painter, coat);
    doti_oblique_fill(&turning, *area);
}

/* `quarters` is what doti_quarter_start gave, or with no batch 0. */
DOTI_INLINE void turn_glyph(const doti_turning *turning, doti_quarter_batch *batch,
                            const dot_glyph *glyph, doti_bounds area, unsigned quarters) {
    if (quarters > 0 && doti_quarter_add(batch, glyph, 1, area, quarters))
        return;
    if (turning->coat->paper)
        doti_oblique_paper(turning, area);
#if DOTI_BULK_PATHS
    if (quarters == 0 && doti_suits_patch(glyph)) {
        doti_patch_add(turning->patch, turning, glyph, area);
        return;
    }
    doti_patch_flush(turning->patch, turning);
#endif
    doti_oblique_glyph(turning, glyph, area);
}

DOTI_INLINE void paint_waiting(const doti_turning *turning, doti_quarter_batch *batch) {
    if (batch)
        doti_quarter_flush(batch);
#if DOTI_BULK_PATHS
    doti_patch_flush(turning->patch, turning);
#else
    (void)turning;
#endif
}

/* A glyph that is being rendered, and the layout area that it covers. */
typedef struct glyph_to_turn {
    const doti_turning *turning;
    doti_quarter_batch *batch;
    doti_bounds area;
    unsigned quarters;
} glyph_to_turn;

static void turn_rendered_rows(void *context, const dot_glyph *rows, int32_t first) {
    const glyph_to_turn *job = context;
    doti_bounds area = job->area;
    area.top += first;
    area.bottom = area.top + rows->height;
    turn_glyph(job->turning, job->batch, rows, area, job->quarters);
}

/* Pieces are turned at once, so the font never has to hold one. */
DOTI_NOINLINE void render_and_turn(const doti_turning *turning, doti_quarter_batch *batch,
                                   const dot_glyph *glyph, doti_bounds area, unsigned quarters) {
    /* At a quarter turn the coat's clip is the target's, turned back. */
    const bool clip_is_exact = quarters > 0 && !turning->each_glyph;
    if (doti_bounds_are_empty(clip_is_exact ? doti_coat_cover(turning->coat, area)
                                            : doti_turned_cover(turning, area)))
        return;
    glyph_to_turn job = {turning, batch, area, quarters};
    doti_note_fault(&turning->raster->status,
                    doti_visit_rows(glyph, false, turn_rendered_rows, &job));
}

DOTI_INLINE void turn_slot(const doti_turning *turning, doti_quarter_batch *batch,
                           const doti_run *run, size_t index, unsigned quarters) {
    const doti_coat *coat = turning->coat;
    const dot_glyph *glyph = &run->glyphs[index];
    doti_bounds area = doti_run_bounds(run, index);
    if (doti_bounds_are_empty(area)) {
        area.right += glyph->advance;
        if (coat->paper)
            doti_oblique_paper(turning, area);
    } else if (doti_edge(&coat->view.x, area.left) < coat->clip.right &&
               doti_edge(&coat->view.x, area.right) > coat->clip.left) {
        if (glyph->bits)
            turn_glyph(turning, batch, glyph, area, quarters);
        else
            render_and_turn(turning, batch, glyph, area, quarters);
    }
}

/* 1-bit glyphs of one colour give the same pixels in any order. */
static bool has_only_dots(const doti_run *run) {
    unsigned depths = 1;
    for (size_t i = 0; i < run->count; i++)
        depths |= run->glyphs[i].depth;
    return depths == 1;
}

#if DOTI_BULK_PATHS
/* Adds a run of like cells to the batch or the patch at once. False if it is not one, or does not
 * show from end to end. */
DOTI_INLINE bool turn_row_of_cells(const doti_turning *turning, doti_quarter_batch *batch,
                                   const doti_run *run, unsigned quarters) {
    const doti_coat *coat = turning->coat;
    if (run->count < 2 || !run->glyphs->bits || !doti_has_pixels(run->glyphs))
        return false;
    for (size_t i = 1; i < run->count; i++)
        if (!doti_continues_row(run, i))
            return false;
    const doti_bounds first = doti_run_bounds(run, 0), last = doti_run_bounds(run, run->count - 1);
    const doti_bounds area = {first.left, first.top, last.right, last.bottom};
    if (doti_edge(&coat->view.x, last.left) >= coat->clip.right ||
        doti_edge(&coat->view.x, first.right) <= coat->clip.left ||
        area.right - area.left > DOT_MAX_GLYPH_SIZE)
        return false;
    return quarters > 0 ? doti_quarter_add(batch, run->glyphs, run->count, area, quarters)
                        : doti_patch_add_cells(turning->patch, turning, run, area);
}
#endif

DOTI_INLINE void turn_slots(const doti_turning *turning, doti_quarter_batch *batch,
                            const doti_run *run, unsigned quarters) {
#if DOTI_BULK_PATHS
    if (turn_row_of_cells(turning, batch, run, quarters)) {
        paint_waiting(turning, batch);
        return;
    }
#endif
    /* Neighbours join up only when they come from left to right, or from the top down. */
    const bool backwards = quarters >= 2 && has_only_dots(run);
    for (size_t i = 0, count = run->count; i < count; i++)
        turn_slot(turning, batch, run, backwards ? count - 1 - i : i, quarters);
    paint_waiting(turning, batch);
}

/* The batch is NULL if the turn is known to be no quarter. */
DOTI_INLINE void turn_run(const doti_turns *turns, doti_turning *turning, doti_quarter_batch *batch,
                          const doti_run *run) {
    if (turns->each_glyph) {
        for (size_t i = 0; i < run->count; i++) {
            turning->turn = doti_turn_glyph(turns, turning->coat, run->x[i]);
            turn_slot(turning, batch, run, i, batch ? doti_quarter_start(batch, turning) : 0);
            paint_waiting(turning, batch);
        }
        return;
    }
    const unsigned quarters = batch ? doti_quarter_start(batch, turning) : 0;
    if (DOTI_BULK_PATHS && quarters == 1)
        turn_slots(turning, batch, run, 1);
    else if (DOTI_BULK_PATHS && quarters == 3)
        turn_slots(turning, batch, run, 3);
    else if (DOTI_BULK_PATHS && quarters == 2)
        turn_slots(turning, batch, run, 2);
    else
        turn_slots(turning, batch, run, quarters);
}

/* Apart, so that the other ways of turning need no stack for a batch. */
DOTI_NOINLINE void turn_run_in_batch(const doti_turns *turns, doti_turning *turning,
                                     const doti_run *run) {
    doti_quarter_batch batch;
    turn_run(turns, turning, &batch, run);
}

static void turned_run(doti_painter *painter, const doti_coat *coat, const doti_run *run) {
    turning_painter *self = (turning_painter *)painter;
    const doti_turns *turns = &self->turns;
    doti_turning turning = turning_for(self, coat);
    const unsigned quarters = doti_turn_quarters(&turns->glyph);
    if (DOTI_BULK_PATHS && quarters == 0)
        turn_run(turns, &turning, NULL, run);
    else if (!DOT_VECTORS || turns->each_glyph ||
             !doti_paint_on_turned_surface(&turning, run, quarters))
        turn_run_in_batch(turns, &turning, run);
}

/* Apart, so that an upright block is not drawn beneath its frame. */
DOTI_NOINLINE dot_result draw_turned_block(const dot_surface *surface, const dot_block *block,
                                           const dot_rotation *rotation) {
    turning_painter self;
    if (!doti_raster_init(&self.base.raster, surface))
        return (dot_result){.status = self.base.raster.status};
    self.turns = doti_turns_of(block, *rotation);
    self.target = self.base.raster.clip;
#if DOTI_BULK_PATHS
    self.patch = (doti_patch){0};
#endif
    const bool cells_stay = !self.turns.each_glyph && doti_turn_is_quarter(&self.turns.block);
    self.base.painter =
        (doti_painter){.fill = turned_fill,
                       .run = turned_run,
                       .visible = doti_turns_visible(&self.turns, block, self.target),
                       .takes_paper = cells_stay && doti_takes_paper(surface),
                       .turns_glyphs = self.turns.each_glyph};
#if DOTI_BULK_PATHS
    self.base.painter.takes_strips = !self.turns.each_glyph;
#endif
    dot_result result = doti_draw_coats(block, &self.base);
    result.pen = doti_turn_point(&self.turns.block, result.pen);
    return result;
}

dot_result dot_draw_rotated(const dot_surface *surface, const dot_block *block,
                            dot_rotation rotation) {
    const dot_angle circle = DOT_DEGREES(360);
    if (!block || (rotation.angle % circle == 0 && rotation.glyph_angle % circle == 0))
        return dot_draw_block(surface, block);
    return draw_turned_block(surface, block, &rotation);
}
