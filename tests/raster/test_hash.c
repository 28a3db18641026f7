#include "support/random.h"
#include "support/suite.h"

#include <string.h>

/* The expected values are from libmurmurhash, given the documented words. */
START_TEST(is_the_documented_function_in_every_format_that_holds_the_colours) {
    const dot_format *const formats[] = {DOT_RGB565,   DOT_RGB565_SWAPPED, DOT_RGB555, DOT_ARGB4444,
                                         DOT_XBGR8888, DOT_RGBA32,         DOT_BGR24};
    const dot_color colors[] = {0xFFFF0000, 0xFF00FF00, 0xFF0000FF, DOT_WHITE};
    for (size_t index = 0; index < sizeof formats / sizeof(dot_format *); index++) {
        uint8_t memory[4][21];
        memset(memory, 0x5A, sizeof memory);
        dot_surface surface;
        ck_assert(!dot_surface_init(&surface, memory[3], 5, 4, -21, formats[index]));
        dot_surface_set_origin(&surface, (dot_point){10, -2});
        for (int i = 0; i < 4; i++)
            dot_surface_fill(&surface, (dot_rect){13 + i % 2, i / 2, 1, 1}, colors[i]);
        dot_surface_set_clip(&surface, (dot_rect){0, 0, 0, 0});
        ck_assert_uint_eq(dot_surface_hash_rect(&surface, (dot_rect){13, 0, 99, 99}), 0xEF2F27A9);
        ck_assert_uint_eq(dot_surface_hash_rect(&surface, (dot_rect){0, 0, 5, 5}), 0x63852AFC);
    }
}

START_TEST(sees_every_visible_bit_and_no_other) {
    static uint32_t pixels[600];
    rng random = {1};
    dot_surface opaque, layer, turned;
    dot_surface_init(&opaque, pixels, 300, 2, 1200, DOT_XRGB8888);
    dot_surface_init(&layer, pixels, 300, 2, 1200, DOT_ARGB8888);
    dot_surface_init(&turned, pixels, 2, 300, 8, DOT_XRGB8888);
    const uint32_t black = dot_surface_hash(&opaque), clear = dot_surface_hash(&layer);
    ck_assert_uint_ne(dot_surface_hash(&turned), black);
    for (int i = 0; i < 600; i++) {
        pixels[i] = 1U << random_in(&random, 0, 31);
        const bool in_top_byte = pixels[i] >> 24;
        ck_assert_int_eq(dot_surface_hash(&opaque) == black, in_top_byte);
        ck_assert_int_eq(dot_surface_hash(&layer) == clear, !in_top_byte);
        pixels[i] = 0;
    }
}

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, is_the_documented_function_in_every_format_that_holds_the_colours);
    tcase_add_test(tests, sees_every_visible_bit_and_no_other);
    return "surface hash";
}
