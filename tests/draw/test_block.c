/* Blocks, upright and turned, against the reference and against plain drawing. */
#include "raster/quarter.h"
#include "support/block_reference.h"
#include "support/suite.h"

#include <dotblit/io.h>
#include <stdlib.h>
#include <string.h>

static bool is_within(dot_rect inner, dot_rect outer) {
    const dot_rect both = dot_rect_intersect(inner, outer);
    return dot_rect_is_empty(inner) || memcmp(&both, &inner, sizeof both) == 0;
}

static void assert_changes_reported(const dot_surface *canvas, rng noise, dot_rect changed,
                                    int seed) {
    dot_surface *before = random_block_canvas(noise, canvas->format);
    for (int32_t y = changed.y; y < changed.y + changed.h; y++) {
        const ptrdiff_t at = y * canvas->pitch + changed.x * 4;
        memcpy(before->pixels + at, canvas->pixels + at, (size_t)changed.w * 4);
    }
    assert_same_canvas(canvas, before, seed);
    dot_surface_free(before);
}

/* From this seed on, blocks have columns or ruby. */
#define EXTENDED 100000

static void check_against_reference(int seed, dot_rotation rotation, bool upright) {
    rng random = {seed};
    random_block made;
    random_block_init(&made, &random);
    if (seed >= EXTENDED)
        random_block_extend(&made, &random);
    dot_block *block = &made.block;
    rotation.pivot = (dot_point){random_in(&random, 30, 60) - block->rect.x,
                                 random_in(&random, 20, 50) - block->rect.y};
    dot_surface *actual = random_block_canvas(random, DOT_XRGB8888);
    dot_surface *expected = random_block_canvas(random, DOT_XRGB8888);
    const dot_result result =
        upright ? dot_draw_block(actual, block) : dot_draw_rotated(actual, block, rotation);
    ck_assert(result.status == DOT_OK || result.status == DOT_BAD_TEXT);
    ck_assert(is_within(result.changed, actual->clip));
    const dot_rect bounds = dot_rotated_bounds(block, rotation);
    assert_changes_reported(actual, random, dot_rect_intersect(result.changed, bounds), seed);

    block_doubts doubts;
    reference_draw_block(expected, block, rotation, doubts);
    size_t doubted = 0;
    for (size_t i = 0; i < sizeof doubts; i++) {
        if (doubts[i / BLOCK_CANVAS_WIDTH][i % BLOCK_CANVAS_WIDTH]) {
            memcpy(expected->pixels + i * 4, actual->pixels + i * 4, 4);
            doubted++;
        }
    }
    ck_assert_uint_le(doubted, sizeof doubts / 20);
    assert_same_canvas(actual, expected, seed);
    dot_surface_free(actual);
    dot_surface_free(expected);
}

static dot_angle any_angle(rng *random) {
    return random_in(random, DOT_DEGREES(-720), DOT_DEGREES(720));
}

START_TEST(layers_are_painted_in_order) {
    for (int seed = 0; seed < 600; seed++)
        check_against_reference(seed, (dot_rotation){0}, true);
}

START_TEST(quarter_turns_are_exact) {
    for (int seed = 10000; seed < 10200; seed++)
        check_against_reference(seed, (dot_rotation){.angle = DOT_DEGREES(seed % 7 * 90 - 270)},
                                false);
}

START_TEST(any_angle_samples_pixel_centres) {
    for (int seed = 20000; seed < 20100; seed++)
        check_against_reference(seed, (dot_rotation){.angle = any_angle(&(rng){~seed})}, false);
}

START_TEST(glyphs_turn_about_their_cells) {
    for (int seed = 30000; seed < 30100; seed++) {
        rng random = {~seed};
        dot_rotation rotation = {.angle =
                                     seed % 3 ? DOT_DEGREES(seed % 4 * 90) : any_angle(&random)};
        rotation.glyph_angle = seed % 5 > 1 ? any_angle(&random) : DOT_DEGREES(seed % 3 * 90 + 90);
        check_against_reference(seed, rotation, false);
    }
}

START_TEST(columns_and_ruby_follow_the_reference) {
    for (int seed = EXTENDED; seed < EXTENDED + 1200; seed++)
        check_against_reference(seed, (dot_rotation){0}, true);
}

START_TEST(columns_and_ruby_turn_too) {
    for (int seed = 2 * EXTENDED; seed < 2 * EXTENDED + 300; seed++) {
        rng random = {~seed};
        dot_rotation rotation = {.angle =
                                     seed % 3 ? DOT_DEGREES(seed % 4 * 90) : any_angle(&random)};
        rotation.glyph_angle = seed % 5 ? 0 : any_angle(&random);
        check_against_reference(seed, rotation, false);
    }
}

START_TEST(a_default_block_is_plain_drawing) {
    size_t formats = 1;
    while (dot_format_at(formats))
        formats++;
    for (int seed = 0; seed < 600; seed++) {
        rng random = {seed};
        random_block made;
        random_block_init(&made, &random);
        const dot_block block =
            dot_block_at(&made.block.style, made.block.rect.x, made.block.rect.y, made.block.text);
        dot_surface *actual = random_block_canvas(random, dot_format_at(seed % formats));
        dot_surface *expected = random_block_canvas(random, actual->format);
        const dot_result result = dot_draw_block(actual, &block);
        const dot_result plain =
            dot_draw(expected, &block.style, block.rect.x, block.rect.y, block.text);
        assert_same_canvas(actual, expected, seed);
        if (plain.pen.y < actual->clip.y + actual->clip.h)
            ck_assert_mem_eq(&result.pen, &plain.pen, sizeof plain.pen);
        dot_surface_free(actual);
        dot_surface_free(expected);
    }
}

START_TEST(far_positions_draw_nothing_and_overflow_nothing) {
    static const int32_t far[] = {INT32_MIN, INT32_MIN + 7, INT32_MAX - 7, INT32_MAX};
    for (int seed = 0; seed < 400; seed++) {
        rng random = {seed};
        random_block made;
        random_block_init(&made, &random);
        if (seed % 3 == 0)
            random_block_extend(&made, &random);
        *(seed & 4 ? &made.block.rect.x : &made.block.rect.y) = far[seed % 4];
        dot_surface *canvas = random_block_canvas(random, DOT_RGB565);
        const dot_rotation rotation = {seed & 8 ? any_angle(&random) : DOT_DEGREES(seed / 32 * 90),
                                       {0, 0},
                                       seed & 16 ? INT32_MIN : 0};
        ck_assert(dot_rect_is_empty(dot_draw_block(canvas, &made.block).changed));
        ck_assert(dot_rect_is_empty(dot_draw_rotated(canvas, &made.block, rotation).changed));
        dot_surface_free(canvas);
    }
}

/* A font of black squares of one size, which must be rendered, and which counts how often. */
typedef struct square_font {
    dot_font font;
    size_t *renders;
    dot_status status;
} square_font;

static void find_squares(const dot_font *font, dot_lookup *lookup) {
    const int16_t size = font->metrics.line_height;
    for (; lookup->wanted; lookup->wanted &= lookup->wanted - 1)
        lookup->glyphs[dot_first_slot(lookup->wanted)] =
            (dot_glyph){NULL, font, 0, 0, (int16_t)-size, size, size, size, 8};
}

static dot_status render_square(const dot_font *font, dot_glyph *glyph, const dot_render *request) {
    const square_font *self = (const square_font *)font;
    const size_t rows = glyph->height - request->first_row,
                 room = request->room_size / glyph->width;
    *self->renders += request->first_row == 0;
    glyph->height = rows < room ? rows : room;
    glyph->bits = memset(request->room, 255, (size_t)glyph->height * glyph->width);
    return self->status;
}

static square_font squares(int16_t size, size_t *renders) {
    const dot_font_metrics metrics = {size, size, (int16_t)-size, 0, size, 8, false, false};
    return (square_font){{metrics, find_squares, render_square, 0, NULL, NULL}, renders, DOT_OK};
}

START_TEST(a_marquee_renders_only_what_shows) {
    enum { LENGTH = 100000 };
    char *text = memset(malloc(LENGTH), 'x', LENGTH);
    size_t renders = 0;
    const square_font font = squares(10, &renders);
    const dot_style style = dot_style_default(&font.font);
    dot_block block = dot_block_in(&style, (dot_rect){20, 20, 40, 40},
                                   dot_text_of(text, LENGTH, &dot_encoding_utf8));
    block.overflow = DOT_OVERFLOW_SCROLL;
    block.wrap = _i % 2 ? DOT_WRAP_WORDS : DOT_WRAP_NONE;
    block.scroll = _i % 2 ? (dot_point){0, 100005} : (dot_point){500005, 0};
    dot_surface *canvas = dot_surface_new(80, 80, DOT_RGB565, NULL);
    const dot_rotation rotation = {DOT_DEGREES(_i / 2 * 45), {20, 20}, 0};
    ck_assert_uint_eq(dot_measure_block(&block).characters, LENGTH);
    ck_assert_uint_eq(renders, 0);
    _i < 2 ? dot_draw_block(canvas, &block) : dot_draw_rotated(canvas, &block, rotation);
    ck_assert_uint_eq(renders, _i % 2 ? 20 : 5);
    dot_surface_free(canvas);
    free(text);
}

START_TEST(huge_glyphs_turn_in_pieces_and_failed_reads_are_reported) {
    size_t renders = 0;
    square_font font = squares(300, &renders);
    const dot_style style = dot_style_default(&font.font);
    const dot_block block = dot_block_at(&style, 10, 10, dot_utf8("x"));
    dot_surface *actual = dot_surface_new(320, 320, DOT_RGB565, NULL);
    dot_surface *expected = dot_surface_new(320, 320, DOT_RGB565, NULL);
    const dot_rotation rotation = {DOT_DEGREES(_i * 90), {150, 150}, 0};
    dot_surface_fill(expected, (dot_rect){10, 10, 300, 300}, DOT_WHITE);
    ck_assert_int_eq(dot_draw_rotated(actual, &block, rotation).status, DOT_OK);
    assert_same_canvas(actual, expected, _i);
    font.status = DOT_READ_FAILED;
    ck_assert_int_eq(dot_draw_rotated(actual, &block, rotation).status, DOT_READ_FAILED);
    dot_surface_free(actual);
    dot_surface_free(expected);
}

START_TEST(pixels_of_every_size_and_depth_turn) {
    static const uint8_t depths[] = {1, 2, 4, 8, DOT_DEPTH_COLOR};
    const unsigned quarters = _i % 3 + 1;
    rng random = {_i};
    for (int size = 0; size < 35 * 35; size++) {
        dot_glyph glyph = {
            .width = size % 35 + 1, .height = size / 35 + 1, .depth = depths[_i / 3]};
        dot_glyph turned = glyph;
        turned.width = quarters == 2 ? glyph.width : glyph.height;
        turned.height = quarters == 2 ? glyph.height : glyph.width;
        const size_t bytes = dot_glyph_stride(&glyph) * glyph.height;
        uint8_t *in = malloc(bytes), *out = malloc(dot_glyph_stride(&turned) * turned.height);
        for (size_t i = 0; i < bytes; i++)
            in[i] = random_bits(&random);
        glyph.bits = in;
        turned.bits = out;
        doti_turn_pixels(&glyph, quarters, out);
        for (int i = 0; i < glyph.width * glyph.height; i++) {
            const int x = i % glyph.width, y = i / glyph.width;
            const int left = glyph.width - 1 - x, up = glyph.height - 1 - y;
            const dot_point to[] = {{up, x}, {left, up}, {y, left}};
            if (dot_glyph_pixel(&glyph, x, y) !=
                dot_glyph_pixel(&turned, to[_i % 3].x, to[_i % 3].y))
                ck_abort_msg("%dx%d: (%d, %d)", glyph.width, glyph.height, x, y);
        }
        free(in);
        free(out);
    }
}

START_TEST(bad_arguments_draw_nothing) {
    const dot_style style = dot_style_default(&dot_font_song16);
    const dot_span crossed[] = {{.offset = 0, .size = 2}, {.offset = 1, .size = 1}};
    dot_block good = dot_block_in(&style, (dot_rect){0, 0, 30, 30}, dot_utf8("abc"));
    good.box.fill = DOT_WHITE;
    dot_block bad[] = {good, good, good, good, good, good, good, good};
    bad[0].style.font = NULL;
    bad[1].text.encoding = NULL;
    bad[2].start = 4;
    bad[3].spans = crossed;
    bad[3].span_count = bad[4].span_count = 2;
    bad[5].spacing.tab_stop_count = 1;
    bad[6].style.scale_y = -1;
    bad[7].outline.radius = DOT_MAX_OUTLINE + 1;
    dot_surface *canvas = dot_surface_new(32, 32, DOT_RGB565, NULL);
    for (size_t i = 0; i <= 8; i++) {
        const dot_block *block = i < 8 ? &bad[i] : NULL;
        const dot_result result = dot_draw_block(canvas, block);
        dot_placed placed;
        ck_assert_int_eq(result.status, DOT_BAD_ARGUMENT);
        ck_assert(dot_rect_is_empty(result.changed) && dot_rect_is_empty(dot_block_bounds(block)));
        ck_assert_int_eq(dot_draw_rotated(canvas, block, (dot_rotation){0}).status, result.status);
        ck_assert_int_eq(dot_measure_block(block).status, DOT_BAD_ARGUMENT);
        ck_assert_uint_eq(dot_block_lines(block, NULL, 0), 0);
        ck_assert(!dot_block_locate(block, 0, &placed));
    }
    ck_assert_int_eq(dot_draw_block(NULL, &good).status, DOT_BAD_SURFACE);
    ck_assert_int_eq(dot_draw_rotated(NULL, &good, (dot_rotation){0}).status, DOT_BAD_SURFACE);
    good.style.scale_x = 0;
    ck_assert_int_eq(dot_draw_block(canvas, &good).status, DOT_OK);
    dot_surface_free(canvas);
}

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, layers_are_painted_in_order);
    tcase_add_test(tests, quarter_turns_are_exact);
    tcase_add_test(tests, any_angle_samples_pixel_centres);
    tcase_add_test(tests, glyphs_turn_about_their_cells);
    tcase_add_test(tests, columns_and_ruby_follow_the_reference);
    tcase_add_test(tests, columns_and_ruby_turn_too);
    tcase_add_test(tests, a_default_block_is_plain_drawing);
    tcase_add_test(tests, far_positions_draw_nothing_and_overflow_nothing);
    tcase_add_loop_test(tests, a_marquee_renders_only_what_shows, 0, 6);
    tcase_add_loop_test(tests, huge_glyphs_turn_in_pieces_and_failed_reads_are_reported, 0, 4);
    tcase_add_loop_test(tests, pixels_of_every_size_and_depth_turn, 0, 15);
    tcase_add_test(tests, bad_arguments_draw_nothing);
    return "block";
}
