/* Fixed cells on an opaque background: each pixel is written once, and none is left out. */
#include "support/random.h"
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

enum { WIDE_PITCH = 4096, WIDE_ROWS = 20 };

/* The text is `count` letters from A on, drawn at (3, 1). */
static void check_row_of_cells(const dot_surface *surface, const dot_raw_layout *layout,
                               const uint8_t *cells, int count, dot_color behind) {
    const int stride = layout->width / 8;
    for (int y = 0; y < WIDE_ROWS; y++) {
        dot_color row[7 * 32 + 8];
        dot_surface_read(surface, 0, y, row, sizeof row / sizeof *row);
        for (int x = 0; x < (int)(sizeof row / sizeof *row); x++) {
            const int cell = (x - 3) / layout->width, column = (x - 3) % layout->width;
            dot_color expected = DOT_BLACK;
            if (x >= 3 && cell < count && y >= 1 && y <= layout->height) {
                const uint8_t byte =
                    cells[(('A' + cell) * layout->height + y - 1) * stride + column / 8];
                expected = byte << column % 8 & 0x80 ? DOT_WHITE : behind;
            }
            if (row[x] != expected)
                ck_abort_msg("%dx%d cells, at %d, %d", layout->width, layout->height, x, y);
        }
    }
}

/* Kernels paint such rows a few pixel rows at a time, as the pitch would make cells conflict. */
START_TEST(rows_of_cells_of_every_size_are_whole) {
    static uint8_t memory[WIDE_ROWS][WIDE_PITCH], cells[256 * 18 * 4];
    rng random = {(uint32_t)_i};
    for (size_t i = 0; i < sizeof cells; i++)
        cells[i] = (uint8_t)random_bits(&random);
    for (int size = 0; size < 4 * 16; size++) {
        const dot_raw_layout layout = {.width = (uint16_t)(size % 4 * 8 + 8),
                                       .height = (uint16_t)(size / 4 + 3),
                                       .order = &dot_order_cp437};
        dot_raw_font raw;
        const size_t bytes = (size_t)256 * layout.height * layout.width / 8;
        ck_assert_int_eq(dot_raw_font_init(&raw, &layout, cells, bytes), DOT_OK);
        dot_surface surface;
        dot_surface_init(&surface, memory, 256, WIDE_ROWS, WIDE_PITCH,
                         _i % 2 ? DOT_RGB565 : DOT_XRGB8888);
        dot_surface_set_kernels(&surface, (dot_kernel_set)(_i / 4));
        dot_surface_clear(&surface, DOT_BLACK);
        dot_style style = dot_style_default(&raw.font);
        style.color = DOT_WHITE;
        style.background = _i / 2 % 2 ? DOT_RGB(255, 0, 0) : DOT_TRANSPARENT;
        const int count = random_in(&random, 2, 7);
        dot_draw(&surface, &style, 3, 1, dot_text_of("ABCDEFG", (size_t)count, &dot_encoding_utf8));
        check_row_of_cells(&surface, &layout, cells, count, style.background | DOT_BLACK);
    }
}

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, no_pixel_shows_the_background_before_its_ink);
    tcase_add_test(tests, a_cell_that_cannot_be_read_keeps_its_background);
    tcase_add_loop_test(tests, rows_of_cells_of_every_size_are_whole, 0, 4 * DOT_KERNEL_SET_COUNT);
    return "cells";
}
