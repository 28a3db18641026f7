/* Walks a block one character at a time. */
#ifndef DOTI_LAYOUT_CHARACTERS_H
#define DOTI_LAYOUT_CHARACTERS_H

#include "layout/line_reader.h"
#include "layout/spans.h"

#include <dotblit/query.h>

typedef struct doti_characters {
    /* The character, and its pen in layout pixels. */
    dot_placed placed;
    int32_t pen;

    const uint8_t *next; /* the bytes of the next character */
    size_t index, slot;  /* its place in the block, and in the reader's piece */
    doti_span_cursor spans;
    doti_line_reader reader;
    doti_flow flow;
} doti_characters;

/* False, with no lines, where doti_flow_init is or the block is NULL. */
bool doti_characters_init(doti_characters *walk, const dot_block *block);

/* Lays out the next line, whether or not the last was walked. False if there is none. */
bool doti_characters_line(doti_characters *walk);

/* Moves to the line's next character. At its end this gives false, and a place of no size. */
bool doti_characters_next(doti_characters *walk);

#endif
