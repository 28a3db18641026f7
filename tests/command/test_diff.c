#include "support/command.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <dotblit/io.h>

/* a.png and b.png differ only in how they are stored; c.png is off by 3 in two pixels. */
static void set_up(void) {
    enter_scratch_folder();
    dot_surface *opaque = dot_surface_new(20, 10, DOT_RGB24, NULL);
    dot_surface *layer = dot_surface_new(20, 10, DOT_RGBA32, NULL);
    dot_surface_clear(layer, DOT_BLACK);
    ck_assert(dot_image_save_png(opaque, "a.png", NULL) &&
              dot_image_save_png(layer, "b.png", NULL));
    dot_surface_fill(opaque, (dot_rect){4, 7, 2, 1}, DOT_RGB(3, 0, 0));
    ck_assert(dot_image_save_png(opaque, "c.png", NULL));
    dot_surface_free(opaque);
    dot_surface_free(layer);
}

START_TEST(is_silent_where_the_pixels_match) {
    const command_result result = run_dotblit("diff", "a.png", "b.png");
    assert_quiet_success(result);
    ck_assert_str_eq(result.out, "");
    assert_quiet_success(run_dotblit("diff", "a.png", "c.png", "--tolerance", "3"));
}

START_TEST(describes_a_difference_and_draws_it) {
    const command_result result = run_dotblit("diff", "a.png", "c.png", "-o", "sheet.png");
    ck_assert_int_eq(result.status, 1);
    ck_assert_str_eq(result.out, "2 pixels differ, by up to 3, in 2x1 at 4,7; first at 4,7: "
                                 "expected #000000FF, got #030000FF\n");
    dot_surface *sheet = dot_image_load("sheet.png", NULL);
    ck_assert(sheet && sheet->width > 3 * 8 * 20);
    dot_surface_free(sheet);
}

START_TEST(refuses_bad_input_and_never_replaces_a_picture) {
    assert_refusal(run_dotblit("diff", "a.png", "none.png"), 1, "none.png: cannot read");
    assert_refusal(run_dotblit("diff", "a.png", "b.png", "-o", "no/d.png"), 1, "cannot write");
    assert_refusal(run_dotblit("diff", "a.png", "c.png", "--tolerance", "256"), 2, "255");
    assert_refusal(run_dotblit("diff", "a.png", "c.png", "-o", "./a.png"), 2, "would replace");
    ck_assert_int_eq(run_dotblit("diff", "a.png").status, 2);
    assert_quiet_success(run_dotblit("diff", "a.png", "b.png"));
}

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, leave_scratch_folder);
    tcase_add_test(tests, is_silent_where_the_pixels_match);
    tcase_add_test(tests, describes_a_difference_and_draws_it);
    tcase_add_test(tests, refuses_bad_input_and_never_replaces_a_picture);
    return "dotblit diff";
}
