/* How high a line is. It starts as its font's, and grows to hold other fonts and tall glyphs. */
#ifndef DOTI_LAYOUT_HEIGHT_H
#define DOTI_LAYOUT_HEIGHT_H

#include "font/glyph.h"
#include "layout/shaper.h"

/* Rows above and below the baseline. */
typedef struct doti_height {
    doti_position ascent, descent;
} doti_height;

static inline doti_height doti_height_of(const dot_font *font) {
    const dot_font_metrics *metrics = &font->metrics;
    return (doti_height){metrics->baseline,
                         (doti_position)metrics->line_height - metrics->baseline};
}

static inline doti_position doti_height_total(doti_height height) {
    return height.ascent + height.descent;
}

static inline void doti_height_add(doti_height *height, doti_height other) {
    height->ascent = doti_max(height->ascent, other.ascent);
    height->descent = doti_max(height->descent, other.descent);
}

/* The most rows by which a font's glyphs may reach past its line, either way. */
DOTI_INLINE doti_position doti_overshoot(const dot_font *font) {
    const doti_height line = doti_height_of(font);
    const doti_position above = -font->metrics.top - line.ascent;
    const doti_position below = font->metrics.bottom - line.descent;
    const doti_position most = above > below ? above : below;
    return most > 0 ? most : 0;
}

/* Grows a height to hold the tall glyphs among a run's first `count`. */
static inline void doti_height_hold(doti_height *height, const doti_run *run, size_t count) {
    for (size_t slot = 0; run->is.tall && slot < count && slot < DOTI_RUN_CAPACITY; slot++) {
        const dot_glyph *glyph = &run->glyphs[slot];
        const bool upright = DOT_RICH_BLOCKS && doti_mask_has(run->is.upright, slot);
        const doti_position rows = upright ? glyph->width : glyph->height;
        if (doti_mask_has(run->is.tall, slot) && doti_has_pixels(glyph))
            doti_height_add(height, (doti_height){-glyph->top, glyph->top + rows});
    }
}

/* Whether any text in this font could make a line grow. Lines cannot then be passed over unread. */
bool doti_font_may_grow(const dot_font *font);

#endif
