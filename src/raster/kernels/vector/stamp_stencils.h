/* Opaque stencils, all in one pass and row by row, which costs the same at any pitch. */
#include "raster/kernels/stencil.h"

/* The stencils of a loop, which may be more than the blit has. Its last is then painted again. */
typedef struct v_stencil_layers {
    v_dots inks[DOTI_MOST_STENCILS];
    const doti_square *squares[DOTI_MOST_STENCILS];
    size_t count, size; /* constants: of the stencils, and of a pixel */
    size_t lane, each;  /* likewise: the bytes of a lane, and the lanes in use */
} v_stencil_layers;

V_INLINE void v_stamp_stencil_rows(const doti_stencil_blit *blit, v_stencil_layers *layers) {
    const size_t count = layers->count, size = layers->size;
    const size_t lane = layers->lane, each = layers->each;
    const size_t columns = blit->columns, step = blit->selector_step;
    const doti_square *const *squares = layers->squares;
    v_dots *inks = layers->inks;
    for (size_t row = blit->first_row; row < blit->end_row; row++) {
        if (blit->row_inks)
            inks[count - 1] =
                v_dots_repeat(doti_load_pixel(blit->row_inks + row * size, size), lane);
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

/* Testing a bit is symmetrical, so nothing is transposed: a square's rows fill the lanes, and one
 * selector serves them all. */
V_INLINE void v_stamp_turned_stencils(const doti_stencil_blit *blit, v_stencil_layers *layers) {
    const size_t count = layers->count, size = layers->size;
    const size_t lane = layers->lane, each = layers->each;
    const ptrdiff_t pitch = blit->pitch;
    for (size_t column = 0; column < blit->columns; column++) {
        const uint16_t *selectors = blit->selectors + column * blit->selector_step;
        uint8_t *corner = blit->target + (ptrdiff_t)column * DOTI_SQUARE * pitch;
        for (size_t x = 0; x < DOTI_SQUARE; x += each) {
            if (blit->row_inks)
                layers->inks[count - 1] = v_dots_load(blit->row_inks + x * size, each, size);
            v_dots rows[DOTI_MOST_STENCILS];
            DOTI_UNROLL(3)
            for (size_t i = 0; i < count; i++)
                rows[i] = v_dots_load_selectors(layers->squares[i][column].rows + x, lane);
            DOTI_UNROLL(2)
            for (ptrdiff_t y = 0; y < DOTI_SQUARE; y++) {
                uint8_t *at = corner + x * size + y * pitch;
                const v_dots bit = v_dots_window((const uint8_t *)&selectors[y], true, each * lane);
                v_dots pixels = v_dots_load(at, each, size);
                DOTI_UNROLL(3)
                for (size_t i = 0; i < count; i++)
                    pixels = v_dots_over(pixels, bit, rows[i], layers->inks[i], lane);
                v_dots_store(at, pixels, each, size);
            }
        }
    }
}

V_INLINE void v_stamp_stencils(const doti_stencil_blit *blit, size_t count, size_t size) {
    v_stencil_layers layers;
    layers.count = count;
    layers.size = size;
    layers.lane = size + size % 2;
    layers.each = DOTI_SQUARE * layers.lane < V_DOT_BYTES ? DOTI_SQUARE : V_DOT_BYTES / layers.lane;
    DOTI_UNROLL(3)
    for (size_t i = 0; i < count; i++) {
        const size_t given = i == 0 || i < blit->count ? i : blit->count - 1;
        layers.squares[i] = blit->squares[given];
        layers.inks[i] = v_dots_repeat(blit->inks[given], layers.lane);
    }
    if (blit->turned)
        v_stamp_turned_stencils(blit, &layers);
    else
        v_stamp_stencil_rows(blit, &layers);
}

V_INLINE void v_stamp_stencils_of_size(const doti_stencil_blit *blit, size_t size) {
    if (blit->count == 1 && V_DOT_BYTES > 16)
        v_stamp_stencils(blit, 1, size);
    else if (blit->count <= 2)
        v_stamp_stencils(blit, 2, size);
    else
        v_stamp_stencils(blit, 3, size);
}

/* A set with wider dots than its other vectors leaves odd sizes to the set below. */
V_TARGET void V_KERNELS(stamp_stencils)(const doti_stencil_blit *blit) {
    const size_t size = blit->layout->bits / 8U;
    if (V_DOT_BYTES == V_BYTES && size == 1)
        v_stamp_stencils(blit, DOTI_MOST_STENCILS, 1);
    else if (V_DOT_BYTES == V_BYTES && size == 3)
        v_stamp_stencils(blit, DOTI_MOST_STENCILS, 3);
    else if (size == 2)
        v_stamp_stencils_of_size(blit, 2);
    else
        v_stamp_stencils_of_size(blit, 4);
}
