/* dot_font_unifont16, by itself and at the end of the command's chain. */
#include "support/command.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <dotblit/io.h>
#include <stdio.h>
#include <stdlib.h>

#define OTHER_SCRIPTS "繁體 図書館 한글 Łódź €"

static bool hex_pixel(const char *digits, int width, int x, int y) {
    const char digit = digits[(y * width + x) / 4];
    return (digit <= '9' ? digit - '0' : digit - 'A' + 10) >> (3 - x % 4) & 1;
}

static bool has_ink(const dot_glyph *glyph, int x, int y) {
    x -= glyph->left;
    y -= glyph->top + dot_font_unifont16.metrics.baseline;
    return x >= 0 && x < glyph->width && y >= 0 && y < glyph->height &&
           dot_glyph_pixel(glyph, x, y) >> 24;
}

START_TEST(every_glyph_is_unifonts) {
    FILE *file = fopen("/usr/share/unifont/unifont.hex", "r");
    ck_assert_msg(file, "Debian's unifont is not installed");
    size_t count = 0;
    for (char line[80]; fgets(line, sizeof line, file);) {
        const char *digits = line + 5;
        const int width = (int)strcspn(digits, "\n") / 4;
        dot_glyph glyph;
        uint8_t room[32];
        if (!dot_font_glyph(&dot_font_unifont16, strtoul(line, NULL, 16), &glyph))
            continue;
        bool same = dot_glyph_render(&glyph, room, sizeof room) == DOT_OK && glyph.advance == width;
        for (int i = 0; same && i < width * 16; i++)
            same = has_ink(&glyph, i % width, i / width) ==
                   hex_pixel(digits, width, i % width, i / width);
        if (!same)
            ck_abort_msg("U+%.4s differs", line);
        count++;
    }
    fclose(file);
    ck_assert_uint_gt(count, 55000);
}

START_TEST(it_has_the_metrics_of_its_glyphs) {
    extern const dot_font doti_compressed_unifont16;
    ck_assert_mem_eq(&dot_font_unifont16.metrics, &doti_compressed_unifont16.metrics,
                     sizeof(dot_font_metrics));
}

START_TEST(it_has_no_placeholders) {
    static const uint32_t codes[] = {0,      '\t',   0x1B,   0x85,   0x378,
                                     0x2003, 0x200B, 0x2028, 0xFE0F, 0xFFFD};
    dot_glyph glyph;
    for (size_t i = 0; i < sizeof codes / sizeof *codes; i++)
        ck_assert_msg(!dot_font_glyph(&dot_font_unifont16, codes[i], &glyph), "U+%04X", codes[i]);
}

START_TEST(other_scripts_need_no_font) {
    assert_quiet_success(run_dotblit("render", OTHER_SCRIPTS, "-o", "a.png"));
    assert_quiet_success(run_dotblit("render", "한글", "-o", "a.png"));
    assert_quiet_success(
        run_dotblit("render", "한글", "--font", "unifont16", "--no-builtin", "-o", "b.png"));
    ck_assert_int_eq(run_dotblit("diff", "a.png", "b.png").status, 0);
    ck_assert_contains(
        run_dotblit("render", "한", "--font", "song16", "--no-builtin", "-o", "a.png").err,
        "U+D55C");
}

START_TEST(second_spellings_stay_with_the_first_font) {
    assert_quiet_success(run_dotblit("render", "\u301C\u2212\u2010", "--px", "24", "-o", "a.png"));
    assert_quiet_success(run_dotblit("render", "\uFF5E\uFF0D-", "--px", "24", "-o", "b.png"));
    ck_assert_int_eq(run_dotblit("diff", "a.png", "b.png").status, 0);
}

START_TEST(a_bake_says_what_it_takes_from_it) {
    const command_result result = run_dotblit("bake", "--chars", OTHER_SCRIPTS, "-o", "a.dotf");
    ck_assert_contains(result.err, "supplies 9 of the characters, from unifont16");
    assert_quiet_success(run_dotblit("render", OTHER_SCRIPTS, "-o", "a.png"));
    assert_quiet_success(
        run_dotblit("render", OTHER_SCRIPTS, "--font", "a.dotf", "--no-builtin", "-o", "b.png"));
    ck_assert_int_eq(run_dotblit("diff", "a.png", "b.png").status, 0);
}

/* Unifont has the Greek, Cyrillic and degrees in half width, and its own em space and compatibility
 * hanzi. Without a choice of characters it has 48,000 more. */
START_TEST(a_bake_that_does_not_need_it_gets_none_of_it) {
    const char *choice = _i ? "--chars=温度℃αЖ\u2003\uF901" : "--no-kerning";
    ck_assert_int_eq(run_dotblit("bake", choice, "-o", "a.dotf").status, 0);
    ck_assert_int_eq(
        run_dotblit("bake", choice, "--font", "song16", "--no-builtin", "-o", "b.dotf").status, 0);
    ck_assert_int_eq(system("cmp a.dotf b.dotf"), 0);
}

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, enter_scratch_folder, leave_scratch_folder);
    tcase_add_test(tests, every_glyph_is_unifonts);
    tcase_add_test(tests, it_has_the_metrics_of_its_glyphs);
    tcase_add_test(tests, it_has_no_placeholders);
    tcase_add_test(tests, other_scripts_need_no_font);
    tcase_add_test(tests, second_spellings_stay_with_the_first_font);
    tcase_add_test(tests, a_bake_says_what_it_takes_from_it);
    tcase_add_loop_test(tests, a_bake_that_does_not_need_it_gets_none_of_it, 0, 2);
    return "unifont";
}
