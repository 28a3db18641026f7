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

#define DOTI_UNSIGNED_BITS (8 * sizeof(unsigned))

/* Shifts the first set bit, of which there must be one, to the top. Returns how far that was. */
DOTI_INLINE unsigned doti_skip_clear_bits(unsigned *bits) {
#if DOTI_GNU && defined(__ARM_FEATURE_CLZ)
    const unsigned clear = (unsigned)__builtin_clz(*bits);
    *bits <<= clear;
#else
    unsigned clear = 0;
    for (; *bits >> (DOTI_UNSIGNED_BITS - 1) == 0; *bits <<= 1)
        clear++;
#endif
    return clear;
}

/* The one stamp kernel of a build without fast paths, which has no paper. It takes a row a byte at
 * a time, and goes from one set pixel to the next. */
DOTI_INLINE void doti_stamp_any(const doti_pixel_layout *layout, const doti_paint *paint,
                                const doti_blit *restrict blit) {
    const unsigned whole = ~0U << (DOTI_UNSIGNED_BITS - 8);
    const unsigned skip = blit->column % 8;
    const uint32_t ink = paint->ink;
    size_t row = 0;
    do {
        const size_t y = (size_t)blit->y + row;
        uint8_t *line = doti_line_at(layout, paint->surface, y);
        DOTI_KEEP_IN_REGISTER(line);
        const uint8_t *source = blit->source;
        if (layout->bits >= 8 &&
            !source) { /* screens in colour have too many pixels to fill slowly */
            size_t x = (size_t)blit->x, rest = (size_t)blit->width;
            do
                doti_put_pixel(layout, doti_spot_at(layout, line, x++, y), ink);
            while (--rest);
            continue;
        }
        if (source)
            source += row * blit->stride + blit->column / 8;
        size_t x = (size_t)blit->x - skip;
        ptrdiff_t rest = (ptrdiff_t)((size_t)blit->width + skip);
        unsigned bits = whole >> skip & whole;
        do {
            if (source)
                bits &= (unsigned)*source++ << (DOTI_UNSIGNED_BITS - 8);
            if ((rest -= 8) < 0)
                bits &= whole << -rest;
            if (bits) {
                size_t at = x;
                do {
                    at += doti_skip_clear_bits(&bits);
                    doti_put_pixel(layout, doti_spot_at(layout, line, at, y), ink);
                    DOTI_KEEP_IN_REGISTER(bits);
                } while (bits &= ~0U >> 1);
            }
            x += 8;
            bits = whole;
        } while (rest > 0);
    } while (++row < (size_t)blit->height);
}

#endif
