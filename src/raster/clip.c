#include "raster/clip.h"

bool doti_find_visible(const doti_raster *raster, doti_bounds *area) {
    DOTI_UNROLL(2)
    for (size_t i = 0; i < 2; i++) {
        const doti_axis *axis = i ? &raster->view.y : &raster->view.x;
        int32_t *start = &DOTI_EDGE(area, i), *end = &DOTI_EDGE(area, i + 2);
        *start = doti_max(doti_axis_map(axis, *start), DOTI_EDGE(&raster->clip, i));
        *end = doti_min(doti_axis_map(axis, *end), DOTI_EDGE(&raster->clip, i + 2));
        if (*start >= *end)
            return false;
    }
    return true;
}

bool doti_start_blit(doti_raster *raster, doti_bounds *area, uint8_t depth, doti_blit *blit) {
    if (!doti_alpha(raster->paint.color) || !doti_find_visible(raster, area) ||
        !doti_admit(raster, area, depth))
        return false;
    doti_aim_blit(blit, raster->paint.surface, area, depth);
    return true;
}
