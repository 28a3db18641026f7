/* Arguments and text files, as people type and save them. */
#include "command/pictures.h"

#include <stdio.h>

START_TEST(help_and_version) {
    static const char *const subcommands[] = {"render", "info", "bake", "diff", "view"};
    ck_assert_str_eq(run_dotblit("--version").out, "dotblit " DOT_VERSION "\n");
    ck_assert_contains(run_dotblit("--help").out, subcommands[_i]);
    const command_result result = run_dotblit(subcommands[_i], "--help");
    char usage[64];
    snprintf(usage, sizeof usage, "usage: dotblit %s ", subcommands[_i]);
    assert_quiet_success(result);
    ck_assert_contains(result.out, usage);
}

START_TEST(bad_usage) {
    assert_refusal(run_dotblit_with((const char *[]){"dotblit", NULL}), 2, "subcommand");
    assert_refusal(run_dotblit("paint"), 2, "'paint'");
    assert_refusal(run_dotblit("render"), 2, "TEXT");
    assert_refusal(run_dotblit("render", "two", "words"), 2, "'words'");
    assert_refusal(run_dotblit("render", "a", "--file", "b"), 2, "not both");
    assert_refusal(run_dotblit("render", "a", "--scale=2", "--height=9"), 2, "not both");
    assert_refusal(run_dotblit("render", "a", "--canvas"), 2, "--canvas needs a value");
    assert_refusal(run_dotblit("render", "a", "--bold=1"), 2, "--bold takes no value");
    assert_refusal(run_dotblit("render", "a", "--colour"), 2, "--colour");
    assert_refusal(run_dotblit("render", "-5"), 2, "put -- before");
    assert_refusal(run_dotblit("render", "a", "--overflow=clip"), 2, "--box");
    assert_refusal(run_dotblit("render", "a", "--no-builtin"), 2, "--font");
    assert_refusal(run_dotblit("render", "a", "--span=1,2,ffffff", "--span=2,1,ffffff"), 2,
                   "after");
    assert_size(rendered("--", "-5"), 16, 16);
}

static const char *const bad_values[][2] = {{"--canvas", "10"},
                                            {"--canvas", "0x5"},
                                            {"--canvas", "5x-5"},
                                            {"--at", "1,2,3"},
                                            {"--at", "4294967297,0"},
                                            {"--clip", "0,0,-1,4"},
                                            {"--color", "fff"},
                                            {"--color", "red"},
                                            {"--color", "0x123456"},
                                            {"--scale", "-1"},
                                            {"--scale", "nan"},
                                            {"--scale", "2,"},
                                            {"--format", "rgb"},
                                            {"--encoding", "ebcdic"},
                                            {"--px", "0"},
                                            {"--align", ""},
                                            {"--padding", "1,2,3"},
                                            {"--tab-stops", "9,9"},
                                            {"--mask", "ab"},
                                            {"--shadow", "99,0"},
                                            {"--smooth", "5"},
                                            {"--shrink", "0"},
                                            {"--slant", "2"},
                                            {"--tracking", "40000"},
                                            {"--output", "a.jpg"},
                                            {"--font", ""}};

START_TEST(a_bad_value_names_its_option) {
    assert_refusal(run_dotblit("render", "a", bad_values[_i][0], bad_values[_i][1]), 2,
                   bad_values[_i][0]);
}

#define SAVED(encoding, literal)                                                                   \
    { encoding, literal, sizeof(literal) - 1 }
static const struct {
    const char *encoding, *bytes;
    size_t size;
} saved[] = {SAVED("utf-8", "中A\nB"),
             SAVED("utf-8", "中A\nB\n"),
             SAVED("UTF8", "\xEF\xBB\xBF中A\r\nB\r\n"),
             SAVED("utf-8", "中A\rB\r"),
             SAVED("gb2312", "\xD6\xD0\x41\r\nB\r\n"),
             SAVED("big5", "\xA4\xA4\x41\nB"),
             SAVED("shift-jis", "\x92\x86\x41\nB"),
             SAVED("utf-16le", "\xFF\xFE\x2D\x4E\x41\0\r\0\n\0B\0\r\0\n\0"),
             SAVED("utf-16be", "\x4E\x2D\0A\0\n\0B\0\n")};

START_TEST(a_file_draws_the_same_however_it_was_saved) {
    const picture expected =
        rendered("中A\nB", "--valign=bottom", "--box=40x40", "--span=1,1,ff0000");
    ck_assert(dot_file_write("in", saved[_i].bytes, saved[_i].size, NULL));
    for (int piped = 0; piped < 2; piped++)
        assert_same(rendered("--file", piped ? "-" : "in", "--encoding", saved[_i].encoding,
                             "--valign=bottom", "--box=40x40", "--span=1,1,ff0000"),
                    expected);
}

START_TEST(invalid_text_gives_its_place) {
    write_literal("gbk.txt", "ok\r\nso \xD6\xD0");
    const command_result result = run_dotblit("render", "--file", "gbk.txt");
    assert_refusal(result, 1, "gbk.txt:2:");
    ck_assert_contains(result.err, "offset 7");
    ck_assert_contains(result.err, "--encoding");
    assert_refusal(run_dotblit("render", "a\xE4\xB8"), 1, "offset 1");
    assert_refusal(run_dotblit("render", "--file", "none.txt"), 1, "none.txt");
}

START_TEST(another_encodings_mark_is_named) {
    write_literal("marked.txt", "\xFF\xFEh\0i\0");
    assert_refusal(run_dotblit("render", "--file", "marked.txt"), 1, "--encoding utf-16le");
    write_literal("bare.txt", "h\0i\0");
    assert_refusal(run_dotblit("render", "--file", "bare.txt"), 1, "--encoding utf-16le");
    assert_refusal(run_dotblit("render", "\xEF\xBB\xBFhi", "--encoding=gbk"), 1,
                   "--encoding utf-8");
}

START_TEST(missing_characters_are_listed_once) {
    const command_result result = run_dotblit("render", "a😀\t😀 \x1B\xE2\x80\xAE\n", "-o", "a.png");
    ck_assert_int_eq(result.status, 0);
    ck_assert_str_eq(result.err, "dotblit: no glyph for 2 characters: U+1F600 😀, U+001B\n");
    assert_quiet_success(run_dotblit("render", "😀", "--password", "-o", "a.png"));
}

/* The font has the composed letter, and not its accent. Text is checked 256 characters at a time.
 */
START_TEST(an_accent_is_checked_with_its_letter_wherever_it_lies) {
    char text[300];
    snprintf(text, sizeof text, "%*se\xCC\x81\xF0\x9F\x98\x80", _i, "");
    const command_result result =
        run_dotblit("render", text, "--font=song16", "--no-builtin", "--canvas=9x9", "-o", "a.png");
    ck_assert_str_eq(result.err, "dotblit: no glyph for 1 character: U+1F600 😀\n");
}

START_TEST(the_list_is_bounded) {
    char text[1000 * DOT_UTF8_MAX + 1] = "";
    for (uint32_t i = 0; i < 1000; i++)
        dot_code_to_utf8(0x20000 + i, text + i * DOT_UTF8_MAX);
    const command_result result = run_dotblit("render", text, "--canvas=9x9", "-o", "a.png");
    ck_assert_contains(result.err, "1000 characters");
    ck_assert_contains(result.err, " and 950 more\n");
}

START_TEST(messages_are_safe_on_a_terminal) {
    assert_refusal(run_dotblit("render", "a", "--color", "\x1B[2J%s\x9B"), 2, "?[2J%s?");
    assert_refusal(run_dotblit("\x1B]0;x\a"), 2, "?]0;x?");
}

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, enter_scratch_folder, leave_scratch_folder);
    tcase_add_loop_test(tests, help_and_version, 0, 5);
    tcase_add_test(tests, bad_usage);
    tcase_add_loop_test(tests, a_bad_value_names_its_option, 0,
                        sizeof bad_values / sizeof *bad_values);
    tcase_add_loop_test(tests, a_file_draws_the_same_however_it_was_saved, 0,
                        sizeof saved / sizeof *saved);
    tcase_add_test(tests, invalid_text_gives_its_place);
    tcase_add_test(tests, another_encodings_mark_is_named);
    tcase_add_test(tests, missing_characters_are_listed_once);
    tcase_add_loop_test(tests, an_accent_is_checked_with_its_letter_wherever_it_lies, 254, 257);
    tcase_add_test(tests, the_list_is_bounded);
    tcase_add_test(tests, messages_are_safe_on_a_terminal);
    return "command input";
}
