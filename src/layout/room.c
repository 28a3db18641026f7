#include "layout/room.h"

#define MOST_ROOM (DOTI_LAYOUT_LIMIT / 2)

/* `axis` is anchored at 0. */
static doti_position room_within(const doti_axis *axis, doti_position pixels) {
    if (DOT_FAST_PATHS && axis->scale == DOT_ONE)
        return pixels < MOST_ROOM ? pixels : MOST_ROOM;
    if (pixels == 0)
        return 0;
    if (DOT_FAST_PATHS)
        return (doti_position)doti_clamp(
            ((int64_t)pixels * 65536 + 65535 - axis->bias) / axis->scale, 0, MOST_ROOM);
    /* The same quotient, without the C library's 64-bit division. */
    doti_position room = 0;
    for (doti_position bit = MOST_ROOM; bit > 0 && room < MOST_ROOM; bit >>= 1) {
        if (doti_axis_map(axis, room + bit) <= pixels)
            room += bit;
    }
    return room;
}

doti_position doti_fit_axis(doti_axis *axis, int32_t pixels, int halves) {
    const int32_t start = axis->anchor;
    axis->anchor = 0;
    const doti_position size = doti_position_of(pixels), room = room_within(axis, size);
    const doti_position spare = halves == 0 ? 0 : size - doti_axis_map(axis, room);
    axis->anchor = start + (halves == 1 ? spare / 2 : spare);
    return room;
}
