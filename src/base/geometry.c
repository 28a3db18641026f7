#include "base/geometry.h"

static int32_t saturated_sum(int32_t start, int32_t size) {
    return size <= 0 ? start : start > INT32_MAX - size ? INT32_MAX : start + size;
}

static int32_t saturated_distance(int32_t from, int32_t to) {
    const uint32_t distance = (uint32_t)to - (uint32_t)from;
    return distance > INT32_MAX ? INT32_MAX : (int32_t)distance;
}

doti_bounds doti_bounds_of(dot_rect rect) {
    return (doti_bounds){rect.x, rect.y, saturated_sum(rect.x, rect.w),
                         saturated_sum(rect.y, rect.h)};
}

dot_rect doti_rect_of(doti_bounds bounds) {
    if (doti_bounds_are_empty(bounds))
        return (dot_rect){0, 0, 0, 0};
    return (dot_rect){bounds.left, bounds.top, saturated_distance(bounds.left, bounds.right),
                      saturated_distance(bounds.top, bounds.bottom)};
}

int32_t doti_axis_map(const doti_axis *axis, int32_t position) {
    const int64_t edge = doti_edge(axis, position);
    return edge == (int32_t)edge ? (int32_t)edge : edge < 0 ? INT32_MIN : INT32_MAX;
}

doti_bounds doti_view_map(const doti_view *view, doti_bounds area) {
    return (doti_bounds){doti_axis_map(&view->x, area.left), doti_axis_map(&view->y, area.top),
                         doti_axis_map(&view->x, area.right), doti_axis_map(&view->y, area.bottom)};
}

dot_rect dot_rect_intersect(dot_rect a, dot_rect b) {
    return doti_rect_of(doti_bounds_intersect(doti_bounds_of(a), doti_bounds_of(b)));
}

dot_rect dot_rect_union(dot_rect a, dot_rect b) {
    doti_bounds bounds = DOTI_NO_BOUNDS;
    if (!dot_rect_is_empty(a))
        doti_bounds_add(&bounds, doti_bounds_of(a));
    if (!dot_rect_is_empty(b))
        doti_bounds_add(&bounds, doti_bounds_of(b));
    return doti_rect_of(bounds);
}
