#include "raster/clip.h"

bool doti_clip_edges(const doti_axis *axis, const doti_position *clip, doti_position *edges) {
    doti_position start = doti_axis_map(axis, *edges);
    doti_position end = doti_axis_map(axis, DOTI_FAR_EDGE(edges));
    if (start < *clip)
        start = *clip;
    if (end > DOTI_FAR_EDGE(clip))
        end = DOTI_FAR_EDGE(clip);
    *edges = start;
    DOTI_FAR_EDGE(edges) = end;
    return start < end;
}
