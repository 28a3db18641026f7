/* One pixel of any format: packing, unpacking and blending by the pixel rules. Where the layout
 * is a constant, each function folds to that format's own few instructions. */
#ifndef DOTI_RASTER_PIXEL_H
#define DOTI_RASTER_PIXEL_H

#include "base/color.h"
#include "raster/format.h"

/* Between a pixel as stored and as its channels describe it, either way. */
DOTI_INLINE uint32_t doti_unswap(const doti_pixel_layout *layout, uint32_t pixel) {
    return layout->swapped ? (pixel >> 8 | pixel << 8) & 0xFFFF : pixel;
}

DOTI_INLINE uint32_t doti_channel_max(doti_channel channel) {
    return (UINT32_C(1) << channel.bits) - 1;
}

DOTI_INLINE uint32_t doti_channel_of(uint32_t pixel, doti_channel channel) {
    return pixel >> channel.shift & doti_channel_max(channel);
}

DOTI_INLINE uint32_t doti_cut(uint32_t byte, doti_channel channel) {
    return (byte & 255) >> (8 - channel.bits) << channel.shift;
}

/* To 8 bits, by repeating the high ones. A channel that is not there reads as 255. */
DOTI_INLINE uint32_t doti_widen(uint32_t pixel, doti_channel channel) {
    const uint32_t high = doti_channel_of(pixel, channel) << (8 - channel.bits);
    const uint32_t twice = high | high >> channel.bits;
    return channel.bits == 0 ? 255 : channel.bits < 4 ? twice | twice >> 2 * channel.bits : twice;
}

/* Whether pixels are replaced where alpha reaches 128, and never mixed. */
DOTI_INLINE bool doti_is_thresholded(const doti_pixel_layout *layout) {
    return layout->model >= DOTI_INDEXED;
}

DOTI_INLINE uint32_t doti_pack(const doti_pixel_layout *layout, dot_color color) {
    if (layout->model == DOTI_ON_OFF)
        return color << 8 != 0;
    if (layout->model == DOTI_GREY)
        return doti_cut(doti_grey(color), layout->blue);
    const uint32_t alpha = layout->model == DOTI_OPAQUE ? 255 : doti_alpha(color);
    return doti_unswap(layout, doti_cut(color >> 16, layout->red) |
                                   doti_cut(color >> 8, layout->green) |
                                   doti_cut(color, layout->blue) | doti_cut(alpha, layout->alpha));
}

DOTI_INLINE dot_color doti_unpack(const doti_pixel_layout *layout, uint32_t stored) {
    if (layout->model == DOTI_ON_OFF)
        return stored ? DOT_WHITE : DOT_BLACK;
    if (layout->model == DOTI_GREY || layout->model == DOTI_INDEXED)
        return DOT_INDEX(doti_widen(stored, layout->blue));
    const uint32_t pixel = doti_unswap(layout, stored);
    return DOT_RGBA(doti_widen(pixel, layout->red), doti_widen(pixel, layout->green),
                    doti_widen(pixel, layout->blue),
                    layout->model == DOTI_OPAQUE ? 255 : doti_widen(pixel, layout->alpha));
}

DOTI_INLINE void doti_read_row(const doti_pixel_layout *layout, const dot_surface *surface,
                               size_t x, size_t y, dot_color *colors, size_t count) {
    uint8_t *line = doti_line_at(layout, surface, y);
    for (size_t i = 0; i < count; i++)
        colors[i] =
            doti_unpack(layout, doti_get_pixel(layout, doti_spot_at(layout, line, x + i, y)));
}

/* Mixes two channels at once, one in each half of a word. */
DOTI_INLINE uint32_t doti_mix_two(uint32_t source, uint32_t target, uint32_t alpha,
                                  doti_channel low, doti_channel high) {
    if (high.bits == 0)
        return doti_mix(doti_channel_of(source, low), doti_channel_of(target, low), alpha)
               << low.shift;
    const uint32_t from = doti_channel_of(source, low) | doti_channel_of(source, high) << 16;
    const uint32_t to = doti_channel_of(target, low) | doti_channel_of(target, high) << 16;
    const uint32_t sum = from * alpha + to * (255 - alpha) + UINT32_C(0x800080);
    const uint32_t mixed = sum + (sum >> 8 & UINT32_C(0xFF00FF));
    return (mixed >> 8 & 255) << low.shift | mixed >> 24 << high.shift;
}

DOTI_INLINE uint32_t doti_weigh(uint32_t source, uint32_t target, uint32_t source_weight,
                                uint32_t total, doti_channel channel) {
    const uint32_t sum = doti_channel_of(source, channel) * source_weight +
                         doti_channel_of(target, channel) * (total - source_weight);
    return (sum + total / 2) / total << channel.shift;
}

/* `source`, an opaque pixel, over `target`, with an alpha above 0. */
DOTI_INLINE uint32_t doti_over(const doti_pixel_layout *layout, uint32_t source, uint32_t target,
                               uint32_t alpha) {
    source = doti_unswap(layout, source);
    target = doti_unswap(layout, target);
    const uint32_t below = doti_widen(target, layout->alpha);
    if (layout->model != DOTI_STRAIGHT || below == 255)
        return doti_unswap(layout,
                           doti_mix_two(source, target, alpha, layout->blue, layout->red) |
                               doti_mix_two(source, target, alpha, layout->green, layout->alpha));
    const uint32_t weight = alpha * 255;
    const uint32_t total = weight + below * (255 - alpha);
    return doti_weigh(source, target, weight, total, layout->red) |
           doti_weigh(source, target, weight, total, layout->green) |
           doti_weigh(source, target, weight, total, layout->blue) |
           doti_mix_two(source, target, alpha, layout->alpha, (doti_channel){0, 0});
}

DOTI_INLINE uint32_t doti_add_channel(uint32_t source, uint32_t target, uint32_t alpha,
                                      doti_channel channel) {
    const uint32_t sum =
        doti_channel_of(target, channel) + doti_mul(doti_channel_of(source, channel), alpha);
    return (sum < doti_channel_max(channel) ? sum : doti_channel_max(channel)) << channel.shift;
}

/* `source`, an opaque pixel, added to `target`, with an alpha above 0. */
DOTI_INLINE uint32_t doti_add(const doti_pixel_layout *layout, uint32_t source, uint32_t target,
                              uint32_t alpha) {
    source = doti_unswap(layout, source);
    target = doti_unswap(layout, target);
    return doti_unswap(layout, doti_add_channel(source, target, alpha, layout->red) |
                                   doti_add_channel(source, target, alpha, layout->green) |
                                   doti_add_channel(source, target, alpha, layout->blue) |
                                   doti_add_channel(source, target, alpha, layout->alpha));
}

#endif
