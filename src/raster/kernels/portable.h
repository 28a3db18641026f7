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

/* The usual anti-aliased glyph: in an opaque colour, at scale 1, and from the start of a byte. */
DOTI_INLINE bool doti_is_plain_coverage(const doti_pixel_layout *layout, const doti_paint *paint,
                                        const doti_blit *blit) {
    return layout->bits >= 8 && paint->opaque && !doti_is_stretched(blit) &&
           (blit->depth == 4 ? blit->column % 2 == 0 : DOTI_BULK_PATHS && blit->depth == 8);
}

/* What a drawing's pixels have in common. */
typedef struct doti_shades {
    uint32_t ink;
    /* Text mostly lies on one colour, so a microcontroller blends each level over that just once.
     * `blended` is NULL where that would not pay. */
    uint32_t behind; /* two pixels of that colour */
    const uint16_t *blended;
} doti_shades;

DOTI_INLINE bool doti_blends_fifteenths(const doti_pixel_layout *layout, unsigned depth) {
    return depth == 4 && layout->bits == 16 && layout->model == DOTI_OPAQUE;
}

/* The `index`th pixel of a source byte. */
DOTI_INLINE void doti_blend_level(const doti_pixel_layout *layout, uint8_t *at, uint32_t ink,
                                  uint8_t levels, size_t index, unsigned depth) {
    if (doti_blends_fifteenths(layout, depth)) {
        const uint32_t level = index ? levels & 15U : (uint32_t)levels >> 4;
        if (level)
            doti_store_pixel(at, doti_over_fifteenths(layout, ink, doti_load_16(at), level), 2);
    } else {
        doti_blend_spot(layout, (doti_spot){at, 0}, ink, doti_row_coverage(&levels, index, depth),
                        false);
    }
}

/* Goes by source bytes, so that clear ones cost little. */
DOTI_INLINE void doti_blend_rows(const doti_pixel_layout *layout, const doti_paint *paint,
                                 const doti_blit *blit, doti_shades shades, unsigned depth) {
    const size_t size = layout->bits / 8U;
    const size_t per_byte = 8 / depth, width = (size_t)blit->width;
    const ptrdiff_t pitch = paint->surface->pitch;
    uint8_t *line = doti_row_at(paint->surface, blit->y) + (size_t)blit->x * size;
    const uint8_t *row = blit->source + blit->column / per_byte;
    for (int32_t rows = blit->height;; line += pitch, row += blit->stride) {
        uint8_t *at = line;
        const uint8_t *source = row;
        for (const uint8_t *end = row + width / per_byte; source != end; at += per_byte * size) {
            const uint8_t levels = *source++;
            if (levels == 0)
                continue;
            if (shades.blended && DOTI_LIKELY(doti_load_32(at) == shades.behind)) {
                doti_store_16(at, shades.blended[levels >> 4]);
                doti_store_16(at + 2, shades.blended[levels & 15]);
                continue;
            }
            DOTI_UNROLL(2)
            for (size_t i = 0; i < per_byte; i++)
                doti_blend_level(layout, at + i * size, shades.ink, levels, i, depth);
        }
        if (width % per_byte)
            doti_blend_level(layout, at, shades.ink, *source, 0, depth);
        if (--rows == 0)
            break;
    }
}

/* Of the target, in a blit's first row, at 16 bits. */
DOTI_INLINE uint32_t doti_top_pixel(const doti_paint *paint, const doti_blit *blit, int32_t x) {
    return doti_load_16(doti_row_at(paint->surface, blit->y) + (size_t)(blit->x + x) * 2);
}

DOTI_INLINE void doti_blend_coverage(const doti_pixel_layout *layout, const doti_paint *paint,
                                     const doti_blit *blit, unsigned depth) {
    if (DOTI_BULK_PATHS || !doti_blends_fifteenths(layout, depth) || blit->height < 6 ||
        doti_top_pixel(paint, blit, 0) != doti_top_pixel(paint, blit, blit->width - 1)) {
        doti_blend_rows(layout, paint, blit, (doti_shades){paint->ink, 0, NULL}, depth);
        return;
    }
    uint16_t blended[16];
    const uint32_t behind = doti_top_pixel(paint, blit, 0);
    blended[0] = (uint16_t)behind;
    for (uint32_t level = 1; level < 16; level++)
        blended[level] = (uint16_t)doti_over_fifteenths(layout, paint->ink, behind, level);
    doti_blend_rows(layout, paint, blit, (doti_shades){paint->ink, behind << 16 | behind, blended},
                    depth);
}

#endif
