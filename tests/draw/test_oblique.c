/* Long lines and large glyphs at any angle, against the upright picture sampled pixel by pixel. */
#include "support/random.h"
#include "support/suite.h"

#include <dotblit/io.h>
#include <math.h>

enum { UPRIGHT_WIDTH = 5000, UPRIGHT_HEIGHT = 120, WINDOW = 150 };

static dot_block random_line(rng *random) {
    static const dot_font *const fonts[] = {&dot_font_ascii16, &dot_font_song16, &dot_font_song24};
    static const dot_fixed scales[] = {DOT_ONE, DOT_ONE, DOT_ONE * 2 / 3, DOT_ONE * 5 / 2};
    dot_style style = dot_style_default(fonts[random_in(random, 0, 2)]);
    style.scale_x = scales[random_in(random, 0, 3)];
    style.scale_y = random_in(random, 0, 1) ? style.scale_x : DOT_ONE;
    style.color = random_in(random, 0, 1) ? DOT_WHITE : UINT32_C(0x80FFFFFF);
    dot_block block = dot_block_at(
        &style, 0, 0,
        dot_utf8("天地玄黄，宇宙洪荒。日月盈昃，辰宿列张。寒来暑往，秋收冬藏。闰余成岁，律吕调阳。"
                 "云腾致雨，露结为霜。金生丽水，玉出昆冈。\tSphinx of black quartz, judge my vow\n"
                 "The five boxing wizards jump quickly; 剑号巨阙，珠称夜光。"));
    block.spacing.tracking = (int16_t)random_in(random, -3, 3);
    return block;
}

/* A centre that turns back onto an edge may go either way. */
static bool is_on_edge(double position) {
    return fabs(position - round(position)) < 1e-4;
}

/* The pivot is the window's centre, and shows the upright picture's point `shown`. */
static void assert_sampled(const dot_surface *window, const dot_surface *upright, dot_point shown,
                           dot_angle angle, int seed) {
    const double radians = angle * acos(-1) / DOT_DEGREES(180);
    const double cosine = cos(radians), sine = sin(radians);
    for (int32_t y = 0; y < WINDOW; y++) {
        for (int32_t x = 0; x < WINDOW; x++) {
            const double across = x - (WINDOW - 1) / 2.0, down = y - (WINDOW - 1) / 2.0;
            const double u = shown.x + across * cosine + down * sine;
            const double v = shown.y - across * sine + down * cosine;
            const dot_color wanted =
                dot_surface_pixel(upright, (int32_t)floor(u), (int32_t)floor(v));
            if ((dot_surface_pixel(window, x, y) ^ wanted) & 0xFFFFFF && !is_on_edge(u) &&
                !is_on_edge(v))
                ck_abort_msg("case %d: (%d, %d)", seed, x, y);
        }
    }
}

START_TEST(each_pixel_shows_what_its_centre_turns_back_to) {
    dot_surface *upright = dot_surface_new(UPRIGHT_WIDTH, UPRIGHT_HEIGHT, DOT_XRGB8888, NULL);
    dot_surface *window = dot_surface_new(WINDOW, WINDOW, DOT_XRGB8888, NULL);
    if (_i)
        dot_surface_set_kernels(window, DOT_KERNELS_PORTABLE);
    for (int seed = 0; seed < 200; seed++) {
        rng random = {seed};
        dot_block block = random_line(&random);
        dot_surface_clear(upright, DOT_BLACK);
        const dot_rect ink = dot_draw_block(upright, &block).changed;
        const dot_point shown = {random_in(&random, 0, ink.w), random_in(&random, 0, ink.h)};
        /* Angles just off an axis have the longest and the shortest bands. */
        const dot_angle angle = seed % 4 ? random_in(&random, 0, DOT_DEGREES(360))
                                         : DOT_DEGREES(seed / 4 * 90) + random_in(&random, -9, 9);
        block.rect.x = WINDOW / 2 - shown.x;
        block.rect.y = WINDOW / 2 - shown.y;
        dot_surface_clear(window, DOT_BLACK);
        ck_assert_int_eq(dot_draw_rotated(window, &block, (dot_rotation){angle, shown, 0}).status,
                         DOT_OK);
        assert_sampled(window, upright, shown, angle, seed);
    }
    dot_surface_free(upright);
    dot_surface_free(window);
}

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_pixel_shows_what_its_centre_turns_back_to, 0, 2);
    return "oblique turns";
}
