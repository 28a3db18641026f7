/* The rows of a glyph that one request renders. */
#ifndef DOTI_FONT_BAKED_ROWS_H
#define DOTI_FONT_BAKED_ROWS_H

#include "font/kind.h"

/* From `first` to before `end`. */
typedef struct doti_dotf_rows {
    uint8_t *into;
    size_t stride;
    unsigned first, end;
} doti_dotf_rows;

/* Sets the rows that the room holds. A glyph waits for an empty room rather than come in pieces,
 * since each piece costs a read or a decoding of its own. */
DOTI_INLINE dot_status doti_dotf_choose_rows(doti_dotf_rows *rows, const dot_glyph *glyph,
                                             size_t stride, const dot_render *request) {
    if (stride == 0 || request->first_row >= glyph->height)
        return DOT_BAD_ARGUMENT;
    const unsigned count = doti_rows_in_room(request, glyph->height, stride);
    *rows = (doti_dotf_rows){request->room, stride, request->first_row, request->first_row + count};
    if (rows->end < glyph->height && request->holding)
        return DOT_BUSY;
    return count ? DOT_OK : DOT_NO_ROOM;
}

DOTI_INLINE void doti_dotf_give_rows(const doti_dotf_rows *rows, dot_glyph *glyph) {
    glyph->bits = rows->into;
    glyph->height = (uint16_t)(rows->end - rows->first);
}

#endif
