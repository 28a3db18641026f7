/* Drawings against the reference, on every kernel set that this processor has. */
#include "support/reference.h"
#include "support/suite.h"
#include "support/trial.h"

#include <string.h>

#define TRIALS_A_TEST 1500

START_TEST(random_drawings_match_the_reference) {
    for (uint32_t i = 0; i < TRIALS_A_TEST; i++) {
        const char *fault = run_trial(_i * TRIALS_A_TEST + i);
        if (fault)
            ck_abort_msg("%s", fault);
    }
}

typedef struct one_glyph {
    dot_font font;
    dot_glyph glyph;
} one_glyph;

static void find_the_glyph(const dot_font *font, dot_lookup *lookup) {
    lookup->glyphs[0] = ((const one_glyph *)font)->glyph;
    lookup->wanted = 0;
}

/* Draws every level of coverage, left to right, over every value of a channel, top to bottom. */
static void check_every_mix(const dot_format *format, unsigned bits, uint8_t depth,
                            unsigned source) {
    static uint8_t levels[256 * 256];
    static uint32_t pixels[256][256];
    const unsigned values = 1U << bits;
    const unsigned width = 1U << depth;
    for (unsigned i = 0; i < width * values * depth / 8; i++)
        levels[i] = depth == 8 ? i % 256 : i % 8 * 0x22 + 1;
    one_glyph font = {{.metrics = {.bottom = 256}, .find = find_the_glyph},
                      {.bits = levels, .width = width, .height = values, .depth = depth}};
    dot_style style = dot_style_default(&font.font);
    style.color = DOT_RGB(0, source << (8 - bits), 0);
    dot_surface surface;
    dot_surface_init(&surface, pixels, 256, 256, sizeof *pixels, format);
    for (dot_kernel_set set = 0; set < DOT_KERNEL_SET_COUNT; set++) {
        if (!dot_surface_set_kernels(&surface, set))
            continue;
        for (unsigned y = 0; y < values; y++)
            dot_surface_fill(&surface, (dot_rect){0, (int32_t)y, 256, 1},
                             DOT_RGB(0, y << (8 - bits), 0));
        dot_draw(&surface, &style, 0, 0, dot_utf8("x"));
        unsigned wrong = 0;
        for (unsigned y = 0; y < values; y++) {
            dot_color row[256];
            dot_surface_read(&surface, 0, (int32_t)y, row, width);
            for (unsigned x = 0; x < width; x++) {
                const unsigned alpha = x * 255 / (width - 1);
                wrong += (row[x] >> 8 & 255) >> (8 - bits) !=
                         (source * alpha + y * (255 - alpha) + 127) / 255;
            }
        }
        ck_assert_msg(!wrong, "%s, source %u", dot_kernel_set_name(set), source);
    }
}

START_TEST(mixing_six_bits_is_exact_for_every_input) {
    for (unsigned source = 0; source < 64; source++) {
        check_every_mix(DOT_RGB565, 6, 8, source);
        check_every_mix(DOT_RGB565, 6, 4, source);
    }
}

START_TEST(mixing_eight_bits_is_exact_for_every_input) {
    for (unsigned source = 0; source < 256; source++)
        check_every_mix(DOT_XRGB8888, 8, 8, source);
}

/* Taller than a band of the vector kernels, and wider than a tile. */
START_TEST(a_large_glyph_matches_the_reference) {
    static const uint8_t depths[] = {1, 2, 4, 8, DOT_DEPTH_COLOR};
    static const dot_fixed scales[] = {DOT_ONE, DOT_ONE * 9 / 8, DOT_ONE / 3};
    enum { WIDTH = 301, HEIGHT = 150 };
    static uint8_t bits[WIDTH * HEIGHT * 4];
    static uint16_t pixels[2][170][350];
    for (size_t i = 0; i < sizeof bits; i++)
        bits[i] = (i * 2654435761U) >> 13;
    one_glyph font = {{.metrics = {.bottom = HEIGHT}, .find = find_the_glyph},
                      {.bits = bits, .width = WIDTH, .height = HEIGHT, .depth = depths[_i % 5]}};
    dot_style style = dot_style_default(&font.font);
    style.color = DOT_RGB(250, 200, 90);
    style.scale_x = style.scale_y = scales[_i / 5];
    dot_surface surfaces[2];
    memset(pixels, 0x5A, sizeof pixels);
    for (int i = 0; i < 2; i++)
        dot_surface_init(&surfaces[i], pixels[i], 350, 170, sizeof **pixels, DOT_RGB565);
    dot_draw(&surfaces[0], &style, -3, -2, dot_utf8("x"));
    const reference_glyph placed = {font.glyph, 0, 0};
    reference_draw(
        &surfaces[1],
        &(reference_text){.style = style, .anchor = {-3, -2}, .glyphs = &placed, .glyph_count = 1});
    ck_assert(memcmp(pixels[0], pixels[1], sizeof *pixels) == 0);
}

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, random_drawings_match_the_reference, 0, 4);
    tcase_add_test(tests, mixing_six_bits_is_exact_for_every_input);
    tcase_add_test(tests, mixing_eight_bits_is_exact_for_every_input);
    tcase_add_loop_test(tests, a_large_glyph_matches_the_reference, 0, 15);
    return "trials";
}
