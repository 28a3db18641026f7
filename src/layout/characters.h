/* Walks a block one character at a time. */
#ifndef DOTI_LAYOUT_CHARACTERS_H
#define DOTI_LAYOUT_CHARACTERS_H

#include "layout/line_reader.h"
#include "layout/pose.h"

#include <dotblit/query.h>

typedef struct doti_characters {
    /* The character, and its pen in layout pixels. */
    dot_placed placed;
    int32_t pen;

    doti_view view;
    doti_bounds inner; /* both as doti_flow_init gives them */

    doti_text_cursor cursor;
    size_t slot, slots; /* the next of the flow's piece, and how many that has */
    doti_line_reader reader;
    doti_flow flow;
#if DOTI_BULK_PATHS
    doti_flow_memory memory;
#endif
} doti_characters;

/* False, with no lines, where doti_flow_init is. */
bool doti_characters_init(doti_characters *walk, const dot_block *block);

/* Lays out the next line, whether or not the last was walked. False if there is none. Characters
 * from index `limit` on have no glyphs. */
bool doti_characters_line(doti_characters *walk, size_t limit);

/* Moves to the line's next character. At its end this gives false, and a place of no size. */
bool doti_characters_next(doti_characters *walk);

/* Moves to the line's next glyph, and fills in `placed` but for its rectangles. False at the end.
 */
bool doti_characters_next_glyph(doti_characters *walk);

/* Does doti_rect_to_target to a character's rectangles. */
void doti_placed_to_target(const dot_block *block, dot_placed *placed);

#endif
