#include "support/allocation.h"
#include "support/random_block.h"
#include "support/suite.h"

#include <dotblit/io.h>
#include <string.h>

START_TEST(formatted_text_is_drawn_whole) {
    static const int widths[] = {2, 507, 508, 509, 100000};
    const int width = widths[_i];
    const dot_style style = dot_style_default(&dot_font_song16);
    dot_surface *actual = random_block_canvas((rng){1}, DOT_RGB565);
    dot_surface *expected = random_block_canvas((rng){1}, DOT_RGB565);
    const dot_result result =
        dot_printf(actual, &style, 50 - width * 8, 30, "%*d%s", width, 42, "分%");
    ck_assert_int_eq(result.status, DOT_OK);
    ck_assert(!dot_rect_is_empty(result.changed));
    dot_draw(expected, &style, 34, 30, dot_utf8("42分%"));
    assert_same_canvas(actual, expected, width);
    dot_surface_free(actual);
    dot_surface_free(expected);
}

START_TEST(a_block_lends_its_box_and_its_encoding) {
    const dot_style style = dot_style_default(&dot_font_song16);
    dot_block block = dot_block_in(&style, (dot_rect){30, 30, 24, 40}, dot_gbk(""));
    dot_surface *actual = random_block_canvas((rng){1}, DOT_RGB565);
    dot_surface *expected = random_block_canvas((rng){1}, DOT_RGB565);
    ck_assert_int_eq(dot_printf_block(actual, &block, "\xB0\xA1%d", 12).status, DOT_OK);
    block.text = dot_utf8("啊12");
    dot_draw_block(expected, &block);
    assert_same_canvas(actual, expected, 0);

    fail_allocation(0);
    const dot_result result = dot_printf_block(actual, &block, "%-600d", 7);
    ck_assert(allocation_failed());
    ck_assert_int_eq(result.status, DOT_NO_MEMORY);
    ck_assert_int_eq(dot_printf_block(actual, NULL, "%d", 7).status, DOT_BAD_ARGUMENT);
    assert_same_canvas(actual, expected, 1);
    dot_surface_free(actual);
    dot_surface_free(expected);
}

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, formatted_text_is_drawn_whole, 0, 5);
    tcase_add_test(tests, a_block_lends_its_box_and_its_encoding);
    return "print";
}
