/* The quad layer, through a naive GPU, against the CPU. */
#include "support/gpu_scene.h"
#include "support/random_font.h"
#include "support/suite.h"

#include <dotblit/io.h>

static gpu_scene scene;
static dot_color cpu[SOFT_GPU_HEIGHT * SOFT_GPU_WIDTH];
static const dot_atlas_shape small = {64, 64, 1, 8}, large = {1024, 1024, 1, 1};

static void assert_exact(soft_gpu *gpu) {
    ck_assert_int_eq(gpu_scene_on_soft_gpu(&scene, gpu).status, DOT_OK);
    ck_assert(gpu_scene_matches(&scene, gpu->pixels, gpu->layers, 0));
}

static bool changed_holds_all(const soft_gpu *gpu, dot_rect changed) {
    for (int32_t y = 0; y < scene.size.h; y++)
        for (int32_t x = 0; x < scene.size.w; x++)
            if (gpu->pixels[y * SOFT_GPU_WIDTH + x] != scene.clear &&
                dot_rect_is_empty(dot_rect_intersect(changed, (dot_rect){x, y, 1, 1})))
                return false;
    return true;
}

START_TEST(random_scenes_have_the_cpus_pixels) {
    const dot_format *formats[] = {DOT_RGBA32, DOT_ARGB4444, DOT_A8};
    const dot_format *format = formats[_i % 3];
    soft_gpu *gpu =
        soft_gpu_new(format, _i < 3 ? small : (dot_atlas_shape){256, 256, 2, 8}, _i < 3 ? 3 : 500);
    gpu_fonts fonts;
    gpu_fonts_init(&fonts, &gpu->atlas);
    for (uint32_t seed = _i * 1000; seed < _i * 1000U + 150; seed++) {
        gpu_scene_random(&scene, seed % SCENE_KINDS, seed, &fonts, format);
        const dot_result drawn = gpu_scene_on_soft_gpu(&scene, gpu);
        const dot_result expected = gpu_scene_on_cpu(&scene, cpu);
        ck_assert_msg(!drawn.status, "scene %u: %s", seed, dot_status_message(drawn.status));
        ck_assert_msg(gpu_scene_matches(&scene, gpu->pixels, gpu->layers, 0), "scene %u", seed);
        ck_assert_msg(changed_holds_all(gpu, drawn.changed), "scene %u", seed);
        ck_assert_msg(drawn.pen.x == expected.pen.x && drawn.pen.y == expected.pen.y &&
                          drawn.missing == expected.missing,
                      "scene %u", seed);
    }
    gpu_fonts_free(&fonts);
    soft_gpu_free(gpu);
}

START_TEST(every_hanzi_comes_through_a_64x64_atlas) {
    soft_gpu *gpu = soft_gpu_new(DOT_A8, small, 2000);
    for (size_t first = 0; first < 6763; first += 1200) {
        gpu_scene_page(&scene, first, first + 1200 < 6763 ? 1200 : 6763 - first);
        assert_exact(gpu);
    }
    ck_assert_uint_eq(gpu->quads.uploads, 6763);
    soft_gpu_free(gpu);
}

START_TEST(a_warm_page_is_one_draw_and_a_new_glyph_one_rectangle) {
    soft_gpu *gpu = soft_gpu_new(DOT_A8, large, 2000);
    gpu_scene_page(&scene, 0, 1200);
    scene.block.style.background = DOT_RGB(1, 2, 3);
    assert_exact(gpu);
    gpu->quads.draws = gpu->quads.uploads = 0;
    assert_exact(gpu);
    ck_assert(gpu->quads.draws == 1 && gpu->quads.uploads == 0);
    gpu_scene_page(&scene, 1, 1200);
    assert_exact(gpu);
    ck_assert_uint_eq(gpu->quads.uploads, 1);
    ck_assert(gpu->last_upload.w <= 18 && gpu->last_upload.h <= 18);
    soft_gpu_free(gpu);
}

static void use_sheet(const sheet_font *sheet) {
    gpu_scene_page(&scene, 0, 0);
    scene.size = (dot_size){160, 20};
    scene.block.style.font = &sheet->pages.font;
    scene.block.text = dot_utf8("ABXMN");
}

START_TEST(font_pages_are_uploaded_once_unless_too_large_or_packed) {
    soft_gpu *gpu = soft_gpu_new(DOT_RGBA32, small, 100);
    static sheet_font sheet;
    sheet_font_init(&sheet, 1, 8, _i == 1 ? 65 : 64);
    for (size_t i = 0; i < SHEET_GLYPHS && _i == 2; i++)
        sheet.glyphs[i].channel = 4;
    use_sheet(&sheet);
    assert_exact(gpu);
    scene.block.text = dot_utf8("CDOP");
    assert_exact(gpu);
    ck_assert_uint_eq(gpu->quads.uploads, _i ? 9 : SHEET_PAGES);
    ck_assert_uint_eq(gpu->atlas.added, _i ? 9 : 0);
    sheet_font_free(&sheet);
    soft_gpu_free(gpu);
}

START_TEST(fonts_that_come_and_go_at_one_address_are_told_apart) {
    soft_gpu *gpu = soft_gpu_new(DOT_RGBA32, small, 100);
    static sheet_font sheet;
    uint32_t through_atlas = 0;
    for (uint32_t seed = 0; seed < 260; seed++) {
        sheet_font_init(&sheet, seed, 4, 44);
        use_sheet(&sheet);
        through_atlas = gpu->atlas.added;
        assert_exact(gpu);
        sheet_font_free(&sheet);
    }
    /* The textures ran out, and by now the first have been idle for long enough to be reused. */
    ck_assert(through_atlas > 0 && gpu->atlas.added == through_atlas);
    soft_gpu_free(gpu);
}

START_TEST(the_cpu_flushes_waiting_quads_before_it_evicts) {
    soft_gpu *gpu = soft_gpu_new(DOT_A8, small, 100);
    gpu_fonts fonts;
    gpu_fonts_init(&fonts, &gpu->atlas);
    gpu_scene_page(&scene, 0, 5);
    soft_gpu_clear(gpu, scene.size, scene.clear);
    dot_quads_draw(&gpu->quads, &scene.block.style, 0, 0, scene.block.text);
    ck_assert_uint_eq(gpu->quads.draws, 0);

    static gpu_scene other;
    gpu_scene_page(&other, 100, 40);
    other.block.style.font = &fonts.rings[0].font;
    ck_assert_int_eq(gpu_scene_on_cpu(&other, cpu).status, DOT_OK);
    ck_assert_uint_eq(gpu->quads.draws, 1);
    ck_assert(gpu_scene_matches(&scene, gpu->pixels, gpu->layers, 0));
    gpu_fonts_free(&fonts);
    soft_gpu_free(gpu);
}

START_TEST(an_outline_font_is_stored_once_for_the_cpu_and_the_gpu) {
    soft_gpu *gpu = soft_gpu_new(DOT_A8, (dot_atlas_shape){256, 256, 1, 8}, 100);
    const dot_load_options options = {.px = 30, .atlas = &gpu->atlas};
    dot_font *font =
        dot_font_load("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", &options, NULL);
    ck_assert_ptr_nonnull(font);
    gpu_scene_page(&scene, 0, 0);
    scene.block.style.font = font;
    scene.block.text = dot_utf8("AVA Toy");
    gpu_scene_on_cpu(&scene, cpu);
    ck_assert(gpu->atlas.added == 5 && gpu->quads.uploads == 0);
    assert_exact(gpu);
    ck_assert(gpu->atlas.added == 5 && gpu->quads.uploads == 5);
    dot_font_free(font);
    soft_gpu_free(gpu);
}

START_TEST(a_fault_of_the_device_is_reported_and_passes) {
    soft_gpu *gpu = soft_gpu_new(DOT_RGBA32, small, 100);
    static sheet_font sheet;
    sheet_font_init(&sheet, 1, 1, 64);
    gpu_scene_page(&scene, 0, 30);
    if (_i >= 3)
        use_sheet(&sheet);
    dot_status *answers[] = {&gpu->create_status, &gpu->upload_status, &gpu->draw_status};
    *answers[_i % 3] = DOT_LOST;
    ck_assert_int_eq(gpu_scene_on_soft_gpu(&scene, gpu).status, DOT_LOST);
    *answers[_i % 3] = DOT_OK;
    assert_exact(gpu);
    soft_gpu_lose_textures(gpu);
    dot_quads_reset(&gpu->quads);
    assert_exact(gpu);
    sheet_font_free(&sheet);
    soft_gpu_free(gpu);
}

START_TEST(a_glyph_that_cannot_be_drawn_is_reported_twice) {
    soft_gpu *gpu = soft_gpu_new(DOT_A8, small, 100);
    static random_font font;
    random_font_init(&font, &(rng){1}, _i == 0 ? DOT_DEPTH_COLOR : 1);
    font.glyphs[0].width = _i == 1 ? 65 : 9;
    font.glyphs[0].height = 9;
    font.in_memory = false;
    font.render_status = _i == 2 ? DOT_READ_FAILED : DOT_OK;
    const dot_status expected[] = {DOT_BAD_FORMAT, DOT_GLYPH_TOO_LARGE, DOT_READ_FAILED};
    const dot_style style = dot_style_default(&font.font),
                    good = dot_style_default(&dot_font_song16);
    ck_assert_int_eq(dot_quads_draw(&gpu->quads, &style, 20, 20, dot_utf8("a")).status,
                     expected[_i]);
    ck_assert_int_eq(dot_quads_draw(&gpu->quads, &good, 0, 0, dot_utf8("好")).status, DOT_OK);
    ck_assert_int_eq(dot_quads_flush(&gpu->quads), expected[_i]);
    ck_assert_int_eq(dot_quads_flush(&gpu->quads), DOT_OK);
    soft_gpu_free(gpu);
}

START_TEST(far_positions_and_extreme_scales_are_cropped) {
    static const struct {
        int32_t at;
        dot_fixed scale;
    } cases[] = {
        {INT32_MIN, DOT_ONE},       {INT32_MAX, DOT_ONE},   {INT32_MAX, INT32_MAX}, {3, 1}, {3, 0},
        {-165000, 30000 * DOT_ONE}, {-4990, 1000 * DOT_ONE}};
    soft_gpu *gpu = soft_gpu_new(DOT_A8, small, 100);
    for (int quarter = 0; quarter < 4; quarter++) {
        gpu_scene_page(&scene, 0, 3);
        scene.size = (dot_size){64, 64};
        scene.clip = (dot_rect){0, 0, 64, 64};
        scene.block.rect.x = scene.block.rect.y = cases[_i].at;
        scene.block.style.scale_x = scene.block.style.scale_y = cases[_i].scale;
        scene.block.style.background = DOT_RGB(9, 99, 9);
        scene.rotation.angle = DOT_DEGREES(90) * quarter;
        scene.rotation.pivot.x = scene.rotation.pivot.y =
            31 - (cases[_i].at == INT32_MIN ? 0 : cases[_i].at);
        assert_exact(gpu);
    }
    soft_gpu_free(gpu);
}

START_TEST(hidden_glyphs_stay_out_of_the_atlas_and_z_is_kept) {
    soft_gpu *gpu = soft_gpu_new(DOT_A8, large, 100);
    gpu_scene_page(&scene, 0, 1200);
    scene.clip = (dot_rect){16, 16, 32, 16};
    gpu->quads.z = DOT_ONE / 2;
    assert_exact(gpu);
    ck_assert_uint_eq(gpu->atlas.added, 2);
    ck_assert_int_eq(gpu->last_z, DOT_ONE / 2);
    soft_gpu_free(gpu);
}

START_TEST(what_cannot_work_is_refused) {
    soft_gpu *gpu = soft_gpu_new(DOT_A8, small, 3);
    dot_device device = gpu->quads.device;
    void *memory = gpu->quad_memory;
    const size_t size = DOT_QUADS_BYTES(3);
    dot_quads other;
    ck_assert_int_eq(dot_quads_init(&other, &device, &gpu->atlas, memory, size), DOT_BUSY);
    dot_quads_close(&gpu->quads);
    ck_assert_int_eq(dot_quads_init(&other, &device, &gpu->atlas, memory, size - 1), DOT_NO_ROOM);
    ck_assert_int_eq(dot_quads_init(&other, &device, NULL, memory, size), DOT_BAD_ARGUMENT);
    device.max_texture_size = 63;
    ck_assert_int_eq(dot_quads_init(&other, &device, &gpu->atlas, memory, size), DOT_TOO_LARGE);
    device.format = DOT_RGB565;
    ck_assert_int_eq(dot_quads_init(&other, &device, &gpu->atlas, memory, size), DOT_BAD_FORMAT);
    const dot_style style = dot_style_default(&dot_font_song16);
    ck_assert_int_eq(dot_quads_draw(&other, &style, 0, 0, dot_utf8("a")).status, DOT_BAD_ARGUMENT);
    ck_assert_int_eq(dot_quads_flush(&other), DOT_BAD_ARGUMENT);
    soft_gpu_free(gpu);
}

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, random_scenes_have_the_cpus_pixels, 0, 6);
    tcase_add_test(tests, every_hanzi_comes_through_a_64x64_atlas);
    tcase_add_test(tests, a_warm_page_is_one_draw_and_a_new_glyph_one_rectangle);
    tcase_add_loop_test(tests, font_pages_are_uploaded_once_unless_too_large_or_packed, 0, 3);
    tcase_add_test(tests, fonts_that_come_and_go_at_one_address_are_told_apart);
    tcase_add_test(tests, the_cpu_flushes_waiting_quads_before_it_evicts);
    tcase_add_test(tests, an_outline_font_is_stored_once_for_the_cpu_and_the_gpu);
    tcase_add_loop_test(tests, a_fault_of_the_device_is_reported_and_passes, 0, 6);
    tcase_add_loop_test(tests, a_glyph_that_cannot_be_drawn_is_reported_twice, 0, 3);
    tcase_add_loop_test(tests, far_positions_and_extreme_scales_are_cropped, 0, 7);
    tcase_add_test(tests, hidden_glyphs_stay_out_of_the_atlas_and_z_is_kept);
    tcase_add_test(tests, what_cannot_work_is_refused);
    return "quads";
}
