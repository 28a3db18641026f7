/* Opaque stencils, all in one pass and row by row, which costs the same at any pitch. */
#include "raster/kernels/stencil.h"

/* `count` may be more than the blit has, which paints its last stencil again. */
V_INLINE void v_stamp_stencil_rows(const doti_stencil_blit *blit, size_t count, size_t size) {
    const size_t lane = size + size % 2;
    const size_t each = DOTI_SQUARE * lane < V_DOT_BYTES ? DOTI_SQUARE : V_DOT_BYTES / lane;
    const size_t columns = blit->columns, step = blit->selector_step;
    const doti_square *squares[DOTI_MOST_STENCILS];
    v_dots inks[DOTI_MOST_STENCILS];
    DOTI_UNROLL(3)
    for (size_t i = 0; i < count; i++) {
        const bool is_given = i == 0 || i < blit->count;
        squares[i] = is_given ? blit->squares[i] : squares[i - 1];
        inks[i] = is_given ? v_dots_repeat(blit->inks[i], lane) : inks[i - 1];
    }
    for (size_t row = blit->first_row; row < blit->end_row; row++) {
        if (blit->row_inks)
            inks[count - 1] = v_dots_repeat(blit->row_inks[row], lane);
        for (ptrdiff_t y = blit->edges[row]; y < blit->edges[row + 1]; y++) {
            uint8_t *at = blit->target + y * blit->pitch;
            const uint16_t *selectors = blit->selectors;
            for (size_t column = 0; column < columns; column++, selectors += step) {
                v_dots windows[DOTI_MOST_STENCILS];
                DOTI_UNROLL(3)
                for (size_t i = 0; i < count; i++)
                    windows[i] = v_dots_window((const uint8_t *)&squares[i][column].rows[row], true,
                                               each * lane);
                DOTI_UNROLL(2)
                for (size_t x = 0; x < DOTI_SQUARE; x += each, at += each * size) {
                    const v_dots own = v_dots_load_selectors(selectors + x, lane);
                    v_dots pixels = v_dots_load(at, each, size);
                    DOTI_UNROLL(3)
                    for (size_t i = 0; i < count; i++)
                        pixels = v_dots_over(pixels, windows[i], own, inks[i], lane);
                    v_dots_store(at, pixels, each, size);
                }
            }
        }
    }
}

V_INLINE void v_stamp_stencils_of_size(const doti_stencil_blit *blit, size_t size) {
    if (blit->count == 1 && V_DOT_BYTES > 16)
        v_stamp_stencil_rows(blit, 1, size);
    else if (blit->count <= 2)
        v_stamp_stencil_rows(blit, 2, size);
    else
        v_stamp_stencil_rows(blit, 3, size);
}

/* A set with wider dots than its other vectors leaves odd sizes to the set below. */
V_TARGET void V_KERNELS(stamp_stencils)(const doti_stencil_blit *blit) {
    const size_t size = blit->layout->bits / 8U;
    if (V_DOT_BYTES == V_BYTES && size == 1)
        v_stamp_stencil_rows(blit, DOTI_MOST_STENCILS, 1);
    else if (V_DOT_BYTES == V_BYTES && size == 3)
        v_stamp_stencil_rows(blit, DOTI_MOST_STENCILS, 3);
    else if (size == 2)
        v_stamp_stencils_of_size(blit, 2);
    else
        v_stamp_stencils_of_size(blit, 4);
}
