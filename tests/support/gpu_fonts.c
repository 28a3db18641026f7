#include "support/gpu_fonts.h"

#include "support/random_font.h"

#include <stdlib.h>

struct gpu_font_parts {
    random_font loose;
    sheet_font sheet;
    const dot_font *members[3];
    dot_effect_font rings;
    uint8_t memory[DOT_EFFECT_BYTES(96, 48, 8)];
};

void sheet_font_init(sheet_font *font, uint32_t seed, uint8_t depth, int32_t side) {
    rng random = {seed};
    for (uint32_t id = 0; id < SHEET_GLYPHS; id++) {
        const uint32_t cell = id % (SHEET_GLYPHS - 1);
        for (size_t i = 0; i < sizeof font->bits[id]; i++)
            font->bits[id][i] = one_in(&random, 3) ? 0 : random_bits(&random);
        const dot_glyph glyph = {
            font->bits[cell], &font->pages.font, id, -1, -11, 11, 13, 10, depth};
        const dot_rect rect = {(int32_t)(cell % 4 * 11), (int32_t)(cell % 12 / 4 * 13), 11, 13};
        font->glyphs[id] = (dot_page_glyph){'A' + id, cell / 12, 0, rect, {-1, -11}, glyph};
    }
    font->sizes[0] = font->sizes[1] = (dot_size){side, side};
    const dot_page_tables tables = {14,           11, font->glyphs, NULL, font->sizes,
                                    SHEET_GLYPHS, 0,  SHEET_PAGES,  false};
    font->index = malloc(dot_page_font_bytes(&tables));
    if (dot_page_font_init(&font->pages, &tables, font->index, dot_page_font_bytes(&tables)))
        abort();
    font->pages.font.stamp = seed;
}

void sheet_font_free(sheet_font *font) {
    free(font->index);
}

void gpu_fonts_init(gpu_fonts *fonts, dot_atlas *atlas) {
    static const uint8_t depths[GPU_FONT_DEPTHS] = {1, 2, 4, 8, DOT_DEPTH_COLOR};
    fonts->parts = calloc(GPU_FONT_DEPTHS, sizeof *fonts->parts);
    for (uint32_t i = 0; i < GPU_FONT_DEPTHS; i++) {
        struct gpu_font_parts *parts = &fonts->parts[i];
        /* Its glyphs, with their outlines, must fit the smallest page. */
        rng random = {i};
        do
            random_font_init(&parts->loose, &random, depths[i]);
        while (parts->loose.font.metrics.max_width > 60);
        parts->loose.in_memory = false;
        sheet_font_init(&parts->sheet, i, depths[i], i % 2 ? 100 : 44);
        parts->members[0] = &parts->loose.font;
        parts->members[1] = &parts->sheet.pages.font;
        parts->members[2] = &dot_font_song16;
        if (dot_chain_init(&fonts->mixed[i], parts->members, 3) ||
            dot_cached_font_init(&fonts->cached[i], &fonts->mixed[i].font, atlas) ||
            dot_effect_font_init(&parts->rings, &fonts->cached[i].font, dot_outline(1),
                                 parts->memory, sizeof parts->memory) ||
            dot_cached_font_init(&fonts->rings[i], &parts->rings.font, atlas))
            abort();
    }
}

void gpu_fonts_free(gpu_fonts *fonts) {
    for (size_t i = 0; i < GPU_FONT_DEPTHS; i++)
        sheet_font_free(&fonts->parts[i].sheet);
    free(fonts->parts);
}

dot_text hanzi_text(uint8_t *bytes, size_t first, size_t count, size_t per_line) {
    const size_t level_one = 3755, gap = 5;
    size_t size = 0;
    for (size_t i = 0; i < count; i++) {
        const size_t slot = first + i + (first + i < level_one ? 0 : gap);
        bytes[size++] = 0xB0 + slot / 94;
        bytes[size++] = 0xA1 + slot % 94;
        if (i % per_line == per_line - 1)
            bytes[size++] = '\n';
    }
    return dot_text_of(bytes, size, &dot_encoding_gbk);
}
