/* .dotf version 2, plain and compressed, in every way that it can be opened and drawn. */
#include "support/card.h"
#include "support/computed_font.h"
#include "support/font_files.h"
#include "support/sampler_font.h"
#include "support/soft_gpu.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

/* Generated source, frozen like the files. */
#include "sample-2-compressed.inc"

static const char *const samples[] = {"tests/font/sample-2.dotf",
                                      "tests/font/sample-2-compressed.dotf"};

static card read_sample(int number) {
    size_t size;
    void *bytes = dot_file_read(samples[number], SIZE_MAX, &size, NULL);
    return card_of(bytes, size);
}

START_TEST(the_frozen_samples_open) {
    card sample = read_sample(_i / WAYS);
    assert_is_the_sampler(must_open(&sample, _i % WAYS));
    ck_assert_int_eq(dot_baked_font_verify(&sample.baked), DOT_OK);
    free_card(&sample);
}

START_TEST(the_frozen_source_compiles_to_the_same_font) {
    assert_is_the_sampler(&frozen_font);
    card sample = read_sample(1);
    const dot_font *opened = must_open(&sample, IN_MEMORY);
    ck_assert_mem_eq(&frozen_font.metrics, &opened->metrics, offsetof(dot_font_metrics, cells) + 1);
    ck_assert_uint_eq(frozen_font.stamp, opened->stamp);
    free_card(&sample);
}

START_TEST(todays_baker_keeps_all_of_the_sampler) {
    card baked = bake_range(&sampler_font, 0, 0x1FFFF, _i);
    assert_is_the_sampler(must_open(&baked, IN_MEMORY));
    free_card(&baked);
}

START_TEST(any_chain_is_compressed_without_loss) {
    rng random = {_i};
    computed_chain chain;
    const dot_font *source = computed_chain_open(&chain, &random);
    card baked = bake_range(source, 0, COMPUTED_CHAIN_END, true);
    const dot_font *font = must_open(&baked, _i % WAYS);
    assert_same_glyphs(source, font, 0x20, 0x7E, true);
    assert_same_glyphs(source, font, 0xA0, COMPUTED_CHAIN_END, true);
    assert_same_drawing(source, font, 0x20, 0x7E);
    assert_same_drawing(source, font, 0xA0, COMPUTED_CHAIN_END);
    free_card(&baked);
}

/* A run that is too long for one symbol ends with no pixel that differs. */
START_TEST(large_and_small_outlines_are_compressed_without_loss) {
    static const dot_load_options sizes[] = {
        {.px = 400, .mono = true}, {.px = 31, .mono = true}, {.px = 150}, {.px = 9}};
    dot_font *source = must_load(DEJAVU_SANS, &sizes[_i]);
    const uint32_t first = _i % 2 ? '!' : 'H', last = _i % 2 ? '~' : 'L';
    card baked = bake_range(source, first, last, true);
    card plain = bake_range(source, first, last, false);
    assert_same_glyphs(source, must_open(&baked, IN_MEMORY), first, last, false);
    ck_assert_uint_lt(baked.size, plain.size * 3 / 4);
    free_card(&baked);
    free_card(&plain);
    dot_font_free(source);
}

static void assert_renders_in_pieces(const dot_glyph *found, size_t rows) {
    static uint8_t all[4096];
    dot_glyph whole = *found;
    ck_assert_int_eq(dot_glyph_render(&whole, all, sizeof all), DOT_OK);
    const size_t stride = dot_glyph_stride(found);
    dot_render request = {.room = malloc(rows * stride), .room_size = rows * stride};
    for (; request.first_row < found->height; request.first_row += rows) {
        dot_glyph piece = *found;
        const size_t rest = found->height - request.first_row;
        if (found->font->render(found->font, &piece, &request) != DOT_OK ||
            piece.height != (rest < rows ? rest : rows) ||
            memcmp(piece.bits, whole.bits + request.first_row * stride, piece.height * stride) != 0)
            ck_abort_msg("glyph %u differs from row %u", found->id, request.first_row);
    }
    free(request.room);
}

START_TEST(any_room_that_holds_a_row_will_do) {
    card sample = read_sample(_i % 2);
    const dot_font *font =
        _i < 4 ? must_open(&sample, _i < 2 ? READ : READ_WITH_BUFFER) : &frozen_font;
    dot_text text = sampler_text();
    dot_glyph glyph;
    for (uint32_t code; dot_text_next(&text, &code);)
        if (dot_font_glyph(font, code, &glyph) && glyph.width)
            assert_renders_in_pieces(&glyph, 1 + code % 5);
    uint8_t room[1];
    ck_assert(dot_font_glyph(font, 0x2460, &glyph));
    ck_assert_int_eq(dot_glyph_render(&glyph, room, sizeof room), DOT_NO_ROOM);
    free_card(&sample);
}

enum { WIDTH = SOFT_GPU_WIDTH, HEIGHT = SOFT_GPU_HEIGHT };
static dot_color expected[HEIGHT][WIDTH], actual[HEIGHT][WIDTH];

static dot_style yellow_style(const dot_font *font) {
    dot_style style = dot_style_default(font);
    style.color = DOT_RGB(255, 255, 0);
    return style;
}

static dot_status draw_in_bands(dot_color pixels[HEIGHT][WIDTH], const dot_font *font,
                                int32_t rows) {
    const dot_style style = yellow_style(font);
    dot_status status = DOT_OK;
    for (int32_t y = 0; y < HEIGHT && status == DOT_OK; y += rows) {
        dot_surface band;
        dot_surface_init(&band, pixels[y], WIDTH, rows, sizeof *pixels, DOT_ARGB8888);
        dot_surface_set_origin(&band, (dot_point){0, y});
        dot_surface_clear(&band, DOT_BLACK);
        status = dot_draw(&band, &style, 4, 4, sampler_text()).status;
    }
    return status;
}

START_TEST(bands_and_the_gpu_have_the_sources_pixels) {
    ck_assert_int_eq(draw_in_bands(expected, &sampler_font, HEIGHT), DOT_OK);
    card sample = read_sample(1);
    const dot_font *font = _i < WAYS ? must_open(&sample, _i) : &frozen_font;
    ck_assert_int_eq(draw_in_bands(actual, font, 8), DOT_OK);
    ck_assert(memcmp(expected, actual, sizeof actual) == 0);
    soft_gpu *gpu = soft_gpu_new(DOT_RGBA32, (dot_atlas_shape){128, 128, 1, DOT_DEPTH_COLOR}, 50);
    soft_gpu_clear(gpu, (dot_size){WIDTH, HEIGHT}, DOT_BLACK);
    const dot_style style = yellow_style(font);
    ck_assert_int_eq(dot_quads_draw(&gpu->quads, &style, 4, 4, sampler_text()).status, DOT_OK);
    ck_assert_int_eq(dot_quads_flush(&gpu->quads), DOT_OK);
    ck_assert(memcmp(expected, gpu->pixels, sizeof expected) == 0);
    soft_gpu_free(gpu);
    free_card(&sample);
}

/* The built-in font's cells are trimmed, which no effect may notice. */
START_TEST(effects_give_the_sources_pixels) {
    const dot_layers layers = {
        .color = DOT_WHITE, .outline = 1, .outline_color = DOT_RGB(0, 0, 255)};
    const dot_effect effects[] = {
        dot_bold(1),   dot_italic(DOT_ITALIC_SLANT), dot_smooth(2),
        dot_smooth(3), dot_shrink(DOT_ONE * 2 / 3),  dot_flatten(&layers)};
    card baked = bake_range(&dot_font_ascii24, ' ', '~', true);
    const dot_font *pairs[][2] = {{&sampler_font, &frozen_font},
                                  {&dot_font_ascii24, must_open(&baked, IN_MEMORY)}};
    for (size_t i = 0; i < 2; i++) {
        dot_font *source = dot_effect_font_new(pairs[i][0], effects[_i], NULL);
        dot_font *font = dot_effect_font_new(pairs[i][1], effects[_i], NULL);
        assert_same_glyphs(source, font, ' ', i ? '~' : 0x4EFF, false);
        dot_font_free(source);
        dot_font_free(font);
    }
    free_card(&baked);
}

START_TEST(with_a_buffer_any_glyph_takes_two_reads) {
    card sample = read_sample(_i);
    const dot_font *font = must_open(&sample, READ_WITH_BUFFER);
    dot_text text = sampler_text();
    for (uint32_t code; dot_text_next(&text, &code);) {
        uint8_t room[128];
        dot_glyph glyph, piece;
        sample.reads = 0;
        dot_render request = {.room = room, .room_size = sizeof room};
        for (bool found = dot_font_glyph(font, code, &glyph);
             found && glyph.width && request.first_row < glyph.height;
             request.first_row += piece.height) {
            piece = glyph;
            ck_assert_int_eq(font->render(font, &piece, &request), DOT_OK);
        }
        ck_assert_msg(sample.reads <= 2, "U+%04X took %d reads", code, (int)sample.reads);
    }
    ck_assert_int_eq(dot_baked_font_set_buffer(NULL, sample.buffer, 9), DOT_BAD_ARGUMENT);
    must_open(&sample, IN_MEMORY);
    ck_assert_int_eq(dot_baked_font_set_buffer(&sample.baked, actual, 999), DOT_BAD_ARGUMENT);
    free_card(&sample);
}

START_TEST(every_failed_read_is_reported) {
    card sample = read_sample(1);
    dot_surface surface;
    dot_surface_init(&surface, actual, WIDTH, HEIGHT, sizeof *actual, DOT_XRGB8888);
    const dot_style style = dot_style_default(&sample.baked.font);
    for (sample.failing_read = 1;; sample.failing_read++) {
        sample.reads = 0;
        dot_status status = open_card(&sample, READ + _i);
        if (status == DOT_OK)
            status = dot_draw(&surface, &style, 0, 0, dot_utf8("AB\u0100\u2460\u4E00")).status;
        if (sample.reads < sample.failing_read)
            break;
        ck_assert_int_eq(status, DOT_READ_FAILED);
    }
    ck_assert_uint_gt(sample.failing_read, 8);
    free_card(&sample);
}

/* The directory and the tables lie first, and get the most damage. */
START_TEST(damage_is_refused_or_harmless_and_fails_the_checksum) {
    card sample = read_sample(_i % 2);
    rng random = {_i};
    dot_surface surface;
    dot_surface_init(&surface, actual, 64, HEIGHT, sizeof *actual, DOT_XRGB8888);
    const dot_style style = dot_style_default(&sample.baked.font);
    for (int trial = 0; trial < 400; trial++) {
        const size_t at = random_in(&random, 16, trial % 2 ? 900 : (int32_t)sample.size - 1);
        const uint8_t change = random_in(&random, 1, 255);
        sample.bytes[at] ^= change;
        if (open_card(&sample, _i / 2) == DOT_OK) {
            const dot_status status = dot_draw(&surface, &style, 0, 0, sampler_text()).status;
            if ((status != DOT_OK && status != DOT_BAD_FONT) ||
                dot_baked_font_verify(&sample.baked) != DOT_BAD_FONT)
                ck_abort_msg("damage at byte %d got through", (int)at);
        }
        sample.bytes[at] ^= change;
    }
    free_card(&sample);
}

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_frozen_samples_open, 0, 2 * WAYS);
    tcase_add_test(tests, the_frozen_source_compiles_to_the_same_font);
    tcase_add_loop_test(tests, todays_baker_keeps_all_of_the_sampler, 0, 2);
    tcase_add_loop_test(tests, any_chain_is_compressed_without_loss, 0, 12);
    tcase_add_loop_test(tests, large_and_small_outlines_are_compressed_without_loss, 0, 4);
    tcase_add_loop_test(tests, any_room_that_holds_a_row_will_do, 0, 5);
    tcase_add_loop_test(tests, bands_and_the_gpu_have_the_sources_pixels, 0, WAYS + 1);
    tcase_add_loop_test(tests, effects_give_the_sources_pixels, 0, 6);
    tcase_add_loop_test(tests, with_a_buffer_any_glyph_takes_two_reads, 0, 2);
    tcase_add_loop_test(tests, every_failed_read_is_reported, 0, 3);
    tcase_add_loop_test(tests, damage_is_refused_or_harmless_and_fails_the_checksum, 0, 2 * WAYS);
    return ".dotf version 2";
}
