#include "quads/polygon.h"

/* One side of the clip: it keeps what has (at[axis] - limit) * sign at 0 or above. */
typedef struct clip_side {
    size_t axis;
    int64_t limit;
    int sign;
} clip_side;

static bool side_keeps(clip_side side, const doti_far_corner *corner) {
    return (corner->at[side.axis] - side.limit) * side.sign >= 0;
}

/* By halving, since the products of a direct solution need more than 64 bits. */
static doti_far_corner crossing_of(clip_side side, doti_far_corner in, doti_far_corner out) {
    for (int64_t gap = (in.at[side.axis] - out.at[side.axis]) * side.sign; gap; gap /= 2) {
        const doti_far_corner middle = {{(in.at[0] + out.at[0]) / 2, (in.at[1] + out.at[1]) / 2},
                                        in.u + (out.u - in.u) / 2,
                                        in.v + (out.v - in.v) / 2};
        *(side_keeps(side, &middle) ? &in : &out) = middle;
    }
    in.at[side.axis] = side.limit;
    return in;
}

static void append_corner(doti_polygon *polygon, doti_far_corner corner) {
    /* Rounding can dent a sliver, which then crosses a side more than twice. */
    if (polygon->count < DOTI_POLYGON_CORNERS)
        polygon->corners[polygon->count++] = corner;
}

static void cut_polygon(doti_polygon *polygon, clip_side side) {
    size_t kept = 0;
    while (kept < polygon->count && side_keeps(side, &polygon->corners[kept]))
        kept++;
    if (kept == polygon->count)
        return;
    const doti_polygon whole = *polygon;
    polygon->count = 0;
    for (size_t i = 0; i < whole.count; i++) {
        const doti_far_corner from = whole.corners[i], to = whole.corners[(i + 1) % whole.count];
        const bool from_kept = side_keeps(side, &from);
        if (from_kept)
            append_corner(polygon, from);
        if (from_kept != side_keeps(side, &to))
            append_corner(polygon, crossing_of(side, from_kept ? from : to, from_kept ? to : from));
    }
}

void doti_polygon_init(doti_polygon *polygon, const doti_turn *turn, doti_bounds area,
                       doti_bounds texels, doti_bounds clip) {
    polygon->count = 4;
    for (size_t i = 0; i < 4; i++) {
        const bool right = i == 1 || i == 2, bottom = i >= 2;
        const doti_fine_point at =
            doti_turn_corner(turn, right ? area.right : area.left, bottom ? area.bottom : area.top);
        polygon->corners[i] =
            (doti_far_corner){{at.x >> (DOTI_TURN_BITS - 16), at.y >> (DOTI_TURN_BITS - 16)},
                              right ? texels.right : texels.left,
                              bottom ? texels.bottom : texels.top};
    }
    cut_polygon(polygon, (clip_side){0, (int64_t)clip.left * DOT_ONE, 1});
    cut_polygon(polygon, (clip_side){0, (int64_t)clip.right * DOT_ONE, -1});
    cut_polygon(polygon, (clip_side){1, (int64_t)clip.top * DOT_ONE, 1});
    cut_polygon(polygon, (clip_side){1, (int64_t)clip.bottom * DOT_ONE, -1});
}

size_t doti_polygon_quads(const doti_polygon *polygon, dot_quad *quads) {
    size_t count = 0;
    for (size_t second = 1; second + 1 < polygon->count; second += 2, count++) {
        const size_t last = second + 2 < polygon->count ? second + 2 : second + 1;
        const size_t fan[4] = {0, second, second + 1, last};
        for (size_t i = 0; i < 4; i++) {
            const doti_far_corner *corner = &polygon->corners[fan[i]];
            quads[count].corners[i] = (dot_corner){(dot_fixed)corner->at[0],
                                                   (dot_fixed)corner->at[1], corner->u, corner->v};
        }
    }
    return count;
}
