/* Text of both directions is painted as the same glyphs would be if they were given in order. */
#include "base/compiler.h"
#include "support/mixed_text.h"
#include "support/random_block.h"
#include "support/soft_gpu.h"
#include "support/suite.h"

#include <dotblit/io.h>
#include <stdlib.h>
#include <string.h>

#define MOST 50
#define WIDTH 96
#define HEIGHT 72
#define CLEAR DOT_RGB(20, 30, 40)

/* A block, and the characters that it shows. It must not move. */
typedef struct mixed_block {
    dot_block block;
    noise_font font;
    mixed_text text;
    dot_span spans[MOST];
    dot_placed shown[4 * MOST];
    size_t count;
} mixed_block;

static dot_color random_color(rng *random) {
    return (random_bits(random) & 0xFFFFFF) | (one_in(random, 4) ? 0x80000000 : DOT_BLACK);
}

static bool note_shown(void *context, const dot_placed *placed) {
    mixed_block *self = context;
    if (placed->cell.w > 0)
        self->shown[self->count++] = *placed;
    return true;
}

static void add_spans(mixed_block *self, rng *random) {
    self->block.spans = self->spans;
    for (size_t offset = 0; offset < self->text.text.size && self->block.span_count < MOST;) {
        const dot_span span = {offset, random_in(random, 1, 12), random_color(random),
                               one_in(random, 2) ? random_color(random) : 0,
                               .underline = one_in(random, 3)};
        self->spans[self->block.span_count++] = span;
        offset += span.size + random_in(random, 0, 9);
    }
}

static void mixed_block_init(mixed_block *self, rng *random) {
    mixed_text_init(&self->text, random, one_in(random, 4) ? MIXED_CONTROLS : MIXED_PROSE, MOST);
    self->font = noise_font_lacking(0, 0);
    const dot_style style = {&self->font.font, random_color(random),
                             one_in(random, 2) ? random_color(random) : 0, DOT_ONE, DOT_ONE};
    dot_block *block = &self->block;
    *block = dot_block_in(&style, (dot_rect){4, 3, random_in(random, 40, 90), 64}, self->text.text);
    block->align = random_in(random, DOT_ALIGN_LEFT, DOT_ALIGN_RIGHT);
    block->direction = random_in(random, DOT_DIRECTION_AUTO, DOT_DIRECTION_RIGHT_TO_LEFT);
    block->overflow = one_in(random, 4) ? DOT_OVERFLOW_ELLIPSIS : DOT_OVERFLOW_VISIBLE;
    block->wrap = random_in(random, DOT_WRAP_NONE, DOT_WRAP_ANYWHERE);
    if (one_in(random, 2))
        add_spans(self, random);
    self->count = 0;
    ck_assert_int_eq(dot_block_each(block, note_shown, self), DOT_OK);
}

static void add_effects(dot_block *block, rng *random) {
    if (one_in(random, 3))
        block->outline =
            (dot_outline_layer){NULL, DOT_RGB(90, 0, 0), (int16_t)random_in(random, 1, 2)};
    if (one_in(random, 3))
        block->shadows[0] = (dot_shadow){2, 1, DOT_BLACK};
    block->gradient = (dot_gradient){one_in(random, 4), DOT_RGB(0, 0, 200)};
    block->underline.thickness = one_in(random, 4);
}

static int compare_places(const void *first, const void *second) {
    const dot_placed *a = first, *b = second;
    return a->line != b->line ? (int)a->line - (int)b->line : a->cell.x - b->cell.x;
}

/* A block of the shown glyphs from the left, a span for each, that leaves their order alone. */
static dot_block as_given(mixed_block *self, char *bytes, dot_span *spans) {
    dot_block block = self->block;
    size_t size = 0, line = 0;
    qsort(self->shown, self->count, sizeof *self->shown, compare_places);
    block.span_count = 0;
    for (const dot_placed *placed = self->shown; placed < self->shown + self->count; placed++) {
        for (; line < placed->line; line++)
            bytes[size++] = '\n';
        const size_t length = dot_code_to_utf8(placed->code, bytes + size);
        if (placed->span) {
            spans[block.span_count] = *placed->span;
            spans[block.span_count].offset = size;
            spans[block.span_count++].size = length;
        }
        size += length;
    }
    block.text = dot_text_of(bytes, size, &dot_encoding_utf8);
    block.spans = spans;
    block.wrap = DOT_WRAP_NONE;
    block.overflow = DOT_OVERFLOW_VISIBLE;
    block.direction = DOT_DIRECTION_AS_GIVEN;
    return block;
}

static dot_surface *new_canvas(void) {
    dot_surface *canvas = dot_surface_new(WIDTH, HEIGHT, DOT_XRGB8888, NULL);
    dot_surface_clear(canvas, CLEAR);
    return canvas;
}

static void assert_same_and_free(dot_surface *actual, dot_surface *expected, int seed) {
    assert_same_canvas(actual, expected, seed);
    dot_surface_free(actual);
    dot_surface_free(expected);
}

static dot_surface *by_quads(const dot_block *block) {
    dot_surface *canvas = new_canvas();
    soft_gpu *gpu = soft_gpu_new(DOT_RGBA32, (dot_atlas_shape){256, 256, 1, DOT_DEPTH_COLOR}, 200);
    soft_gpu_clear(gpu, (dot_size){WIDTH, HEIGHT}, CLEAR);
    gpu->quads.clip = canvas->clip;
    dot_quads_draw_block(&gpu->quads, block);
    ck_assert_int_eq(dot_quads_flush(&gpu->quads), DOT_OK);
    for (int32_t y = 0; y < HEIGHT; y++)
        for (int32_t x = 0; x < WIDTH; x++)
            dot_surface_fill(canvas, (dot_rect){x, y, 1, 1},
                             gpu->pixels[y * SOFT_GPU_WIDTH + x] | DOT_BLACK);
    soft_gpu_free(gpu);
    return canvas;
}

static dot_surface *turned(const dot_block *block, dot_angle angle) {
    dot_surface *canvas = new_canvas();
    const dot_rotation rotation = {.angle = angle, .pivot = {40, 30}};
    ck_assert_int_eq(dot_draw_rotated(canvas, block, rotation).status, DOT_OK);
    return canvas;
}

START_TEST(every_layer_follows_the_order) {
    static mixed_block mixed;
    for (int seed = 0; seed < 1500; seed++) {
        char bytes[5 * 4 * MOST];
        dot_span spans[4 * MOST];
        rng random = {(uint32_t)seed};
        mixed_block_init(&mixed, &random);
        add_effects(&mixed.block, &random);
        const dot_block given = as_given(&mixed, bytes, spans);
        const dot_angle angle = DOT_DEGREES(one_in(&random, 3) ? 45 * random_in(&random, 1, 7) : 0);
        if (seed % 30 == 0)
            assert_same_and_free(by_quads(&mixed.block), by_quads(&given), seed);
        else
            assert_same_and_free(turned(&mixed.block, angle), turned(&given, angle), seed);
    }
}

START_TEST(characters_are_revealed_in_their_places) {
    static mixed_block mixed;
    for (int seed = 0; seed < 400; seed++) {
        rng random = {(uint32_t)seed};
        mixed_block_init(&mixed, &random);
        dot_block *block = &mixed.block;
        if (block->overflow == DOT_OVERFLOW_ELLIPSIS)
            continue;
        dot_surface *expected = new_canvas();
        const size_t reveal = random_in(&random, 0, (int32_t)mixed.text.count);
        for (size_t i = 0; i < mixed.count && mixed.shown[i].index < reveal; i++) {
            dot_surface_set_clip(expected, mixed.shown[i].cell);
            dot_draw_block(expected, block);
        }
        block->reveal = reveal;
        assert_same_and_free(turned(block, 0), expected, seed);
    }
}

/* Each band starts at another line, and the text changes under the cache. */
START_TEST(bands_and_a_cache_change_no_pixel) {
    static mixed_block mixed;
    static uint8_t memory[DOT_LAYOUT_CACHE_BYTES(8, 60)];
    dot_layout_cache cache;
    for (int seed = 0; seed < 400; seed++) {
        rng random = {(uint32_t)seed};
        if (seed % 8 == 0)
            dot_layout_cache_init(&cache, memory, random_in(&random, 0, sizeof memory));
        mixed_block_init(&mixed, &random);
        add_effects(&mixed.block, &random);
        dot_surface *expected = turned(&mixed.block, 0), *actual = new_canvas();
        mixed.block.cache = &cache;
        for (int32_t y = 0; y < HEIGHT; y += 12) {
            dot_surface_set_clip(actual, (dot_rect){0, y, WIDTH, 12});
            dot_draw_block(actual, &mixed.block);
        }
        assert_same_and_free(actual, expected, seed);
    }
}

START_TEST(a_label_redraws_all_that_an_edit_moves) {
    static mixed_block mixed;
    for (int seed = 0; seed < 400; seed++) {
        dot_label_cell cells[2 * MOST];
        dot_label label;
        rng random = {(uint32_t)seed};
        mixed_block_init(&mixed, &random);
        mixed.block.rect = (dot_rect){0, 0, WIDTH, HEIGHT};
        mixed.block.box.fill = CLEAR;
        dot_surface *actual = new_canvas();
        dot_label_init(&label, &mixed.block, cells, DOTI_COUNT(cells), NULL, 0);
        dot_label_draw(actual, &label);
        for (size_t i = 0; i < mixed.text.text.size; i++)
            if ((uint8_t)mixed.text.bytes[i] < 0x80 && one_in(&random, 8))
                mixed.text.bytes[i] = "a1 ()"[random_in(&random, 0, 4)];
        label.block.reveal = one_in(&random, 3) ? (size_t)random_in(&random, 0, MOST) : SIZE_MAX;
        dot_label_update(&label);
        dot_label_draw(actual, &label);
        assert_same_and_free(actual, turned(&label.block, 0), seed);
    }
}

static size_t index_after(const mixed_block *self, const dot_placed *base) {
    dot_placed next;
    size_t index = base->index + 1;
    while (dot_block_locate(&self->block, index, &next) && next.joined)
        index++;
    return index;
}

START_TEST(points_find_their_characters) {
    static mixed_block mixed;
    for (int seed = 0; seed < 200; seed++) {
        rng random = {(uint32_t)seed};
        mixed_block_init(&mixed, &random);
        for (const dot_placed *at = mixed.shown; at < mixed.shown + mixed.count; at++) {
            dot_placed picked;
            const bool at_right = one_in(&random, 2);
            const dot_point point = {at->cell.x + (at_right ? 6 : 1), at->cell.y + 5};
            if (at->size == 0)
                continue;
            const dot_caret caret = dot_block_caret(&mixed.block, point);
            const bool before = at_right == at->right_to_left;
            if (!dot_block_pick(&mixed.block, point, &picked) || picked.index != at->index ||
                caret.rect.x != at->cell.x + (at_right ? 8 : 0) ||
                caret.index != (before ? at->index : index_after(&mixed, at)))
                ck_abort_msg("seed %d, character %zu", seed, at->index);
        }
    }
}

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, every_layer_follows_the_order);
    tcase_add_test(tests, characters_are_revealed_in_their_places);
    tcase_add_test(tests, bands_and_a_cache_change_no_pixel);
    tcase_add_test(tests, a_label_redraws_all_that_an_edit_moves);
    tcase_add_test(tests, points_find_their_characters);
    return "mixed pixels";
}
