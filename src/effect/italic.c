#include "effect/wrapper.h"

/* How far right the row `y` below the baseline moves, in 256ths of a pixel. Coverage can show a
 * fraction; 1-bit and colour glyphs move by whole pixels, and stay crisp. */
static int32_t italic_shift(const dot_effect_font *font, const dot_glyph *glyph, int32_t y) {
    const int32_t shift = (int32_t)((int64_t)(-2 * y - 1) * font->effect.amount >> 9);
    return glyph->depth == 8 ? shift : (shift + 128) & ~(int32_t)255;
}

typedef struct italic_reach {
    int32_t least, most; /* in whole pixels */
} italic_reach;

static italic_reach italic_reach_of(const dot_effect_font *font, const dot_glyph *glyph) {
    const int32_t first = italic_shift(font, glyph, glyph->top);
    const int32_t last = italic_shift(font, glyph, (int32_t)glyph->top + glyph->height - 1);
    return (italic_reach){doti_min(first, last) >> 8, (doti_max(first, last) + 255) >> 8};
}

static void italic_reshape(const dot_effect_font *font, dot_glyph *glyphs, dot_slots slots) {
    for (; slots; slots &= slots - 1) {
        dot_glyph *glyph = &glyphs[dot_first_slot(slots)];
        if (!doti_has_pixels(glyph))
            continue;
        const italic_reach reach = italic_reach_of(font, glyph);
        glyph->left = (int16_t)(glyph->left + reach.least);
        glyph->width = (uint16_t)(glyph->width + reach.most - reach.least);
    }
}

static void italic_nudge(uint32_t *row, size_t count, uint32_t fraction) {
    uint32_t before = 0;
    for (size_t x = 0; x < count; x++) {
        const uint32_t own = doti_alpha(row[x]);
        row[x] = doti_plane_coverage((before * fraction + own * (256 - fraction) + 128) >> 8);
        before = own;
    }
}

static void italic_paint(const doti_effect_job *job) {
    const int32_t least = italic_reach_of(job->font, &job->glyph).least;
    for (int32_t y = 0; y < job->to.height; y++) {
        const int32_t shift = italic_shift(job->font, &job->glyph, job->glyph.top + y);
        uint32_t *row = doti_plane_row(&job->to, y);
        doti_plane_place(&job->from, y, row, job->to.stride, (shift >> 8) - least);
        if (shift & 255)
            italic_nudge(row, job->to.stride, (uint32_t)shift & 255);
    }
}

static bool italic_prepare(dot_effect_font *font) {
    return font->effect.amount >= -DOT_ONE && font->effect.amount <= DOT_ONE;
}

dot_effect dot_italic(dot_fixed slant) {
    static const struct dot_effect_kind kind = {italic_prepare, italic_reshape, italic_paint,
                                                false};
    return (dot_effect){&kind, slant, NULL};
}
