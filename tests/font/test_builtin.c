/* The built-in fonts, against the raw files that they are baked from. */
#include "support/computed_font.h"
#include "support/suite.h"

#include <dotblit/io.h>
#include <stdlib.h>

static const struct {
    const dot_font *song, *ascii;
    const char *hzk, *asc;
    int size;
} sizes[] = {{&dot_font_song16, &dot_font_ascii16, "fonts/HZK16", "fonts/ASC16", 16},
             {&dot_font_song24, &dot_font_ascii24, "fonts/HZK24", "fonts/ASC24", 24}};

static size_t assert_same_in_set(const dot_font *expected, const dot_font *actual, const char *name,
                                 bool but_letters) {
    dot_charset *set = calloc(1, sizeof *set);
    ck_assert(dot_charset_add_named(set, name, NULL));
    size_t count = 0;
    for (uint32_t code = 0; (code = dot_charset_next(set, code)) < DOT_CHARSET_END; code++)
        if (!but_letters || code < 0xC0 || code > 0xFF || code == 0xD7 || code == 0xF7) {
            assert_same_glyphs(expected, actual, code, code, true);
            count++;
        }
    free(set);
    return count;
}

START_TEST(they_hold_the_raw_files) {
    dot_font *hzk = dot_font_load(sizes[_i].hzk, NULL, NULL);
    dot_font *asc = dot_font_load(sizes[_i].asc, NULL, NULL);
    dot_font *both = dot_chain_new((const dot_font *[]){hzk, asc}, 2, NULL);
    ck_assert_ptr_nonnull(both);
    ck_assert_uint_eq(assert_same_in_set(asc, sizes[_i].ascii, "cp437", false), 255);
    ck_assert_uint_eq(assert_same_in_set(both, sizes[_i].song, "gb2312", true), 7445 - 12);
    assert_same_in_set(both, sizes[_i].song, "cp437", true);
    assert_same_glyphs(both, sizes[_i].song, 0x30FB, 0x30FB, true);
    assert_same_glyphs(both, sizes[_i].song, 0x2015, 0x2015, true);
    ck_assert(sizes[_i].song->metrics.cells && sizes[_i].ascii->metrics.cells);
    dot_font_free(both);
    dot_font_free(asc);
    dot_font_free(hzk);
}

START_TEST(letters_and_cp437_text_are_half_width) {
    const dot_style style = dot_style_default(sizes[_i].song);
    const int half = sizes[_i].size / 2;
    ck_assert_int_eq(dot_measure(&style, dot_utf8("café über à")).width, 11 * half);
    ck_assert_int_eq(dot_measure(&style, dot_utf8("┌─┐α°÷")).width, 12 * half);
    ck_assert_int_eq(dot_measure(&style, dot_cp437("\xDA\xC4\xBF\xE0\xF8\xF6")).width, 6 * half);
}

START_TEST(gb2312_and_ascii_at_16_pixels_fit_in_246000_bytes) {
    static dot_charset chars;
    ck_assert(dot_charset_add_named(&chars, "gb2312", NULL) &&
              dot_charset_add_named(&chars, "ascii", NULL));
    dot_bake_options options = dot_bake_default(DOT_BAKE_DOTF);
    options.chars = &chars;
    size_t size;
    void *bytes = dot_font_bake(&dot_font_song16, &options, &size, NULL);
    ck_assert_ptr_nonnull(bytes);
    ck_assert_uint_le(size, 246000);
    free(bytes);
}

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, they_hold_the_raw_files, 0, 2);
    tcase_add_loop_test(tests, letters_and_cp437_text_are_half_width, 0, 2);
    tcase_add_test(tests, gb2312_and_ascii_at_16_pixels_fit_in_246000_bytes);
    return "built-in fonts";
}
