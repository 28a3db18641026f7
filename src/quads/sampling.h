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

/* One side of a rectangle in target pixels, and the texels at its ends. All are in 16.16. */
typedef struct doti_side {
    int64_t start, end;
    doti_interval texels;
} doti_side;

static inline doti_side doti_side_of(doti_interval pixels, doti_interval texels) {
    return (doti_side){(int64_t)pixels.start * DOT_ONE, (int64_t)pixels.end * DOT_ONE, texels};
}

static inline int64_t doti_exact_edge(const doti_axis *axis, int32_t position) {
    return (int64_t)axis->anchor * DOT_ONE + (int64_t)position * axis->scale;
}

/* What lies in `clip` of layout pixels that will be turned to a slant, showing the centre of one
 * texel. The ends are not moved to whole pixels, which would open cracks between layers. */
static inline doti_side doti_solid_at_slant(const doti_axis *axis, doti_interval area,
                                            doti_interval clip) {
    const doti_side most = doti_side_of(clip, (doti_interval){DOT_ONE / 2, DOT_ONE / 2});
    const int64_t start = doti_exact_edge(axis, area.start), end = doti_exact_edge(axis, area.end);
    return (doti_side){start > most.start ? start : most.start, end < most.end ? end : most.end,
                       most.texels};
}

/* The same for a glyph. A pixel centre may fall on an end, so its texels keep a little way from
 * their neighbours. */
static inline doti_side doti_glyph_at_slant(const doti_sampler *sampler, doti_interval glyph,
                                            doti_interval clip) {
    doti_side side = doti_solid_at_slant(&sampler->axis, glyph, clip);
    const int64_t origin = doti_exact_edge(&sampler->axis, glyph.start);
    const int32_t first = DOTI_TEXEL_MARGIN / 4, last = (glyph.end - glyph.start) * DOT_ONE - first;
    side.texels.start = doti_clamp((side.start - origin) * sampler->step >> 32, first, last);
    side.texels.end = doti_clamp((side.end - origin) * sampler->step >> 32, first, last);
    return side;
}

#endif
