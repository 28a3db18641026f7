/* How a build without fast paths blends into opaque 16-bit formats, which most colour panels have.
 * One sum serves both mixing and adding, and so leaves room for a loop in fifteenths.
 * Each DOTI_KEEP_IN_REGISTER stops gcc from rearranging the code into more bytes. */
#ifndef DOTI_RASTER_KERNELS_SMALL_BLEND_H
#define DOTI_RASTER_KERNELS_SMALL_BLEND_H

#include "raster/kernels.h"
#include "raster/kernels/fifteenths.h"

/* Not where 32-bit arithmetic is long, as on an AVR. */
DOTI_INLINE bool doti_blends_small(const doti_pixel_layout *layout) {
    return doti_is_opaque_16(layout) && SIZE_MAX > UINT16_MAX;
}

/* A channel of each pixel times its weight in 65,536ths, rounded and saturated. No sum lies near a
 * tie, so a little over a half rounds as well, and gcc keeps that in a register. */
DOTI_INLINE uint32_t doti_sum_channel(uint32_t source, uint32_t source_weight, uint32_t target,
                                      uint32_t target_weight, doti_channel channel) {
    uint32_t sum = doti_channel_of(source, channel) * source_weight + 0x8001U;
    DOTI_KEEP_IN_REGISTER(sum);
    sum += doti_channel_of(target, channel) * target_weight;
    /* With both bounds, it is one instruction on Arm. */
    const int32_t value = (int32_t)sum >> 16, most = (int32_t)doti_channel_max(channel);
    return (uint32_t)(value < 0 ? 0 : value > most ? most : value) << channel.shift;
}

/* doti_over or doti_add, as the paint says. For 6 bits, 257 65,536ths are near enough to a 255th
 * to round alike. */
DOTI_INLINE uint16_t doti_sum_pixels(const doti_pixel_layout *layout, const doti_paint *paint,
                                     uint32_t target, uint32_t alpha) {
    const uint32_t source = doti_unswap(layout, paint->ink), weight = alpha * 257;
    const uint32_t kept = UINT32_C(0x10000) - (paint->blend & DOT_BLEND_ADD ? 0 : weight);
    target = doti_unswap(layout, target);
    return (uint16_t)doti_unswap(layout,
                                 doti_sum_channel(source, weight, target, kept, layout->red) |
                                     doti_sum_channel(source, weight, target, kept, layout->green) |
                                     doti_sum_channel(source, weight, target, kept, layout->blue));
}

/* `row` is an offset in the source, which a solid blit lacks. */
DOTI_INLINE void doti_sum_row(const doti_pixel_layout *layout, const doti_paint *paint,
                              const doti_blit *blit, size_t row, uint8_t *at) {
    size_t x = blit->column;
    const size_t end = x + (size_t)blit->width;
    do {
        uint32_t alpha = doti_alpha(paint->color);
        if (blit->depth != DOTI_DEPTH_SOLID) {
            const size_t bit = x * blit->depth;
            const unsigned spare = 8U - blit->depth, full = 255U >> spare;
            const unsigned level = (unsigned)blit->source[row + bit / 8] << bit % 8 >> spare & full;
            if (level == 0)
                continue;
            alpha = (level * (unsigned)alpha + full / 2) / full;
            if (layout->green.bits == 5 && alpha == 0)
                continue; /* a sum would clear the spare bit */
        }
        doti_store_16(at, doti_sum_pixels(layout, paint, doti_load_16(at), alpha));
    } while (at += 2, ++x != end);
}

/* For 4-bit coverage in an opaque colour. Takes a byte at a time, and leaves it when the rest is
 * clear. */
DOTI_INLINE void doti_fifteenths_row(const doti_pixel_layout *layout, const doti_paint *paint,
                                     const doti_blit *blit, size_t row, uint8_t *line) {
    const doti_spread_ink ink = doti_spread_ink_of(layout, paint->ink);
    const uint8_t *source = blit->source + row + blit->column / 2;
    doti_pixels rest = blit->width;
    do {
        uint32_t levels = (uint32_t)*source++ << 24;
        if ((rest -= 2) < 0)
            levels &= UINT32_C(0xF0000000);
        DOTI_KEEP_IN_REGISTER(rest);
        if (levels) {
            uint8_t *at = line;
            do {
                if (levels >> 28)
                    doti_store_16(at, (uint16_t)doti_over_fifteenths(layout, ink, doti_load_16(at),
                                                                     15 - (levels >> 28)));
                DOTI_KEEP_IN_REGISTER(levels);
                at += 2;
            } while (levels <<= 4);
        }
        line += 4;
    } while (rest > 0);
}

/* Any blit of coverage, or a solid one. */
DOTI_INLINE void doti_blend_small(const doti_pixel_layout *layout, const doti_paint *paint,
                                  const doti_blit *blit) {
    size_t y = (size_t)blit->height;
    do {
        y--;
        uint8_t *at =
            doti_line_at(layout, paint->surface, (size_t)blit->y + y) + (size_t)blit->x * 2;
        if (blit->depth == 4 && paint->opaque && blit->column % 2 == 0)
            doti_fifteenths_row(layout, paint, blit, y * blit->stride, at);
        else
            doti_sum_row(layout, paint, blit, y * blit->stride, at);
    } while (y > 0);
}

#endif
