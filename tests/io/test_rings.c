/* The rings that a loaded font keeps for blocks' outlines. An outline font makes its own. */
#include "support/allocation.h"
#include "support/suite.h"

#include <dotblit/io.h>
#include <stdlib.h>
#include <string.h>

enum { COLUMNS = 12, HEIGHT = 60, WIDTH = COLUMNS * 18 };

static dot_font *made(dot_font *font) {
    ck_assert_ptr_nonnull(font);
    return font;
}

static dot_font *new_grey_font(void) {
    return made(dot_effect_font_new(&dot_font_song24, dot_shrink(DOT_ONE * 3 / 4), NULL));
}

static uint32_t hash_of(const dot_font *font, const char *text, dot_outline_layer outline) {
    static uint32_t pixels[HEIGHT][WIDTH];
    dot_surface surface;
    dot_surface_init(&surface, pixels, WIDTH, HEIGHT, sizeof *pixels, DOT_XRGB8888);
    dot_surface_clear(&surface, DOT_RGB(90, 160, 30));
    const dot_style style = dot_style_default(font);
    dot_block block = dot_block_at(&style, 2, 20, dot_utf8(text));
    block.outline = outline;
    block.outline.color = DOT_RGBA(200, 0, 40, 180);
    return dot_draw_block(&surface, &block).status == DOT_OK ? dot_surface_hash(&surface) : 0;
}

START_TEST(each_radius_has_rings_of_its_own) {
    const char *text = "永 AV.永永";
    dot_font *font = new_grey_font();
    for (int round = 0; round < 3 * 40; round++) {
        const int16_t radius = (int16_t)(1 + round % 3);
        dot_font *rings = made(dot_effect_font_new(font, dot_outline(radius), NULL));
        const uint32_t expected = hash_of(font, text, (dot_outline_layer){.font = rings});
        ck_assert_uint_ne(expected, 0);
        ck_assert_uint_eq(hash_of(font, text, (dot_outline_layer){.radius = radius}), expected);
        dot_font_free(rings);
    }
    dot_font_free(font);
}

/* Over 4,000 rings of 2 KB, and their table, are more than a font keeps. */
START_TEST(rings_past_the_bound_are_made_as_they_are_drawn) {
    enum { RADIUS = 14 };
    dot_font *font = new_grey_font();
    char text[COLUMNS * 3 + 1];
    for (uint32_t code = 0x4E00, count = 0; count < 4200;) {
        for (size_t size = 0; size < sizeof text - 1; code++) {
            dot_glyph glyph;
            if (dot_font_glyph(font, code, &glyph))
                size += dot_code_to_utf8(code, text + size);
        }
        text[sizeof text - 1] = 0;
        count += COLUMNS;
        /* Only a glyph whose bits the font has already kept gets a ring. */
        ck_assert_uint_ne(hash_of(font, text, (dot_outline_layer){0}), 0);
        ck_assert_uint_ne(hash_of(font, text, (dot_outline_layer){.radius = RADIUS}), 0);
    }
    dot_font *rings = made(dot_effect_font_new(font, dot_outline(RADIUS), NULL));
    memcpy(text + 3, "一", 3); /* whose ring is kept, among those that are not */
    ck_assert_uint_eq(hash_of(font, text, (dot_outline_layer){.radius = RADIUS}),
                      hash_of(font, text, (dot_outline_layer){.font = rings}));
    dot_font_free(rings);
    dot_font_free(font);
}

START_TEST(no_memory_for_a_ring_changes_no_pixel) {
    const dot_outline_layer outline = {.radius = 2};
    uint32_t hashes[8];
    size_t count = 0;
    for (bool failed = true; failed; count++) {
        ck_assert_uint_lt(count, sizeof hashes / sizeof *hashes);
        dot_font *font = new_grey_font();
        hash_of(font, "永A", (dot_outline_layer){0});
        fail_allocation(count);
        hashes[count] = hash_of(font, "永A", outline);
        failed = allocation_failed();
        dot_font_free(font);
    }
    ck_assert_uint_gt(count, 2);
    for (size_t i = 0; i < count; i++)
        ck_assert(hashes[i] != 0 && hashes[i] == hashes[count - 1]);
}

static dot_font *baked_for(const dot_font *source, const char *text) {
    static dot_charset chars;
    dot_charset_add_text(&chars, dot_utf8(text), DOT_CHARS_OF_TEXT, NULL);
    dot_bake_options options = dot_bake_default(DOT_BAKE_DOTF);
    options.chars = &chars;
    options.no_stand_in = true;
    size_t size;
    void *bytes = dot_font_bake(source, &options, &size, NULL);
    dot_font *baked = dot_font_load_memory(bytes, size, NULL, NULL, NULL);
    free(bytes);
    return baked;
}

/* Columns make their own rings, and these two fonts' tops do not tell how thick. */
START_TEST(a_baked_outline_font_outlines_columns_too) {
    dot_font *face = dot_font_load("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", NULL, NULL);
    dot_font *ringed = dot_effect_font_new(face, dot_outline(1), NULL);
    dot_font *letters = baked_for(face, "ace"), *rings = baked_for(ringed, "ace");
    const dot_style style = dot_style_default(letters);
    dot_block block = dot_block_at(&style, 0, 0, dot_utf8("ace"));
    block.writing = DOT_COLUMNS;
    const dot_rect plain = dot_block_bounds(&block);
    block.outline = (dot_outline_layer){.font = rings, .color = DOT_BLACK};
    ck_assert_int_eq(dot_block_bounds(&block).w, plain.w + 2);
    dot_font *made[] = {rings, letters, ringed, face};
    for (size_t i = 0; i < sizeof made / sizeof(dot_font *); i++)
        dot_font_free(made[i]);
}

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, a_baked_outline_font_outlines_columns_too);
    tcase_add_test(tests, each_radius_has_rings_of_its_own);
    tcase_add_test(tests, rings_past_the_bound_are_made_as_they_are_drawn);
    tcase_add_test(tests, no_memory_for_a_ring_changes_no_pixel);
    return "kept rings";
}
