/* Rare paths that random drawings do not come upon. */
#include "support/random_block.h"
#include "support/soft_gpu.h"
#include "support/suite.h"

#include <dotblit/io.h>
#include <string.h>

static random_font base;

static dot_surface *new_canvas(void) {
    dot_surface *canvas = dot_surface_new(120, 90, DOT_RGB565, NULL);
    ck_assert_ptr_nonnull(canvas);
    return canvas;
}

static void assert_same_and_free(dot_surface *actual, dot_surface *expected) {
    assert_same_canvas(actual, expected, 0);
    const uint32_t drawn = dot_surface_hash(expected);
    dot_surface_clear(expected, DOT_BLACK);
    ck_assert_uint_ne(drawn, dot_surface_hash(expected));
    dot_surface_free(actual);
    dot_surface_free(expected);
}

START_TEST(text_too_wide_or_too_tall_for_32_bits_is_reported) {
    static char text[600000];
    memset(text, _i ? '\n' : 'a', sizeof text);
    random_font_init(&base, &(rng){1}, 1);
    base.glyphs[0].advance = base.font.metrics.line_height = DOT_MAX_GLYPH_SIZE;
    const dot_style style = dot_style_default(&base.font);
    const dot_extent extent =
        dot_measure(&style, dot_text_of(text, sizeof text, &dot_encoding_utf8));
    ck_assert_int_eq(extent.status, DOT_TOO_LARGE);
    ck_assert_int_gt(_i ? extent.height : extent.width, DOT_MAX_SURFACE_SIZE);
}

START_TEST(a_chain_refuses_no_fonts_a_gap_and_itself) {
    dot_chain chain;
    const dot_font *const fonts[] = {&dot_font_ascii16, _i == 1 ? NULL : &chain.font};
    ck_assert_int_eq(dot_chain_init(&chain, fonts, _i ? 2 : 0), DOT_BAD_ARGUMENT);
    dot_glyph glyph;
    ck_assert(!dot_font_glyph(&chain.font, 'A', &glyph));
}

START_TEST(a_turned_tab_has_the_background_of_as_many_spaces) {
    dot_style style = dot_style_default(&dot_font_ascii16);
    style.background = DOT_RGB(200, 40, 40);
    dot_surface *canvases[2];
    for (int i = 0; i < 2; i++) {
        const dot_block block = dot_block_at(&style, 20, 5, dot_utf8(i ? "A       B" : "A\tB"));
        canvases[i] = new_canvas();
        const dot_rotation rotation = {.angle = DOT_DEGREES(30)};
        ck_assert_int_eq(dot_draw_rotated(canvases[i], &block, rotation).status, DOT_OK);
    }
    assert_same_and_free(canvases[0], canvases[1]);
}

START_TEST(a_label_composes_in_scratch_narrower_than_its_text) {
    const dot_style style = dot_style_default(&dot_font_ascii16);
    dot_block block = dot_block_in(&style, (dot_rect){3, 4, 110, 20}, dot_utf8("0123456789"));
    block.box.fill = DOT_RGB(0, 0, 120);
    block.shadows[0] = (dot_shadow){1, 1, DOT_RGB(255, 0, 0)};
    dot_label label;
    dot_label_cell cells[10];
    uint8_t scratch[DOT_LABEL_SCRATCH_BYTES(70, 1, 16)];
    ck_assert_int_eq(dot_label_init(&label, &block, cells, 10, scratch, sizeof scratch), DOT_OK);
    dot_surface *composed = new_canvas(), *direct = new_canvas();
    ck_assert_int_eq(dot_label_draw(composed, &label).status, DOT_OK);
    dot_draw_block(direct, &block);
    assert_same_and_free(composed, direct);
}

START_TEST(a_vast_turned_box_covers_the_target_once) {
    soft_gpu *gpu = soft_gpu_new(DOT_RGBA32, (dot_atlas_shape){64, 64, 1, 8}, 64);
    soft_gpu_clear(gpu, (dot_size){40, 30}, DOT_BLACK);
    gpu->quads.clip = (dot_rect){0, 0, 40, 30};
    const dot_style style = dot_style_default(&dot_font_ascii16);
    /* Its top edge crosses the clip's lines just outside the target. */
    dot_block block = dot_block_in(&style, (dot_rect){-500000, -40, 1000000, 900000}, dot_utf8(""));
    block.box.fill = DOT_RGBA(255, 255, 255, 128);
    const dot_rotation rotation = {.angle = DOT_DEGREES(30), .pivot = {500000, 0}};
    ck_assert_int_eq(dot_quads_draw_rotated(&gpu->quads, &block, rotation).status, DOT_OK);
    ck_assert_int_eq(dot_quads_flush(&gpu->quads), DOT_OK);
    for (int y = 0; y < 30; y++)
        for (int x = 0; x < 40; x++)
            ck_assert_int_eq(gpu->layers[y * SOFT_GPU_WIDTH + x], 1);
    soft_gpu_free(gpu);
}

START_TEST(a_skin_tone_stays_with_the_character_before_it) {
    const dot_style style = dot_style_default(&dot_font_song16);
    const dot_block block =
        dot_block_in(&style, (dot_rect){0, 0, 33, 99}, dot_utf8("中文\U0001F3FB"));
    dot_line lines[2];
    ck_assert_uint_eq(dot_block_lines(&block, lines, 2), 2);
    ck_assert_uint_eq(lines[1].count, 2);
}

START_TEST(baking_names_the_glyph_that_cannot_be_read) {
    random_font_init(&base, &(rng){1}, 1);
    base.in_memory = false;
    base.render_status = DOT_READ_FAILED;
    const dot_bake_options options = dot_bake_default(DOT_BAKE_DOTF);
    size_t size;
    dot_error error;
    ck_assert_ptr_null(dot_font_bake(&base.font, &options, &size, &error));
    ck_assert_int_eq(error.status, DOT_READ_FAILED);
    ck_assert_ptr_nonnull(strstr(error.message, "U+0061"));
}

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, text_too_wide_or_too_tall_for_32_bits_is_reported, 0, 2);
    tcase_add_loop_test(tests, a_chain_refuses_no_fonts_a_gap_and_itself, 0, 3);
    tcase_add_test(tests, a_turned_tab_has_the_background_of_as_many_spaces);
    tcase_add_test(tests, a_label_composes_in_scratch_narrower_than_its_text);
    tcase_add_test(tests, a_vast_turned_box_covers_the_target_once);
    tcase_add_test(tests, a_skin_tone_stays_with_the_character_before_it);
    tcase_add_test(tests, baking_names_the_glyph_that_cannot_be_read);
    return "rare paths";
}
