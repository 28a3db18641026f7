/* What a pixel format is: how its channels lie in a pixel, and its pixels in memory. Where the
 * layout is a constant, each function here folds to that format's own few instructions. */
#ifndef DOTI_RASTER_FORMAT_H
#define DOTI_RASTER_FORMAT_H

#include "raster/unaligned.h"

#include <dotblit/surface.h>

typedef enum doti_model {
    DOTI_OPAQUE,   /* red, green and blue; an alpha channel is only a spare byte */
    DOTI_STRAIGHT, /* red, green, blue and straight alpha */
    DOTI_GREY,     /* held in the blue channel */
    DOTI_ALPHA_ONLY,
    DOTI_INDEXED, /* held in the blue channel */
    DOTI_ON_OFF
} doti_model;

/* `bits` is 0 for a channel that a format lacks. */
typedef struct doti_channel {
    uint8_t shift, bits;
} doti_channel;

/* Channels lie in an integer in the machine's byte order, or at 24 bits with the low byte first.
 * Pixels of fewer than 8 bits share a byte: by default along a row, and from its top bits down. */
typedef struct doti_pixel_layout {
    uint8_t bits;
    uint8_t model;
    bool swapped;   /* a 16-bit pixel is stored with its bytes exchanged */
    bool low_first; /* the first of a byte's pixels is in its low bits */
    bool downward;  /* a byte's pixels lie one below another, and a pitch steps past them all */
    doti_channel red, green, blue, alpha;
} doti_pixel_layout;

/* That of a dot_color. */
#define DOTI_ARGB8888_LAYOUT                                                                       \
    {                                                                                              \
        .bits = 32, .model = DOTI_STRAIGHT, .red = {16, 8}, .green = {8, 8}, .blue = {0, 8},       \
        .alpha = {                                                                                 \
            24,                                                                                    \
            8                                                                                      \
        }                                                                                          \
    }

DOTI_INLINE unsigned doti_pixels_in_byte(const doti_pixel_layout *layout) {
    return layout->bits < 8 ? 8U / layout->bits : 1;
}

/* The bytes of a line that is `width` pixels wide. */
DOTI_INLINE size_t doti_least_pitch(const doti_pixel_layout *layout, size_t width) {
    if (layout->bits >= 8)
        return width * (layout->bits / 8U);
    return layout->downward ? width : (width * layout->bits + 7) / 8;
}

/* How many pitches `height` rows take. */
DOTI_INLINE size_t doti_line_count(const doti_pixel_layout *layout, size_t height) {
    return layout->downward ? (height * layout->bits + 7) / 8 : height;
}

/* Where a pixel lies: its first byte and, if it shares that, its lowest bit there. */
typedef struct doti_spot {
    uint8_t *byte;
    unsigned shift;
} doti_spot;

/* The start of the bytes that hold row `y`, counted from the surface's first. */
DOTI_INLINE uint8_t *doti_line_at(const doti_pixel_layout *layout, const dot_surface *surface,
                                  size_t y) {
    return surface->pixels +
           (ptrdiff_t)(layout->downward ? y / doti_pixels_in_byte(layout) : y) * surface->pitch;
}

/* `line` is that of row `y`. */
DOTI_INLINE doti_spot doti_spot_at(const doti_pixel_layout *layout, uint8_t *line, size_t x,
                                   size_t y) {
    if (layout->bits >= 8)
        return (doti_spot){line + x * (layout->bits / 8U), 0};
    const unsigned count = doti_pixels_in_byte(layout);
    const unsigned place = (unsigned)((layout->downward ? y : x) % count);
    return (doti_spot){line + (layout->downward ? x : x / count),
                       (layout->low_first ? place : count - 1 - place) * layout->bits};
}

DOTI_INLINE uint32_t doti_get_pixel(const doti_pixel_layout *layout, doti_spot spot) {
    if (layout->bits >= 8)
        return doti_load_pixel(spot.byte, layout->bits / 8U);
    return (unsigned)*spot.byte >> spot.shift & ((1U << layout->bits % 8) - 1);
}

DOTI_INLINE void doti_put_pixel(const doti_pixel_layout *layout, doti_spot spot, uint32_t pixel) {
    if (layout->bits >= 8) {
        doti_store_pixel(spot.byte, pixel, layout->bits / 8U);
    } else {
        const unsigned mask = ((1U << layout->bits % 8) - 1) << spot.shift;
        *spot.byte = (uint8_t)((*spot.byte & ~mask) | (unsigned)pixel << spot.shift);
    }
}

#endif
