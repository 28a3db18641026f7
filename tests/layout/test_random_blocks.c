/* What holds for any rich block: its layout is the reference's, and neither a cache nor the GPU
 * changes a pixel. */
#include "support/layout_reference.h"
#include "support/soft_gpu.h"
#include "support/suite.h"

#include <dotblit/io.h>
#include <stdlib.h>
#include <string.h>

static random_block made;
static naive_layout layout;

typedef struct comparison {
    uint32_t seed;
    size_t count;
} comparison;

/* A third of all cases have columns or ruby. */
static void make_case(uint32_t seed, rng *random) {
    *random = (rng){seed};
    random_block_init(&made, random);
    if (seed % 3 == 1)
        random_block_extend(&made, random);
}

static dot_rect area_of(const naive_glyph *at) {
    const naive_line *line = &layout.lines[at->line];
    return (dot_rect){at->pen + at->box.x, line->top + line->ascent + at->box.y, at->box.w,
                      at->box.h};
}

static dot_rect ink_of_all(void) {
    dot_rect ink = {0, 0, 0, 0};
    for (size_t i = 0; i < layout.count; i++)
        ink = dot_rect_union(ink, area_of(&layout.glyphs[i]));
    for (size_t i = 0; i < layout.reading_count; i++)
        ink = dot_rect_union(ink, area_of(&layout.readings[i]));
    return reference_target_rect(&layout, &made.block, ink);
}

static bool compare_glyph(void *context, const dot_placed *placed) {
    comparison *self = context;
    if (!placed->glyph.font) /* not shown */
        return true;
    const naive_glyph *at = &layout.glyphs[self->count++];
    if (self->count > layout.count)
        ck_abort_msg("case %u has too many glyphs", self->seed);
    const naive_line *line = &layout.lines[at->line];
    const dot_rect cell = reference_target_rect(
        &layout, &made.block,
        (dot_rect){at->pen, line->top, at->glyph.advance, line->ascent + line->descent});
    const dot_rect ink = reference_target_rect(&layout, &made.block, area_of(at));
    const bool same_ink = dot_rect_is_empty(at->box) || memcmp(&placed->ink, &ink, sizeof ink) == 0;
    if (placed->code != at->code || placed->offset != at->offset || placed->index != at->index ||
        placed->line != at->line || placed->span != at->span || placed->joined != at->joined ||
        memcmp(&placed->cell, &cell, sizeof cell) != 0 || !same_ink)
        ck_abort_msg(
            "case %u: glyph %zu is U+%04X at %d, %d on line %zu, not U+%04X at %d, %d on %zu",
            self->seed, self->count - 1, placed->code, placed->cell.x, placed->cell.y, placed->line,
            at->code, cell.x, cell.y, at->line);
    return true;
}

START_TEST(glyphs_lie_where_the_reference_has_them) {
    for (uint32_t seed = 0; seed < 9000; seed++) {
        make_case(seed, &(rng){0});
        reference_lay_out(&layout, &made.block);
        comparison seen = {seed, 0};
        dot_block_each(&made.block, compare_glyph, &seen);
        const dot_block_extent extent = dot_measure_block(&made.block);
        if (seen.count != layout.count || extent.lines != layout.line_count ||
            extent.next != layout.next)
            ck_abort_msg("case %u ends elsewhere", seed);
        const dot_rect ink = ink_of_all();
        if (!dot_rect_is_empty(ink) && memcmp(&extent.ink, &ink, sizeof ink) != 0)
            ck_abort_msg("case %u has other ink", seed);
    }
}

START_TEST(text_fits_a_box_of_its_own_measure) {
    for (uint32_t seed = 0; seed < 3000; seed++) {
        make_case(seed, &(rng){0});
        dot_block block = made.block;
        block.rect = (dot_rect){0, 0, 0, 0};
        block.box = (dot_box){0};
        block.align = DOT_ALIGN_LEFT;
        block.wrap = DOT_WRAP_NONE;
        block.overflow = DOT_OVERFLOW_VISIBLE;
        const dot_block_extent loose = dot_measure_block(&block);
        const int32_t length = block.writing ? loose.advance.h : loose.advance.w;
        *(block.writing ? &block.rect.h : &block.rect.w) = length;
        block.wrap = DOT_WRAP_WORDS;
        if (length > 0 && dot_measure_block(&block).lines != loose.lines)
            ck_abort_msg("case %u", seed);
    }
}

/* Changes, in place, one thing that a cache must notice. */
static void change_behind_the_cache(rng *random) {
    dot_block *block = &made.block;
    dot_span *span = &made.spans[random_in(random, 0, BLOCK_MOST_SPANS - 1)];
    const int32_t change = random_in(random, 0, block->ruby ? 17 : 12);
    if (change < 3 && block->text.size > 0)
        made.text[random_in(random, 0, (int32_t)block->text.size - 1)] = "a \n"[change];
    else if (change == 3)
        span->font = span->font ? NULL : &dot_font_song24;
    else if (change == 4)
        span->size /= 2;
    else if (change == 5)
        block->rect.w += random_in(random, -9, 9);
    else if (change == 6)
        block->spacing.tracking = (int16_t)random_in(random, -1, 2);
    else if (change == 7)
        made.icon.advance++;
    else if (change == 8)
        block->reveal = random_in(random, 0, BLOCK_MOST_CHARACTERS);
    else if (change == 9)
        block->rect.h += random_in(random, -9, 9);
    else if (change == 10)
        dot_block_next_page(block);
    else if (change == 12)
        block->writing = block->writing ? NULL : DOT_COLUMNS;
    else if (change == 13)
        made.spellings[0][0] ^= 2;
    else if (change == 14)
        made.ruby.font = made.ruby.font ? NULL : &dot_font_song24;
    else if (change == 15)
        made.ruby.gap++;
    else if (change == 16)
        made.ruby.count /= 2;
    else if (change == 17)
        made.readings[0].size = made.readings[0].size / 2 + 1;
}

START_TEST(a_cache_of_any_size_changes_no_pixel) {
    for (int seed = 0; seed < 1200; seed++) {
        rng random;
        make_case(seed, &random);
        const size_t size = random_in(&random, 0, seed % 2 ? 1500 : 12000);
        uint8_t *memory = malloc(size + 1);
        dot_layout_cache cache;
        dot_layout_cache_init(&cache, memory + 1, size);
        dot_surface *actual = random_block_canvas(random, DOT_RGB565);
        dot_surface *expected = random_block_canvas(random, DOT_RGB565);
        for (int step = 0; step < 8; step++) {
            dot_block cached = made.block;
            cached.cache = &cache;
            const dot_point pen = dot_draw_block(actual, &cached).pen;
            const dot_point plain = dot_draw_block(expected, &made.block).pen;
            assert_same_canvas(actual, expected, seed);
            if (pen.x != plain.x || pen.y != plain.y ||
                dot_measure_block(&cached).missing != dot_measure_block(&made.block).missing)
                ck_abort_msg("case %d", seed);
            change_behind_the_cache(&random);
        }
        dot_surface_free(actual);
        dot_surface_free(expected);
        free(memory);
    }
}

static dot_fixed in_sixteenths(dot_fixed scale) {
    return scale / (DOT_ONE / 16) * (DOT_ONE / 16);
}

START_TEST(quads_give_the_same_pixels) {
    static dot_color pixels[BLOCK_CANVAS_HEIGHT][BLOCK_CANVAS_WIDTH];
    soft_gpu *gpu = soft_gpu_new(DOT_RGBA32, (dot_atlas_shape){128, 128, 1, DOT_DEPTH_COLOR}, 50);
    dot_surface canvas;
    dot_surface_init(&canvas, pixels, BLOCK_CANVAS_WIDTH, BLOCK_CANVAS_HEIGHT, sizeof *pixels,
                     DOT_XRGB8888);
    gpu->quads.clip = canvas.clip;
    for (uint32_t seed = 0; seed < 1000; seed++) {
        make_case(seed, &(rng){0});
        made.block.style.scale_x = in_sixteenths(made.block.style.scale_x);
        made.block.style.scale_y = in_sixteenths(made.block.style.scale_y);
        const dot_rotation rotation = {seed % 5 > 1 ? 0 : DOT_DEGREES(seed % 4 * 90), {20, 20}, 0};
        dot_surface_clear(&canvas, DOT_RGB(30, 60, 90));
        soft_gpu_clear(gpu, (dot_size){canvas.width, canvas.height}, DOT_RGB(30, 60, 90));
        const dot_status status = dot_draw_rotated(&canvas, &made.block, rotation).status;
        if (dot_quads_draw_rotated(&gpu->quads, &made.block, rotation).status != status ||
            dot_quads_flush(&gpu->quads) != DOT_OK)
            ck_abort_msg("case %u has a fault", seed);
        for (int32_t y = 0; y < canvas.height; y++) {
            for (int32_t x = 0; x < canvas.width; x++) {
                if ((pixels[y][x] ^ gpu->pixels[y * SOFT_GPU_WIDTH + x]) & 0xFFFFFF)
                    ck_abort_msg("case %u: (%d, %d)", seed, x, y);
            }
        }
    }
    soft_gpu_free(gpu);
}

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, glyphs_lie_where_the_reference_has_them);
    tcase_add_test(tests, text_fits_a_box_of_its_own_measure);
    tcase_add_test(tests, a_cache_of_any_size_changes_no_pixel);
    tcase_add_test(tests, quads_give_the_same_pixels);
    return "random blocks";
}
