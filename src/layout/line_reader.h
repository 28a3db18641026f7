/* Hands out the pieces of a flow's line, in place and in the text's order. A line can be read once,
 * and before the next is laid out:
 *
 *     while (doti_flow_line(&flow))
 *         for (doti_read_line(&reader, &flow, limit); doti_read_piece(&reader);)
 *             use(&flow.piece);
 */
#ifndef DOTI_LAYOUT_LINE_READER_H
#define DOTI_LAYOUT_LINE_READER_H

#include "layout/flow.h"

typedef struct doti_line_reader {
    doti_flow *flow;
    doti_position
        pen; /* after the piece; in a mixed line, see the flow's order until the line's end */

    /* The rest is private. */
    size_t slots, characters; /* that may still be read */
    size_t held;
    uint8_t suffix_glyphs; /* still to come */
    /* A shaped run is handed out in one piece for each span and level. */
    uint8_t first, count; /* of its slots that are still to come */
    const uint8_t *next;  /* the bytes of those */
    const dot_span *span; /* of the last piece */
    size_t span_number, span_end;
} doti_line_reader;

/* Reads the characters whose index is below `limit`, each with its marks. */
void doti_read_line(doti_line_reader *reader, doti_flow *flow, size_t limit);

/* Fills the flow's piece. False at the end of the line. */
bool doti_read_piece(doti_line_reader *reader);

#endif
