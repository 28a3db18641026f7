/* Opaque fills and 1-bit glyphs, into rows of bits. */
#include "raster/kernels/stamp.h"

void doti_stamp_bit_rows(const doti_paint *paint, const doti_blit *blit) {
    const dot_surface *surface = paint->surface;
    const uint32_t ink = paint->ink ? UINT32_MAX : 0;
    const uint32_t paper = paint->has_paper && paint->paper ? UINT32_MAX : 0;
    const bool solid = blit->depth == DOTI_DEPTH_SOLID;
    const ptrdiff_t pitch = surface->pitch;
    const int32_t height = blit->height;
    for (int32_t x = 0; x < blit->width;) {
        const doti_strip strip = doti_strip_at(blit, x);
        const size_t left = (size_t)blit->x + (size_t)x;
        const unsigned shift = left % 8;
        const size_t bytes = (shift + (size_t)strip.width + 7) / 8;
        const uint32_t behind = paint->has_paper ? strip.mask >> shift : 0;
        uint8_t *const first = doti_row_at(surface, blit->y) + left / 8;
        for (int32_t y = 0; y < height; y++) {
            const uint32_t bits =
                (solid ? strip.mask
                       : doti_window_bits(&strip,
                                          blit->source + (size_t)y * blit->stride + strip.byte)) >>
                shift;
            const uint32_t written = bits | behind;
            const uint32_t values = (bits & ink) | (behind & ~bits & paper);
            uint8_t *at = first + (ptrdiff_t)y * pitch;
            DOTI_UNROLL(3)
            for (size_t i = 0; i < 3; i++)
                if (i < bytes)
                    at[i] = (uint8_t)((at[i] & ~written >> (24 - 8 * i)) | values >> (24 - 8 * i));
        }
        x += strip.width;
    }
}
