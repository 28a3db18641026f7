/* Effects as programs use them: allocated, stacked and drawn. */
#include "support/allocation.h"
#include "support/random_font.h"
#include "support/suite.h"

#include <dotblit/check.h>
#include <string.h>

#define SAMPLE "永国警龙 Quick 8&"

static dot_error error;

static dot_font *apply(const dot_font *source, dot_effect effect) {
    dot_font *font = dot_effect_font_new(source, effect, &error);
    ck_assert_msg(font, "%s", error.message);
    return font;
}

static void draw(const dot_surface *surface, const dot_font *font, dot_color color, dot_point at,
                 const char *text) {
    dot_style style = dot_style_default(font);
    style.color = color;
    ck_assert_int_eq(dot_draw(surface, &style, at.x, at.y, dot_utf8(text)).status, DOT_OK);
}

START_TEST(gallery) {
    const dot_font *song = &dot_font_song16;
    const dot_layers layers = {
        DOT_RGB(255, 224, 96), 1, DOT_BLACK, {{2, 2, DOT_RGBA(0, 0, 0, 96)}}};
    dot_font *twice = apply(song, dot_smooth(2));
    dot_font *fonts[] = {apply(song, dot_bold(1)),
                         apply(song, dot_italic(DOT_ITALIC_SLANT)),
                         apply(song, dot_outline(1)),
                         apply(song, dot_flatten(&layers)),
                         apply(&dot_font_song24, dot_shrink(DOT_ONE * 7 / 12)),
                         twice,
                         apply(twice, dot_outline(3)),
                         apply(song, dot_smooth(3)),
                         apply(song, dot_smooth(4))};
    dot_surface *surface = dot_surface_new(560, 356, DOT_XRGB8888, NULL);
    dot_surface_clear(surface, DOT_RGB(48, 80, 128));
    draw(surface, song, DOT_WHITE, (dot_point){8, 6}, SAMPLE);
    int32_t y = 28;
    for (size_t i = 0; i < sizeof fonts / sizeof(dot_font *); i++) {
        draw(surface, fonts[i], DOT_WHITE, (dot_point){8, y}, SAMPLE);
        y += fonts[i]->metrics.line_height + 8;
    }
    ck_assert_snapshot(surface, "tests/golden/effects.png");
    for (size_t i = sizeof fonts / sizeof(dot_font *); i-- > 0;)
        dot_font_free(fonts[i]);
    dot_surface_free(surface);
}

START_TEST(a_translucent_outline_darkens_neither_itself_nor_the_ink) {
    dot_font *rings = apply(&dot_font_song16, dot_outline(3));
    dot_surface *surface = dot_surface_new(24, 24, DOT_A8, NULL);
    draw(surface, rings, DOT_RGBA(0, 0, 0, 100), (dot_point){4, 4}, "警");
    draw(surface, &dot_font_song16, DOT_RGBA(0, 0, 0, 100), (dot_point){4, 4}, "警");
    int painted = 0;
    for (int i = 0; i < 24 * 24; i++) {
        ck_assert(surface->pixels[i] == 0 || surface->pixels[i] == 100);
        painted += surface->pixels[i] != 0;
    }
    ck_assert_int_gt(painted, 16 * 16);
    dot_surface_free(surface);
    dot_font_free(rings);
}

START_TEST(smoothed_boxes_join) {
    dot_font *smooth = apply(&dot_font_ascii16, dot_smooth(_i));
    dot_surface *smoothed = dot_surface_new(48 * _i, 32 * _i, DOT_MONO, NULL);
    dot_surface *scaled = dot_surface_new(48 * _i, 32 * _i, DOT_MONO, NULL);
    const char *boxes = "┌─┬╗██\n└─┼╝██";
    const dot_style style = {&dot_font_ascii16, DOT_WHITE, 0, _i * DOT_ONE, _i * DOT_ONE};
    ck_assert_int_eq(dot_draw(scaled, &style, 0, 0, dot_utf8(boxes)).missing, 0);
    draw(smoothed, smooth, DOT_WHITE, (dot_point){0, 0}, boxes);
    ck_assert_msg(dot_image_match(scaled, smoothed, 0, NULL, &error), "%s", error.message);
    dot_surface_free(scaled);
    dot_surface_free(smoothed);
    dot_font_free(smooth);
}

/* These glyphs are far larger than the room that drawing offers. */
START_TEST(an_uncached_stack_draws_what_a_cached_one_does) {
    static uint8_t memory[3][DOT_EFFECT_BYTES(340, 150, 8)];
    const dot_effect effects[] = {dot_smooth(4), dot_italic(-DOT_ONE / 5), dot_bold(2)};
    rng random = {_i};
    random_font base;
    random_font_init(&base, &random, _i % 3 == 0 ? 1 : _i % 3 == 1 ? 4 : DOT_DEPTH_COLOR);
    dot_effect_font plain[3];
    dot_font *cached[3];
    dot_surface *surfaces[2];
    for (int i = 0; i < 3; i++) {
        ck_assert(!dot_effect_font_init(&plain[i], i ? &plain[i - 1].font : &base.font, effects[i],
                                        memory[i], sizeof memory[i]));
        cached[i] = apply(i ? cached[i - 1] : &base.font, effects[i]);
    }
    for (int i = 0; i < 2; i++) {
        surfaces[i] = dot_surface_new(300, 90, DOT_ARGB8888, NULL);
        draw(surfaces[i], i ? cached[2] : &plain[2].font, DOT_RGBA(255, 200, 0, 180),
             (dot_point){-9, -20}, "abcdzdcba\nbadcab");
    }
    ck_assert_msg(dot_image_match(surfaces[0], surfaces[1], 0, NULL, &error), "%s", error.message);
    dot_surface_clear(surfaces[1], 0);
    ck_assert(!dot_image_match(surfaces[0], surfaces[1], 0, NULL, NULL));
    for (int i = 2; i >= 0; i--)
        dot_font_free(cached[i]);
    dot_surface_free(surfaces[0]);
    dot_surface_free(surfaces[1]);
}

START_TEST(allocation_copies_the_layers_and_reports_failure) {
    dot_layers layers = {.color = DOT_RGB(1, 2, 3)};
    dot_font *font;
    for (size_t n = 0; fail_allocation(n),
                !(font = dot_effect_font_new(&dot_font_ascii16, dot_flatten(&layers), &error));
         n++)
        ck_assert(allocation_failed() && error.status == DOT_NO_MEMORY);
    ck_assert(!allocation_failed());
    layers.color = DOT_WHITE;
    dot_surface *surface = dot_surface_new(8, 16, DOT_XRGB8888, NULL);
    draw(surface, font, DOT_WHITE, (dot_point){0, 0}, "█");
    ck_assert_uint_eq(dot_surface_pixel(surface, 4, 8), DOT_RGB(1, 2, 3));
    ck_assert(!dot_effect_font_new(font, dot_smooth(9), &error) && strstr(error.message, "range"));
    font->metrics.max_width = DOT_MAX_GLYPH_SIZE;
    ck_assert(!dot_effect_font_new(font, dot_smooth(2), &error) && strstr(error.message, "4096"));
    dot_surface_free(surface);
    dot_font_free(font);
}

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, gallery);
    tcase_add_test(tests, a_translucent_outline_darkens_neither_itself_nor_the_ink);
    tcase_add_loop_test(tests, smoothed_boxes_join, 2, 5);
    tcase_add_loop_test(tests, an_uncached_stack_draws_what_a_cached_one_does, 0, 9);
    tcase_add_test(tests, allocation_copies_the_layers_and_reports_failure);
    return "drawing effects";
}
