/* How often a .dotf file behind a reader is read. */
#include "support/card.h"
#include "support/sampler_font.h"
#include "support/suite.h"

#include <string.h>

enum { WIDTH = 800, HEIGHT = 400 };
static dot_color expected[HEIGHT][WIDTH], actual[HEIGHT][WIDTH];

static void draw(dot_color pixels[HEIGHT][WIDTH], const dot_font *font, dot_text text) {
    dot_surface surface;
    dot_surface_init(&surface, pixels, WIDTH, HEIGHT, sizeof *pixels, DOT_XRGB8888);
    dot_surface_clear(&surface, DOT_BLACK);
    dot_style style = dot_style_default(font);
    style.color = DOT_RGB(255, 128, 0);
    ck_assert_int_eq(dot_draw(&surface, &style, 0, 0, text).status, DOT_OK);
}

/* The sampler has records, tall glyphs, and colour glyphs that keep their colours. */
START_TEST(cached_glyphs_take_no_reads) {
    dot_bake_options options = dot_bake_default(DOT_BAKE_DOTF);
    options.compress = _i;
    options.no_kerning = true;
    size_t size = 0;
    void *bytes = dot_font_bake(&sampler_font, &options, &size, NULL);
    card sample = card_of(bytes, size);
    const dot_font *source = must_open(&sample, READ);
    dot_atlas *atlas = dot_atlas_new((dot_atlas_shape){512, 512, 1, DOT_DEPTH_COLOR}, NULL);
    dot_cached_font cached;
    dot_cached_font_init(&cached, source, atlas);
    draw(expected, source, sampler_text());
    draw(actual, &cached.font, sampler_text());
    sample.reads = 0;
    draw(actual, &cached.font, sampler_text());
    ck_assert_uint_eq(sample.reads, 0);
    ck_assert(memcmp(expected, actual, sizeof actual) == 0);
    dot_atlas_free(atlas);
    free_card(&sample);
}

START_TEST(a_cache_of_one_kilobyte_holds_five_hanzi) {
    card song = bake_range(&dot_font_song16, 0x4E00, 0x4E10, true);
    static uint8_t memory[DOT_ATLAS_BYTES(88, 16, 1, 1)];
    dot_atlas atlas;
    dot_cached_font cached;
    dot_atlas_init(&atlas, (dot_atlas_shape){88, 16, 1, 1}, memory, sizeof memory);
    dot_cached_font_init(&cached, must_open(&song, READ), &atlas);
    const dot_text text = dot_utf8("一丁七万丈");
    draw(actual, &cached.font, text);
    song.reads = 0;
    draw(actual, &cached.font, text);
    draw(expected, &dot_font_song16, text);
    ck_assert(song.reads == 0 && memcmp(expected, actual, sizeof actual) == 0);
    free_card(&song);
}

/* The mark is first rendered where layout has moved it. */
START_TEST(a_cached_mark_keeps_its_own_place) {
    card accents = bake_range(&dot_font_unifont16, 0x300, 0x301, true);
    const dot_font *fonts[] = {&dot_font_ascii16, must_open(&accents, READ)};
    dot_chain chain;
    dot_chain_init(&chain, fonts, 2);
    dot_atlas *atlas = dot_atlas_new((dot_atlas_shape){64, 64, 1, 1}, NULL);
    dot_cached_font cached;
    dot_cached_font_init(&cached, &chain.font, atlas);
    draw(actual, &cached.font, dot_utf8("x\u0301"));
    dot_glyph own, kept;
    ck_assert(dot_font_glyph(&chain.font, 0x301, &own) && atlas->added == 1);
    accents.reads = 0;
    ck_assert(dot_font_glyph(&cached.font, 0x301, &kept) && accents.reads == 0);
    ck_assert(own.left == kept.left && own.top == kept.top && own.advance == kept.advance);
    dot_atlas_free(atlas);
    free_card(&accents);
}

/* A page's number, the page, and the bitmap. */
START_TEST(without_a_buffer_any_hanzi_takes_three_reads) {
    card song = bake_range(&dot_font_song16, 0, 0xFFFF, false);
    const dot_font *font = must_open(&song, READ);
    size_t found = 0;
    for (uint32_t code = 0x4E00; code < 0x9FA6; code += 7) {
        uint8_t room[32];
        dot_glyph glyph;
        song.reads = 0;
        if (dot_font_glyph(font, code, &glyph))
            found += dot_glyph_render(&glyph, room, sizeof room) == DOT_OK;
        ck_assert_uint_le(song.reads, 3);
    }
    ck_assert_uint_gt(found, 900);
    free_card(&song);
}

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, cached_glyphs_take_no_reads, 0, 2);
    tcase_add_test(tests, a_cache_of_one_kilobyte_holds_five_hanzi);
    tcase_add_test(tests, a_cached_mark_keeps_its_own_place);
    tcase_add_test(tests, without_a_buffer_any_hanzi_takes_three_reads);
    return "reads";
}
