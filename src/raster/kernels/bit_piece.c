#include "raster/kernels/bit_piece.h"

#define STRETCHED_WIDTH 32

/* For each nibble of a window and each of its values, the target pixels that it sets. */
typedef struct stretch_table {
    uint32_t bits[DOTI_WINDOW / 4][16];
} stretch_table;

static void fill_stretch_table(stretch_table *table, const uint8_t *sources, int32_t width) {
    uint32_t shown_at[DOTI_WINDOW] = {0};
    for (int32_t x = 0; x < width; x++)
        shown_at[sources[x]] |= DOTI_TOP_BIT >> x;
    for (size_t nibble = 0; nibble < DOTI_WINDOW / 4; nibble++) {
        const uint32_t *four = shown_at + 4 * nibble;
        const uint32_t left[4] = {0, four[1], four[0], four[0] | four[1]};
        const uint32_t right[4] = {0, four[3], four[2], four[2] | four[3]};
        DOTI_UNROLL(16)
        for (size_t value = 0; value < 16; value++)
            table->bits[nibble][value] = left[value / 4] | right[value % 4];
    }
}

void doti_stamp_scaled(const doti_paint *paint, const doti_blit *blit, doti_blit_kernel *stamp) {
    uint8_t rows[DOTI_TILE][STRETCHED_WIDTH / 8];
    doti_blit piece = {.source = (const uint8_t *)rows,
                       .stride = sizeof *rows,
                       .y = blit->y,
                       .height = blit->height,
                       .depth = 1};
    const size_t byte = blit->column / 8;
    const size_t second = byte + 1 < blit->stride;
    for (int32_t x = 0; x < blit->width; x += STRETCHED_WIDTH) {
        piece.x = blit->x + x;
        piece.width = doti_min(blit->width - x, STRETCHED_WIDTH);
        stretch_table table;
        fill_stretch_table(&table, blit->across->sources + x, piece.width);
        for (int32_t y = 0; y < piece.height; y++) {
            const uint8_t *window = doti_source_row(blit, (size_t)y) + byte;
            const uint32_t bits = table.bits[0][window[0] >> 4] | table.bits[1][window[0] & 15] |
                                  table.bits[2][window[second] >> 4] |
                                  table.bits[3][window[second] & 15];
            DOTI_UNROLL(4)
            for (unsigned i = 0; i < sizeof *rows; i++)
                rows[y][i] = (uint8_t)(bits >> (24 - 8 * i));
        }
        stamp(paint, &piece);
    }
}
