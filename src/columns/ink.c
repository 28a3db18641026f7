#include "columns/ink.h"

#include "font/render_rows.h"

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
