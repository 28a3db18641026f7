/* Effects that are painted from bit strips, on pages of many lines. An outline font that is hidden
 * in a chain makes a block take the usual passes, which test_block.c holds to the reference. */
#include "support/random.h"
#include "support/suite.h"

#include <dotblit/io.h>
#include <stdlib.h>
#include <string.h>

enum { AREA = 330 * 200, CASES_A_TEST = 600 };

/* Now and then it hides a glyph, tints one, or fades one. */
static void wave(void *context, dot_pose *pose) {
    (void)context;
    pose->shift = (dot_point){(int32_t)(pose->index % 3) - 1, (int32_t)(pose->index % 7) - 3};
    pose->opacity = pose->index % 11 == 0 ? 0 : pose->index == 250 ? 100 : 255;
    pose->color = pose->index % 5 == 0 ? DOT_RGBA(0, 200, 0, 99) : pose->color;
}

static dot_color often_opaque(rng *random) {
    return random_bits(random) | (one_in(random, 3) ? 0 : DOT_BLACK);
}

static void write_lines(char *text, size_t size, rng *random) {
    static const char *const words[] = {
        "永", "國", "龍", "█", "g", "W", "|", "_", " ", "。", "\xF0\x9F\x90\x89"};
    const int32_t line = random_in(random, 2, 200);
    size_t used = 0;
    while (used + 5 < size) {
        const char *word = one_in(random, line) ? "\n" : words[random_in(random, 0, 10)];
        memcpy(text + used, word, strlen(word) + 1);
        used += strlen(word);
    }
}

static void add_effects(dot_block *block, rng *random) {
    block->outline.radius = (int16_t)random_in(random, 0, one_in(random, 30) ? 20 : 3);
    block->outline.color = often_opaque(random);
    const int32_t far = one_in(random, 8) ? 90 : 3;
    for (int32_t count = random_in(random, 0, one_in(random, 8) ? 9 : 2); count > 0; count--)
        block->shadows[random_in(random, 0, DOT_MAX_SHADOWS - 1)] =
            (dot_shadow){(int16_t)random_in(random, -far, far),
                         (int16_t)random_in(random, -far, far), often_opaque(random)};
    block->gradient = (dot_gradient){one_in(random, 4), often_opaque(random)};
}

static const dot_format *any_format(rng *random) {
    size_t count = 1;
    while (dot_format_at(count))
        count++;
    const dot_format *const common[] = {DOT_RGB565, DOT_XRGB8888, DOT_ARGB8888};
    return one_in(random, 2) ? common[random_in(random, 0, 2)]
                             : dot_format_at((size_t)random_in(random, 0, (int32_t)count - 1));
}

/* Some are so wide that their lines are merged in parts. The same `random` gives the same one. */
static dot_surface noisy_surface(uint32_t *pixels, rng random) {
    const int32_t width = one_in(&random, 4) ? 1650 : 330, height = AREA / width;
    dot_surface surface;
    dot_surface_init(&surface, pixels, width, height, (ptrdiff_t)width * 4, any_format(&random));
    dot_surface_set_kernels(&surface, (dot_kernel_set)random_in(&random, 0, DOT_KERNEL_SET_COUNT));
    if (one_in(&random, 10))
        dot_surface_set_orientation(&surface, DOT_TURNED_180);
    dot_surface_set_clip(
        &surface, (dot_rect){random_in(&random, -60, 60), random_in(&random, -30, 20),
                             one_in(&random, 8) ? random_in(&random, 1, 70) : width, height});
    for (size_t i = 0; i < AREA; i++)
        pixels[i] = random_bits(&random);
    return surface;
}

static void check_page(int seed, const dot_font *font) {
    static uint32_t pixels[2][AREA];
    static char text[900];
    rng random = {(uint32_t)seed * 7919};
    write_lines(text, sizeof text, &random);
    dot_style style = dot_style_default(font);
    style.color = often_opaque(&random);
    if (one_in(&random, 3))
        style.scale_x = style.scale_y = random_in(&random, 2, 12) * (DOT_ONE / 4);
    if (one_in(&random, 8))
        style.scale_x = random_in(&random, DOT_ONE, 20 * DOT_ONE);
    dot_block block = dot_block_at(&style, random_in(&random, -90, 40), random_in(&random, -40, 20),
                                   dot_utf8(text));
    block.spacing.leading = (int16_t)(one_in(&random, 2) ? 0 : random_in(&random, -9, 30));
    block.spacing.tracking = (int16_t)(one_in(&random, 2) ? 0 : random_in(&random, -3, 3));
    const dot_span span = {.offset = 300, .size = 90, .color = often_opaque(&random)};
    block.spans = &span;
    block.span_count = one_in(&random, 4);
    add_effects(&block, &random);
    if (seed % 4 == 0) {
        block.writing = DOT_COLUMNS;
        block.rect.x += 330;
    }
    block.blend = one_in(&random, 10) ? DOT_BLEND_ADD : DOT_BLEND_ALPHA;
    block.hook = one_in(&random, 6) ? wave : NULL;
    block.hook_reach = one_in(&random, 3) ? INT16_MAX : 3;
    dot_font *rings = dot_effect_font_new(font, dot_outline(block.outline.radius), NULL);
    const dot_font *const links[] = {rings};
    dot_chain hidden;
    ck_assert(rings && dot_chain_init(&hidden, links, 1) == DOT_OK);
    block.outline.font = one_in(&random, 4) ? rings : NULL;

    const dot_rotation rotation = {.angle = one_in(&random, 10) ? DOT_DEGREES(10) : 0};
    dot_result results[2];
    for (size_t i = 0; i < 2; i++, block.outline.font = &hidden.font) {
        dot_surface surface = noisy_surface(pixels[i], random);
        /* A gradient comes from a strip either way, but these kernels take no stencils. */
        if (i == 1 && block.gradient.on)
            dot_surface_set_kernels(&surface, DOT_KERNELS_PORTABLE);
        results[i] = dot_draw_rotated(&surface, &block, rotation);
    }
    ck_assert_msg(memcmp(pixels[0], pixels[1], sizeof *pixels) == 0, "seed %d", seed);
    ck_assert_int_eq(results[0].status, results[1].status);
    ck_assert_uint_eq(results[0].missing, results[1].missing);
    ck_assert_mem_eq(&results[0].pen, &results[1].pen, sizeof(dot_point));
    dot_font_free(rings);
}

START_TEST(pages_match_the_usual_passes) {
    /* The last has coverage for what the first lacks, so that the strip is given up midway. */
    dot_font *slanted = dot_effect_font_new(&dot_font_song24, dot_italic(DOT_ITALIC_SLANT), NULL);
    dot_font *smooth = dot_effect_font_new(&dot_font_song24, dot_shrink(DOT_ONE * 3 / 4), NULL);
    const dot_font *const links[] = {&dot_font_ascii16, smooth};
    dot_chain mixed;
    ck_assert(slanted && smooth && dot_chain_init(&mixed, links, 2) == DOT_OK);
    const dot_font *const fonts[] = {&dot_font_song16, slanted, &mixed.font};
    for (int i = 0; i < (_i == 2 ? CASES_A_TEST / 4 : CASES_A_TEST); i++)
        check_page(_i * CASES_A_TEST + i, fonts[_i]);
    dot_font_free(slanted);
    dot_font_free(smooth);
}

/* Its line is too large for one strip. Each row is plain text in a colour of its own. */
START_TEST(a_large_gradient_is_painted_in_parts) {
    enum { WIDTH = 1500, ROWS = 96 };
    static uint32_t pixels[2][ROWS][WIDTH];
    dot_font *large = dot_effect_font_new(&dot_font_song24, dot_smooth(4), NULL);
    ck_assert_ptr_nonnull(large);
    dot_style style = dot_style_default(large);
    style.color = DOT_RGB(255, 0, 0);
    dot_block block = dot_block_at(&style, -7, 0, dot_utf8("永國龍 gW|_永國龍永國龍永國龍永國龍"));
    block.gradient = (dot_gradient){true, DOT_RGB(0, 0, 255)};
    dot_surface surface;
    dot_surface_init(&surface, pixels[0], WIDTH, ROWS, sizeof **pixels, DOT_XRGB8888);
    ck_assert_int_eq(dot_draw_block(&surface, &block).status, DOT_OK);
    dot_surface_set_pixels(&surface, pixels[1], sizeof **pixels);
    for (int32_t y = 0; y < ROWS; y++) {
        const int32_t blue = y * 255 / (ROWS - 1);
        style.color = DOT_RGB(255 - blue, 0, blue);
        dot_surface_set_clip(&surface, (dot_rect){0, y, WIDTH, 1});
        dot_draw(&surface, &style, -7, 0, block.text);
    }
    ck_assert(memcmp(pixels[0], pixels[1], sizeof *pixels) == 0);
    dot_font_free(large);
}

/* The portable kernels paint it a row at a time. */
static void check_gradient(int seed, const dot_font *font) {
    static uint32_t pixels[2][AREA];
    char text[300];
    rng random = {(uint32_t)seed * 7919};
    write_lines(text, sizeof text, &random);
    dot_style style = dot_style_default(font);
    style.color = random_bits(&random) | DOT_BLACK;
    dot_block block = dot_block_at(&style, random_in(&random, -40, 40), random_in(&random, -20, 20),
                                   dot_utf8(text));
    block.gradient = (dot_gradient){true, random_bits(&random) | DOT_BLACK};
    block.spacing.tracking = (int16_t)random_in(&random, -5, 1);
    block.hook = one_in(&random, 6) ? wave : NULL;
    block.hook_reach = 3;
    if (seed % 3 == 0) {
        block.writing = DOT_COLUMNS;
        block.rect.x += 300;
    }
    dot_result results[2];
    for (size_t i = 0; i < 2; i++) {
        dot_surface surface = noisy_surface(pixels[i], random);
        if (i == 1)
            dot_surface_set_kernels(&surface, DOT_KERNELS_PORTABLE);
        results[i] = dot_draw_block(&surface, &block);
    }
    ck_assert_msg(memcmp(pixels[0], pixels[1], sizeof *pixels) == 0, "seed %d", seed);
    ck_assert_mem_eq(&results[0].changed, &results[1].changed, sizeof(dot_rect));
}

static dot_font *smooth_font_of_depth(uint8_t depth) {
    dot_font *shrunk = dot_effect_font_new(&dot_font_song24, dot_shrink(DOT_ONE * 3 / 4), NULL);
    static dot_charset chars;
    ck_assert(shrunk &&
              dot_charset_add_text(&chars, dot_utf8("永國龍gW|_。"), DOT_CHARS_OF_TEXT, NULL));
    dot_bake_options options = dot_bake_default(DOT_BAKE_DOTF);
    options.chars = &chars;
    options.allow_missing = true;
    options.depth = depth;
    size_t size;
    void *bytes = dot_font_bake(shrunk, &options, &size, NULL);
    ck_assert_ptr_nonnull(bytes);
    dot_font *font = dot_font_load_memory(bytes, size, NULL, NULL, NULL);
    free(bytes);
    dot_font_free(shrunk);
    return font;
}

START_TEST(gradients_on_coverage_match_the_portable_kernels) {
    dot_font *smooth = smooth_font_of_depth((uint8_t)(2 << _i));
    const dot_font *const links[] = {&dot_font_ascii16, smooth};
    dot_chain mixed;
    ck_assert(smooth && dot_chain_init(&mixed, links, 2) == DOT_OK);
    for (int seed = 0; seed < 200; seed++)
        check_gradient(_i * 200 + seed, seed % 4 ? smooth : &mixed.font);
    dot_font_free(smooth);
}

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, pages_match_the_usual_passes, 0, 3);
    tcase_add_test(tests, a_large_gradient_is_painted_in_parts);
    tcase_add_loop_test(tests, gradients_on_coverage_match_the_portable_kernels, 0, 3);
    return "merged";
}
