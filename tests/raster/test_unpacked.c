/* Formats of less than a byte, where a drawing is too large to be unpacked at once. The portable
 * kernels, which the trials hold to the reference, give the right bytes. */
#include "support/random.h"
#include "support/suite.h"

#include <dotblit/io.h>
#include <string.h>

enum { WIDTH = 1403, HEIGHT = 301 };

START_TEST(large_drawings_equal_the_portable_ones) {
    const dot_format *formats[] = {DOT_MONO, DOT_MONO_LSB, DOT_MONO_PAGES, DOT_GREY2, DOT_GREY4};
    dot_surface *actual = dot_surface_new(WIDTH, HEIGHT, formats[_i], NULL);
    dot_surface *expected = dot_surface_new(WIDTH, HEIGHT, formats[_i], NULL);
    const size_t size = (size_t)actual->pitch * dot_format_rows(formats[_i], HEIGHT);
    dot_font *large = dot_effect_font_new(&dot_font_song24, dot_smooth(4), NULL);
    dot_font *smooth = dot_effect_font_new(large, dot_shrink(DOT_ONE * 15 / 16), NULL);
    const dot_font *fonts[] = {&dot_font_song24, large, smooth};
    dot_surface_set_kernels(expected, DOT_KERNELS_PORTABLE);
    rng random = {_i};
    for (int round = 0; round < 36; round++) {
        for (size_t i = 0; i < size; i++)
            actual->pixels[i] = expected->pixels[i] = random_bits(&random);
        dot_style style = dot_style_default(fonts[round % 3]);
        style.color = DOT_RGBA(180, 180, 180, round / 3 % 2 ? 255 : 200);
        style.background = DOT_RGBA(90, 90, 90, round / 6 % 3 * 127 + 1);
        style.scale_x = style.scale_y = round < 18 ? DOT_ONE : random_in(&random, 1, 5 * DOT_ONE);
        const dot_point at = {random_in(&random, -40, 40), random_in(&random, -40, 40)};
        const dot_text text = dot_utf8("天地玄黄，宇宙洪荒。Sphinx of black quartz, judge my vow. "
                                       "日月盈昃，辰宿列张。寒来暑往，秋收冬藏。\n闰余成岁");
        dot_draw(actual, &style, at.x, at.y, text);
        dot_draw(expected, &style, at.x, at.y, text);
        ck_assert_msg(memcmp(actual->pixels, expected->pixels, size) == 0, "round %d", round);
    }
    dot_font_free(smooth);
    dot_font_free(large);
    dot_surface_free(actual);
    dot_surface_free(expected);
}

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, large_drawings_equal_the_portable_ones, 0, 5);
    return "unpacked kernels";
}
