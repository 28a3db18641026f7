#include "quads/polygon.h"

/* One line of the clip: it keeps what has (at[axis] - limit) * sign at 0 or above. */
typedef struct clip_line {
    size_t axis;
    int64_t limit;
    int sign;
} clip_line;

static bool line_keeps(clip_line line, const doti_far_corner *corner) {
    return (corner->at[line.axis] - line.limit) * line.sign >= 0;
}

static bool corners_are_near(const doti_far_corner *a, const doti_far_corner *b) {
    const int64_t across = a->at[0] - b->at[0], down = a->at[1] - b->at[1];
    return across == (int32_t)across && down == (int32_t)down;
}

static doti_far_corner crossing_of(clip_line line, doti_far_corner in, doti_far_corner out) {
    /* A very long edge is halved until the products below fit in 64 bits. */
    while (!corners_are_near(&in, &out)) {
        const doti_far_corner middle = {{(in.at[0] + out.at[0]) / 2, (in.at[1] + out.at[1]) / 2},
                                        in.u + (out.u - in.u) / 2,
                                        in.v + (out.v - in.v) / 2};
        *(line_keeps(line, &middle) ? &in : &out) = middle;
    }
    const int64_t one = (int64_t)1 << 30;
    const int64_t part =
        (line.limit - in.at[line.axis]) * one / (out.at[line.axis] - in.at[line.axis]);
    const size_t other = 1 - line.axis;
    in.at[other] += (out.at[other] - in.at[other]) * part / one;
    in.at[line.axis] = line.limit;
    in.u += (int32_t)((out.u - in.u) * part / one);
    in.v += (int32_t)((out.v - in.v) * part / one);
    return in;
}

static void append_corner(doti_polygon *polygon, doti_far_corner corner) {
    /* Rounding can dent a sliver, which then crosses a line more than twice. */
    if (polygon->count < DOTI_POLYGON_CORNERS)
        polygon->corners[polygon->count++] = corner;
}

static void cut_polygon(doti_polygon *polygon, clip_line line) {
    const doti_polygon whole = *polygon;
    polygon->count = 0;
    for (size_t i = 0; i < whole.count; i++) {
        const doti_far_corner from = whole.corners[i], to = whole.corners[(i + 1) % whole.count];
        const bool from_kept = line_keeps(line, &from);
        if (from_kept)
            append_corner(polygon, from);
        if (from_kept != line_keeps(line, &to))
            append_corner(polygon, crossing_of(line, from_kept ? from : to, from_kept ? to : from));
    }
}

DOTI_INLINE doti_far_corner turn_far_corner(const doti_turn *turn, int64_t x, int64_t y, int32_t u,
                                            int32_t v) {
    const doti_fine_point whole = doti_turn_corner(turn, (int32_t)(x >> 16), (int32_t)(y >> 16));
    const int64_t across = x & 0xFFFF, down = y & 0xFFFF;
    return (doti_far_corner){
        {(whole.x + ((across * turn->cos - down * turn->sin) >> 16)) >> (DOTI_TURN_BITS - 16),
         (whole.y + ((across * turn->sin + down * turn->cos) >> 16)) >> (DOTI_TURN_BITS - 16)},
        u,
        v};
}

static doti_bounds pixels_around_corners(const doti_far_corner corners[4]) {
    doti_bounds bounds = DOTI_NO_BOUNDS;
    for (size_t i = 0; i < 4; i++) {
        const int64_t x = corners[i].at[0], y = corners[i].at[1];
        doti_bounds_add(&bounds, doti_bounds_at(doti_saturate(x >> 16), doti_saturate(y >> 16),
                                                doti_saturate((x + 0xFFFF) >> 16),
                                                doti_saturate((y + 0xFFFF) >> 16)));
    }
    return bounds;
}

bool doti_polygon_init(doti_polygon *polygon, const doti_turn *turn, const doti_side *across,
                       const doti_side *down, doti_bounds clip) {
    const doti_interval u = across->texels, v = down->texels;
    doti_far_corner *corners = polygon->corners;
    corners[0] = turn_far_corner(turn, across->start, down->start, u.start, v.start);
    corners[1] = turn_far_corner(turn, across->end, down->start, u.end, v.start);
    corners[2] = turn_far_corner(turn, across->end, down->end, u.end, v.end);
    corners[3] = turn_far_corner(turn, across->start, down->end, u.start, v.end);
    polygon->count = 4;
    const doti_bounds bounds = pixels_around_corners(corners);
    if (doti_bounds_are_empty(doti_bounds_intersect(bounds, clip)))
        return false;
    if (bounds.left < clip.left)
        cut_polygon(polygon, (clip_line){0, (int64_t)clip.left * DOT_ONE, 1});
    if (bounds.right > clip.right)
        cut_polygon(polygon, (clip_line){0, (int64_t)clip.right * DOT_ONE, -1});
    if (bounds.top < clip.top)
        cut_polygon(polygon, (clip_line){1, (int64_t)clip.top * DOT_ONE, 1});
    if (bounds.bottom > clip.bottom)
        cut_polygon(polygon, (clip_line){1, (int64_t)clip.bottom * DOT_ONE, -1});
    polygon->bounds = doti_bounds_intersect(bounds, clip);
    return polygon->count > 2;
}

size_t doti_polygon_quads(const doti_polygon *polygon, dot_fixed u, dot_fixed v, dot_quad *quads) {
    size_t count = 0;
    for (size_t second = 1; second + 1 < polygon->count; second += 2, count++) {
        const size_t last = second + 2 < polygon->count ? second + 2 : second + 1;
        const size_t fan[4] = {0, second, second + 1, last};
        for (size_t i = 0; i < 4; i++) {
            const doti_far_corner *corner = &polygon->corners[fan[i]];
            quads[count].corners[i] = (dot_corner){
                (dot_fixed)corner->at[0], (dot_fixed)corner->at[1], u + corner->u, v + corner->v};
        }
    }
    return count;
}
