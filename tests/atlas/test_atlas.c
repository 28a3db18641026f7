/* The atlas and the cached font, on a font whose every glyph is a function of its code. */
#include "support/allocation.h"
#include "support/gpu_scene.h"
#include "support/random.h"
#include "support/suite.h"

#include <dotblit/io.h>
#include <string.h>

/* A code is a number, a size and a depth. */
#define CODE(number, width, height, depth)                                                         \
    ((uint32_t)(number) << 20 | (width) << 13 | (height) << 6 | (depth))
#define HANZI(number) CODE(number, 16, 16, 1)
#define MOST_BYTES (127 * 127 * 4)

static size_t renders;
static dot_status render_status;

static uint8_t byte_of(uint32_t code, size_t at) {
    return random_bits(&(rng){code * 31 + at});
}

static void find(const dot_font *font, dot_lookup *lookup) {
    for (; lookup->wanted; lookup->wanted &= lookup->wanted - 1) {
        const size_t slot = dot_first_slot(lookup->wanted);
        const uint32_t code = lookup->codes[slot] + (lookup->skip_wide ? CODE(1, 0, 0, 0) : 0);
        lookup->glyphs[slot] =
            (dot_glyph){NULL, font, code, 0, 0, code >> 13 & 127, code >> 6 & 127, 1, code & 63};
    }
}

/* In its own memory, and only three rows at a time where the room is not ample. */
static dot_status render(const dot_font *font, dot_glyph *glyph, const dot_render *request) {
    static uint8_t rows[MOST_BYTES];
    const size_t stride = dot_glyph_stride(glyph), left = glyph->height - request->first_row;
    glyph->height = left < 3 || request->room_size == MOST_BYTES ? left : 3;
    glyph->bits = rows;
    for (size_t at = 0; at < glyph->height * stride; at++)
        rows[at] = byte_of(glyph->id + font->stamp, request->first_row * stride + at);
    renders += request->first_row == 0;
    return render_status;
}

static dot_font source = {
    .metrics = {16, 14, 0, 127, 127, 32, false, false}, .find = find, .render = render};
static dot_atlas *atlas;
static dot_cached_font cached;

static void open_atlas(dot_atlas_shape shape) {
    atlas = dot_atlas_new(shape, NULL);
    ck_assert_int_eq(dot_cached_font_init(&cached, &source, atlas), DOT_OK);
}

static void close_atlas(void) {
    dot_atlas_free(atlas);
}

static dot_glyph glyph_of(const dot_font *font, uint32_t code) {
    dot_glyph glyph;
    dot_lookup lookup = {.codes = &code, .glyphs = &glyph, .wanted = 1};
    font->find(font, &lookup);
    return glyph;
}

static bool has_bits_of(const dot_glyph *glyph, uint32_t code) {
    for (size_t at = 0; at < dot_glyph_stride(glyph) * (code >> 6 & 127); at++)
        if (glyph->bits[at] != byte_of(code + source.stamp, at))
            return false;
    return true;
}

static bool renders_right(const dot_font *font, uint32_t code) {
    static uint8_t room[MOST_BYTES];
    dot_glyph glyph = glyph_of(font, code);
    return dot_glyph_render(&glyph, room, sizeof room) == DOT_OK && has_bits_of(&glyph, code);
}

static bool is_cached(uint32_t code) {
    const size_t before = renders;
    ck_assert(renders_right(&cached.font, code));
    return renders == before;
}

static void fill_with_nine(void) {
    open_atlas((dot_atlas_shape){64, 64, 1, 1});
    for (int i = 0; i < 9; i++)
        ck_assert(!is_cached(HANZI(i)));
    ck_assert_uint_eq(atlas->evicted, 0);
}

START_TEST(the_shelf_least_recently_used_makes_way) {
    fill_with_nine();
    ck_assert(is_cached(HANZI(1)) && !is_cached(HANZI(9)));
    ck_assert_uint_eq(atlas->evicted, 3);
    ck_assert(is_cached(HANZI(0)) && is_cached(HANZI(2)) && is_cached(HANZI(8)));
    ck_assert(!is_cached(HANZI(4)));
}

START_TEST(bits_that_are_held_are_not_overwritten) {
    fill_with_nine();
    const dot_render holding = {NULL, 0, 0, true};
    dot_glyph old = glyph_of(&cached.font, HANZI(0)), new = glyph_of(&cached.font, HANZI(9));
    ck_assert_int_eq(cached.font.render(&cached.font, &old, &holding), DOT_OK);
    ck_assert_int_eq(cached.font.render(&cached.font, &new, &holding), DOT_BUSY);
    ck_assert(atlas->evicted == 0 && has_bits_of(&old, HANZI(0)));
}

START_TEST(placed_glyphs_stay_until_released) {
    fill_with_nine();
    dot_atlas_spot spot;
    for (int i = 0; i <= 9; i++) {
        const dot_glyph glyph = glyph_of(&cached.font, HANZI(i));
        ck_assert_int_eq(dot_atlas_place(atlas, &glyph, &spot), i < 9 ? DOT_OK : DOT_BUSY);
    }
    ck_assert(renders == 9 && !is_cached(HANZI(9)) && atlas->evicted == 0);
    dot_atlas_release(atlas);
    ck_assert(!is_cached(HANZI(9)) && is_cached(HANZI(9)));
    size_t changes = 0;
    for (dot_atlas_change change; dot_atlas_next_change(atlas, &change);)
        changes++;
    ck_assert_uint_eq(changes, 6);
}

static uint32_t random_code(rng *random, int32_t largest) {
    static const uint8_t depths[] = {1, 1, 2, 4, 8, DOT_DEPTH_COLOR};
    rng glyph = {random_in(random, 0, one_in(random, 2) ? 20 : 600)};
    const int32_t limit = one_in(&glyph, 10) ? largest : one_in(&glyph, 2) ? 20 : 3;
    return CODE(random_in(&glyph, 0, 999), random_in(&glyph, 1, limit), random_in(&glyph, 1, limit),
                depths[random_in(&glyph, 0, 5)]);
}

static const dot_atlas_shape shapes[] = {{64, 64, 1, 1},  {64, 64, 1, 32}, {72, 128, 3, 8},
                                         {128, 64, 2, 4}, {104, 16, 1, 1}, {16, 16, 1, 1}};

START_TEST(glyphs_of_any_size_come_out_right_through_nested_caches) {
    open_atlas(shapes[_i]);
    dot_cached_font outer;
    dot_cached_font_init(&outer, &cached.font, atlas);
    rng random = {_i};
    for (int step = 0; step < 4000; step++)
        if (!renders_right(one_in(&random, 2) ? &outer.font : &cached.font,
                           random_code(&random, 80)))
            ck_abort_msg("step %d", step);
    ck_assert(atlas->evicted > 0 && renders < 4000);
}

/* A model of the textures: which glyph each texel shows, and 0 where it is clear. */
static uint32_t texels[3][128][128];

static void upload_changes(void) {
    for (dot_atlas_change change; dot_atlas_next_change(atlas, &change);) {
        const dot_rect rect = change.spot.rect;
        const dot_glyph *glyph = &change.glyph;
        ck_assert(has_bits_of(glyph, glyph->id) && !glyph->font);
        for (int32_t y = rect.y; y < rect.y + rect.h; y++)
            for (int32_t x = rect.x; x < rect.x + rect.w; x++)
                texels[change.spot.page][y][x] =
                    x >= glyph->left && x < glyph->left + glyph->width && y >= glyph->top &&
                            y < glyph->top + glyph->height
                        ? glyph->id
                        : 0;
    }
}

static bool shows_with_gutter(dot_atlas_spot spot, uint32_t code) {
    const dot_rect rect = spot.rect;
    for (int32_t y = rect.y - 1; y <= rect.y + rect.h; y++)
        for (int32_t x = rect.x - 1; x <= rect.x + rect.w; x++) {
            const bool inside =
                x >= rect.x && x < rect.x + rect.w && y >= rect.y && y < rect.y + rect.h;
            const bool on_page =
                x >= 0 && y >= 0 && x < atlas->shape.width && y < atlas->shape.height;
            if (on_page ? texels[spot.page][y][x] != (inside ? code : 0) : inside)
                return false;
        }
    return true;
}

START_TEST(changes_keep_textures_right_with_clear_gutters) {
    open_atlas(shapes[_i]);
    rng random = {_i};
    for (int step = 0; step < 3000; step++) {
        if (step % 500 == 0) {
            memset(texels, 0xEE, sizeof texels);
            dot_atlas_forget_textures(atlas);
        }
        const dot_glyph glyph = glyph_of(&source, random_code(&random, 64));
        dot_atlas_spot spot;
        const dot_status status = dot_atlas_place(atlas, &glyph, &spot);
        upload_changes();
        const bool fits = dot_glyph_stride(&glyph) * glyph.height * 8 <=
                          (size_t)shapes[_i].width * shapes[_i].height * shapes[_i].depth;
        if (fits ? status || !shows_with_gutter(spot, glyph.id) : status != DOT_GLYPH_TOO_LARGE)
            ck_abort_msg("step %d", step);
        dot_atlas_release(atlas);
    }
}

START_TEST(a_failed_render_is_reported_and_not_remembered) {
    open_atlas(shapes[0]);
    render_status = DOT_READ_FAILED;
    uint8_t room[32];
    for (int i = 0; i < 100; i++) {
        dot_glyph glyph = glyph_of(&cached.font, HANZI(0));
        ck_assert_int_eq(dot_glyph_render(&glyph, room, sizeof room), DOT_READ_FAILED);
    }
    render_status = DOT_OK;
    ck_assert(!is_cached(HANZI(0)) && is_cached(HANZI(0)));
}

START_TEST(glyphs_that_only_share_a_code_or_an_address_are_told_apart) {
    fill_with_nine();
    const uint32_t code = HANZI(8);
    dot_glyph glyph;
    dot_lookup lookup = {.codes = &code, .glyphs = &glyph, .wanted = 1, .skip_wide = true};
    cached.font.find(&cached.font, &lookup);
    uint8_t room[32];
    ck_assert(dot_glyph_render(&glyph, room, sizeof room) == DOT_OK &&
              has_bits_of(&glyph, HANZI(9)));
    source.stamp++;
    dot_cached_font_init(&cached, &source, atlas);
    ck_assert(!is_cached(code));
}

START_TEST(every_hanzi_is_drawn_right_through_a_64x64_atlas) {
    static gpu_scene scene;
    static dot_color pixels[SOFT_GPU_HEIGHT * SOFT_GPU_WIDTH];
    static const uint8_t no_layers[SOFT_GPU_HEIGHT * SOFT_GPU_WIDTH];
    static uint8_t memory[DOT_EFFECT_BYTES(16, 16, 1)];
    open_atlas(shapes[0]);
    dot_effect_font copy;
    ck_assert_int_eq(
        dot_effect_font_init(&copy, &dot_font_song16, dot_smooth(1), memory, sizeof memory),
        DOT_OK);
    dot_cached_font_init(&cached, &copy.font, atlas);
    for (size_t first = 0; first < 6763; first += 1200) {
        gpu_scene_page(&scene, first, first + 1200 < 6763 ? 1200 : 6763 - first);
        scene.block.style.font = &cached.font;
        const uint32_t added = atlas->added;
        ck_assert(dot_measure(&scene.block.style, scene.block.text).width == 640 &&
                  atlas->added == added);
        ck_assert_int_eq(gpu_scene_on_cpu(&scene, pixels).status, DOT_OK);
        scene.block.style.font = &dot_font_song16;
        ck_assert(gpu_scene_matches(&scene, pixels, no_layers, 0));
    }
    ck_assert_uint_eq(atlas->added, 6763);
}

START_TEST(memory_of_the_stated_size_will_do_at_any_alignment) {
    static uint8_t memory[DOT_ATLAS_BYTES(64, 64, 1, 1) + 8];
    const size_t size = sizeof memory - 8;
    dot_atlas own;
    memory[_i + size] = 0x5A;
    ck_assert_int_eq(dot_atlas_init(&own, shapes[0], memory + _i, size - 1), DOT_NO_ROOM);
    ck_assert_int_eq(dot_cached_font_init(&cached, &source, &own), DOT_BAD_ARGUMENT);
    ck_assert_int_eq(dot_atlas_init(&own, shapes[0], memory + _i, size), DOT_OK);
    dot_cached_font_init(&cached, &source, &own);
    ck_assert(!is_cached(CODE(0, 64, 64, 1)) && is_cached(CODE(0, 64, 64, 1)));
    ck_assert_uint_eq(memory[_i + size], 0x5A);
}

START_TEST(bad_shapes_and_failed_allocations_are_reported) {
    static const dot_atlas_shape bad[] = {{8, 64, 1, 8},  {64, 68, 1, 8},   {64, 64, 0, 8},
                                          {64, 64, 1, 3}, {8192, 64, 1, 8}, {64, 64, 33, 8}};
    dot_error error;
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        ck_assert_ptr_null(dot_atlas_new(bad[i], &error));
        ck_assert_int_eq(error.status, i < 4 ? DOT_BAD_ARGUMENT : DOT_TOO_LARGE);
    }
    dot_font *font;
    for (size_t n = 0; fail_allocation(n), !(font = dot_cached_font_new(&source, NULL, &error));
         n++) {
        const bool failed = allocation_failed();
        ck_assert(failed && error.status == DOT_NO_MEMORY);
    }
    const bool failed = allocation_failed();
    ck_assert(!failed && renders_right(font, HANZI(1)) && renders_right(font, HANZI(1)));
    ck_assert_uint_eq(renders, 1);
    dot_font_free(font);
}

static void start(void) {
    renders = 0;
    atlas = NULL;
}

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, start, close_atlas);
    tcase_add_test(tests, the_shelf_least_recently_used_makes_way);
    tcase_add_test(tests, bits_that_are_held_are_not_overwritten);
    tcase_add_test(tests, placed_glyphs_stay_until_released);
    tcase_add_loop_test(tests, glyphs_of_any_size_come_out_right_through_nested_caches, 0, 6);
    tcase_add_loop_test(tests, changes_keep_textures_right_with_clear_gutters, 0, 4);
    tcase_add_test(tests, a_failed_render_is_reported_and_not_remembered);
    tcase_add_test(tests, glyphs_that_only_share_a_code_or_an_address_are_told_apart);
    tcase_add_test(tests, every_hanzi_is_drawn_right_through_a_64x64_atlas);
    tcase_add_loop_test(tests, memory_of_the_stated_size_will_do_at_any_alignment, 0, 8);
    tcase_add_test(tests, bad_shapes_and_failed_allocations_are_reported);
    return "atlas";
}
