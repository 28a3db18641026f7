/* The disc of radius r holds the offsets with x*x + y*y <= r*r + r, so that at 1 it is all eight
 * neighbours. Each row of ink is widened a pixel at a time, and laid on the two rows where the
 * disc is that wide: 3r passes, where stamping the disc would take r*r. */
#include "effect/outline.h"

#include "effect/wrapper.h"

/* Alpha is the top byte, so the greater word has the greater coverage. */
DOTI_INLINE uint32_t ring_join(bool bits, uint32_t a, uint32_t b) {
    return bits ? a | b : a > b ? a : b;
}

DOTI_INLINE void ring_widen(bool bits, uint32_t *line, size_t stride) {
    uint32_t before = 0;
    for (size_t i = 0; i < stride; i++) {
        const uint32_t word = line[i], after = i + 1 < stride ? line[i + 1] : 0;
        line[i] = ring_join(bits, ring_join(bits, doti_plane_left(bits, before, word), word),
                            doti_plane_right(bits, word, after));
        before = word;
    }
}

DOTI_INLINE void ring_paint(bool bits, size_t stride, const doti_plane *ring, doti_plane ink,
                            uint32_t *line) {
    const int32_t radius = (int32_t)(ring->width - ink.width) / 2;
    uint32_t *const first = doti_plane_row(ring, radius);
    ink.bits = bits;
    for (size_t y = 0; y < ink.height; y++) {
        uint32_t *above = ring->words + y * stride, *below = above + 2 * (size_t)radius * stride;
        doti_plane_place(&ink, (int32_t)y, line, stride, radius);
        for (int32_t down = radius, across = 1;; down--, above += stride, below -= stride) {
            for (; across * across + down * down <= radius * radius + radius; across++)
                ring_widen(bits, line, stride);
            for (size_t i = 0; i < stride; i++) {
                above[i] = ring_join(bits, above[i], line[i]);
                below[i] = ring_join(bits, below[i], line[i]);
            }
            if (down == 0)
                break;
        }
    }
    for (size_t y = 0; y < ink.height; y++) {
        uint32_t *row = first + y * stride;
        doti_plane_place(&ink, (int32_t)y, line, stride, radius);
        for (size_t i = 0; i < stride; i++)
            row[i] = bits ? row[i] & ~line[i]
                          : doti_plane_coverage(doti_alpha(row[i]) - doti_alpha(line[i]));
    }
}

void doti_plane_ring(const doti_plane *ring, const doti_plane *ink, uint32_t *line) {
    uint32_t word; /* for most dot-matrix glyphs, the line is a register */
    if (!ring->bits)
        ring_paint(false, ring->stride, ring, *ink, line);
    else if (ring->stride == 1)
        ring_paint(true, 1, ring, *ink, &word);
    else
        ring_paint(true, ring->stride, ring, *ink, line);
}

static void outline_paint(const doti_effect_job *job) {
    doti_plane_ring(&job->to, &job->from, job->spare);
}

static bool outline_prepare(dot_effect_font *font) {
    const int32_t radius = font->effect.amount;
    if (!doti_effect_is_size(radius))
        return false;
    font->growth.left = font->growth.top = (int16_t)-radius;
    font->growth.width = font->growth.height = (int16_t)(2 * radius);
    font->most_depth = 8;
    return true;
}

dot_effect dot_outline(int32_t radius) {
    static const struct dot_effect_kind kind = {outline_prepare, NULL, outline_paint, false};
    return (dot_effect){&kind, radius, NULL};
}
