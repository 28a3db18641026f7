/* The text rules, in every way of drawing: what is pasted looks like what it means. */
#include "support/random_block.h"
#include "support/soft_gpu.h"
#include "support/suite.h"

#include <dotblit/io.h>
#include <stdlib.h>
#include <string.h>

#define INK DOT_RGB(255, 255, 0)
#define PAPER DOT_RGB(0, 0, 128)

typedef enum drawing_way { BY_DRAW, BY_BLOCK, BY_LABEL, BY_QUADS, WAY_COUNT } drawing_way;

static void draw_by_quads(const dot_surface *canvas, const dot_style *style, dot_text text) {
    soft_gpu *gpu = soft_gpu_new(DOT_RGBA32, (dot_atlas_shape){128, 128, 1, DOT_DEPTH_COLOR}, 50);
    soft_gpu_clear(gpu, (dot_size){canvas->width, canvas->height}, PAPER);
    gpu->quads.clip = canvas->clip;
    dot_quads_draw(&gpu->quads, style, 2, 2, text);
    ck_assert_int_eq(dot_quads_flush(&gpu->quads), DOT_OK);
    for (int32_t y = 0; y < canvas->height; y++)
        for (int32_t x = 0; x < canvas->width; x++)
            dot_surface_fill(canvas, (dot_rect){x, y, 1, 1},
                             gpu->pixels[y * SOFT_GPU_WIDTH + x] | DOT_BLACK);
    soft_gpu_free(gpu);
}

/* Its own background is opaque, so that cells are painted with theirs. */
static dot_surface *drawn(drawing_way way, const dot_font *font, const char *string) {
    dot_surface *canvas = dot_surface_new(96, 60, DOT_XRGB8888, NULL);
    const dot_style style = {font, INK, PAPER, DOT_ONE, DOT_ONE};
    const dot_block block = dot_block_at(&style, 2, 2, dot_utf8(string));
    dot_label label;
    dot_surface_clear(canvas, PAPER);
    if (way == BY_DRAW)
        dot_draw(canvas, &style, 2, 2, block.text);
    else if (way == BY_BLOCK)
        dot_draw_block(canvas, &block);
    else if (way == BY_QUADS)
        draw_by_quads(canvas, &style, block.text);
    else if (dot_label_init(&label, &block, NULL, 0, NULL, 0) == DOT_OK)
        dot_label_draw(canvas, &label);
    return canvas;
}

static void assert_looks_like(drawing_way way, const dot_font *font, const char *text,
                              const char *plain) {
    dot_surface *actual = drawn(way, font, text), *expected = drawn(BY_DRAW, font, plain);
    assert_same_canvas(actual, expected, (int)way);
    dot_surface_free(actual);
    dot_surface_free(expected);
}

static dot_extent measured(const dot_font *font, const char *text) {
    const dot_style style = dot_style_default(font);
    return dot_measure(&style, dot_utf8(text));
}

/* A font of 8x16 cells in which each code of a string is one dot, in the row of its place there. */
typedef struct dot_per_code {
    dot_font font;
    const char *codes;
} dot_per_code;

static void find_dots(const dot_font *font, dot_lookup *lookup) {
    static const uint8_t rows[31] = {[15] = 0x10};
    for (dot_slots rest = lookup->wanted; rest; rest &= rest - 1) {
        const size_t slot = dot_first_slot(rest);
        dot_text codes = dot_utf8(((const dot_per_code *)font)->codes);
        uint32_t code;
        for (uint32_t place = 0; dot_text_next(&codes, &code); place++) {
            if (code != lookup->codes[slot])
                continue;
            lookup->glyphs[slot] = (dot_glyph){rows + 15 - place, font, place, 0, -14, 8, 16, 8, 1};
            lookup->wanted ^= (dot_slots)1 << slot;
        }
    }
}

static dot_per_code dots_for(const char *codes) {
    return (dot_per_code){{.metrics = {16, 14, -14, 2, 8, 1, false, true}, .find = find_dots},
                          codes};
}

static bool is_ink(const dot_surface *canvas, int32_t x, int32_t y) {
    return dot_surface_pixel(canvas, x + 2, y + 2) == INK;
}

START_TEST(pasted_text_looks_like_what_it_means) {
    static const char *const pairs[][2] = {{"★\uFE0F好\u200Bo\u2060k\u200E", "★好ok"},
                                           {"light\u00ADhouse", "lighthouse"},
                                           {"a\u00A0b", "a b"},
                                           {"a\u2028b", "a b"},
                                           {"cafe\u0301 か\u3099", "caf\u00E9 \u304C"},
                                           {"あ\u301Cい", "あ\uFF5Eい"}};
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) {
        assert_looks_like(_i, &dot_font_song16, pairs[i][0], pairs[i][1]);
        ck_assert_uint_eq(measured(&dot_font_song16, pairs[i][0]).missing, 0);
    }
    const dot_per_code font = dots_for("a\u00AD\u200B\uD55C");
    assert_looks_like(_i, &font.font, "a\u00AD\u200Ba", "aa");
    assert_looks_like(_i, &font.font, "\u1112\u1161\u11AB", "\uD55C");
}

START_TEST(a_mark_lies_over_its_cell_and_erases_nothing) {
    const dot_per_code font = dots_for("e\u0301b");
    dot_surface *canvas = drawn(_i, &font.font, "e\u0301b");
    ck_assert(is_ink(canvas, 3, 0) && is_ink(canvas, 3, 1) && is_ink(canvas, 11, 2));
    dot_surface_free(canvas);
    assert_looks_like(_i, &font.font, "\u00E9b", "e\u0301b");
}

static dot_placed placed_at(const dot_block *block, size_t index) {
    dot_placed placed;
    ck_assert(dot_block_locate(block, index, &placed));
    return placed;
}

/* DejaVu draws these marks for a letter twice as wide. */
START_TEST(vowels_stay_with_a_narrow_letter) {
    dot_font *font = dot_font_load("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
                                   &(dot_load_options){.px = 48}, NULL);
    const dot_style style = dot_style_default(font);
    static const char *const vowelled[] = {"\u05D5\u05B0", "\u05E0\u05B7", "\u0627\u064E"};
    for (size_t i = 0; i < sizeof vowelled / sizeof *vowelled; i++) {
        const dot_block block = dot_block_at(&style, 0, 0, dot_utf8(vowelled[i]));
        const dot_rect letter = placed_at(&block, 0).cell, vowel = placed_at(&block, 1).ink;
        ck_assert_int_le(abs(2 * vowel.x + vowel.w - 2 * letter.x - letter.w), 2);
    }
    const dot_block shuruk = dot_block_at(&style, 0, 0, dot_utf8("\u05D5\u05BC"));
    const dot_rect dagesh = placed_at(&shuruk, 1).ink;
    ck_assert_int_le(dagesh.x + dagesh.w, placed_at(&shuruk, 0).ink.x);
    dot_font_free(font);
}

START_TEST(a_line_holds_a_taller_fallback_glyph) {
    const dot_font *const links[] = {&dot_font_ascii16, &dot_font_song24};
    dot_chain chain;
    dot_chain_init(&chain, links, 2);
    dot_surface *actual = drawn(_i, &chain.font, "国\n国"),
                *expected = drawn(BY_DRAW, links[1], "国\n国");
    assert_same_canvas(actual, expected, _i);
    dot_surface_free(actual);
    dot_surface_free(expected);
    ck_assert_int_eq(measured(&chain.font, "a\n国a\nb").height, 16 + 24 + 16);
}

static void find_emoji(const dot_font *font, dot_lookup *lookup) {
    static const uint8_t red[] = {0, 0, 255, 255}, white[] = {255, 255, 255, 255};
    for (; lookup->wanted; lookup->wanted &= lookup->wanted - 1) {
        const size_t slot = dot_first_slot(lookup->wanted);
        const bool own = lookup->codes[slot] > 0xFFFF;
        lookup->glyphs[slot] =
            (dot_glyph){own ? red : white, font, own, 0, -1, 1, 1, 1, DOT_DEPTH_COLOR};
        lookup->own_colors |= (dot_slots)own << slot;
    }
}

START_TEST(emoji_keep_their_colours_beside_glyphs_that_do_not) {
    const dot_font font = {.metrics = {1, 1, -1, 0, 1, DOT_DEPTH_COLOR, false, false},
                           .find = find_emoji};
    dot_surface *canvas = drawn(_i, &font, "a🙂a");
    ck_assert(is_ink(canvas, 0, 0) && is_ink(canvas, 2, 0));
    ck_assert_uint_eq(dot_surface_pixel(canvas, 3, 2), DOT_RGB(255, 0, 0));
    dot_surface_free(canvas);
}

START_TEST(missing_spaces_and_wide_characters_have_fitting_widths) {
    const dot_per_code bare = dots_for("a");
    ck_assert_int_eq(measured(&dot_font_ascii16, "9:41\u202FPM").width, 6 * 8 + 3);
    ck_assert_uint_eq(measured(&dot_font_ascii16, "9:41\u202FPM\u3000").missing, 0);
    ck_assert_int_eq(measured(&dot_font_ascii16, "한").width, 16);
    ck_assert_int_eq(measured(&dot_font_ascii16, "한").ink.x, 4);
    ck_assert_int_eq(measured(&bare.font, "한").ink.w, 16);
    ck_assert_int_eq(measured(&bare.font, "z").ink.w, 8);
}

START_TEST(reveal_shows_a_mark_with_its_base) {
    const dot_per_code font = dots_for("b\u0301");
    const dot_style style = dot_style_default(&font.font);
    dot_block block = dot_block_at(&style, 2, 2, dot_utf8("b\u0301b"));
    block.style.color = INK;
    block.reveal = 1;
    dot_surface *canvas = dot_surface_new(20, 20, DOT_XRGB8888, NULL);
    dot_draw_block(canvas, &block);
    ck_assert(is_ink(canvas, 3, 0) && is_ink(canvas, 3, 1) && !is_ink(canvas, 11, 0));
    dot_surface_free(canvas);
}

/* Runs end every few characters, or every 64. */
START_TEST(a_cluster_is_the_same_wherever_a_run_ends) {
    const dot_per_code whole = dots_for("a\u1EC7"), parts = dots_for("ae\u0323\u0302");
    char text[200];
    for (int32_t before = 0; before < 140; before++) {
        stpcpy((char *)memset(text, 'a', before) + before, _i ? "\u1EC7a" : "e\u0302\u0323a");
        const dot_extent extent = measured(_i ? &parts.font : &whole.font, text);
        ck_assert_msg(extent.width == (before + 2) * 8 && !extent.missing, "after %d", before);
    }
}

START_TEST(a_soft_hyphen_shows_only_at_a_break_and_only_if_it_fits) {
    const dot_style style = dot_style_default(&dot_font_song16);
    dot_block block = dot_block_in(&style, (dot_rect){0, 0, 56, 99}, dot_utf8("a light\u00ADer"));
    dot_line lines[3];
    ck_assert_uint_eq(dot_block_lines(&block, lines, 3), 2);
    ck_assert(lines[0].advance.w == 8 && lines[1].advance.w == 56);
    block.rect.w = 64;
    ck_assert_uint_eq(dot_block_lines(&block, lines, 3), 2);
    ck_assert(lines[0].advance.w == 64 && lines[1].advance.w == 16);
}

static void note_need(void *context, uint32_t code, bool missing) {
    char *end = strchr(context, '\0');
    if (missing)
        *end++ = '!';
    end[dot_code_to_utf8(code, end)] = '\0';
}

START_TEST(a_text_needs_what_it_shows) {
    const dot_per_code font = dots_for(" -ae\u00E9\uFF5E");
    char needs[64] = "";
    const dot_text text = dot_utf8("e\u0301\u200B\u301C\na\u00AD\u00A0\u202Fz");
    ck_assert_int_eq(dot_text_needs(&font.font, text, note_need, needs), DOT_OK);
    ck_assert_str_eq(needs, "\u00E9\uFF5Ea- !z");
    ck_assert_int_eq(dot_text_needs(&font.font, dot_utf8("\xFF"), note_need, needs), DOT_BAD_TEXT);
    ck_assert_int_eq(dot_text_needs(&font.font, text, NULL, NULL), DOT_BAD_ARGUMENT);
}

START_TEST(the_hollow_box_takes_an_outline) {
    const dot_per_code font = dots_for("a");
    dot_font *rings = dot_effect_font_new(&font.font, dot_outline(1), NULL);
    const dot_style style = dot_style_default(&font.font);
    dot_block block = dot_block_at(&style, 4, 4, dot_utf8("z"));
    block.outline = (dot_outline_layer){_i ? rings : NULL, INK, _i ? 0 : 1};
    dot_surface *canvas = dot_surface_new(20, 24, DOT_XRGB8888, NULL);
    dot_draw_block(canvas, &block);
    ck_assert(is_ink(canvas, 1, 1) && is_ink(canvas, 3, 3) && !is_ink(canvas, 2, 2));
    dot_surface_free(canvas);
    dot_font_free(rings);
}

/* In more than linear time, this would not end. */
START_TEST(a_million_marks_stay_with_their_base) {
    enum { MARKS = 1000000 };
    char *text = malloc(2 * MARKS + 2);
    text[0] = text[2 * MARKS + 1] = 'b';
    for (size_t i = 0; i < MARKS; i++)
        memcpy(text + 1 + 2 * i, (const uint8_t[]){0xCC, 0x81}, 2);
    const dot_per_code font = dots_for("b\u0301");
    const dot_style style = dot_style_default(&font.font);
    const dot_block block = dot_block_in(&style, (dot_rect){0, 0, 4, 99},
                                         dot_text_of(text, 2 * MARKS + 2, &dot_encoding_utf8));
    const dot_block_extent extent = dot_measure_block(&block);
    ck_assert(extent.lines == 2 && extent.advance.w == 8 && extent.characters == MARKS + 2);
    free(text);
}

static void find_a_for_all(const dot_font *font, dot_lookup *lookup) {
    (void)font;
    for (; lookup->wanted; lookup->wanted &= lookup->wanted - 1)
        dot_font_glyph(&dot_font_ascii16, 'a', &lookup->glyphs[dot_first_slot(lookup->wanted)]);
}

START_TEST(bad_bytes_are_reported_by_a_font_that_has_every_code) {
    const dot_font font = {.metrics = dot_font_ascii16.metrics, .find = find_a_for_all};
    const dot_style style = dot_style_default(&font);
    const dot_span span = {.offset = 1, .size = 1, .color = INK};
    dot_block block = dot_block_at(&style, 0, 0,
                                   dot_utf8("a\xF0"
                                            "bcd"));
    block.spans = &span;
    block.span_count = 1;
    const dot_block_extent extent = dot_measure_block(&block);
    ck_assert(extent.status == DOT_BAD_TEXT && extent.missing == 1 && extent.advance.w == 40);
}

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, pasted_text_looks_like_what_it_means, 0, WAY_COUNT);
    tcase_add_loop_test(tests, a_mark_lies_over_its_cell_and_erases_nothing, 0, WAY_COUNT);
    tcase_add_test(tests, vowels_stay_with_a_narrow_letter);
    tcase_add_loop_test(tests, a_line_holds_a_taller_fallback_glyph, 0, WAY_COUNT);
    tcase_add_loop_test(tests, emoji_keep_their_colours_beside_glyphs_that_do_not, 0, WAY_COUNT);
    tcase_add_test(tests, missing_spaces_and_wide_characters_have_fitting_widths);
    tcase_add_loop_test(tests, a_cluster_is_the_same_wherever_a_run_ends, 0, 2);
    tcase_add_test(tests, a_soft_hyphen_shows_only_at_a_break_and_only_if_it_fits);
    tcase_add_test(tests, reveal_shows_a_mark_with_its_base);
    tcase_add_test(tests, a_text_needs_what_it_shows);
    tcase_add_loop_test(tests, the_hollow_box_takes_an_outline, 0, 2);
    tcase_add_test(tests, a_million_marks_stay_with_their_base);
    tcase_add_test(tests, bad_bytes_are_reported_by_a_font_that_has_every_code);
    return "real text";
}
