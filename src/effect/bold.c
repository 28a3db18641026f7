#include "effect/wrapper.h"

/* A pixel takes the ink on its left, unless that would close a gap: where coverage rises again on
 * its right. */
DOTI_INLINE uint32_t bold_pixels(bool bits, uint32_t left, uint32_t own, uint32_t right) {
    if (bits)
        return own | (left & ~right);
    const uint32_t open = doti_alpha(right) > doti_alpha(own) ? 255 - doti_alpha(right) : 255;
    const uint32_t alpha = doti_alpha(left) < open ? doti_alpha(left) : open;
    return alpha > doti_alpha(own) ? alpha << 24 | (left & UINT32_C(0xFFFFFF)) : own;
}

DOTI_INLINE void bold_row(bool bits, uint32_t *row, size_t stride) {
    uint32_t before = 0;
    for (size_t i = 0; i < stride; i++) {
        const uint32_t word = row[i], after = i + 1 < stride ? row[i + 1] : 0;
        row[i] = bold_pixels(bits, doti_plane_left(bits, before, word), word,
                             doti_plane_right(bits, word, after));
        before = word;
    }
}

static void bold_paint(const doti_effect_job *job) {
    const doti_plane *to = &job->to;
    for (int32_t y = 0; y < to->height; y++) {
        uint32_t *row = doti_plane_row(to, y);
        doti_plane_place(&job->from, y, row, to->stride, 0);
        for (int32_t pass = job->font->effect.amount; pass > 0; pass--) {
            if (to->bits)
                bold_row(true, row, to->stride);
            else
                bold_row(false, row, to->stride);
        }
    }
}

static bool bold_prepare(dot_effect_font *font) {
    font->growth.width = font->growth.advance = (int16_t)font->effect.amount;
    return doti_effect_is_size(font->effect.amount);
}

dot_effect dot_bold(int32_t weight) {
    static const struct dot_effect_kind kind = {bold_prepare, NULL, bold_paint, true};
    return (dot_effect){&kind, weight, NULL};
}
