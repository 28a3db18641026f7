#include "font/render_rows.h"

DOTI_INLINE dot_status visit_rendered_rows(const dot_glyph *glyph, dot_render request,
                                           doti_rows_visitor *visit, void *context) {
    while (request.first_row < glyph->height) {
        dot_glyph rows;
        const dot_status status = doti_render_rows(glyph, &request, &rows);
        if (status != DOT_OK)
            return status;
        visit(context, &rows, request.first_row);
        request.first_row = (uint16_t)(request.first_row + rows.height);
    }
    return DOT_OK;
}

DOTI_NOINLINE dot_status visit_in_small_room(const dot_glyph *glyph, bool holding,
                                             doti_rows_visitor *visit, void *context) {
    uint8_t room[DOTI_SMALL_ROOM_SIZE];
    return visit_rendered_rows(glyph, (dot_render){room, sizeof room, 0, holding}, visit, context);
}

DOTI_NOINLINE dot_status visit_in_large_room(const dot_glyph *glyph, bool holding,
                                             doti_rows_visitor *visit, void *context) {
    uint8_t room[DOTI_ROOM_SIZE];
    return visit_rendered_rows(glyph, (dot_render){room, sizeof room, 0, holding}, visit, context);
}

dot_status doti_visit_rows(const dot_glyph *glyph, bool holding, doti_rows_visitor *visit,
                           void *context) {
    if (doti_needs_large_room(glyph, 1))
        return visit_in_large_room(glyph, holding, visit, context);
    if (!glyph->bits)
        return visit_in_small_room(glyph, holding, visit, context);
    visit(context, glyph, 0);
    return DOT_OK;
}
