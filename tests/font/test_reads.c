/* How often a .dotf file behind a reader is read. */
#include "support/card.h"
#include "support/font_files.h"
#include "support/sampler_font.h"
#include "support/suite.h"

#include <stdlib.h>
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

/* The sampler has kerning, records, tall glyphs, and colour glyphs that keep their colours. */
START_TEST(cached_glyphs_take_no_reads) {
    dot_bake_options options = dot_bake_default(DOT_BAKE_DOTF);
    options.compress = _i;
    size_t size = 0;
    void *bytes = dot_font_bake(&sampler_font, &options, &size, NULL);
    card sample = card_of(bytes, size);
    const dot_font *source = must_open(&sample, READ_WITH_SMALL_BUFFER);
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

static const char kerned_text[] = "AVAWAY To\tYe, \u20AC Fa\nLT. We're 1 Try: \"Avow\" fjord, Ty.";

/* In the smaller atlases, glyphs and pairs displace each other. The text has missing characters. */
START_TEST(a_cache_kerns_as_its_source_does) {
    static const dot_atlas_shape shapes[] = {{256, 128, 1, 8}, {16, 16, 1, 8}, {64, 48, 1, 8}};
    dot_font *outlines = must_load(DEJAVU_SANS, &(dot_load_options){.px = 14});
    card latin = bake_range(outlines, ' ', '~', _i % 2);
    const dot_font *fonts[] = {must_open(&latin, READ_WITH_SMALL_BUFFER), &dot_font_ascii16};
    dot_chain chain;
    dot_chain_init(&chain, fonts, 2);
    dot_atlas *atlas = dot_atlas_new(shapes[_i / 2], NULL);
    dot_cached_font cached, other;
    dot_cached_font_init(&cached, &chain.font, atlas);
    draw(expected, &chain.font, dot_utf8(kerned_text));
    for (int turn = 0; turn < 3; turn++) {
        latin.reads = 0;
        draw(actual, &cached.font, dot_utf8(kerned_text));
        ck_assert(memcmp(expected, actual, sizeof actual) == 0);
        ck_assert(turn == 0 || _i >= 2 || latin.reads == 0);
    }
    for (uint32_t first = 'A'; first <= 'z'; first++)
        for (uint32_t second = 'A'; second <= 'z'; second++)
            if (dot_font_kerning(&cached.font, first, second) !=
                dot_font_kerning(outlines, first, second))
                ck_abort_msg("%c%c", first, second);
    dot_cached_font_init(&other, &sampler_font, atlas);
    draw(expected, &sampler_font, dot_utf8(kerned_text));
    draw(actual, &other.font, dot_utf8(kerned_text));
    ck_assert(memcmp(expected, actual, sizeof actual) == 0);
    dot_atlas_free(atlas);
    free_card(&latin);
    dot_font_free(outlines);
}

/* The most reads that a glyph from `first` to `last` takes. */
static size_t most_reads(card *from, way how, uint32_t first, uint32_t last) {
    const dot_font *font = must_open(from, how);
    size_t most = 0;
    for (uint32_t code = first; code <= last; code += 3) {
        static uint8_t room[16384];
        dot_glyph glyph;
        from->reads = 0;
        if (dot_font_glyph(font, code, &glyph) &&
            dot_glyph_render(&glyph, room, dot_glyph_stride(&glyph) * glyph.height) != DOT_OK)
            ck_abort_msg("U+%04X failed", code);
        most = from->reads > most ? from->reads : most;
    }
    return most;
}

START_TEST(a_desktop_needs_no_buffer_for_all_of_gb2312) {
    card song = bake_range(&dot_font_song16, 0, 0xFFFF, _i);
    ck_assert_uint_eq(most_reads(&song, READ, 0x4E00, 0x9FA5), _i ? 2 : 1);
    ck_assert_uint_le(dot_baked_font_buffer_size(&song.baked), 5600);
    ck_assert_uint_eq(most_reads(&song, READ_WITH_BUFFER, 0x4E00, 0x9FA5), _i ? 2 : 1);
    free_card(&song);
}

START_TEST(a_large_glyph_takes_two_reads) {
    dot_font *outlines = must_load(DEJAVU_SANS, &(dot_load_options){.px = 96});
    card capitals = bake_range(outlines, 'A', 'Z', _i % 2);
    ck_assert_uint_le(most_reads(&capitals, _i < 2 ? READ : READ_WITH_BUFFER, 'A', 'Z'), 2);
    free_card(&capitals);
    dot_font_free(outlines);
}

/* Its model is shorter than most of its kind, and its tables end soon after. */
START_TEST(a_short_model_in_the_buffer_is_not_read_again) {
    dot_font *outlines = must_load(DEJAVU_SANS, &(dot_load_options){.px = 48, .mono = true});
    card digits = bake_range(outlines, '0', '9', true);
    ck_assert_uint_eq(most_reads(&digits, READ_WITH_BUFFER, '0', '9'), 2);
    free_card(&digits);
    dot_font_free(outlines);
}

START_TEST(a_buffer_of_any_size_gives_the_same_pixels_or_is_refused) {
    card song = bake_range(&dot_font_song24, 0x4E00, 0x4FFF, _i);
    const dot_text text = dot_utf8("一丁七万丈仁他作你保");
    draw(expected, &dot_font_song24, text);
    for (size_t size = 1; size < song.size * 2; size += 1 + size / 4) {
        uint8_t *buffer = malloc(size);
        const dot_font *font = must_open(&song, READ);
        const bool too_small = size < 244 && size < dot_baked_font_buffer_size(&song.baked);
        const dot_status status = dot_baked_font_set_buffer(&song.baked, buffer, size);
        ck_assert(status == DOT_OK || (too_small && status == DOT_NO_ROOM));
        ck_assert(status ||
                  dot_baked_font_set_buffer(&song.baked, buffer, size) == DOT_BAD_ARGUMENT);
        draw(actual, font, text);
        ck_assert(memcmp(expected, actual, 24 * sizeof *actual) == 0);
        ck_assert_int_eq(dot_baked_font_verify(&song.baked), DOT_OK);
        free(buffer);
    }
    free_card(&song);
}

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, cached_glyphs_take_no_reads, 0, 2);
    tcase_add_test(tests, a_cache_of_one_kilobyte_holds_five_hanzi);
    tcase_add_test(tests, a_cached_mark_keeps_its_own_place);
    tcase_add_loop_test(tests, a_cache_kerns_as_its_source_does, 0, 6);
    tcase_add_loop_test(tests, a_desktop_needs_no_buffer_for_all_of_gb2312, 0, 2);
    tcase_add_loop_test(tests, a_large_glyph_takes_two_reads, 0, 4);
    tcase_add_test(tests, a_short_model_in_the_buffer_is_not_read_again);
    tcase_add_loop_test(tests, a_buffer_of_any_size_gives_the_same_pixels_or_is_refused, 0, 2);
    return "reads";
}
