/* The portable kernels that serve any format: one body, specialised by a constant layout. */
#ifndef DOTI_RASTER_KERNELS_PORTABLE_H
#define DOTI_RASTER_KERNELS_PORTABLE_H

#include "base/pixels.h"
#include "raster/kernels/bit_piece.h"

/* Puts an opaque pixel over the one at `spot`. */
DOTI_INLINE void doti_blend_spot(const doti_pixel_layout *layout, doti_spot spot, uint32_t pixel,
                                 uint32_t alpha, bool additive) {
    if (alpha < (doti_is_thresholded(layout) ? 128U : 1U))
        return;
    if (!doti_is_thresholded(layout) && (alpha < 255 || additive)) {
        const uint32_t target = doti_get_pixel(layout, spot);
        pixel = additive ? doti_add(layout, pixel, target, alpha)
                         : doti_over(layout, pixel, target, alpha);
    }
    doti_put_pixel(layout, spot, pixel);
}

/* Any blit without paper, a pixel at a time. Stores of pixels change neither argument. Without
 * fast paths, colour glyphs come as solid blits. */
DOTI_INLINE void doti_blend_any(const doti_pixel_layout *layout, const doti_paint *restrict paint,
                                const doti_blit *restrict blit) {
    const bool additive = paint->blend & DOT_BLEND_ADD;
    const bool untinted = layout->model != DOTI_INDEXED && doti_multiplier(paint) == DOT_WHITE &&
                          !(paint->blend & DOT_BLEND_COLOR_ADD);
    for (size_t y = 0; y < (size_t)blit->height; y++) {
        uint8_t *line = doti_line_at(layout, paint->surface, (size_t)blit->y + y);
        const uint8_t *row = blit->depth == DOTI_DEPTH_SOLID ? NULL : doti_source_row(blit, y);
        for (size_t x = 0; x < (size_t)blit->width; x++) {
            const size_t column =
                blit->column + (doti_is_stretched(blit) ? blit->across->sources[x] : x);
            uint32_t pixel = paint->ink;
            uint32_t alpha = doti_alpha(paint->color);
            if (DOT_FAST_PATHS && blit->depth == DOT_DEPTH_COLOR) {
                dot_color color = doti_row_color(row, column);
                if (doti_alpha(color) == 0)
                    continue;
                if (!untinted)
                    color = paint->surface->format->tint(paint, color);
                alpha = doti_alpha(color);
                pixel = doti_pack(layout, color | DOT_BLACK);
            } else if (row) {
                alpha = doti_mul(doti_row_coverage(row, column, blit->depth), alpha);
            }
            doti_blend_spot(layout,
                            doti_spot_at(layout, line, (size_t)blit->x + x, (size_t)blit->y + y),
                            pixel, alpha, additive);
        }
    }
}

/* An unscaled 1-bit blit that is no stamp. Each row's set pixels are listed first, as a test of
 * each bit would often be mispredicted. */
DOTI_INLINE void doti_blend_dots(const doti_pixel_layout *layout, const doti_paint *paint,
                                 const doti_blit *blit) {
    const uint32_t ink = paint->ink, alpha = doti_alpha(paint->color);
    const bool additive = paint->blend & DOT_BLEND_ADD;
    for (int32_t x = 0; x < blit->width;) {
        const doti_bit_piece piece = doti_bit_piece_at(blit, x);
        const size_t left = (size_t)blit->x + (size_t)x;
        const uint8_t *window = blit->source + piece.byte;
        for (size_t row = 0; row < (size_t)blit->height; row++) {
            const uint32_t bits = doti_window_bits(&piece, window + row * blit->stride);
            uint8_t columns[DOTI_WINDOW];
            size_t count = 0;
            DOTI_UNROLL(16)
            for (uint8_t i = 0; i < DOTI_WINDOW; i++) {
                columns[count] = i;
                count += bits >> (31 - i) & 1;
            }
            const size_t y = (size_t)blit->y + row;
            uint8_t *line = doti_line_at(layout, paint->surface, y);
            for (size_t i = 0; i < count; i++)
                doti_blend_spot(layout, doti_spot_at(layout, line, left + columns[i], y), ink,
                                alpha, additive);
        }
        x += piece.width;
    }
}

/* A row of a blit that is being stamped. */
typedef struct doti_stamping {
    uint8_t *line; /* the byte of its first pixel */
    size_t left;   /* how many pixels come before that in the byte */
    size_t y, width;
    uint32_t ink;
} doti_stamping;

/* `x` counts from the row's first pixel, and may lie outside it. */
DOTI_INLINE void doti_stamp_dot(const doti_pixel_layout *layout, const doti_stamping *row,
                                size_t x) {
    if (x < row->width)
        doti_put_pixel(layout, doti_spot_at(layout, row->line, row->left + x, row->y), row->ink);
}

/* Stamps the set bits of a source byte whose first pixel is `x` pixels into a blit's row. Those
 * outside the row are left out, which takes less code than masks would. */
DOTI_INLINE void doti_stamp_byte(const doti_pixel_layout *layout, const doti_stamping *row,
                                 uint8_t byte, size_t x) {
#if DOTI_GNU && defined(__ARM_FEATURE_CLZ)
    unsigned bits = (unsigned)byte << 24;
    DOTI_KEEP_IN_REGISTER(bits);
    if (!bits)
        return;
    do {
        const unsigned clear = (unsigned)__builtin_clz(bits);
        x += clear;
        bits <<= clear;
        doti_stamp_dot(layout, row, x);
        DOTI_KEEP_IN_REGISTER(bits);
    } while (bits &= ~0U >> 1);
#else
    for (; byte; byte = (uint8_t)(byte << 1), x++) {
        if (byte & 0x80)
            doti_stamp_dot(layout, row, x);
    }
#endif
}

/* The one stamp kernel of a build without fast paths, which has no paper. It takes a row a byte at
 * a time, and goes from one set pixel to the next. */
DOTI_INLINE void doti_stamp_any(const doti_pixel_layout *layout, const doti_paint *paint,
                                const doti_blit *restrict blit) {
    const uint8_t *source = blit->source;
    const size_t left = layout->downward ? 0 : (size_t)blit->x % doti_pixels_in_byte(layout);
    doti_stamping row = {NULL, left, (size_t)blit->y, (size_t)blit->width, paint->ink};
    do {
        row.line = doti_line_at(layout, paint->surface, row.y);
        row.line = doti_spot_at(layout, row.line, (size_t)blit->x, 0).byte;
        DOTI_KEEP_IN_REGISTER(row.line);
        if (layout->bits >= 8 && !source) { /* screens in colour are too large to fill slowly */
            size_t x = row.width;
            do
                doti_put_pixel(layout, doti_spot_at(layout, row.line, --x, 0), row.ink);
            while (x);
            continue;
        }
        const uint8_t *byte = source;
        size_t x = 0 - blit->column;
        do {
            doti_stamp_byte(layout, &row, byte ? *byte++ : 0xFF, x);
        } while ((ptrdiff_t)(x += 8) < (ptrdiff_t)row.width);
        if (source)
            source += blit->stride;
    } while (++row.y != (size_t)blit->y + (size_t)blit->height);
}

#endif
