/* Every text format, as people and their editors save it. */
#include "base/compiler.h"
#include "support/font_files.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <iconv.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#define FOLDER "字体 Schriftgrößen #1/"

static const char *const samples[] = {
    "info face=\"é\" unicode=1\ncommon lineHeight=2 base=2\npage id=0 file=\"big 页.png\"\n"
    "char id=65 x=2.0 y=0 width=2 height=2 xadvance=2\n",
    "<font>\n<info face=\"é\"/>\n<page id=\"0\" file=\"big 页.png\"/>\n"
    "<char id=\"65\" x=\"2.0\" width=\"2\" height=\"2\" xadvance=\"2\"/>\n</font>\n",
    "[HGEFONT]\nBitmap=big 页.png\nChar=\"A\",2,0,2,2,0,0\n",
    "font Title\n{\ntype image\nsource big 页.png\nglyph A 0.5 0 1.0 1\n}\n",
};

static const struct habit {
    const char *start, *line_end, *encoding;
    bool capitals;
    const char *locale; /* of the program that loads it */
} habits[] = {
    {"", "\r\n", "UTF-8", false, "C"},
    {"", "\r", "UTF-8", false, "C"},
    {"\uFEFF", "\r\n", "UTF-8", false, "C"},
    {"\uFEFF", "\r\n", "UTF-16LE", false, "C"},
    {"\uFEFF\r\n", "\r\n", "UTF-16BE", false, "C"},
    {"\n \n\t", " \t\n\n  ", "UTF-8", false, "C"},
    {"", "\n", "UTF-8", true, "C"},
    {"", "\n", "UTF-8", true, "tr_TR"},
};

/* Turkish has a decimal comma, and its capital I is not that of i. */
static void use_locale(const char *name) {
    ck_assert_int_eq(setenv("LOCPATH", LOCALE_FOLDER, 1), 0);
    ck_assert_ptr_nonnull(setlocale(LC_ALL, name));
}

static void save_as(const char *path, const char *sample, const struct habit *habit) {
    char typed[512], saved[1024];
    char *end = stpcpy(typed, habit->start);
    for (; *sample; sample++)
        if (*sample == '\n')
            end = stpcpy(end, habit->line_end);
        else
            *end++ = (char)(*sample - (habit->capitals && *sample >= 'a' && *sample <= 'z') * 32);
    char *in = typed, *out = saved;
    size_t left = (size_t)(end - typed), room = sizeof saved;
    iconv_t converter = iconv_open(habit->encoding, "UTF-8");
    ck_assert_uint_eq(iconv(converter, &in, &left, &out, &room), 0);
    iconv_close(converter);
    put_bytes(path, saved, sizeof saved - room);
}

START_TEST(a_font_draws_the_same_however_it_was_saved) {
    put_picture(FOLDER "Big 页.png", "...#/..#+/");
    use_locale(habits[_i].locale);
    for (size_t i = 0; i < DOTI_COUNT(samples); i++) {
        save_as(FOLDER "my font.txt", samples[i], &habits[_i]);
        assert_file_draws(FOLDER "my font.txt", NULL, "A", ".#/#+/");
    }
}

START_TEST(names_mean_the_same_in_every_locale) {
    static dot_charset chars;
    use_locale("tr_TR");
    ck_assert(dot_charset_add_named(&chars, "DIGITS", NULL) && dot_charset_has(&chars, '7'));
    dot_raw_layout *layout = dot_raw_layout_parse("8X16,ASCII,FIRST=20", NULL);
    ck_assert(layout && layout->order == &dot_order_ascii && layout->first_code == ' ');
    dot_raw_layout_free(layout);
}

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, enter_scratch_folder, leave_scratch_folder);
    tcase_add_loop_test(tests, a_font_draws_the_same_however_it_was_saved, 0, DOTI_COUNT(habits));
    tcase_add_test(tests, names_mean_the_same_in_every_locale);
    return "text formats as saved";
}
