/* Renders a glyph that was found without its bits, in pieces of as many rows as fit. */
#ifndef DOTI_FONT_RENDER_ROWS_H
#define DOTI_FONT_RENDER_ROWS_H

#include "font/glyph.h"

/* The bytes of stack to lend a font to render into: a row of any glyph, or on a microcontroller all
 * of a 32x32 glyph of 1 bit. */
#define DOTI_ROOM_SIZE (DOT_LARGE_STACK ? DOT_MAX_GLYPH_SIZE * 4 : 128)

/* Rooms nest where a glyph is made from another, which therefore gets this much if it will do. */
#define DOTI_SMALL_ROOM_SIZE (DOT_LARGE_STACK ? 2048 : 32)

/* Whether that is too little for a caller who needs `rows` rows at once. A small stack has the
 * larger room for any glyph that would come in pieces. */
static inline bool doti_needs_large_room(const dot_glyph *glyph, size_t rows) {
    return !glyph->bits && doti_glyph_bytes(glyph) > DOTI_SMALL_ROOM_SIZE &&
           (!DOT_LARGE_STACK || rows * dot_glyph_stride(glyph) > DOTI_SMALL_ROOM_SIZE);
}

static inline bool doti_needs_render(const dot_glyph *glyph) {
    return !glyph->bits && doti_has_pixels(glyph);
}

/* Makes `piece` a glyph of one row or more, from request->first_row on, in its proper place. */
DOTI_INLINE dot_status doti_render_rows(const dot_glyph *glyph, const dot_render *request,
                                        dot_glyph *piece) {
    *piece = *glyph;
    const dot_status status = piece->font->render(piece->font, piece, request);
    piece->top = (int16_t)(glyph->top + (int32_t)request->first_row);
    return status == DOT_OK && piece->height == 0 ? DOT_NO_ROOM : status;
}

/* Is given some rows of a glyph, from row `first` on, with their bits. */
typedef void doti_rows_visitor(void *context, const dot_glyph *rows, int32_t first);

/* Hands out all the rows of a glyph that has pixels, from the top. `holding` is as in a dot_render.
 */
dot_status doti_visit_rows(const dot_glyph *glyph, bool holding, doti_rows_visitor *visit,
                           void *context);

/* A glyph that is being rendered on the stack. The room comes last, as an AVR reaches only the
 * first 64 bytes of a frame cheaply. */
typedef struct doti_rendering {
    dot_render request;
    dot_glyph piece;
    uint8_t room[DOTI_ROOM_SIZE];
} doti_rendering;

DOTI_INLINE void doti_start_rendering(doti_rendering *job) {
    job->request = (dot_render){job->room, sizeof job->room, 0, false};
}

/* Moves the request past the piece, and returns its new first row. */
DOTI_INLINE uint16_t doti_next_rows(doti_rendering *job) {
    return job->request.first_row = (uint16_t)(job->request.first_row + job->piece.height);
}

#endif
