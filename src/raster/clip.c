#include "raster/clip.h"

bool doti_clip_edges(const doti_axis *axis, const doti_position *clip, doti_position *edges) {
    const doti_position start = doti_axis_map(axis, *edges);
    *edges = start > *clip ? start : *clip;
    const doti_position end = doti_axis_map(axis, DOTI_FAR_EDGE(edges));
    DOTI_FAR_EDGE(edges) = end < DOTI_FAR_EDGE(clip) ? end : DOTI_FAR_EDGE(clip);
    return *edges < DOTI_FAR_EDGE(edges);
}
