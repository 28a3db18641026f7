/* `render --vertical`, `bake --vertical` and ruby. */
#include "command/pictures.h"
#include "support/font_files.h"

#define POEM "《静夜思》床前明月光，疑是地上霜。「Li Bai」——……"

START_TEST(columns_start_at_the_top_right) {
    const picture lines = rendered("宇天\n宙地");
    assert_same(rendered("天地宇宙", "--vertical", "--box", "32x32"), lines);
    assert_same(rendered("天地\n宇宙", "--vertical"), lines);
    assert_same(rendered("天地\n宇宙", "--vertical", "--canvas", "32x32"), lines);
    assert_same(rendered("一二三四天地宇宙", "--vertical", "--box", "32x32", "--page", "2"), lines);
    assert_size(rendered("天地。", "--vertical", "--padding", "2"), 20, 52);
}

/* Unifont has forms; song16 has none, and must not be given those of the fonts after it. */
START_TEST(a_baked_subset_draws_the_same_columns) {
    const char *font = _i % 2 ? "unifont16" : "song16",
               *last = _i < 2 ? "--no-kerning" : "--compress";
    const picture whole = rendered(POEM, "--vertical", "--font", font);
    ck_assert_int_eq(
        run_dotblit("bake", "--font", font, "--chars", POEM, "--vertical", "-o", "a.dotf", last)
            .status,
        0);
    assert_same(rendered(POEM, "--vertical", "--font", "a.dotf", "--no-builtin"), whole);
    ck_assert_int_eq(
        run_dotblit("bake", "--font", font, "--chars", POEM, "-o", "a.dotf", last).status, 0);
    const picture turned = rendered(POEM, "--vertical", "--font", "a.dotf", "--no-builtin");
    ck_assert_int_eq(turned.hash != whole.hash, _i % 2);
}

/* Baking trims and pads glyphs' boxes, by which columns place them. */
START_TEST(baking_moves_no_glyph_in_a_column) {
    static const char *const fonts[][4] = {
        {"--font", "/usr/share/fonts/X11/misc/12x13ja.pcf.gz", "--font", "song16"},
        {"--font", "song16", "--weight", "1"},
        {"--font", DEJAVU_SANS, "--font", "song24"},
        {"--font", DEJAVU_SANS, "--font", "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc"},
        {"--font", "song16", "--font", "song24"}};
    const char *const *font = fonts[_i / 2];
    const char *text = "春眠不一日，ちょっと。", *aim = _i % 2 ? "--compress" : "--no-stand-in";
    ck_assert_int_eq(run_dotblit("bake", font[0], font[1], font[2], font[3], "--chars", text,
                                 "--vertical", aim, "-o", "a.dotf")
                         .status,
                     0);
    assert_same(
        rendered(text, "--vertical", "--canvas", "40x300", "--font", "a.dotf"),
        rendered(text, "--vertical", "--canvas", "40x300", font[0], font[1], font[2], font[3]));
}

START_TEST(readings_have_a_font_of_their_own) {
    const char *text = "[ruby=a]字[/ruby]";
    assert_size(rendered(text, "--markup"), 16, 32);
    assert_size(rendered(text, "--markup", "--vertical"), 32, 16);
    assert_size(rendered(text, "--markup", "--px", "24"), 24, 40);
    assert_size(rendered(text, "--markup", "--ruby-font", "ascii24", "--ruby-gap", "2"), 18, 42);
    assert_size(rendered("字", "--markup", "--ruby-every-line"), 16, 32);
    const int32_t large = rendered("x", "--font", DEJAVU_SANS, "--px", "40").height;
    const int32_t half = rendered("x", "--font", DEJAVU_SANS, "--px", "20").height;
    const picture both =
        rendered("[ruby=x]x[/ruby]", "--markup", "--font", DEJAVU_SANS, "--px", "40");
    ck_assert_int_eq(both.height, large + half);
    assert_same(rendered("[ruby=x]x[/ruby]", "--markup", "--font", DEJAVU_SANS, "--px", "40",
                         "--ruby-px", "20"),
                both);
}

START_TEST(readings_follow_the_encoding_and_report_their_faults) {
    write_literal("in", "[ruby=h\xA8\xA4n]\xBA\xBA[/ruby]");
    const picture legacy = rendered("--file", "-", "--encoding", "gbk", "--markup");
    assert_same(legacy, rendered("[ruby=hàn]汉[/ruby]", "--markup"));
    const command_result result =
        run_dotblit("render", "--markup", "--no-builtin", "--font", "ascii16", "[ruby=甲]a[/ruby]");
    ck_assert_contains(result.err, "1 character: U+7532 甲\n");
    assert_refusal(run_dotblit("render", "--markup", "a[ruby=x]b"), 1,
                   "offset 1: the tag is never closed");
    assert_refusal(run_dotblit("render", "--markup", "[ruby=x]b[/ruby]", "--ruby-font", "no.ttf"),
                   1, "no.ttf");
    assert_refusal(run_dotblit("render", "--markup", "[ruby=x]b[/ruby]", "--ruby-px", "9"), 1,
                   "outline");
    assert_refusal(run_dotblit("render", "a", "--ruby-gap", "1"), 2, "need --markup");
}

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, enter_scratch_folder, leave_scratch_folder);
    tcase_add_test(tests, columns_start_at_the_top_right);
    tcase_add_loop_test(tests, a_baked_subset_draws_the_same_columns, 0, 4);
    tcase_add_loop_test(tests, baking_moves_no_glyph_in_a_column, 0, 10);
    tcase_add_test(tests, readings_have_a_font_of_their_own);
    tcase_add_test(tests, readings_follow_the_encoding_and_report_their_faults);
    return "columns and ruby options";
}
