/* Which of a block's spans colours a character. */
#ifndef DOTI_LAYOUT_SPANS_H
#define DOTI_LAYOUT_SPANS_H

#include "base/compiler.h"

#include <dotblit/block.h>

/* Whether they rise, and none overlaps the next. */
bool doti_spans_are_in_order(const dot_block *block);

/* Steps through the block's spans, as offsets rise. Start it as all zero. */
typedef struct doti_span_cursor {
    size_t next;
    size_t until;         /* the offset at which `span` may next change */
    const dot_span *span; /* or NULL */
} doti_span_cursor;

/* Moves to the span, if any, that holds the byte at `offset`. */
void doti_seek_span(doti_span_cursor *cursor, const dot_block *block, size_t offset);

#endif
