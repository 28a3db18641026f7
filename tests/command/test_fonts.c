/* The font options, and `info`. */
#include "command/pictures.h"

/* page.png is 16x8, with a white square of 1, 2, 3 and 4 pixels a side in its four 8x4 cells. */
static void write_fonts(void) {
    dot_surface *page = dot_surface_new(16, 8, DOT_RGBA32, NULL);
    for (int32_t i = 0; i < 4; i++)
        dot_surface_fill(page, (dot_rect){i % 2 * 8, i / 2 * 4, i + 1, i + 1}, DOT_WHITE);
    ck_assert(dot_image_save_png(page, "page.png", NULL));
    dot_surface_free(page);
    write_literal("small.fnt",
                  "info face=\"Small\" size=4\n"
                  "common lineHeight=6 base=5 scaleW=16 scaleH=8 pages=1\n"
                  "page id=0 file=\"page.png\"\n"
                  "char id=65 x=8 y=4 width=6 height=4 xoffset=1 yoffset=2 xadvance=7\n"
                  "char id=192 x=0 y=4 width=3 height=3 xoffset=0 yoffset=0 xadvance=4\n"
                  "kerning first=65 second=65 amount=-1\n");
    write_literal("two.fontdef",
                  "font First\n{\ntype image\nsource page.png\nglyph A 0 0 0.5 0.5\n}\n"
                  "font Second\n{\ntype image\nsource page.png\nglyph A 0.5 0.5 1 1\n}\n");
    write_literal("bars", "\xF0\xF0\x80\x80");
}

START_TEST(the_nearest_builtin_font_ends_the_chain) {
    assert_size(rendered("你", "--font", "ascii24"), 24, 24);
    assert_size(rendered("你", "--font", "ascii16"), 16, 16);
    assert_same(rendered("你a", "--font", "song16", "--no-builtin"), rendered("你a"));
    const command_result bare = run_dotblit("render", "你", "--font=ascii16", "--no-builtin");
    ck_assert_int_eq(bare.status, 0);
    ck_assert_contains(bare.err, "U+4F60");
}

START_TEST(px_chooses_a_builtin_font) {
    assert_same(rendered("你a", "--px=24"), rendered("你a", "--font=song24"));
    ck_assert_contains(run_dotblit("info", "--px=24").out, "song24");
    assert_same(rendered("你a", "--px=16"), rendered("你a"));
    assert_refusal(run_dotblit("render", "A", "--px=20"), 2, "16 or 24");
}

START_TEST(file_options_describe_the_font_before_them) {
    assert_refusal(run_dotblit("render", "A", "--layout=8x2,chars=xy"), 2, "need a --font");
    assert_refusal(run_dotblit("render", "A", "--font", "bars"), 1, "--layout");
    assert_refusal(run_dotblit("render", "A", "--font=bars", "--layout=8"), 1, "--layout");
    ck_assert_uint_eq(rendered("x", "--layout=8x2,chars=xy", "--font=bars").lit, 8);
    ck_assert_uint_eq(
        rendered("Ay", "--font=small.fnt", "--font=bars", "--layout=8x2,chars=xy").lit, 16 + 2);
    ck_assert_uint_eq(
        rendered("Ay", "--font=bars", "--layout=8x2,chars=xy", "--font=small.fnt").lit, 16 + 2);
    ck_assert_uint_eq(
        rendered("\xD0\x90", "--font=small.fnt", "--code-page=CP1251", "--no-builtin").lit, 9);
}

START_TEST(a_colour_needs_what_it_colours) {
    assert_refusal(run_dotblit("render", "A", "--outline-color=ff0000"), 2, "needs an --outline");
    assert_refusal(run_dotblit("render", "A", "--border-color=ff0000"), 2, "needs a --border");
    assert_refusal(run_dotblit("bake", "--shadow-color=ff0000", "-oa.c"), 2, "needs a --shadow");
}

START_TEST(sheets) {
    ck_assert_uint_eq(rendered("b", "--font=page.png", "--sheet=ab cd").lit, 4);
    ck_assert_uint_eq(
        rendered("b", "--font=page.png", "--sheet=abcd", "--grid=2x2", "--by-columns").lit, 9);
    assert_size(rendered("ab", "--font=page.png", "--sheet=ab", "--cell=5x4", "--gap=1x2"), 12, 6);
    ck_assert_uint_eq(rendered("b", "--font=page.png", "--sheet=ab cd", "--key=ffffff").lit, 0);
}

START_TEST(a_name_picks_from_a_script) {
    ck_assert_uint_eq(rendered("A", "--font=two.fontdef").lit, 1);
    ck_assert_uint_eq(rendered("A", "--font=two.fontdef#Second").lit, 16);
    assert_refusal(run_dotblit("render", "A", "--font=two.fontdef#Third"), 1, "Third");
}

START_TEST(no_output_replaces_an_input) {
    const picture page = load_picture("page.png");
    assert_refusal(run_dotblit("render", "A", "--font=small.fnt", "-o", "page.png"), 1, "replace");
    assert_refusal(run_dotblit("info", "two.fontdef#Second", "-o", "./page.png"), 1, "replace");
    assert_refusal(run_dotblit("info", "page.png", "--sheet=a", "-o", "page.png"), 1, "replace");
    assert_same(load_picture("page.png"), page);
    write_literal("text.raw", "A");
    assert_refusal(run_dotblit("render", "--file=text.raw", "-o", "text.raw"), 1, "replace");
}

START_TEST(installed_families) {
    const picture smooth = rendered("Og", "--font", "DejaVu Sans", "--px", "40");
    ck_assert_int_gt(smooth.height, 40);
    ck_assert_uint_lt(rendered("Og", "--font", "DejaVu Sans", "--px", "40", "--mono").lit,
                      smooth.lit);
    assert_refusal(run_dotblit("render", "A", "--font", "HZK16"), 1, "HZK16: no such file");
}

START_TEST(info_describes_a_font_and_its_glyphs) {
    const command_result result = run_dotblit("info", "small.fnt", "--chars", "A?");
    static const char *const facts[] = {"Small",
                                        "6, with the baseline at 5",
                                        "0: 16x8",
                                        "1 pair",
                                        "U+00C0\n",
                                        "characters   2\n",
                                        "U+0041 A\n  advance      7\n  bearings     1,-3 ",
                                        "page         0\n",
                                        "rectangle    8,4,6,4\n",
                                        "0.50000,0.50000 to 0.87500,1.00000"};
    ck_assert_int_eq(result.status, 0);
    for (size_t i = 0; i < sizeof facts / sizeof *facts; i++)
        ck_assert_contains(result.out, facts[i]);
    ck_assert_contains(result.err, "U+003F");
    assert_refusal(run_dotblit("info", "none.fnt"), 1, "none.fnt");
}

START_TEST(info_lists_a_scripts_fonts) {
    const command_result result = run_dotblit("info", "two.fontdef");
    ck_assert_contains(result.out, "#First\n");
    ck_assert_contains(result.out, "#Second\n");
}

START_TEST(info_lists_all_ranges_only_when_asked) {
    ck_assert_contains(run_dotblit("info").out, "more; --ranges");
    ck_assert_contains(run_dotblit("info", "--font=ascii16", "--ranges").out, "U+25A0");
}

START_TEST(a_specimen_has_a_row_for_sixteen_glyphs) {
    assert_quiet_success(
        run_dotblit("info", "ascii16", "--chars=0123456789abcdef", "-o", "one.png"));
    assert_quiet_success(
        run_dotblit("info", "ascii16", "--chars=0123456789abcdeg", "-o", "other.png"));
    assert_quiet_success(run_dotblit("info", "ascii16", "-o", "all.png"));
    const picture one = load_picture("one.png"), all = load_picture("all.png");
    ck_assert_uint_ne(one.hash, load_picture("other.png").hash);
    ck_assert_int_eq(all.width, one.width);
    ck_assert_int_ge(all.height, 16 * 16);
    assert_refusal(run_dotblit("info", "ascii16", "--chars=你", "-o", "none.png"), 1, "no glyph");
}

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, enter_scratch_folder, leave_scratch_folder);
    tcase_add_checked_fixture(tests, write_fonts, NULL);
    tcase_add_test(tests, the_nearest_builtin_font_ends_the_chain);
    tcase_add_test(tests, px_chooses_a_builtin_font);
    tcase_add_test(tests, file_options_describe_the_font_before_them);
    tcase_add_test(tests, a_colour_needs_what_it_colours);
    tcase_add_test(tests, sheets);
    tcase_add_test(tests, a_name_picks_from_a_script);
    tcase_add_test(tests, no_output_replaces_an_input);
    tcase_add_test(tests, installed_families);
    tcase_add_test(tests, info_describes_a_font_and_its_glyphs);
    tcase_add_test(tests, info_lists_a_scripts_fonts);
    tcase_add_test(tests, info_lists_all_ranges_only_when_asked);
    tcase_add_test(tests, a_specimen_has_a_row_for_sixteen_glyphs);
    return "command fonts";
}
