/* Each pixel is the exact mean of the area that it covers, rounded once. Glyphs shrink towards
 * the pen on the baseline, so that they stay in line with each other. */
#include "effect/wrapper.h"

/* Lengths are in 65536ths of a target pixel, so that a source pixel's is the scale. */

/* The source rows under one target row. All but the first and the last lie wholly within it. */
typedef struct shrink_band {
    const uint32_t *words;
    size_t stride, rows;
    uint32_t first_height, scale, last_height;
} shrink_band;

/* Alpha comes last. Colours are weighted by it, so that clear pixels add none. */
#define SHRINK_ALPHA 3

/* Where a glyph's first pixel starts, within the target pixel that holds that point. */
static int32_t shrink_phase(int16_t offset, dot_fixed scale) {
    return (int32_t)((uint32_t)offset * (uint32_t)scale & 0xFFFF);
}

static shrink_band shrink_band_at(const doti_effect_job *job, int32_t y) {
    const dot_fixed scale = job->font->scale;
    const int32_t top = y * DOT_ONE - shrink_phase(job->source.top, scale);
    const int32_t start = doti_max(top, 0), end = doti_min(top + DOT_ONE, job->from.height * scale);
    const int32_t first = start / scale, last = (end - 1) / scale;
    return (shrink_band){doti_plane_row(&job->from, first),
                         job->from.stride,
                         (size_t)(last - first + 1),
                         (uint32_t)(doti_min(end, (first + 1) * scale) - start),
                         (uint32_t)scale,
                         (uint32_t)(end - last * scale)};
}

DOTI_INLINE void shrink_column(int lowest, const shrink_band *band, size_t x, uint32_t sums[4]) {
    uint32_t height = band->first_height;
    for (size_t row = 0; row < band->rows; row++) {
        const uint32_t pixel = band->words[row * band->stride + x];
        DOTI_UNROLL(4)
        for (int i = lowest; i < 4; i++)
            sums[i] += height * doti_alpha(pixel) * (i == SHRINK_ALPHA ? 1 : pixel >> 8 * i & 255);
        height = row + 2 < band->rows ? band->scale : band->last_height;
    }
}

DOTI_INLINE uint32_t shrink_mean(int lowest, const uint64_t sums[4]) {
    const uint64_t total = sums[SHRINK_ALPHA];
    uint32_t pixel = (uint32_t)((total + (UINT32_C(1) << 31)) >> 32) << 24;
    for (int i = lowest; pixel && i < SHRINK_ALPHA; i++)
        pixel |= (uint32_t)((sums[i] + total / 2) / total) << 8 * i;
    return pixel;
}

/* Sums the channels from `lowest` on. Each column falls within one target pixel, or across two. */
DOTI_INLINE void shrink_row(int lowest, const doti_effect_job *job, int32_t y) {
    const shrink_band band = shrink_band_at(job, y);
    uint32_t *pixel = doti_plane_row(&job->to, y);
    uint32_t left = (uint32_t)(DOT_ONE - shrink_phase(job->source.left, job->font->scale));
    uint64_t sums[4] = {0, 0, 0, 0};
    for (size_t x = 0; x < job->from.width; x++) {
        uint32_t column[4] = {0, 0, 0, 0};
        shrink_column(lowest, &band, x, column);
        const uint32_t within = band.scale < left ? band.scale : left, over = band.scale - within;
        for (int i = lowest; i < 4; i++)
            sums[i] += (uint64_t)column[i] * within;
        left -= within;
        if (over) {
            *pixel++ = shrink_mean(lowest, sums);
            for (int i = lowest; i < 4; i++)
                sums[i] = (uint64_t)column[i] * over;
            left = DOT_ONE - over;
        }
    }
    *pixel = shrink_mean(lowest, sums);
}

static void shrink_paint(const doti_effect_job *job) {
    for (int32_t y = 0; y < job->to.height; y++) {
        if (job->glyph.depth == DOT_DEPTH_COLOR)
            shrink_row(0, job, y);
        else
            shrink_row(SHRINK_ALPHA, job, y);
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
