/* Hands out the runs of a flow's line, in place. A line can be read once:
 *
 *     while (doti_flow_line(&flow))
 *         for (doti_line_reader reader = doti_read_line(&flow, limit); doti_read_piece(&reader);)
 */
#ifndef DOTI_LAYOUT_LINE_READER_H
#define DOTI_LAYOUT_LINE_READER_H

#include "layout/flow.h"

typedef struct doti_line_reader {
    doti_flow *flow;
    doti_piece *piece;
    int32_t pen; /* after the piece */

    /* The rest is private. */
    doti_shaper shaper;
    size_t remaining, next_held;
    bool ellipsis;
} doti_line_reader;

/* Reads the characters whose index is below `limit`. */
doti_line_reader doti_read_line(doti_flow *flow, size_t limit);

/* Moves `piece` on. False at the end of the line. */
bool doti_read_piece(doti_line_reader *reader);

#endif
