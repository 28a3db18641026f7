#include "support/random_block.h"

#include <check.h>
#include <dotblit/io.h>
#include <string.h>

static int16_t any_short(rng *random, int32_t low, int32_t high) {
    return (int16_t)random_in(random, low, high);
}

static dot_color any_color(rng *random) {
    return random_bits(random) | (one_in(random, 3) ? 0 : DOT_BLACK);
}

static dot_color color_or_none(rng *random) {
    return one_in(random, 2) ? any_color(random) : DOT_TRANSPARENT;
}

void random_block_retype(random_block *made, rng *random) {
    static const char *const pieces[] = {"a", "b",  "c",  "d",  "a",  "b",  " ",  " ",
                                         "1", "\n", "\t", "中", "文", "。", "「", "\xFF"};
    char *end = made->text;
    for (int32_t count = random_in(random, 0, BLOCK_MOST_CHARACTERS); count > 0; count--)
        end = stpcpy(end, pieces[random_in(random, 0, 15)]);
    made->block.text = dot_text_of(made->text, end - made->text, &dot_encoding_utf8);
}

static dot_style any_style(random_block *made, rng *random) {
    static const uint8_t depths[] = {1, 1, 2, 4, 8, DOT_DEPTH_COLOR};
    random_font_init(&made->font, random, depths[random_in(random, 0, 5)]);
    const dot_font *cells = one_in(random, 3) ? &dot_font_song24 : &dot_font_song16;
    dot_style style = dot_style_default(one_in(random, 2) ? cells : &made->font.font);
    style.color = any_color(random);
    style.background = color_or_none(random);
    if (one_in(random, 4)) {
        style.scale_x = DOT_ONE / 2 * random_in(random, 1, 5);
        style.scale_y = DOT_ONE / 2 * random_in(random, 1, 5);
    } else if (one_in(random, 4)) {
        style.scale_x = random_in(random, DOT_ONE / 4, 3 * DOT_ONE);
        style.scale_y = random_in(random, DOT_ONE / 4, 3 * DOT_ONE);
    }
    return style;
}

static void vary_layout(dot_block *block, rng *random) {
    block->align = (dot_align)random_in(random, DOT_ALIGN_LEFT, DOT_ALIGN_RIGHT);
    block->valign = (dot_valign)random_in(random, DOT_VALIGN_TOP, DOT_VALIGN_BASELINE);
    if (one_in(random, 3)) {
        block->spacing.tracking = any_short(random, -3, 3);
        block->spacing.leading = any_short(random, -4, 4);
        block->spacing.space_width = any_short(random, DOT_NATURAL, 9);
        block->spacing.tab_width = any_short(random, DOT_NATURAL, 30);
    }
    block->password.on = one_in(random, 20);
    if (one_in(random, 3))
        return;
    block->rect = (dot_rect){random_in(random, -10, 20), random_in(random, -10, 20),
                             random_in(random, 0, 100), random_in(random, 0, 80)};
    block->box = (dot_box){{random_in(random, 0, 4), random_in(random, 0, 4),
                            random_in(random, 0, 4), random_in(random, 0, 4)},
                           color_or_none(random),
                           random_in(random, 0, 2),
                           any_color(random)};
    block->wrap = (dot_wrap)random_in(random, DOT_WRAP_NONE, DOT_WRAP_VERTICAL);
    block->overflow = (dot_overflow)random_in(random, DOT_OVERFLOW_VISIBLE, DOT_OVERFLOW_PAGE);
    if (one_in(random, 3))
        block->scroll = (dot_point){random_in(random, -5, 20), random_in(random, -5, 40)};
}

static void vary_effects(random_block *made, rng *random) {
    dot_block *block = &made->block;
    for (size_t i = 0; i < DOT_MAX_SHADOWS; i++) {
        if (one_in(random, 10))
            block->shadows[i] =
                (dot_shadow){any_short(random, -9, 9), any_short(random, -9, 9), any_color(random)};
    }
    if (one_in(random, 4)) {
        ck_assert_int_eq(dot_effect_font_init(&made->rings, block->style.font,
                                              dot_outline(random_in(random, 1, 2)),
                                              made->ring_memory, sizeof made->ring_memory),
                         DOT_OK);
        block->outline = (dot_outline_layer){&made->rings.font, any_color(random)};
    }
    if (one_in(random, 3))
        block->underline = (dot_underline){any_short(random, 1, 3), any_short(random, -4, 6),
                                           one_in(random, 2), any_color(random)};
    block->gradient = (dot_gradient){one_in(random, 4), any_color(random)};
    block->blend = one_in(random, 4) ? random_in(random, 1, 3) : DOT_BLEND_ALPHA;
    if (one_in(random, 4))
        block->reveal = random_in(random, 0, BLOCK_MOST_CHARACTERS);
    block->spans = made->spans;
    block->span_count = random_in(random, 0, 3);
    for (size_t i = 0, end = 0; i < block->span_count; i++) {
        made->spans[i] =
            (dot_span){end + random_in(random, 0, 9), random_in(random, 0, 12), any_color(random)};
        end = made->spans[i].offset + made->spans[i].size;
    }
}

void random_block_init(random_block *made, rng *random) {
    const dot_style style = any_style(made, random);
    const int32_t x = random_in(random, -10, BLOCK_CANVAS_WIDTH);
    made->block =
        dot_block_at(&style, x, random_in(random, -10, BLOCK_CANVAS_HEIGHT), dot_utf8(""));
    random_block_retype(made, random);
    vary_layout(&made->block, random);
    vary_effects(made, random);
}

dot_surface *random_block_canvas(rng random, const dot_format *format) {
    dot_surface *canvas = dot_surface_new(BLOCK_CANVAS_WIDTH, BLOCK_CANVAS_HEIGHT, format, NULL);
    ck_assert_ptr_nonnull(canvas);
    for (ptrdiff_t i = 0; i < canvas->pitch * dot_format_rows(format, canvas->height); i++)
        canvas->pixels[i] = random_bits(&random);
    if (one_in(&random, 2))
        dot_surface_set_clip(canvas,
                             (dot_rect){random_in(&random, 0, 30), random_in(&random, 0, 30),
                                        random_in(&random, 20, 80), random_in(&random, 5, 60)});
    return canvas;
}

void assert_same_canvas(const dot_surface *actual, const dot_surface *expected, int seed) {
    const size_t size = actual->pitch * dot_format_rows(actual->format, actual->height);
    if (memcmp(actual->pixels, expected->pixels, size) == 0)
        return;
    for (int32_t y = 0; y < actual->height; y++) {
        for (int32_t x = 0; x < actual->width; x++) {
            const dot_color got = dot_surface_pixel(actual, x, y);
            const dot_color wanted = dot_surface_pixel(expected, x, y);
            if (got != wanted)
                ck_abort_msg("case %d: (%d, %d) is %08X, not %08X", seed, x, y, got, wanted);
        }
    }
}
