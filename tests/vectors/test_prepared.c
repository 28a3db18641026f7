/* Glyphs that dotblit-io prepares as sprites, against the reference. */
#include "io/owner.h"
#include "support/fence.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "support/trial_font.h"

#include <dotblit/custom_font.h>
#include <string.h>

enum { WIDTH = 190, HEIGHT = 110 };

static size_t sprite_count(const dot_font *font) {
    return doti_memo_count(&font->owner->prepared.host.sprites);
}

static bool has_vectors(void) {
    uint16_t pixel;
    dot_surface surface;
    dot_surface_init(&surface, &pixel, 1, 1, sizeof pixel, DOT_RGB565);
    return surface.kernel_set != DOT_KERNELS_PORTABLE;
}

static dot_result draw(const dot_surface *surface, const reference_text *drawn, const char *text) {
    dot_block block = dot_block_at(&drawn->style, drawn->anchor.x, drawn->anchor.y, dot_utf8(text));
    block.blend = drawn->blend;
    return dot_draw_block(surface, &block);
}

/* Each row ends at a fence, or the last one does. */
static dot_surface random_surface(rng *random) {
    static fenced rows, all;
    if (!rows.first) {
        rows = fence_plots(HEIGHT, (size_t)WIDTH * 4);
        all = fence_plots(1, (size_t)WIDTH * 4 * HEIGHT);
    }
    const dot_format *format = one_in(random, 3)   ? DOT_RGB565
                               : one_in(random, 4) ? DOT_XRGB8888
                                                   : dot_format_at(random_in(random, 0, 20));
    const bool apart = one_in(random, 3), upward = one_in(random, 3);
    const size_t row = dot_format_pitch(format, WIDTH), pitch = apart ? rows.step : row;
    const size_t last = (dot_format_rows(format, HEIGHT) - 1) * pitch;
    uint8_t *first = (apart ? rows.first + rows.size : all.first + all.size - last) - row;
    dot_surface surface;
    dot_surface_init(&surface, upward ? first + last : first, WIDTH, HEIGHT,
                     upward ? -(ptrdiff_t)pitch : (ptrdiff_t)pitch, format);
    if (one_in(random, 3))
        dot_surface_set_orientation(&surface, random_in(random, DOT_TURNED_90, DOT_TURNED_270));
    if (one_in(random, 2))
        dot_surface_set_origin(&surface, (dot_point){random_in(random, -9, 9), 3});
    if (one_in(random, 3))
        dot_surface_set_clip(&surface, (dot_rect){random_in(random, 0, 30), 12, 140, 70});
    return surface;
}

typedef struct picture {
    uint8_t rows[HEIGHT][WIDTH * 4];
} picture;

static void copy_pixels(const dot_surface *surface, picture *copy, bool to_surface) {
    const size_t size = dot_format_pitch(surface->format, WIDTH);
    for (int32_t y = 0; y < dot_format_rows(surface->format, HEIGHT); y++) {
        uint8_t *row = surface->pixels + y * surface->pitch;
        memcpy(to_surface ? row : copy->rows[y], to_surface ? copy->rows[y] : row, size);
    }
}

static reference_text random_drawing(rng *random, const dot_font *font) {
    reference_text drawn = {.style = dot_style_default(font),
                            .blend = one_in(random, 6) ? random_in(random, 1, 3) : DOT_BLEND_ALPHA,
                            .anchor = {random_in(random, -10, 60), random_in(random, -5, 20)}};
    if (!one_in(random, 3))
        drawn.style.color = random_bits(random) | (one_in(random, 3) ? 0 : DOT_BLACK);
    if (one_in(random, 2)) {
        drawn.style.scale_x = random_in(random, 1, 10) * (DOT_ONE / 4);
        drawn.style.scale_y = random_in(random, 1, 10) * (DOT_ONE / 4);
    }
    return drawn;
}

/* Draws until the glyphs are prepared, comparing on the way, and returns how many sprites that
 * made. */
static size_t check_drawing(uint32_t number) {
    static const char text[] = "ab cadeb\nfeed ca";
    static picture before, expected, actual;
    static trial_font source;
    static trial_layout layout;
    rng random = {number * 7919 + 1};
    trial_font_init(&source, &random);
    for (size_t i = 0; i < TRIAL_GLYPHS; i++)
        source.source[i] = one_in(&random, 8) ? IN_MEMORY : INTO_ROOM;
    dot_font *font = dot_cached_font_new(&source.font, NULL, NULL);
    ck_assert_ptr_nonnull(font);
    trial_lay_out(&source, text, &layout);
    dot_surface surface = random_surface(&random);
    reference_text drawn = random_drawing(&random, font);
    drawn.glyphs = layout.glyphs;
    drawn.glyph_count = layout.glyph_count;

    const uint32_t backdrop = one_in(&random, 3) ? DOT_BLACK : 0;
    for (size_t i = 0; i < sizeof before; i += 4)
        memcpy(&before.rows[0][0] + i, &(uint32_t){random_bits(&random) | backdrop}, 4);
    copy_pixels(&surface, &before, true);
    reference_draw(&surface, &drawn);
    expected = actual = before;
    copy_pixels(&surface, &expected, false);
    const dot_rect changed = draw(&surface, &drawn, text).changed;
    for (int round = 0; round < 4 * DOT_KERNEL_SET_COUNT; round++) {
        if (!dot_surface_set_kernels(&surface, round % DOT_KERNEL_SET_COUNT) ||
            surface.kernel_set == DOT_KERNELS_PORTABLE)
            continue;
        for (int i = 0; i < 4; i++)
            draw(&surface, &drawn, text);
        copy_pixels(&surface, &before, true);
        const dot_rect again = draw(&surface, &drawn, text).changed;
        copy_pixels(&surface, &actual, false);
        ck_assert_msg(!memcmp(&actual, &expected, sizeof actual) &&
                          !memcmp(&again, &changed, sizeof again),
                      "drawing %u, %s", (unsigned)number, dot_kernel_set_name(surface.kernel_set));
    }
    const size_t count = sprite_count(font);
    dot_font_free(font);
    return count;
}

START_TEST(prepared_glyphs_match_the_reference) {
    size_t sprites = 0;
    for (uint32_t i = 0; i < 100; i++)
        sprites += check_drawing(_i * 100 + i);
    ck_assert(sprites > 60 || !has_vectors());
}

/* Square glyphs of coverage, whose columns count up from their code. */
typedef struct ramp_font {
    dot_font font;
    uint16_t size;
} ramp_font;

static void find_ramps(const dot_font *font, dot_lookup *lookup) {
    const uint16_t size = ((const ramp_font *)font)->size;
    for (; lookup->wanted; lookup->wanted &= lookup->wanted - 1) {
        const size_t slot = dot_first_slot(lookup->wanted);
        lookup->glyphs[slot] = (dot_glyph){
            .font = font, .id = lookup->codes[slot], .width = size, .height = size, .depth = 8};
    }
}

static dot_status render_ramp(const dot_font *font, dot_glyph *glyph, const dot_render *request) {
    (void)font;
    for (size_t x = 0; x < glyph->width; x++)
        request->room[x] = (uint8_t)(x + glyph->id);
    glyph->bits = request->room;
    glyph->height = 1;
    return DOT_OK;
}

static ramp_font ramps_of(uint16_t size) {
    return (ramp_font){{.metrics = {.bottom = (int16_t)size, .max_width = size, .max_depth = 8},
                        .find = find_ramps,
                        .render = render_ramp},
                       size};
}

static uint32_t canvas[256][264];

static dot_surface whole_canvas(void) {
    dot_surface surface;
    dot_surface_init(&surface, canvas, 264, 256, sizeof *canvas, DOT_XRGB8888);
    return surface;
}

/* Red and blue together meet every difference between two bytes, at every coverage. */
START_TEST(weights_are_exact_for_every_input) {
    const ramp_font ramps = ramps_of(256);
    dot_font *font = dot_cached_font_new(&ramps.font, NULL, NULL);
    dot_style style = dot_style_default(font);
    style.color = DOT_RGB(255, 0, 0);
    dot_surface surface = whole_canvas();
    for (int i = 0; i < 20; i++)
        dot_draw(&surface, &style, 0, 0, dot_utf8("\xC4\x80"));
    ck_assert_uint_eq(sprite_count(font), has_vectors());
    for (dot_kernel_set set = 0; set < DOT_KERNEL_SET_COUNT; set++) {
        if (!dot_surface_set_kernels(&surface, set))
            continue;
        for (int32_t y = 0; y < 256; y++)
            dot_surface_fill(&surface, (dot_rect){0, y, 256, 1}, DOT_RGB(y, y, y));
        dot_draw(&surface, &style, 0, 0, dot_utf8("\xC4\x80"));
        unsigned wrong = 0;
        for (uint32_t y = 0; y < 256; y++)
            for (uint32_t alpha = 0; alpha < 256; alpha++) {
                const uint32_t rest = y * (255 - alpha) + 127;
                wrong += canvas[y][alpha] != DOT_RGB(rest / 255 + alpha, rest / 255, rest / 255);
            }
        ck_assert_msg(!wrong, "%s: %u pixels", dot_kernel_set_name(set), wrong);
    }
    dot_font_free(font);
}

static void draw_each_often(const dot_style *style, uint32_t characters) {
    const dot_surface surface = whole_canvas();
    for (uint32_t i = 0; i < characters * 17; i++) {
        char text[5] = {0};
        dot_code_to_utf8(0x4E00 + i / 17, text);
        ck_assert_int_eq(dot_draw(&surface, style, 0, 0, dot_utf8(text)).status, DOT_OK);
    }
}

START_TEST(a_large_repertoire_is_drawn_from_its_bits) {
    const ramp_font ramps = ramps_of(16);
    dot_font *font = dot_cached_font_new(&ramps.font, NULL, NULL);
    dot_style style = dot_style_default(font);
    draw_each_often(&style, 500);
    ck_assert_uint_eq(sprite_count(font), has_vectors() ? 400 : 0);
    style.scale_x = 2 * DOT_ONE;
    draw_each_often(&style, 500);
    ck_assert_uint_eq(sprite_count(font), has_vectors() ? 900 : 0);
    dot_font_free(font);
}

/* An outline font, and that baked to a .dotf and to a BMFont. */
static dot_font *load_kind(int kind) {
    dot_font *face = dot_font_load("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
                                   &(dot_load_options){.px = 20}, NULL);
    ck_assert_ptr_nonnull(face);
    if (kind == 0)
        return face;
    static dot_charset chars;
    dot_charset_add_range(&chars, 'a', 'z');
    dot_bake_options options = dot_bake_default(kind == 1 ? DOT_BAKE_DOTF : DOT_BAKE_BMFONT);
    options.chars = &chars;
    const char *path = kind == 1 ? "font.dotf" : "font.fnt";
    ck_assert(dot_font_save(face, path, &options, NULL, NULL));
    dot_font_free(face);
    return dot_font_load(path, NULL, NULL);
}

START_TEST(loaded_fonts_are_prepared_when_drawn_often) {
    dot_font *font = load_kind(_i);
    ck_assert_ptr_nonnull(font);
    const dot_style style = dot_style_default(font);
    const dot_surface surface = whole_canvas();
    uint32_t first_hash = 0;
    for (int i = 0; i < 60; i++) {
        dot_surface_clear(&surface, DOT_RGB(200, 90, 10));
        dot_draw(&surface, &style, 5, 5, dot_utf8("jumped"));
        if (i == 0) {
            first_hash = dot_surface_hash(&surface);
            ck_assert_uint_eq(sprite_count(font), 0);
        }
    }
    ck_assert_uint_eq(dot_surface_hash(&surface), first_hash);
    ck_assert_uint_eq(sprite_count(font), has_vectors() ? 6 : 0);
    dot_font_free(font);
}

/* The portable kernels turn each glyph from its bits. */
START_TEST(turned_blocks_are_the_same_with_prepared_glyphs) {
    static picture expected, actual;
    rng random = {(uint32_t)_i + 1};
    dot_font *font = load_kind(0);
    for (int drawing = 0; drawing < 40; drawing++) {
        const dot_surface surface = random_surface(&random);
        dot_surface portable = surface;
        dot_surface_set_kernels(&portable, DOT_KERNELS_PORTABLE);
        const reference_text drawn = random_drawing(&random, font);
        const dot_block block = dot_block_at(&drawn.style, 60, 50, dot_utf8("jump\nover"));
        const dot_rotation rotation = {.angle = DOT_DEGREES(90) * random_in(&random, 1, 3)};
        for (int i = 0; i < 30; i++)
            dot_draw_rotated(&surface, &block, rotation);
        dot_result results[2];
        for (int i = 0; i < 2; i++) {
            dot_surface_clear(&surface, DOT_RGB(200, 90, 10));
            results[i] = dot_draw_rotated(i ? &surface : &portable, &block, rotation);
            copy_pixels(&surface, i ? &actual : &expected, false);
        }
        ck_assert_msg(!memcmp(&actual, &expected, sizeof actual), "drawing %d", drawing);
        ck_assert_mem_eq(&results[0].changed, &results[1].changed, sizeof(dot_rect));
    }
    ck_assert(sprite_count(font) > 20 || !has_vectors());
    dot_font_free(font);
}

START_TEST(sprites_stop_at_their_bound) {
    const ramp_font ramps = ramps_of(256);
    dot_font *font = dot_cached_font_new(&ramps.font, NULL, NULL);
    const dot_style style = dot_style_default(font);
    draw_each_often(&style, 120);
    const size_t used = font->owner->prepared.used_bytes;
    ck_assert_uint_le(used, DOTI_PREPARED_BYTES);
    ck_assert(used > DOTI_PREPARED_BYTES / 100 * 98 || !has_vectors());
    ck_assert_uint_lt(sprite_count(font), 120);
    dot_font_free(font);
}

/* Gives another font's glyphs bits that it changes, and leaves the rest as it found it. */
typedef struct repainter {
    dot_font font;
    const dot_font *source;
    uint8_t bits[16 * 16];
} repainter;

static void find_repainted(const dot_font *font, dot_lookup *lookup) {
    const repainter *self = (const repainter *)font;
    self->source->find(self->source, lookup);
    lookup->glyphs[0].bits = self->bits;
}

START_TEST(bits_that_a_wrapper_supplies_are_not_kept) {
    const ramp_font ramps = ramps_of(16);
    dot_font *font = dot_cached_font_new(&ramps.font, NULL, NULL);
    repainter wrapper = {{.metrics = font->metrics, .find = find_repainted}, font, {0}};
    const dot_style style = dot_style_default(&wrapper.font);
    const dot_surface surface = whole_canvas();
    for (uint32_t level = 1; level < 60; level++) {
        memset(wrapper.bits, (int)level, sizeof wrapper.bits);
        canvas[0][0] = DOT_BLACK;
        dot_draw(&surface, &style, 0, 0, dot_utf8("a"));
        ck_assert_uint_eq(canvas[0][0], DOT_RGB(level, level, level));
    }
    dot_font_free(font);
}

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, enter_scratch_folder, leave_scratch_folder);
    tcase_add_loop_test(tests, prepared_glyphs_match_the_reference, 0, 8);
    tcase_add_loop_test(tests, loaded_fonts_are_prepared_when_drawn_often, 0, 3);
    tcase_add_loop_test(tests, turned_blocks_are_the_same_with_prepared_glyphs, 0, 3);
    tcase_add_test(tests, a_large_repertoire_is_drawn_from_its_bits);
    tcase_add_test(tests, weights_are_exact_for_every_input);
    tcase_add_test(tests, sprites_stop_at_their_bound);
    tcase_add_test(tests, bits_that_a_wrapper_supplies_are_not_kept);
    return "prepared";
}
