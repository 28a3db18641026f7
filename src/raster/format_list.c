/* Searches all the formats, and so links them all. */
#include "raster/kernels.h"

const dot_format *dot_format_at(size_t index) {
    static const dot_format *const formats[] = {
        DOT_RGB565,   DOT_BGR565,     DOT_RGB565_SWAPPED, DOT_RGB555,   DOT_ARGB4444,
        DOT_XRGB8888, DOT_XBGR8888,   DOT_ARGB8888,       DOT_ABGR8888, DOT_RGBA32,
        DOT_RGB24,    DOT_BGR24,      DOT_INDEX8,         DOT_GREY8,    DOT_A8,
        DOT_MONO,     DOT_MONO_PAGES, DOT_MONO_LSB,       DOT_GREY4,    DOT_GREY2,
        DOT_RGB332};
    return index < DOTI_COUNT(formats) ? formats[index] : NULL;
}

static uint32_t native_mask(const doti_pixel_layout *layout, doti_channel channel) {
    const unsigned shift =
        DOTI_BIG_ENDIAN && layout->bits == 24 ? 16U - channel.shift : channel.shift;
    return doti_unswap(layout, doti_channel_max(channel) << shift);
}

const dot_format *dot_format_from_masks(unsigned bits, dot_masks masks) {
    const dot_format *format = NULL;
    for (size_t i = 0; (format = dot_format_at(i)) != NULL; i++) {
        const doti_pixel_layout *layout = &format->layout;
        const uint32_t alpha =
            dot_format_has_alpha(format) ? native_mask(layout, layout->alpha) : 0;
        if (layout->red.bits && layout->bits == (bits == 15 ? 16 : bits) &&
            masks.red == native_mask(layout, layout->red) &&
            masks.green == native_mask(layout, layout->green) &&
            masks.blue == native_mask(layout, layout->blue) && masks.alpha == alpha)
            break;
    }
    return format;
}
