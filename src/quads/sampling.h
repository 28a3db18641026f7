/* Texture coordinates with which the nearest texel is the one that the scale rule names. */
#ifndef DOTI_QUADS_SAMPLING_H
#define DOTI_QUADS_SAMPLING_H

#include "base/geometry.h"

/* Of a texel: more than any GPU errs by, and less than the rule ever leaves at sixteenths. */
#define DOTI_TEXEL_MARGIN (DOT_ONE / 256)

typedef struct doti_sampler {
    doti_axis axis;
    int64_t step; /* texels from one pixel to the next, with 32 bits of fraction */
    int32_t bias; /* tips a pixel centre on a texel's edge into that texel */
} doti_sampler;

/* `end` is one past the last. */
typedef struct doti_interval {
    int32_t start, end;
} doti_interval;

static inline doti_sampler doti_sampler_of(doti_axis axis) {
    if (axis.scale == DOT_ONE)
        return (doti_sampler){axis, (int64_t)1 << 32, 0};
    const int64_t step = ((int64_t)1 << 48) / axis.scale;
    return (doti_sampler){axis, step, doti_clamp(step >> 21, 0, DOTI_TEXEL_MARGIN)};
}

/* What a target pixel's centre shows of a glyph that covers the layout pixels `glyph`. */
DOTI_INLINE int32_t doti_sample(const doti_sampler *sampler, doti_interval glyph, int32_t pixel) {
    const int64_t into = ((int64_t)pixel - sampler->axis.anchor) * DOT_ONE + DOT_ONE / 2 -
                         (int64_t)glyph.start * sampler->axis.scale;
    return doti_min((int32_t)(into * sampler->step >> 32) + sampler->bias,
                    (glyph.end - glyph.start) * DOT_ONE - sampler->bias);
}

/* The coordinates, in 16.16 from the glyph's first texel, for the edges of some of its pixels. */
DOTI_INLINE doti_interval doti_sample_edges(const doti_sampler *sampler, doti_interval glyph,
                                            doti_interval pixels) {
    const int32_t half = pixels.end - 1 > pixels.start ? (int32_t)(sampler->step >> 17) : 0;
    return (doti_interval){doti_sample(sampler, glyph, pixels.start) - half,
                           doti_sample(sampler, glyph, pixels.end - 1) + half};
}

#endif
