/* Fixed cells on an opaque background: each pixel is written once, and none is left out. */
#include "support/suite.h"

#include <string.h>

enum { WIDTH = 800, HEIGHT = 32 };
#define UNTOUCHED 0x1234

static uint16_t pixels[HEIGHT][WIDTH], finished[HEIGHT][WIDTH];
static unsigned looks, early_pixels;

static void draw_cells(const dot_font *font, uint16_t target[HEIGHT][WIDTH], const char *text,
                       dot_status expected) {
    dot_surface surface;
    dot_surface_init(&surface, target, WIDTH, HEIGHT, sizeof *target, DOT_RGB565);
    dot_surface_clear(&surface, DOT_RGB(16, 68, 160));
    dot_style style = dot_style_default(font);
    style.background = DOT_RGB(255, 0, 0);
    ck_assert_int_eq(dot_draw(&surface, &style, 0, 0, dot_utf8(text)).status, expected);
}

/* Looks at the picture between runs, as a display's refresh might. */
static void find_and_look(const dot_font *font, dot_lookup *lookup) {
    (void)font;
    looks++;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            early_pixels += pixels[y][x] != UNTOUCHED && pixels[y][x] != finished[y][x];
    dot_font_song16.find(&dot_font_song16, lookup);
}

START_TEST(no_pixel_shows_the_background_before_its_ink) {
    const char *text =
        "金币 1024\tHP 99/99 0123456789 0123456789 0123456789 0123456789 0123456789\n第二行";
    const dot_font watching = {.metrics = dot_font_song16.metrics, .find = find_and_look};
    draw_cells(&dot_font_song16, finished, text, DOT_OK);
    draw_cells(&watching, pixels, text, DOT_OK);
    ck_assert_uint_ge(looks, 3);
    ck_assert_uint_eq(early_pixels, 0);
    ck_assert(memcmp(pixels, finished, sizeof pixels) == 0);
}

static bool fail_to_read(void *context, uint32_t offset, void *buffer, size_t size) {
    (void)context, (void)offset, (void)buffer, (void)size;
    return false;
}

START_TEST(a_cell_that_cannot_be_read_keeps_its_background) {
    const dot_raw_layout layout = {.width = 8, .height = 16, .order = &dot_order_cp437};
    const dot_reader reader = {.read = fail_to_read, .size = 4096};
    dot_raw_font raw;
    ck_assert_int_eq(dot_raw_font_init_reader(&raw, &layout, &reader), DOT_OK);
    draw_cells(&raw.font, pixels, "ab", DOT_READ_FAILED);
    draw_cells(&dot_font_ascii16, finished, "  ", DOT_OK);
    ck_assert(memcmp(pixels, finished, sizeof pixels) == 0);
}

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, no_pixel_shows_the_background_before_its_ink);
    tcase_add_test(tests, a_cell_that_cannot_be_read_keeps_its_background);
    return "cells";
}
