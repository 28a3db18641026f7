/* Paints a quarter-turned run as an upright one, on the same pixels seen as a turned surface. There
 * the raster can use prepared glyphs. */
#ifndef DOTI_DRAW_QUARTER_SURFACE_H
#define DOTI_DRAW_QUARTER_SURFACE_H

#include "base/fault.h"
#include "draw/oblique.h"
#include "raster/kernels/vector_set.h"
#include "raster/prepared.h"

/* `quarters` is 1 to 3. False, with nothing painted, if the run's font prepares no glyphs, or the
 * surface would lie out of range. */
static inline bool doti_paint_on_turned_surface(const doti_turning *turning, const doti_run *run,
                                                unsigned quarters) {
    doti_raster *target = turning->raster;
    if (!doti_may_be_prepared(run, 0) || !doti_host_of(doti_first_inked(run, 0)->font) ||
        !doti_vector_kernels_of(target->paint.surface))
        return false;
    dot_surface surface = *target->paint.surface;
    const doti_turn back = doti_turn_inverse(&turning->turn);
    const dot_rect seen =
        doti_rect_of(doti_turn_bounds(&back, doti_bounds_of(dot_surface_bounds(&surface))));
    dot_surface_set_orientation(&surface, (dot_orientation)((surface.orientation + quarters) % 4));
    if (seen.w != surface.width || seen.h != surface.height)
        return false;
    doti_coat coat = *turning->coat;
    coat.clip = doti_bounds_intersect(coat.clip, doti_turn_bounds(&back, turning->target));
    if (doti_bounds_are_empty(coat.clip))
        return true;
    dot_surface_set_origin(&surface, (dot_point){seen.x, seen.y});
    dot_surface_set_clip(&surface, doti_rect_of(coat.clip));
    doti_raster raster;
    doti_raster_init(&raster, &surface);
    doti_coat_run(&raster, &coat, run);
    doti_note_fault(&target->status, raster.status);
    if (!doti_bounds_are_empty(raster.changed))
        doti_bounds_add(&target->changed, doti_turn_bounds(&turning->turn, raster.changed));
    return true;
}

#endif
