/* Each pixel is the exact mean of the area that it covers, rounded once. Glyphs shrink towards
 * the pen on the baseline, so that they stay in line with each other. */
#include "effect/wrapper.h"

/* The source pixels under one target pixel, along one axis. Lengths are in 65536ths of a target
 * pixel, so that a source pixel's is the scale. */
typedef struct shrink_span {
    int32_t first; /* the first source pixel that reaches into it */
    int32_t start; /* where that one starts, from the target pixel's own start */
} shrink_span;

typedef struct shrink_sums {
    uint64_t alpha, channels[3]; /* colours are weighted by alpha, so that clear pixels add none */
} shrink_sums;

static shrink_span shrink_first_span(int16_t offset, dot_fixed scale) {
    return (shrink_span){0, (int32_t)((uint32_t)offset * (uint32_t)scale & 0xFFFF)};
}

static void shrink_next_span(shrink_span *span, dot_fixed scale) {
    for (span->start -= DOT_ONE; span->start + scale <= 0; span->start += scale)
        span->first++;
}

static uint32_t shrink_overlap(int32_t start, dot_fixed scale) {
    return (uint32_t)(doti_min(start + scale, DOT_ONE) - doti_max(start, 0));
}

DOTI_INLINE uint32_t shrink_pixel(bool colored, const doti_plane *from, shrink_span across,
                                  shrink_span down, dot_fixed scale) {
    shrink_sums sums = {0, {0, 0, 0}};
    for (; down.start < DOT_ONE && down.first < from->height; down.first++, down.start += scale) {
        const uint32_t *row = doti_plane_row(from, down.first);
        const uint64_t height = shrink_overlap(down.start, scale);
        for (shrink_span x = across; x.start < DOT_ONE && x.first < from->width;
             x.first++, x.start += scale) {
            const uint32_t pixel = row[x.first];
            const uint64_t weight = height * shrink_overlap(x.start, scale) * doti_alpha(pixel);
            sums.alpha += weight;
            for (int i = 0; colored && i < 3; i++)
                sums.channels[i] += weight * (pixel >> 8 * i & 255);
        }
    }
    const uint32_t alpha = (uint32_t)((sums.alpha + (UINT32_C(1) << 31)) >> 32);
    uint32_t pixel = alpha << 24;
    for (int i = 0; colored && alpha && i < 3; i++)
        pixel |= (uint32_t)((sums.channels[i] + sums.alpha / 2) / sums.alpha) << 8 * i;
    return pixel;
}

static void shrink_paint(const doti_effect_job *job) {
    const dot_fixed scale = job->font->scale;
    const doti_plane from = job->from, to = job->to;
    shrink_span down = shrink_first_span(job->source.top, scale);
    for (int32_t y = 0; y < to.height; y++, shrink_next_span(&down, scale)) {
        uint32_t *row = doti_plane_row(&to, y);
        shrink_span across = shrink_first_span(job->source.left, scale);
        for (int32_t x = 0; x < to.width; x++, shrink_next_span(&across, scale))
            row[x] = job->glyph.depth == DOT_DEPTH_COLOR
                         ? shrink_pixel(true, &from, across, down, scale)
                         : shrink_pixel(false, &from, across, down, scale);
    }
}

static bool shrink_prepare(dot_effect_font *font) {
    font->scale = font->effect.amount;
    font->least_depth = 8;
    return font->scale >= DOT_ONE / 256 && font->scale <= DOT_ONE;
}

dot_effect dot_shrink(dot_fixed scale) {
    static const struct dot_effect_kind kind = {shrink_prepare, doti_effect_rescale, shrink_paint,
                                                false};
    return (dot_effect){&kind, scale, NULL};
}
