#include "raster/kernels/strip.h"

/* Stretches up to 16 pixels of a window, into the low bits. */
static uint32_t stretch_bits(uint32_t window, const uint8_t *sources, int32_t width) {
    uint32_t bits = 0;
    for (int32_t i = 0; i < width; i++)
        bits = bits << 1 | (window << sources[i]) >> 31;
    return bits;
}

void doti_stamp_scaled(const doti_paint *paint, const doti_blit *blit, doti_stamp_kernel *stamp) {
    uint8_t rows[DOTI_TILE][2];
    doti_blit piece = {
        .source = rows[0], .stride = 2, .y = blit->y, .height = blit->height, .depth = 1};
    const size_t byte = blit->column / 8;
    const size_t second = byte + 1 < blit->stride;
    for (int32_t x = 0; x < blit->width; x += 16) {
        piece.x = blit->x + x;
        piece.width = doti_min(blit->width - x, 16);
        const uint8_t *last = NULL;
        uint32_t bits = 0;
        for (int32_t i = 0; i < piece.height; i++) {
            const uint8_t *window = doti_source_row(blit, i) + byte;
            if (window != last)
                bits = stretch_bits((uint32_t)window[0] << 24 | (uint32_t)window[second] << 16,
                                    blit->across->sources + x, piece.width)
                       << (16 - piece.width);
            last = window;
            rows[i][0] = (uint8_t)(bits >> 8);
            rows[i][1] = (uint8_t)bits;
        }
        stamp(paint, &piece);
    }
}
