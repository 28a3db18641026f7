/* Random blocks in a chain under an effect, with an outline of that, turned by any angle. A small
 * shared atlas at every level, and drawing in bands, must change no pixel. */
#include "support/random_block.h"
#include "support/suite.h"

#include <dotblit/io.h>

typedef struct font_stack {
    const dot_font *links[2];
    dot_chain chain;
    dot_cached_font caches[3];
    dot_effect_font effect, outline;
    uint8_t memory[2][DOT_EFFECT_BYTES(256, 128, 8)];
} font_stack;

static const dot_font *cached_in(dot_atlas *atlas, dot_cached_font *cache, const dot_font *font) {
    if (!atlas)
        return font;
    ck_assert(!dot_cached_font_init(cache, font, atlas));
    return &cache->font;
}

static dot_effect any_effect(rng *random) {
    static const dot_layers layers = {DOT_WHITE, 1, DOT_BLACK, {{2, 1, DOT_RGBA(255, 0, 0, 99)}}};
    const dot_effect effects[] = {dot_bold(1), dot_italic(-DOT_ONE / 3), dot_smooth(2),
                                  dot_shrink(DOT_ONE * 2 / 3), dot_flatten(&layers)};
    return effects[random_in(random, 0, 4)];
}

/* `atlas` may be NULL. */
static dot_block restyled(const random_block *made, dot_effect effect, dot_atlas *atlas) {
    static font_stack stack;
    stack.links[0] = &made->font.font;
    stack.links[1] = &dot_font_song16;
    dot_chain_init(&stack.chain, stack.links, 2);
    dot_block block = made->block;
    const dot_font *font = cached_in(atlas, &stack.caches[0], &stack.chain.font);
    ck_assert(!dot_effect_font_init(&stack.effect, font, effect, stack.memory[0],
                                    sizeof stack.memory[0]));
    block.style.font = cached_in(atlas, &stack.caches[1], &stack.effect.font);
    ck_assert(!dot_effect_font_init(&stack.outline, block.style.font, dot_outline(2),
                                    stack.memory[1], sizeof stack.memory[1]));
    if (block.outline.font)
        block.outline.font = cached_in(atlas, &stack.caches[2], &stack.outline.font);
    return block;
}

static dot_angle any_angle(rng *random) {
    return DOT_DEGREES(one_in(random, 2) ? 90 * random_in(random, 0, 3)
                                         : random_in(random, 0, 359));
}

static void draw_in_bands(const dot_surface *canvas, const dot_block *block, dot_rotation rotation,
                          int32_t rows) {
    for (int32_t y = 0; y < canvas->height; y += rows) {
        dot_surface band;
        dot_surface_init(&band, canvas->pixels + y * canvas->pitch, canvas->width,
                         rows < canvas->height - y ? rows : canvas->height - y, canvas->pitch,
                         canvas->format);
        dot_surface_set_origin(&band, (dot_point){0, y});
        dot_surface_set_clip(&band, canvas->clip);
        const dot_status status = dot_draw_rotated(&band, block, rotation).status;
        if (status != DOT_OK && status != DOT_BAD_TEXT)
            ck_abort_msg("%s", dot_status_message(status));
    }
}

START_TEST(caches_and_bands_change_no_pixel) {
    dot_atlas *atlas = dot_atlas_new((dot_atlas_shape){128, 64, 1, 8}, NULL);
    for (int seed = 0; seed < 600; seed++) {
        rng random = {seed};
        static random_block made;
        random_block_init(&made, &random);
        if (seed % 3 == 0)
            random_block_extend(&made, &random);
        made.font.glyphs.in_memory = false;
        const dot_effect effect = any_effect(&random);
        dot_rotation rotation = {one_in(&random, 2) ? any_angle(&random) : 0, {20, 20}, 0};
        rotation.glyph_angle = one_in(&random, 4) ? any_angle(&random) : 0;
        dot_surface *expected = random_block_canvas(random, DOT_XRGB8888);
        dot_surface *actual = random_block_canvas(random, DOT_XRGB8888);
        dot_block block = restyled(&made, effect, NULL);
        dot_draw_rotated(expected, &block, rotation);
        block = restyled(&made, effect, atlas);
        draw_in_bands(actual, &block, rotation, random_in(&random, 5, 30));
        assert_same_canvas(actual, expected, seed);
        dot_surface_free(actual);
        dot_surface_free(expected);
    }
    ck_assert_uint_gt(atlas->evicted, 0);
    dot_atlas_free(atlas);
}

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, caches_and_bands_change_no_pixel);
    return "stacks of fonts";
}
