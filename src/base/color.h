/* The arithmetic of the pixel rules. */
#ifndef DOTI_BASE_COLOR_H
#define DOTI_BASE_COLOR_H

#include "base/compiler.h"

#include <dotblit/base.h>

/* (value + 127) / 255, for values up to 255 * 255. */
DOTI_INLINE uint32_t doti_div255(uint32_t value) {
#if SIZE_MAX <= UINT16_MAX
    const unsigned rounded = (unsigned)value + 128;
    return (rounded + (rounded >> 8)) >> 8;
#else
    return (value + 128) * 257 >> 16;
#endif
}

/* The product of two values from 0 to 255, where 255 stands for 1. */
DOTI_INLINE uint32_t doti_mul(uint32_t a, uint32_t b) {
    return doti_div255(a * b);
}

/* One channel of `source` over `target`, at an `alpha` from 0 to 255. */
DOTI_INLINE uint32_t doti_mix(uint32_t source, uint32_t target, uint32_t alpha) {
    return doti_div255(source * alpha + target * (255 - alpha));
}

DOTI_INLINE uint32_t doti_alpha(dot_color color) {
    return color >> 24;
}

/* The cast spares an 8-bit processor three bytes of each comparison. */
DOTI_INLINE bool doti_is_clear(dot_color color) {
    return (uint8_t)doti_alpha(color) == 0;
}

DOTI_INLINE bool doti_is_opaque(dot_color color) {
    return (uint8_t)doti_alpha(color) == 255;
}

DOTI_INLINE uint32_t doti_grey(dot_color color) {
    return (77 * (color >> 16 & 255) + 150 * (color >> 8 & 255) + 29 * (color & 255) + 128) >> 8;
}

/* A bit of dot_blend for the core's own use: colour glyphs take only the text colour's alpha. */
#define DOTI_BLEND_KEEP_COLORS 0x80

/* Multiplies a colour glyph's pixel by the text colour, or adds that, as `blend` says. */
dot_color doti_tint(dot_color own, dot_color text, dot_blend blend);

#endif
