/* What trips text renderers, through dot_draw and dot_measure. */
#include "support/suite.h"

#include <dotblit/io.h>
#include <string.h>

enum { WIDTH = 48, HEIGHT = 24 };
static uint8_t pixels[HEIGHT][WIDTH];

/* A font of 6x8 cells. The glyph in slot i has i + 1 solid rows. */
static const dot_font *font_of(const uint32_t *codes, size_t count) {
    static uint8_t cells[8][8];
    static dot_raw_font raw;
    for (size_t i = 0; i < 8; i++)
        memset(cells[i], 0xFF, i + 1);
    const dot_raw_layout layout = {
        .width = 6, .height = 8, .order = &dot_order_list, .codes = codes, .code_count = count};
    ck_assert(!dot_raw_font_init(&raw, &layout, cells, sizeof cells));
    return &raw.font;
}

static dot_result draw(const dot_style *style, int32_t x, int32_t y, const char *text) {
    dot_surface surface;
    dot_surface_init(&surface, memset(pixels, 0, sizeof pixels), WIDTH, HEIGHT, WIDTH, DOT_GREY8);
    return dot_draw(&surface, style, x, y, dot_utf8(text));
}

static int lit_in(dot_rect area) {
    int count = 0;
    for (int32_t y = area.y; y < area.y + area.h; y++)
        for (int32_t x = area.x; x < area.x + area.w; x++)
            count += pixels[y][x] != 0;
    return count;
}

START_TEST(missing_characters_keep_their_cells_and_are_counted) {
    const dot_style style = dot_style_default(font_of((const uint32_t[]){'a', 'b', '?'}, 3));
    const dot_result result = draw(&style, 0, 0, "xa啊b😀");
    ck_assert(result.status == DOT_OK && result.missing == 3 && result.pen.x == 5 * 6);
    const int rows[] = {3, 1, 3, 2, 3};
    for (int32_t i = 0; i < 5; i++)
        ck_assert_int_eq(lit_in((dot_rect){i * 6, 0, 6, 8}), rows[i] * 6);
}

/* Each round, the font lacks the stand-in that the round before chose. */
START_TEST(stand_ins_are_chosen_in_order) {
    static const uint32_t codes[] = {'a', '?', 0xFFFD, DOT_CODE_FALLBACK};
    const int count = 4 - _i;
    const dot_style style = dot_style_default(font_of(codes, count));
    const dot_result result = draw(&style, 0, 0, "x");
    ck_assert_uint_eq(result.missing, 1);
    const int hollow_box = 4 * 8 - 2 * 6;
    ck_assert_int_eq(result.pen.x, count > 1 ? 6 : 4);
    ck_assert_int_eq(lit_in((dot_rect){0, 0, WIDTH, HEIGHT}), count > 1 ? count * 6 : hollow_box);
}

START_TEST(a_missing_space_only_advances) {
    const dot_style style = dot_style_default(font_of((const uint32_t[]){'?'}, 1));
    const dot_result result = draw(&style, 0, 0, "  ");
    ck_assert(result.missing == 0 && result.pen.x == 8 && dot_rect_is_empty(result.changed));
}

START_TEST(any_line_end_will_do_and_a_bom_is_skipped) {
    const dot_style style = dot_style_default(font_of((const uint32_t[]){'a', 'b'}, 2));
    uint8_t expected[HEIGHT][WIDTH];
    draw(&style, 0, -8, "b\na\nb\nab");
    memcpy(expected, pixels, sizeof pixels);
    ck_assert_int_eq(lit_in((dot_rect){0, 16, WIDTH, 8}), 3 * 6);
    const char *const texts[] = {"b\r\na\r\nb\r\nab", "b\ra\rb\rab", "\uFEFFb\na\rb\r\nab"};
    for (size_t i = 0; i < 3; i++) {
        draw(&style, 0, -8, texts[i]);
        ck_assert_mem_eq(pixels, expected, sizeof pixels);
        ck_assert_uint_eq(dot_measure(&style, dot_utf8(texts[i])).missing, 0);
    }
}

START_TEST(a_6x8_glyph_at_one_and_a_half_is_9x12) {
    dot_style style = dot_style_default(font_of((const uint32_t[]){1, 2, 3, 4, 5, 6, 7, 'a'}, 8));
    style.scale_x = style.scale_y = DOT_ONE * 3 / 2;
    const dot_rect changed = draw(&style, 3, 5, "a").changed, cell = {3, 5, 9, 12};
    ck_assert_mem_eq(&changed, &cell, sizeof cell);
    ck_assert(lit_in(cell) == 9 * 12 && lit_in((dot_rect){0, 0, WIDTH, HEIGHT}) == 9 * 12);
    const dot_extent extent = dot_measure(&style, dot_utf8("a"));
    ck_assert(extent.width == 9 && extent.height == 12);
}

START_TEST(a_negative_position_crops) {
    dot_style style = dot_style_default(&dot_font_song16);
    style.scale_x = style.scale_y = DOT_ONE + _i * DOT_ONE / 4;
    uint8_t whole[HEIGHT][WIDTH];
    draw(&style, 0, 0, "啊g");
    memcpy(whole, pixels, sizeof pixels);
    for (int32_t by = 1; by < 14; by++) {
        ck_assert(!dot_rect_is_empty(draw(&style, -by, -by, "啊g").changed));
        for (int32_t y = by; y < HEIGHT; y++)
            ck_assert_mem_eq(pixels[y - by], whole[y] + by, WIDTH - by);
    }
}

START_TEST(a_marquee_renders_only_what_shows) {
    enum { LENGTH = 100000 };
    static char text[LENGTH + 1];
    static uint8_t memory[DOT_EFFECT_BYTES(9, 16, 1)];
    for (size_t i = 0; i < LENGTH; i++)
        text[i] = (char)('!' + i % 90);
    dot_effect_font bold;
    ck_assert(!dot_effect_font_init(&bold, &dot_font_ascii16, dot_bold(1), memory, sizeof memory));
    dot_atlas *atlas = dot_atlas_new((dot_atlas_shape){256, 256, 1, 1}, NULL);
    dot_font *cached = dot_cached_font_new(&bold.font, atlas, NULL);
    const dot_style style = dot_style_default(cached);
    ck_assert_int_eq(draw(&style, -9 * (LENGTH / 2), 0, text).status, DOT_OK);
    ck_assert_uint_eq(atlas->added, WIDTH / 9 + 1);
    dot_font_free(cached);
    dot_atlas_free(atlas);
}

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, missing_characters_keep_their_cells_and_are_counted);
    tcase_add_loop_test(tests, stand_ins_are_chosen_in_order, 0, 4);
    tcase_add_test(tests, a_missing_space_only_advances);
    tcase_add_test(tests, any_line_end_will_do_and_a_bom_is_skipped);
    tcase_add_test(tests, a_6x8_glyph_at_one_and_a_half_is_9x12);
    tcase_add_loop_test(tests, a_negative_position_crops, 0, 3);
    tcase_add_test(tests, a_marquee_renders_only_what_shows);
    return "known cases";
}
