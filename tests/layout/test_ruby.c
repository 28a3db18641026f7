/* Ruby, in cases that random blocks do not reach: long lines and bases, other scripts and faults.
 */
#include "support/suite.h"

#include <dotblit/io.h>
#include <string.h>

static dot_ruby ruby;

static dot_block glossed(const char *text, int32_t width, const dot_reading *readings,
                         size_t count) {
    const dot_style style = dot_style_default(&dot_font_unifont16);
    dot_block block = dot_block_in(&style, (dot_rect){0, 0, width, 64}, dot_utf8(text));
    ck_assert_int_eq(dot_ruby_init(&ruby, NULL, readings, count), DOT_OK);
    block.ruby = &ruby;
    return block;
}

static uint32_t hash_of(const dot_block *block) {
    dot_surface *canvas = dot_surface_new(block->rect.w, block->rect.h, DOT_XRGB8888, NULL);
    ck_assert_int_eq(dot_draw_block(canvas, block).status, DOT_OK);
    const uint32_t hash = dot_surface_hash(canvas);
    dot_surface_free(canvas);
    return hash;
}

/* The block looks like these lines of plain text, each set from the left. */
static void assert_looks_like(const dot_block *block, const char *lines) {
    dot_block plain = dot_block_in(&block->style, block->rect, dot_utf8(lines));
    plain.wrap = DOT_WRAP_NONE;
    plain.direction = DOT_DIRECTION_AS_GIVEN;
    ck_assert_msg(hash_of(block) == hash_of(&plain), "not like %s", lines);
}

START_TEST(a_reading_is_centred_and_its_base_spread) {
    const dot_reading readings[] = {{0, 6, dot_utf8("とうきょ")}, {9, 6, dot_utf8("い")}};
    const dot_block block = glossed("東京へ行く", 200, readings, 2);
    assert_looks_like(&block, "とうきょ   い\n 東  京 へ行く");
}

START_TEST(a_base_moves_whole_and_may_stick_out) {
    const dot_reading reading = {3, 9, dot_utf8("あ")};
    dot_block block = glossed("一二三四五", 48, &reading, 1);
    dot_line lines[3];
    for (; block.rect.w >= 16; block.rect.w -= 16) {
        ck_assert_uint_eq(dot_block_lines(&block, lines, 3), 3);
        ck_assert(lines[0].advance.h == 16 && lines[1].advance.h == 32 && lines[2].advance.h == 16);
        ck_assert(lines[1].count == 3 && lines[1].advance.w == 48);
    }
}

START_TEST(a_reading_shows_with_the_last_of_its_base) {
    const dot_reading reading = {0, 6, dot_utf8("あい")};
    dot_block block = glossed("一二三", 99, &reading, 1);
    block.reveal = 1;
    assert_looks_like(&block, "\n一");
    block.reveal = 2;
    assert_looks_like(&block, "あい\n一二");
    block.password = (dot_password){true, '*'};
    assert_looks_like(&block, "**");
}

START_TEST(a_blank_base_keeps_its_reading_at_the_end_of_a_line) {
    const dot_reading reading = {3, 3, dot_utf8("あ")};
    const dot_block block = glossed("一\u3000二", 16, &reading, 1);
    assert_looks_like(&block, "一\nあ\n\n二");
}

START_TEST(right_to_left_bases_and_readings_are_ordered) {
    const dot_reading over_hebrew = {2, 4, dot_utf8("あい")}, in_hebrew = {0, 3, dot_utf8("אב")};
    dot_block block = glossed("x אבגד", 99, &over_hebrew, 1);
    dot_placed first, second;
    ck_assert(dot_block_locate(&block, 2, &first) && dot_block_locate(&block, 3, &second));
    ck_assert(first.cell.x == 48 && first.ink.x == 52 && second.cell.x == 32 && second.ink.x == 36);
    block.reveal = 4;
    ck_assert_int_eq(dot_block_bounds(&block).x + dot_block_bounds(&block).w, 64);
    block = glossed("一", 20, &in_hebrew, 1);
    block.scroll.x = 2; /* half of the space that follows a word */
    assert_looks_like(&block, "בא\n一");
}

/* Both are longer than a run. */
START_TEST(long_bases_and_readings_are_measured_whole) {
    static char text[3 * 300 + 1], words[3 * 400 + 1];
    for (size_t i = 0; i < 400; i++)
        memcpy(words + 3 * i, "あ", sizeof "あ");
    memcpy(text, words, sizeof text - 1);
    const dot_reading reading = {3, 3 * 200, dot_utf8(words)};
    dot_block block = glossed(text, 0, &reading, 1);
    block.wrap = DOT_WRAP_NONE;
    const dot_block_extent extent = dot_measure_block(&block);
    ck_assert(extent.status == DOT_OK && extent.advance.w == 500 * 16);
    dot_placed placed;
    ck_assert(dot_block_locate(&block, 150, &placed));
    ck_assert(placed.cell.x == 16 + 149 * 32 && placed.ink.x == placed.cell.x + 8);
}

START_TEST(many_readings_share_a_line) {
    static char text[3 * 100 + 1], lines[2 * sizeof text];
    dot_reading readings[100];
    char *end = lines;
    for (size_t i = 0; i < 100; i++) {
        dot_code_to_utf8(0x4E00 + (uint32_t)i, text + 3 * i);
        end += dot_code_to_utf8(0x3041 + (uint32_t)i % 80, end);
        readings[i] = (dot_reading){3 * i, 3, dot_text_of(end - 3, 3, &dot_encoding_utf8)};
    }
    readings[70].text = dot_shift_jis("\x82\xE5");
    *end++ = '\n';
    memcpy(end, text, sizeof text);
    const dot_block block = glossed(text, 1600, readings, 100);
    assert_looks_like(&block, lines);
}

START_TEST(a_reading_s_faults_are_the_block_s) {
    static char wide[DOT_MAX_READING_EXCESS / 8 + 4];
    dot_reading readings[] = {{0, 3, dot_utf8("漢a字")}, {3, 3, dot_utf8("a")}};
    const dot_block block = glossed("一二", 99, readings, 2);
    ruby.font = &dot_font_ascii16;
    dot_block_extent extent = dot_measure_block(&block);
    ck_assert(extent.status == DOT_OK && extent.missing == 2);
    readings[1].text = dot_utf8("\xFF");
    ck_assert_int_eq(dot_measure_block(&block).status, DOT_BAD_TEXT);
    readings[1].text = dot_utf8(memset(wide, 'w', sizeof wide - 1));
    ck_assert_int_eq(dot_measure_block(&block).status, DOT_TOO_LARGE);
}

START_TEST(unsound_readings_are_refused) {
    const dot_text text = dot_utf8("a");
    const dot_reading cases[][2] = {{{3, 3, text}, {0, 3, text}},
                                    {{0, 4, text}, {3, 3, text}},
                                    {{0, 3, text}, {3, 0, text}},
                                    {{0, 3, text}, {3, 3, {"a", 1, NULL}}},
                                    {{0, 3, text}, {3, 3, {NULL, 1, text.encoding}}}};
    const dot_block block = glossed("一二", 99, NULL, 0);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        ck_assert_int_eq(dot_ruby_init(&ruby, NULL, cases[i], 2), DOT_BAD_ARGUMENT);
        ck_assert_int_eq(dot_measure_block(&block).status, DOT_BAD_ARGUMENT);
    }
    ck_assert_int_eq(dot_ruby_init(&ruby, NULL, NULL, 1), DOT_BAD_ARGUMENT);
    ck_assert_int_eq(dot_ruby_init(NULL, NULL, NULL, 0), DOT_BAD_ARGUMENT);
}

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, a_reading_is_centred_and_its_base_spread);
    tcase_add_test(tests, a_base_moves_whole_and_may_stick_out);
    tcase_add_test(tests, a_reading_shows_with_the_last_of_its_base);
    tcase_add_test(tests, a_blank_base_keeps_its_reading_at_the_end_of_a_line);
    tcase_add_test(tests, right_to_left_bases_and_readings_are_ordered);
    tcase_add_test(tests, long_bases_and_readings_are_measured_whole);
    tcase_add_test(tests, many_readings_share_a_line);
    tcase_add_test(tests, a_reading_s_faults_are_the_block_s);
    tcase_add_test(tests, unsound_readings_are_refused);
    return "ruby";
}
