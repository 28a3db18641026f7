/* Fits layout pixels into a box of target pixels, and aligns text there. The "room" is the box's
 * size in layout pixels. An alignment is given in `halves` of the spare space that go before the
 * text: 0 for the start, 1 for the middle and 2 for the end. */
#ifndef DOTI_LAYOUT_ROOM_H
#define DOTI_LAYOUT_ROOM_H

#include "base/geometry.h"

#include <dotblit/block.h>

/* Returns how many whole layout pixels lie in the `pixels`, 0 or more, after an axis's anchor. It
 * moves the anchor by as many halves of what is left over. */
doti_position doti_fit_axis(doti_axis *axis, int32_t pixels, int halves);

/* Where something of `size` starts in a room. */
static inline doti_position doti_aligned(int halves, doti_position room, doti_position size) {
    size = size > 0 ? size : 0;
    return halves == 0 ? 0 : halves == 1 ? (room >> 1) - (size >> 1) : room - size;
}

/* For text that runs from left to right. */
static inline int doti_halves_across(dot_align align) {
    return align == DOT_ALIGN_CENTER ? 1 : align == DOT_ALIGN_RIGHT ? 2 : 0;
}

static inline int doti_halves_down(dot_valign valign) {
    return valign == DOT_VALIGN_MIDDLE ? 1 : valign == DOT_VALIGN_BOTTOM ? 2 : 0;
}

#endif
