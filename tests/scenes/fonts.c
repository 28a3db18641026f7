/* A random font of each kind. */
#include "scenes/scenes.h"

#include <string.h>

static const uint32_t some_codes[] = {' ', 'A', 'B', 'C', 'D', 'E', 'F', 0xE9, 0x3002, 0x4E2D};

static const uint8_t sample[] = {
#include "sample.inc"
};

/* Clear and solid bytes take other paths than the rest. */
static uint8_t noise_at(uint32_t offset) {
    const uint32_t bits = fold(offset, 0);
    return bits >> 30 == 0 ? 0 : bits >> 29 == 7 ? 0xFF : (uint8_t)bits;
}

static bool read_noise(void *context, uint32_t offset, void *into, size_t size) {
    (void)context;
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)into)[i] = noise_at(offset + i);
    return true;
}

static bool read_sample(void *context, uint32_t offset, void *into, size_t size) {
    (void)context;
    memcpy(into, sample + offset, size);
    return true;
}

static const uint8_t *some_noise(take *it, size_t size) {
    uint8_t *bytes = lend_unaligned(it, size);
    read_noise(NULL, random_bits(&it->random), bytes, size);
    return bytes;
}

static dot_page_glyph any_page_glyph(take *it, uint32_t id, uint8_t depth, int32_t widest) {
    dot_glyph glyph = {.id = id, .depth = depth};
    glyph.left = (int16_t)pick(it, -1, 1);
    glyph.top = (int16_t)pick(it, -8, -7);
    glyph.width = (uint16_t)pick(it, 1, widest);
    glyph.height = (uint16_t)pick(it, 4, 8);
    glyph.advance = (int16_t)(glyph.width + pick(it, -1, 2));
    glyph.bits = some_noise(it, dot_glyph_stride(&glyph) * glyph.height);
    const dot_rect rect = {0, (int32_t)id * 8, glyph.width, glyph.height};
    return (dot_page_glyph){some_codes[id], 0, 0, rect, {glyph.left, glyph.top}, glyph};
}

const dot_font *any_page_font(take *it) {
    static const uint8_t depths[] = {1, 2, 4, 8, DOT_DEPTH_COLOR};
    static const dot_kerning_pair pairs[] = {{'A', 'B', -2}, {'C', 'A', 1}, {0xE9, 'A', 3}};
    static const dot_size page = {16, COUNT(some_codes) * 8};
    const uint8_t depth = PICK_FROM(it, depths);
    dot_page_glyph *glyphs = lend(it, COUNT(some_codes) * sizeof *glyphs);
    for (uint32_t id = 0; id < COUNT(some_codes); id++)
        glyphs[id] = any_page_glyph(it, id, depth, it->large ? 12 : 7);
    const uint32_t pair_count = it->large ? COUNT(pairs) : 0; /* their index takes 32 KB */
    const dot_page_tables tables = {10,         8, glyphs, pairs, &page, COUNT(some_codes),
                                    pair_count, 1, false};
    const size_t size = (size_t)dot_page_font_bytes(&tables);
    dot_page_font *font = lend(it, sizeof *font);
    need(dot_page_font_init(font, &tables, lend_unaligned(it, size), size));
    return &font->font;
}

static dot_raw_layout any_layout(take *it, const dot_raw_order *order) {
    dot_raw_layout layout = {.order = order, .codes = some_codes, .code_count = COUNT(some_codes)};
    layout.width = (uint16_t)(chance(it, 2) ? 8 * pick(it, 1, 3) : pick(it, 3, 26));
    layout.height = (uint16_t)pick(it, 5, 17);
    layout.scan = (dot_raw_scan)pick(it, DOT_SCAN_ROWS, DOT_SCAN_BANDS);
    layout.lsb_first = chance(it, 3);
    layout.offset = (uint32_t)pick(it, 0, 3);
    return layout;
}

const dot_font *full_font(take *it, const dot_raw_order *order) {
    const dot_raw_layout layout = any_layout(it, order);
    dot_raw_font *font = lend(it, sizeof *font);
    need(dot_raw_font_init_reader(font, &layout,
                                  &(dot_reader){NULL, read_noise, UINT32_C(1) << 27}));
    return &font->font;
}

const dot_font *any_raw_font(take *it) {
    if (chance(it, 3))
        return full_font(it, &dot_order_cp437);
    const dot_raw_layout layout = any_layout(it, &dot_order_list);
    const size_t size = DOT_RAW_ROWS_BYTES(32, 24, COUNT(some_codes));
    dot_raw_font *font = lend(it, sizeof *font);
    need(dot_raw_font_init(font, &layout, some_noise(it, size), size));
    if (chance(it, 2))
        need(dot_raw_font_to_rows(font, lend_unaligned(it, size), size));
    return &font->font;
}

const dot_font *any_baked_font(take *it) {
    dot_baked_font *font = lend(it, sizeof *font);
    need(chance(it, 2)
             ? dot_baked_font_init(font, sample, sizeof sample)
             : dot_baked_font_init_reader(font, &(dot_reader){NULL, read_sample, sizeof sample}));
    return &font->font;
}

const dot_font *any_builtin_font(take *it) {
#if ROOM_FOR_LARGE
    static const dot_font *const fonts[] = {&dot_font_ascii24, &dot_font_song16, &dot_font_song24};
    if (it->large)
        return PICK_FROM(it, fonts);
#endif
    (void)it;
    return &dot_font_ascii16;
}

const dot_font *any_chain(take *it) {
    const dot_font **fonts = lend(it, 3 * sizeof(const dot_font *));
    fonts[0] = chance(it, 2) ? any_baked_font(it) : any_page_font(it);
    fonts[1] = any_raw_font(it);
    fonts[2] = any_builtin_font(it);
    dot_chain *chain = lend(it, sizeof *chain);
    need(dot_chain_init(chain, fonts, 3));
    return &chain->font;
}

const dot_font *any_font(take *it) {
    static const dot_font *(*const kinds[])(take *) = {
        any_page_font, any_page_font, any_raw_font, any_baked_font, any_builtin_font, any_chain};
    return PICK_FROM(it, kinds)(it);
}

const dot_font *any_small_font(take *it) {
    return chance(it, 3) ? any_builtin_font(it) : any_page_font(it);
}

const dot_font *with_effect(take *it, const dot_font *source, dot_effect effect) {
    const size_t size = dot_effect_font_bytes(source, effect);
    dot_effect_font *font = lend(it, sizeof *font);
    need(dot_effect_font_init(font, source, effect, lend_unaligned(it, size), size));
    return &font->font;
}

dot_atlas *small_atlas(take *it, uint8_t depth) {
    const size_t size = (size_t)DOT_ATLAS_BYTES(64, 64, 1, depth);
    dot_atlas *atlas = lend(it, sizeof *atlas);
    need(
        dot_atlas_init(atlas, (dot_atlas_shape){64, 64, 1, depth}, lend_unaligned(it, size), size));
    return atlas;
}
