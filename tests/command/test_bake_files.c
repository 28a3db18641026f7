/* The files that dotblit bake writes, and what it says of them. */
#include "support/command.h"
#include "support/font_files.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <stdlib.h>
#include <unistd.h>

static void assert_baked(command_result result, const char *report) {
    ck_assert_msg(result.status == 0, "%s", result.err);
    ck_assert_contains(result.err, report);
}

START_TEST(fonts_of_like_names_keep_their_own_pages) {
    static const char *const names[] = {"ui_1.fnt", "ui 1.fnt", "ui.1.fnt",
                                        "ui_1_fnt", "ui.1_fnt", "ui&1.fnt"};
    static const char *const letters[] = {"a", "b", "c", "d", "e", "f"};
    for (size_t i = 0; i < 6; i++)
        assert_baked(
            run_dotblit("bake", "--chars", letters[i], "--format", "bmfont", "-o", names[i]),
            "1 page");
    for (size_t i = 0; i < 6; i++) {
        assert_quiet_success(run_dotblit("render", letters[i], "-o", "before.png"));
        assert_quiet_success(run_dotblit("render", letters[i], "--font", names[i], "--no-builtin",
                                         "-o", "after.png"));
        assert_quiet_success(run_dotblit("diff", "before.png", "after.png"));
    }
    ck_assert_int_eq(access("ui_1_fnt_0.png", F_OK), 0);
}

START_TEST(a_page_is_replaced_only_if_it_is_the_fonts_own) {
    assert_baked(run_dotblit("bake", "--chars", "a", "-o", "ui.fnt"), "1 page");
    assert_baked(run_dotblit("bake", "--chars", "b", "-o", "ui.fnt"), "1 page");
    put_copy("page.png", "ui_fnt_0.png");
    put_copy("copy.fnt", "ui.fnt");
    assert_refusal(run_dotblit("bake", "--chars", "c", "-o", "ui.fnt"), 1, "ui_fnt_0.png");
    ck_assert(unlink("ui.fnt") == 0 && unlink("copy.fnt") == 0);
    assert_refusal(run_dotblit("bake", "--chars", "c", "-o", "ui.fnt"), 1, "ui_fnt_0.png");
    assert_quiet_success(run_dotblit("diff", "page.png", "ui_fnt_0.png"));
    assert_baked(run_dotblit("bake", "--chars", "b", "-o", "ui.fnt"), "1 page");
}

START_TEST(a_header_replaces_only_a_baked_one) {
    assert_baked(run_dotblit("bake", "--chars", "a", "--header", "-o", "ui.c"), "3 glyphs");
    assert_baked(run_dotblit("bake", "--chars", "ab", "--header", "-o", "ui.c"), "4 glyphs");
    put_text("main.h", "int main(void);");
    assert_refusal(run_dotblit("bake", "--chars", "a", "--header", "-o", "main.c"), 1, "main.h");
    ck_assert_int_ne(access("main.c", F_OK), 0);
    assert_refusal(run_dotblit("bake", "--section", "a\")", "-o", "a.c"), 1, "cannot name");
    assert_refusal(run_dotblit("bake", "--header", "-o", "a.dotf"), 1, "only C source");
    assert_refusal(run_dotblit("bake", "--compress", "-o", "a.fnt"), 1, "can be compressed");
}

START_TEST(what_a_format_leaves_out_is_said) {
    assert_baked(run_dotblit("bake", "--font", "ascii16", "--format", "hge", "-o", "a"),
                 "105 of the font's characters are left out");
    assert_baked(run_dotblit("bake", "--chars", "\u00B0", "-o", "a.fnt"), "half-width forms of 1 ");
    const command_result bdf =
        run_dotblit("bake", "--font", DEJAVU_SANS, "--chars", "AV", "-o", "a.bdf");
    assert_baked(bdf, "the kerning is left out");
    assert_baked(bdf, "3 of the glyphs are rounded");
    assert_baked(
        run_dotblit("bake", "--font", "ascii16", "--outline", "1", "--set", "ascii", "-o", "a.bdf"),
        "95 of the glyphs are rounded");
    assert_baked(run_dotblit("bake", "--font", "ascii16", "--bold", "-o", "a.raw"),
                 "--layout 9x16,cp437");
}

START_TEST(the_report_says_where_the_bytes_went_and_what_would_save_some) {
    const command_result result =
        run_dotblit("bake", "--chars", "0123456789", "--no-stand-in", "-o", "a.dotf");
    assert_baked(result, "bitmaps 176, metrics 0, index 15, kerning 0, directory 72");
    assert_baked(result, "with --compress: ");
    assert_baked(run_dotblit("bake", "--font", DEJAVU_SANS, "--set", "digits", "-o", "a.c"),
                 "with --bpp 2: ");
}

START_TEST(the_report_says_what_a_microcontroller_needs) {
    assert_baked(run_dotblit("bake", "--range", "4E00-5200", "--allow-missing", "--no-builtin",
                             "--font", "song16", "--compress", "-o", "a.dotf"),
                 "gives one or two reads a glyph\n");
    assert_baked(run_dotblit("bake", "--set", "gb2312-1", "--compress", "-o", "a.dotf"),
                 "with none, a microcontroller takes hundreds");
    assert_baked(run_dotblit("bake", "--font", DEJAVU_SANS, "--px", "200", "--chars", "W",
                             "--compress", "-o", "a.c"),
                 "only into an atlas");
}

START_TEST(bdf_is_read_by_x11s_converter) {
    const char *text = "Ajy \u4E2D\u6587";
    assert_baked(run_dotblit("bake", "--font", DEJAVU_SANS, "--mono", "--chars", text, "--name",
                             "a-\"b\n", "-o", "a.bdf"),
                 "glyphs");
    ck_assert_int_eq(system("bdftopcf -o a.pcf a.bdf"), 0); /* NOLINT(cert-env33-c) */
    assert_quiet_success(
        run_dotblit("render", text, "--font", DEJAVU_SANS, "--mono", "-o", "before.png"));
    assert_quiet_success(run_dotblit("render", text, "--font", _i ? "a.pcf" : "a.bdf",
                                     "--no-builtin", "-o", "after.png"));
    assert_quiet_success(run_dotblit("diff", "before.png", "after.png"));
}

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, enter_scratch_folder, leave_scratch_folder);
    tcase_add_test(tests, fonts_of_like_names_keep_their_own_pages);
    tcase_add_test(tests, a_page_is_replaced_only_if_it_is_the_fonts_own);
    tcase_add_test(tests, a_header_replaces_only_a_baked_one);
    tcase_add_test(tests, what_a_format_leaves_out_is_said);
    tcase_add_test(tests, the_report_says_what_a_microcontroller_needs);
    tcase_add_test(tests, the_report_says_where_the_bytes_went_and_what_would_save_some);
    tcase_add_loop_test(tests, bdf_is_read_by_x11s_converter, 0, 2);
    return "the files of a bake";
}
