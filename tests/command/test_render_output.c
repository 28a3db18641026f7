/* The canvas of `render`, and where its picture goes. */
#include "command/pictures.h"

#include <stdlib.h>
#include <unistd.h>

START_TEST(raw_output_is_what_dot_draw_gives) {
    const dot_format *format = dot_format_at(_i);
    const char *name = dot_format_name(format);
    ck_assert_contains(run_dotblit("render", "--help").out, name);
    assert_quiet_success(run_dotblit("render", "你好 A\nb", "--canvas", "37x27", "--at", "-3,2",
                                     "--clip", "2,1,30,24", "--clear", "000000", "--color",
                                     "ffe0a0", "--format", name, "-o", "OUT.RAW"));
    dot_surface *surface = dot_surface_new(37, 27, format, NULL);
    dot_style style = dot_style_default(&dot_font_song16);
    style.color = DOT_RGB(0xFF, 0xE0, 0xA0);
    dot_surface_clear(surface, DOT_BLACK);
    dot_surface_set_clip(surface, (dot_rect){2, 1, 30, 24});
    dot_draw(surface, &style, -3, 2, dot_utf8("你好 A\nb"));
    size_t size;
    void *bytes = dot_file_read("OUT.RAW", 1 << 20, &size, NULL);
    ck_assert_uint_eq(size, surface->pitch * dot_format_rows(format, 27));
    ck_assert_mem_eq(bytes, surface->pixels, size);
    free(bytes);
    dot_surface_free(surface);
}

START_TEST(an_alpha_canvas_starts_transparent) {
    assert_same(rendered("你a", "--format=a8"),
                rendered("你a", "--format=rgba32", "--clear=00000000"));
}

START_TEST(the_canvas_fits_the_text) {
    assert_size(rendered("你好 ab\nc"), 56, 32);
    assert_size(rendered("\n\nc  "), 24, 48);
    assert_size(rendered("你a", "--scale", "1.5,2"), 36, 32);
    assert_size(rendered("你a", "--at", "5,7"), 29, 23);
    assert_size(rendered("你a", "--at", "-5,-7"), 19, 9);
    assert_size(rendered("你a", "--margin", "3"), 30, 22);
    assert_size(rendered("你a", "--rotate", "90"), 16, 24);
    assert_size(rendered("你a", "--reveal", "0"), 24, 16);
    assert_size(rendered("你a", "--box", "100x50"), 100, 50);
    assert_size(rendered("你好世界", "--box", "32x16"), 32, 32);
    assert_size(rendered("你a", "--padding", "4", "--border", "1"), 34, 26);
    assert_size(rendered(""), 1, 1);
    assert_size(rendered("a", "--scale", "0"), 1, 1);
}

START_TEST(a_fitted_canvas_loses_no_ink) {
    static const char *const options[][2] = {{"--outline=3", "--outline-color=ff0000"},
                                             {"--shadow=-4,5", "--shadow-color=ff0000"},
                                             {"--slant=1", "--weight=2"},
                                             {"--align=right", "--valign=middle"},
                                             {"--rotate=217", "--scale=2"},
                                             {"--rotate-glyphs=70", "--tracking=-3"},
                                             {"--underline", "--underline-offset=9"}};
    const char *const *pair = options[_i];
    const picture fitted = rendered("█国g\n█", pair[0], pair[1]);
    const picture roomy = rendered("█国g\n█", pair[0], pair[1], "--canvas=300x300", "--at=150,150");
    ck_assert_uint_eq(fitted.lit, roomy.lit);
    ck_assert_int_lt(fitted.width + fitted.height, 200);
}

START_TEST(a_pipe_gets_a_preview_without_escapes) {
    const command_result result =
        run_dotblit("render", "█", "--canvas", "4x5", "--at", "1,1", "--clip", "0,0,3,3");
    assert_quiet_success(result);
    ck_assert_str_eq(result.out, " ▄▄ \n ▀▀ \n    \n");
}

START_TEST(a_dash_is_standard_output) {
    assert_quiet_success(run_dotblit("render", "a", "-o", "-"));
    const picture piped = load_picture("out");
    assert_same(piped, rendered("a"));
}

START_TEST(limits_are_refused) {
    assert_refusal(run_dotblit("render", "a", "--canvas", "60000x60000", "-o", "a.png"), 1,
                   "limit");
    assert_refusal(run_dotblit("render", "a", "--canvas", "2147483647x1", "-o", "a.png"), 1,
                   "limit");
    assert_refusal(run_dotblit("render", "你", "--scale", "1000", "-o", "a.png"), 1, "--canvas");
    assert_refusal(run_dotblit("render", "a", "--scale", "1e9", "-o", "a.png"), 2, "limit");
    assert_refusal(run_dotblit("render", "a", "--height", "2000000000", "-o", "a.png"), 1, "limit");
    assert_refusal(run_dotblit("render", "a", "--margin", "2147483647", "-o", "a.png"), 1, "limit");
    assert_refusal(run_dotblit("render", "a", "--border", "2147483647", "-o", "a.png"), 1, "limit");
    assert_refusal(run_dotblit("render", "a", "--at", "2147483647,0", "-o", "a.png"), 1, "limit");
    assert_refusal(run_dotblit("render", "a", "--canvas", "2000x2000"), 1, "-o");
    ck_assert_int_ne(access("a.png", F_OK), 0);
    assert_size(rendered("█", "--scale", "1024", "--canvas", "9x9"), 9, 9);
}

START_TEST(a_failure_leaves_the_old_picture) {
    const picture old = rendered("old");
    assert_refusal(run_dotblit("render", "new", "--font", "./none", "-o", "out.png"), 1, "./none");
    assert_refusal(run_dotblit("render", "new", "--box=99x99", "--page=2", "-o", "out.png"), 1,
                   "ends on page 1");
    assert_same(load_picture("out.png"), old);
    assert_refusal(run_dotblit("render", "a", "-o", "none/a.png"), 1, "none/a.png");
    assert_refusal(run_dotblit("render", "a", "-o", "/dev/full"), 1, "/dev/full");
}

const char *add_tests(TCase *tests) {
    int formats = 0;
    while (dot_format_at(formats))
        formats++;
    tcase_add_checked_fixture(tests, enter_scratch_folder, leave_scratch_folder);
    tcase_add_loop_test(tests, raw_output_is_what_dot_draw_gives, 0, formats);
    tcase_add_test(tests, an_alpha_canvas_starts_transparent);
    tcase_add_test(tests, the_canvas_fits_the_text);
    tcase_add_loop_test(tests, a_fitted_canvas_loses_no_ink, 0, 7);
    tcase_add_test(tests, a_pipe_gets_a_preview_without_escapes);
    tcase_add_test(tests, a_dash_is_standard_output);
    tcase_add_test(tests, limits_are_refused);
    tcase_add_test(tests, a_failure_leaves_the_old_picture);
    return "render output";
}
