#include "base/geometry.h"

static int32_t saturated_sum(int32_t start, int32_t size) {
    return size <= 0 ? start : start > INT32_MAX - size ? INT32_MAX : start + size;
}

static int32_t saturated_distance(int32_t from, int32_t to) {
    const uint32_t distance = (uint32_t)to - (uint32_t)from;
    return distance > INT32_MAX ? INT32_MAX : (int32_t)distance;
}

doti_bounds doti_bounds_of(dot_rect rect) {
    return doti_bounds_at(rect.x, rect.y, saturated_sum(rect.x, rect.w),
                          saturated_sum(rect.y, rect.h));
}

static dot_rect rect_between(int32_t left, int32_t top, int32_t right, int32_t bottom) {
    if (left >= right || top >= bottom)
        return (dot_rect){0, 0, 0, 0};
    return (dot_rect){left, top, saturated_distance(left, right), saturated_distance(top, bottom)};
}

dot_rect doti_rect_of(doti_bounds bounds) {
    return rect_between(bounds.left, bounds.top, bounds.right, bounds.bottom);
}

doti_position doti_map_position(const doti_axis *axis, doti_position position) {
#if DOT_SHORT_POSITIONS
    /* doti_edge, from the two halves of the scale. The offset is well within 2^30 either way, so an
     * anchor beyond that, which it could overflow, is out of range as it is. */
    uint16_t low = (uint16_t)axis->scale;
    int16_t high = (int16_t)(axis->scale >> 16);
    DOTI_KEEP_IN_REGISTER(low); /* or the compiler would multiply all 32 bits */
    DOTI_KEEP_IN_REGISTER(high);
    const int32_t fraction = (int32_t)position * low + axis->bias;
    const int32_t offset = (int32_t)position * high + (int16_t)(fraction >> 16);
    int32_t edge = axis->anchor;
    if ((uint8_t)((uint8_t)(edge >> 24) + 0x40) < 0x80)
        edge += offset;
    if ((uint16_t)(((uint32_t)edge + 0x8000) >> 16) == 0)
        return (doti_position)edge;
#else
    const int64_t edge = doti_edge(axis, position);
    if (edge == (doti_position)edge)
        return (doti_position)edge;
#endif
    return edge < 0 ? DOTI_POSITION_MIN : DOTI_POSITION_MAX;
}

doti_bounds doti_view_map(const doti_view *view, doti_bounds area) {
    return (doti_bounds){doti_axis_map(&view->x, area.left), doti_axis_map(&view->y, area.top),
                         doti_axis_map(&view->x, area.right), doti_axis_map(&view->y, area.bottom)};
}

dot_rect dot_rect_intersect(dot_rect a, dot_rect b) {
    return rect_between(doti_max(a.x, b.x), doti_max(a.y, b.y),
                        doti_min(saturated_sum(a.x, a.w), saturated_sum(b.x, b.w)),
                        doti_min(saturated_sum(a.y, a.h), saturated_sum(b.y, b.h)));
}

dot_rect dot_rect_union(dot_rect a, dot_rect b) {
    a = dot_rect_is_empty(a) ? b : a;
    b = dot_rect_is_empty(b) ? a : b;
    return rect_between(doti_min(a.x, b.x), doti_min(a.y, b.y),
                        doti_max(saturated_sum(a.x, a.w), saturated_sum(b.x, b.w)),
                        doti_max(saturated_sum(a.y, a.h), saturated_sum(b.y, b.h)));
}
