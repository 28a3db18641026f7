#include "raster/clip.h"

bool doti_find_visible(const doti_raster *raster, doti_bounds *area) {
    DOTI_UNROLL(4)
    for (size_t i = 0; i < 4; i++) {
        const doti_axis *axis = i % 2 ? &raster->view.y : &raster->view.x;
        const doti_position edge = doti_axis_map(axis, DOTI_EDGE(area, i));
        const doti_position limit = DOTI_EDGE(&raster->clip, i);
        DOTI_EDGE(area, i) = (edge < limit) == (i < 2) ? limit : edge;
    }
    return !doti_bounds_are_empty(*area);
}
