/* Facts about a glyph's shape. */
#ifndef DOTI_FONT_GLYPH_H
#define DOTI_FONT_GLYPH_H

#include "base/geometry.h"

#include <dotblit/custom_font.h>

static inline bool doti_is_depth(unsigned depth) {
    return depth == 1 || depth == 2 || depth == 4 || depth == 8 || depth == DOT_DEPTH_COLOR;
}

DOTI_INLINE bool doti_has_pixels(const dot_glyph *glyph) {
    return glyph->width && glyph->height;
}

/* dot_font_glyph, for those who must report a read that fails: that is stored in *fault. */
bool doti_find_glyph(const dot_font *font, uint32_t code, dot_glyph *glyph, dot_status *fault);

/* Whether two glyphs have the same bearings and size. */
DOTI_INLINE bool doti_same_box(const dot_glyph *a, const dot_glyph *b) {
    uint64_t one, other;
    doti_memcpy(&one, (const uint8_t *)a + offsetof(dot_glyph, left), sizeof one);
    doti_memcpy(&other, (const uint8_t *)b + offsetof(dot_glyph, left), sizeof other);
    return one == other;
}

/* The bytes of its bitmap, which may be too many for a 16-bit size_t. */
static inline uint32_t doti_glyph_bytes(const dot_glyph *glyph) {
    return ((uint32_t)glyph->width * glyph->depth + 7) / 8 * glyph->height;
}

/* Whether it keeps the promise of metrics.cells. */
static inline bool doti_is_cell(const dot_font_metrics *metrics, const dot_glyph *glyph) {
    return glyph->depth == 1 && glyph->left == 0 &&
           glyph->top == -(doti_position)metrics->baseline &&
           (doti_position)glyph->width == glyph->advance &&
           (doti_position)glyph->height == metrics->line_height;
}

/* Lays a combining mark over the base that the pen has just passed. Most proportional fonts draw a
 * mark to the left of the pen already; monospaced ones draw it in a cell of its own. */
static inline void doti_overlay_mark(dot_glyph *mark, int16_t base_advance) {
    const doti_position back = mark->advance > 0 ? ((doti_position)base_advance + mark->advance) / 2
                               : mark->left >= 0 ? base_advance
                                                 : 0;
    mark->left = (int16_t)(mark->left - back);
    mark->advance = 0;
}

#endif
