/* .dotf files in memory and behind a reader: sound, damaged, and frozen. */
#include "support/card.h"
#include "support/computed_font.h"
#include "support/suite.h"

#include <dotblit/io.h>
#include <stdlib.h>
#include <string.h>

#define SAMPLE "tests/font/sample.dotf"
#define CHECKED_FROM 16 /* bytes before it are outside the checksum */

/* The same file, baked to C by the build. */
extern const dot_font sample_font;

static dot_status open_reader(dot_baked_font *font, card *from) {
    return dot_baked_font_init_reader(font, &(dot_reader){from, read_card, from->size});
}

/* In a block of its exact size, so that the sanitizer sees any read past it. */
static card read_sample(void) {
    card sample = {0};
    sample.bytes = dot_file_read(SAMPLE, SIZE_MAX, &sample.size, NULL);
    ck_assert_ptr_nonnull(sample.bytes);
    sample.bytes = realloc(sample.bytes, sample.size);
    return sample;
}

static void assert_same_font(const dot_font *expected, const dot_font *actual) {
    assert_same_glyphs(expected, actual, 0, 0x7E, true);
    assert_same_glyphs(expected, actual, 0xA0, COMPUTED_CHAIN_END, true);
    assert_same_drawing(expected, actual, 0x20, 0x7E);
    assert_same_drawing(expected, actual, 0xA0, COMPUTED_CHAIN_END);
}

START_TEST(any_chain_bakes_to_the_same_glyphs_at_any_alignment) {
    rng random = {_i};
    computed_chain chain;
    const dot_font *source = computed_chain_open(&chain, &random);
    card baked = bake_range(source, 0, COMPUTED_CHAIN_END, false);
    uint8_t *moved = malloc(baked.size + _i % 4);
    dot_baked_font font;
    ck_assert_int_eq(
        dot_baked_font_init(&font, memcpy(moved + _i % 4, baked.bytes, baked.size), baked.size),
        DOT_OK);
    ck_assert_int_eq(dot_baked_font_verify(&font), DOT_OK);
    assert_same_font(source, &font.font);

    card again = bake_range(source, 0, COMPUTED_CHAIN_END, false);
    ck_assert(again.size == baked.size && memcmp(again.bytes, baked.bytes, baked.size) == 0);

    ck_assert_int_eq(open_reader(&font, &baked), DOT_OK);
    ck_assert_int_eq(dot_baked_font_verify(&font), DOT_OK);
    assert_same_font(source, &font.font);
    free(again.bytes);
    free(moved);
    free(baked.bytes);
}

START_TEST(every_plane_and_more_than_65535_glyphs_are_found) {
    computed_font source = {
        .ranges = {{0x100, 0x14000, 1}, {0x20000, 0x2FFFF, 9}, {0xE0000, 0x10FFFF, 500}},
        .depth = 1,
        .fallback = true};
    size_t size;
    void *bytes = dot_font_bake(computed_font_open(&source), NULL, &size, NULL);
    dot_baked_font font;
    ck_assert_int_eq(dot_baked_font_init(&font, bytes, size), DOT_OK);
    ck_assert(font.count > 65535 && font.font.metrics.cells);
    assert_same_glyphs(&source.font, &font.font, 0, DOT_CODE_INVALID, false);
    dot_glyph glyph;
    ck_assert(!dot_font_glyph(&font.font, UINT32_MAX, &glyph));
    free(bytes);
}

START_TEST(only_the_wanted_slots_are_filled) {
    rng random = {_i};
    static const uint32_t pool[] = {'a', 'Z', 0x4E2D, 0x6587, 0x4E02, 0xE9, 0x2500, 0x1F600};
    enum { SLOTS = sizeof(dot_slots) * 8 };
    uint32_t codes[SLOTS];
    dot_glyph glyphs[SLOTS] = {0};
    dot_slots wanted = 0;
    for (size_t i = 0; i < SLOTS; i++) {
        codes[i] = pool[random_in(&random, 0, 7)];
        wanted |= (dot_slots)(_i == 0 || !one_in(&random, 3)) << i;
    }
    dot_lookup lookup = {.codes = codes, .glyphs = glyphs, .wanted = wanted};
    dot_font_song16.find(&dot_font_song16, &lookup);
    for (size_t i = 0; i < SLOTS; i++) {
        dot_glyph alone = {0};
        const bool found = wanted >> i & 1 && dot_font_glyph(&dot_font_song16, codes[i], &alone);
        ck_assert_ptr_eq(glyphs[i].bits, alone.bits);
        ck_assert_int_eq(lookup.wanted >> i & 1, wanted >> i & 1 && !found);
    }
}

/* These numbers, like the file, never change. */
static void assert_is_the_sample(const dot_font *font) {
    static uint32_t pixels[16][800];
    uint32_t sum = 0;
    dot_surface surface;
    dot_surface_init(&surface, pixels, 800, 16, sizeof *pixels, DOT_XRGB8888);
    memset(pixels, 0, sizeof pixels);
    const dot_style style = dot_style_default(font);
    dot_point pen = {0, 2};
    for (uint32_t code = 0x20; code < 0x21000; code++) {
        char bytes[DOT_UTF8_MAX];
        dot_glyph glyph;
        if (!dot_font_glyph(font, code, &glyph) && code != 0x20FFF)
            continue;
        const dot_text text = dot_text_of(bytes, dot_code_to_utf8(code, bytes), &dot_encoding_utf8);
        pen = dot_draw(&surface, &style, pen.x, pen.y, text).pen;
        for (uint32_t next = 'A'; next <= 'Z'; next++)
            sum = sum * 31 + (uint32_t)dot_font_kerning(font, code, next);
    }
    ck_assert_int_eq(dot_measure(&style, dot_cp437("\x80\x81\x82\xE1\xF8")).width, 27);
    ck_assert_int_eq(pen.x, 738);
    ck_assert_uint_eq(sum, 0x0968D919);
    ck_assert_uint_eq(dot_surface_hash(&surface), 0x46B7FC64);
}

START_TEST(the_frozen_sample_opens) {
    card sample = read_sample();
    dot_baked_font font;
    ck_assert_int_eq(dot_baked_font_init(&font, sample.bytes, sample.size), DOT_OK);
    assert_is_the_sample(&font.font);
    ck_assert_int_eq(open_reader(&font, &sample), DOT_OK);
    assert_is_the_sample(&font.font);
    assert_is_the_sample(&sample_font);
    free(sample.bytes);
}

START_TEST(a_file_cut_short_or_of_a_later_version_is_refused) {
    card sample = read_sample();
    dot_baked_font font;
    for (card cut = sample; cut.size-- > 0;)
        if (dot_baked_font_init(&font, cut.bytes, cut.size) != DOT_BAD_FONT ||
            open_reader(&font, &cut) != DOT_BAD_FONT)
            ck_abort_msg("%zu bytes were taken for a font", cut.size);
    dot_glyph glyph;
    ck_assert(!dot_font_glyph(&font.font, 'A', &glyph));
    sample.bytes[4] = 3;
    ck_assert_int_eq(dot_baked_font_init(&font, sample.bytes, sample.size), DOT_NEWER_FONT);
    ck_assert_int_eq(dot_baked_font_init(&font, NULL, 100), DOT_BAD_ARGUMENT);
    ck_assert_int_eq(dot_baked_font_init_reader(&font, NULL), DOT_BAD_ARGUMENT);
    free(sample.bytes);
}

/* Every glyph that a font gives keeps the promises of its metrics, and lies in the file. */
static bool keeps_its_promises(const dot_font *font, const card *file, dot_text text) {
    static uint8_t room[DOT_MAX_GLYPH_SIZE * 64];
    const dot_font_metrics *metrics = &font->metrics;
    dot_glyph glyph;
    for (uint32_t code, previous = 0; dot_text_next(&text, &code); previous = code) {
        dot_font_kerning(font, previous, code);
        if (!dot_font_glyph(font, code, &glyph) || !glyph.width || !glyph.height)
            continue;
        const size_t size = dot_glyph_stride(&glyph) * glyph.height;
        if (glyph.width > metrics->max_width || glyph.depth > metrics->max_depth ||
            glyph.top < metrics->top || glyph.top + glyph.height > metrics->bottom ||
            (glyph.bits && glyph.bits + size > file->bytes + file->size) ||
            dot_glyph_render(&glyph, room, sizeof room) != DOT_OK)
            return false;
    }
    return true;
}

START_TEST(any_damaged_byte_is_refused_or_harmless_and_fails_the_checksum) {
    card sample = read_sample();
    dot_baked_font font;
    char bytes[2000];
    dot_text text = dot_text_of(bytes, 0, &dot_encoding_utf8);
    dot_glyph glyph;
    for (uint32_t code = 0x20; code < 0x21000; code++)
        if (dot_font_glyph(&sample_font, code, &glyph))
            text.size += dot_code_to_utf8(code, bytes + text.size);
    rng random = {_i};
    for (size_t at = 0; at < sample.size; at++) {
        const uint8_t change = _i ? 1 << random_in(&random, 0, 7) : 0xFF;
        sample.bytes[at] ^= change;
        for (int streamed = 0; streamed < 2; streamed++)
            if ((streamed ? open_reader(&font, &sample)
                          : dot_baked_font_init(&font, sample.bytes, sample.size)) == DOT_OK &&
                (!keeps_its_promises(&font.font, &sample, text) ||
                 (at >= CHECKED_FROM && dot_baked_font_verify(&font) != DOT_BAD_FONT)))
                ck_abort_msg("damage at byte %zu got through", at);
        sample.bytes[at] ^= change;
    }
    free(sample.bytes);
}

START_TEST(every_failed_read_is_reported) {
    card sample = read_sample();
    static uint16_t pixels[20][200];
    dot_surface surface;
    dot_surface_init(&surface, pixels, 200, 20, sizeof *pixels, DOT_RGB565);
    for (sample.failing_read = 1;; sample.failing_read++) {
        sample.reads = 0;
        dot_baked_font font;
        const dot_style style = dot_style_default(&font.font);
        dot_status status = open_reader(&font, &sample);
        if (status == DOT_OK)
            status = dot_draw(&surface, &style, 0, 0, dot_utf8("ABCDEF\u00C7")).status;
        if (sample.reads < sample.failing_read)
            break;
        ck_assert_int_eq(status, DOT_READ_FAILED);
    }
    ck_assert_uint_gt(sample.failing_read, 12);
    free(sample.bytes);
}

START_TEST(a_reader_renders_as_many_rows_as_the_room_holds) {
    card baked = bake_range(&dot_font_ascii24, 0, 0x7E, false);
    dot_baked_font font;
    dot_glyph whole;
    dot_glyph glyph;
    uint8_t room[11];
    ck_assert_int_eq(open_reader(&font, &baked), DOT_OK);
    ck_assert(dot_font_glyph(&dot_font_ascii24, 'g', &whole));
    for (uint16_t row = 0; row < 24; row += 5) {
        ck_assert(dot_font_glyph(&font.font, 'g', &glyph) && !glyph.bits);
        const dot_render request = {.room = room, .room_size = sizeof room, .first_row = row};
        ck_assert_int_eq(font.font.render(&font.font, &glyph, &request), DOT_OK);
        ck_assert_int_eq(glyph.height, row < 20 ? 5 : 4);
        ck_assert_mem_eq(glyph.bits, whole.bits + row * 2, glyph.height * 2);
    }
    ck_assert(dot_font_glyph(&font.font, 'g', &glyph));
    ck_assert_int_eq(dot_glyph_render(&glyph, room, 1), DOT_NO_ROOM);
    free(baked.bytes);
}

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, any_chain_bakes_to_the_same_glyphs_at_any_alignment, 0, 24);
    tcase_add_test(tests, every_plane_and_more_than_65535_glyphs_are_found);
    tcase_add_loop_test(tests, only_the_wanted_slots_are_filled, 0, 8);
    tcase_add_test(tests, the_frozen_sample_opens);
    tcase_add_test(tests, a_file_cut_short_or_of_a_later_version_is_refused);
    tcase_add_loop_test(tests, any_damaged_byte_is_refused_or_harmless_and_fails_the_checksum, 0,
                        2);
    tcase_add_test(tests, every_failed_read_is_reported);
    tcase_add_test(tests, a_reader_renders_as_many_rows_as_the_room_holds);
    return "baked fonts";
}
