/* Puts a line of mixed directions in order. Only with DOT_BIDI.
 *
 * Its pieces still come in the text's order, and only their glyphs move. The line is first measured
 * in runs of one level, which tells where each run is to lie. */
#ifndef DOTI_LAYOUT_ORDER_H
#define DOTI_LAYOUT_ORDER_H

#include "layout/flow.h"

/* Measures the flow's line, before any of it is read. */
void doti_order_line(doti_flow *flow);

/* How many of the line's next `count` slots have one level: at least 1. */
size_t doti_order_limit(doti_flow *flow, size_t count);

/* Moves the flow's piece, which holds no more slots than that, to where it shows. At an odd level
 * it also mirrors brackets. */
void doti_order_piece(doti_flow *flow);

/* Where that has put the last piece. */
static inline doti_piece_place doti_ordered_piece(const doti_flow *flow) {
#if DOT_BIDI
    return flow->order.last;
#else
    (void)flow;
    return (doti_piece_place){0, 0, 0, false};
#endif
}

#endif
