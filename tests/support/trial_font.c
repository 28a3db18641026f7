#include "support/trial_font.h"

#include "support/fence.h"

#include <string.h>

#define WIDEST 50
#define TALLEST 34
#define GLYPH_BYTES ((size_t)WIDEST * TALLEST * 4)

static int32_t kerning_of(const trial_font *font, uint32_t first, uint32_t second) {
    return font->font.metrics.kerned ? (int32_t)((first * 5 + second) % 6) - 3 : 0;
}

static bool is_letter(uint32_t code) {
    return code - 'a' < TRIAL_GLYPHS;
}

static void find_trial(const dot_font *base, dot_lookup *lookup) {
    const trial_font *font = (const trial_font *)base;
    for (size_t i = 0, wanted = lookup->wanted; wanted; wanted >>= 1, i++) {
        if (!(wanted & 1) || !is_letter(lookup->codes[i]))
            continue;
        const uint32_t id = lookup->codes[i] - 'a';
        lookup->glyphs[i] = font->glyphs[id];
        if (font->source[id] != IN_MEMORY)
            lookup->glyphs[i].bits = NULL;
        if (lookup->kerning && i > 0 && is_letter(lookup->codes[i - 1]))
            lookup->kerning[i] = kerning_of(font, lookup->codes[i - 1], lookup->codes[i]);
        lookup->wanted &= ~((dot_slots)1 << i);
    }
}

static dot_status render_trial(const dot_font *base, dot_glyph *glyph, const dot_render *request) {
    static uint8_t own_memory[GLYPH_BYTES];
    const trial_font *font = (const trial_font *)base;
    const size_t stride = dot_glyph_stride(glyph);
    size_t rows = glyph->height - request->first_row;
    uint8_t *bits = own_memory;
    if (font->source[glyph->id] == INTO_ROOM && request->room_size >= stride) {
        bits = request->room;
        /* Odd glyphs come in bands, as if the room were small. */
        const size_t most = glyph->id % 2 ? 1 + (request->room_size >= 3 * stride) * 2
                                          : request->room_size / stride;
        rows = rows < most ? rows : most;
    } else if (request->holding) {
        return DOT_BUSY;
    }
    memcpy(bits, font->glyphs[glyph->id].bits + request->first_row * stride, rows * stride);
    glyph->bits = bits;
    glyph->height = rows;
    return DOT_OK;
}

static void fill_bits(dot_glyph *glyph, rng *random) {
    static fenced plots;
    if (!plots.first)
        plots = fence_plots(TRIAL_GLYPHS, GLYPH_BYTES);
    const size_t size = dot_glyph_stride(glyph) * glyph->height;
    uint8_t *bits =
        plots.first + glyph->id * plots.step + (one_in(random, 4) ? 0 : plots.size - size);
    for (size_t i = 0; i < size; i++) {
        const uint32_t value = random_bits(random);
        bits[i] = value % 4 == 0 ? 0 : value % 4 == 1 ? 255 : value >> 8;
    }
    glyph->bits = bits;
}

static uint16_t random_width(rng *random) {
    return one_in(random, 2) ? 8 * random_in(random, 1, 3)
                             : random_in(random, 1, one_in(random, 3) ? WIDEST : 17);
}

static uint8_t random_depth(rng *random) {
    static const uint8_t depths[] = {1, 1, 2, 4, 8, 8, 32, 32};
    return depths[random_in(random, 0, 7)];
}

void trial_font_init(trial_font *font, rng *random) {
    const bool cells = one_in(random, 3);
    const int16_t height = (int16_t)(one_in(random, 3) ? 16 : random_in(random, 1, TALLEST));
    const int16_t baseline = (int16_t)random_in(random, 0, height);
    const uint16_t usual_width = one_in(random, 2) ? random_width(random) : 0;
    const uint8_t usual_depth = one_in(random, 4) ? 0 : random_depth(random);
    const bool in_memory = !one_in(random, 3);
    dot_font_metrics metrics = {height, baseline, 0, 0, WIDEST, 32, !cells && one_in(random, 3),
                                cells};
    for (uint32_t id = 0; id < TRIAL_GLYPHS; id++) {
        const uint16_t width = usual_width ? usual_width : random_width(random);
        dot_glyph *glyph = &font->glyphs[id];
        *glyph = (dot_glyph){NULL,   &font->font,    id, 0, (int16_t)-baseline, width,
                             height, (int16_t)width, 1};
        if (!cells) {
            glyph->depth = usual_depth ? usual_depth : random_depth(random);
            glyph->left = (int16_t)random_in(random, -4, 3);
            glyph->top = (int16_t)(random_in(random, -5, 5) - baseline);
            glyph->width = one_in(random, 12) ? 0 : width;
            glyph->height = one_in(random, 2) ? height : random_in(random, 0, TALLEST);
            glyph->advance =
                (int16_t)random_in(random, one_in(random, 9) ? -20 : width / 2, width + 2);
        }
        if (glyph->top < metrics.top)
            metrics.top = glyph->top;
        if (glyph->top + glyph->height > metrics.bottom)
            metrics.bottom = (int16_t)(glyph->top + glyph->height);
        fill_bits(glyph, random);
        font->source[id] = in_memory ? IN_MEMORY : random_in(random, IN_MEMORY, INTO_OWN_MEMORY);
    }
    font->font = (dot_font){.metrics = metrics,
                            .find = find_trial,
                            .support = &dot_support_all,
                            .render = render_trial};
}

void trial_lay_out(const trial_font *font, const char *text, trial_layout *layout) {
    const dot_font_metrics *metrics = &font->font.metrics;
    dot_rect *line = layout->lines;
    *line = (dot_rect){0, 0, 0, metrics->line_height};
    layout->glyph_count = 0;
    for (const char *at = text; *at; at++) {
        if (*at == '\n') {
            line[1] = (dot_rect){0, line->y + line->h, 0, line->h};
            line++;
        } else if (*at == ' ') {
            line->w += line->h / 2;
        } else {
            const dot_glyph *glyph = &font->glyphs[*at - 'a'];
            if (at > text && is_letter(at[-1]))
                line->w += kerning_of(font, at[-1], *at);
            layout->glyphs[layout->glyph_count++] = (reference_glyph){
                *glyph, line->w + glyph->left, line->y + metrics->baseline + glyph->top};
            line->w += glyph->advance;
        }
    }
    layout->line_count = line + 1 - layout->lines;
}
