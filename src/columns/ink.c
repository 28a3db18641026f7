#include "columns/ink.h"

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
    if (doti_needs_large_room(glyph))
        return visit_in_large_room(glyph, holding, visit, context);
    if (!glyph->bits)
        return visit_in_small_room(glyph, holding, visit, context);
    visit(context, glyph, 0);
    return DOT_OK;
}

/* Goes down each column of bytes, or in colour of alphas, and joins their bits. */
static void add_inked_rows(void *context, const dot_glyph *rows, int32_t first) {
    const bool colored = rows->depth == DOT_DEPTH_COLOR;
    const size_t stride = dot_glyph_stride(rows), step = colored ? 4 : 1;
    const unsigned depth = colored ? 8 : rows->depth, pixel = 0xFF00U >> depth & 255;
    const int32_t per_byte = (int32_t)(8 / depth);
    const uint8_t *column = rows->bits + step - 1;
    for (int32_t x = 0; x < rows->width; x += per_byte, column += step) {
        const unsigned mask =
            0xFF00U >> (unsigned)doti_min(rows->width - x, per_byte) * depth & 255;
        doti_bounds part = {x, 0, x, rows->height};
        while (part.top < part.bottom && !(column[(size_t)part.top * stride] & mask))
            part.top++;
        if (part.top == part.bottom)
            continue;
        while (!(column[(size_t)(part.bottom - 1) * stride] & mask))
            part.bottom--;
        unsigned bits = 0;
        for (int32_t y = part.top; y < part.bottom; y++)
            bits |= column[(size_t)y * stride] & mask;
        for (; !(bits & pixel); bits <<= depth)
            part.left++;
        for (part.right = part.left; bits & 255; bits <<= depth)
            part.right++;
        part.top += first;
        part.bottom += first;
        doti_bounds_add(context, part);
    }
}

dot_status doti_find_ink(const dot_glyph *glyph, bool holding, doti_bounds *ink) {
    *ink = DOTI_NO_BOUNDS;
    return doti_visit_rows(glyph, holding, add_inked_rows, ink);
}
