#include "support/random_block.h"
#include "support/suite.h"

#include <dotblit/io.h>
#include <string.h>

static void change_block(random_block *made, rng *random) {
    dot_block *block = &made->block;
    const int32_t change = random_in(random, -1, 6);
    if (change == -1)
        block->style.color = random_bits(random) | DOT_BLACK;
    else if (change == 0)
        random_block_retype(made, random);
    else if (change == 1)
        block->reveal = random_in(random, 0, BLOCK_MOST_CHARACTERS);
    else if (change == 2)
        block->span_count = block->span_count / 2;
    else if (change == 3)
        block->scroll.y += random_in(random, -3, 3);
    else if (block->text.size > 0)
        made->text[random_in(random, 0, (int32_t)block->text.size - 1)] = "abcd "[change - 2];
}

static const dot_format *any_format(rng *random) {
    const dot_format *const formats[] = {DOT_RGB565, DOT_XRGB8888, DOT_RGB24,
                                         DOT_GREY8,  DOT_MONO,     DOT_MONO_PAGES};
    return formats[random_in(random, 0, 5)];
}

/* As most labels are: opaque cells, with no effects. */
static void make_plain(dot_block *block) {
    dot_block plain = dot_block_in(&block->style, block->rect, block->text);
    plain.style.font = &dot_font_song16;
    plain.style.color |= DOT_BLACK;
    plain.box = block->box;
    plain.align = block->align;
    plain.wrap = block->wrap;
    plain.overflow = block->overflow;
    plain.text.size /= 4;
    *block = plain;
}

/* Whatever the changes, the picture is that of the block drawn afresh. */
START_TEST(a_label_keeps_up_with_its_block) {
    for (int seed = 0; seed < 3000; seed++) {
        rng random = {seed};
        random_block made;
        random_block_init(&made, &random);
        if (seed % 5 == 0)
            make_plain(&made.block);
        if (seed % 8 == 1)
            random_block_extend(&made, &random);
        dot_color backdrop = made.block.box.fill;
        backdrop = backdrop >> 24 == 255 ? backdrop : made.block.style.background;
        const bool erases = backdrop >> 24 == 255;
        dot_surface *actual = random_block_canvas(random, any_format(&(rng){seed}));
        dot_surface *expected = random_block_canvas(random, actual->format);
        backdrop |= DOT_BLACK;
        dot_surface_clear(actual, backdrop);
        dot_label label;
        dot_label_cell cells[BLOCK_MOST_CHARACTERS];
        uint8_t scratch[DOT_LABEL_SCRATCH_BYTES(50, 30, 32)];
        dot_label_init(&label, &made.block, cells, seed % 4 ? BLOCK_MOST_CHARACTERS : seed % 7,
                       seed % 3 ? scratch : NULL, sizeof scratch);
        for (int step = 0; step < 6; step++) {
            if (!erases)
                dot_surface_fill(actual, label.dirty, backdrop);
            dot_label_draw(actual, &label);
            dot_surface_clear(expected, backdrop);
            dot_draw_block(expected, &made.block);
            assert_same_canvas(actual, expected, seed);
            change_block(&made, &random);
            label.block = made.block;
            dot_label_update(&label);
        }
        dot_surface_free(actual);
        dot_surface_free(expected);
    }
}

static void assert_changed(const dot_surface *screen, dot_label *label, dot_rect expected) {
    const dot_result result = dot_label_draw(screen, label);
    ck_assert_int_eq(result.status, DOT_OK);
    ck_assert_mem_eq(&result.changed, &expected, sizeof expected);
}

START_TEST(a_counter_redraws_only_the_digits_that_change) {
    dot_style style = dot_style_default(&dot_font_song16);
    style.background = DOT_RGB(0, 0, 255);
    const dot_block block = dot_block_at(&style, 4, 2, dot_utf8("分1999"));
    dot_surface *screen = dot_surface_new(64, 20, DOT_RGB565, NULL);
    dot_label label;
    dot_label_cell cells[8];
    ck_assert_int_eq(dot_label_init(&label, &block, cells, 8, NULL, 0), DOT_OK);
    assert_changed(screen, &label, (dot_rect){4, 2, 48, 16});
    dot_label_set_text(&label, dot_utf8("分1999"));
    assert_changed(screen, &label, (dot_rect){0, 0, 0, 0});
    dot_label_set_text(&label, dot_utf8("分1909"));
    assert_changed(screen, &label, (dot_rect){36, 2, 8, 16});
    dot_label_set_text(&label, dot_utf8(""));
    assert_changed(screen, &label, (dot_rect){4, 2, 48, 16});
    for (int32_t i = 0; i < 48 * 16; i++)
        ck_assert_uint_eq(dot_surface_pixel(screen, 4 + i % 48, 2 + i / 48), style.background);
    dot_label_set_text(&label, dot_utf8("7"));
    assert_changed(screen, &label, (dot_rect){4, 2, 8, 16});
    dot_label_invalidate(&label);
    ck_assert_int_eq(dot_label_draw(NULL, &label).status, DOT_BAD_SURFACE);
    assert_changed(screen, &label, (dot_rect){4, 2, 8, 16});
    ck_assert_int_eq(dot_label_init(&label, NULL, cells, 8, NULL, 0), DOT_BAD_ARGUMENT);
    dot_surface_free(screen);
}

static size_t look_ups;

static void find_and_count(const dot_font *font, dot_lookup *lookup) {
    (void)font;
    for (dot_slots rest = lookup->wanted; rest; rest &= rest - 1)
        look_ups++;
    dot_font_song16.find(&dot_font_song16, lookup);
}

/* Composed on the stack, it would take several pieces, and each would find every glyph. */
START_TEST(a_row_of_cells_needs_no_scratch) {
    const dot_font font = {.metrics = dot_font_song16.metrics, .find = find_and_count};
    dot_style style = dot_style_default(&font);
    style.scale_x = style.scale_y = 3 * DOT_ONE;
    dot_block block = dot_block_in(&style, (dot_rect){1, 2, 220, 60}, dot_utf8("温度正常"));
    block.box.fill = DOT_RGB(0, 0, 255);
    block.align = DOT_ALIGN_CENTER;
    block.valign = DOT_VALIGN_MIDDLE;
    dot_surface *actual = dot_surface_new(230, 70, DOT_RGB565, NULL);
    dot_surface *expected = dot_surface_new(230, 70, DOT_RGB565, NULL);
    dot_draw_block(expected, &block);
    const size_t once = look_ups;
    dot_label label;
    dot_label_init(&label, &block, NULL, 0, NULL, 0);
    look_ups = 0;
    ck_assert_int_eq(dot_label_draw(actual, &label).status, DOT_OK);
    ck_assert_uint_eq(look_ups, once);
    assert_same_canvas(actual, expected, 0);
    dot_surface_free(actual);
    dot_surface_free(expected);
}

/* Watches the screen from inside drawing: each time that a glyph is rendered. */
static struct {
    dot_status (*render)(const dot_font *font, dot_glyph *glyph, const dot_render *request);
    const dot_surface *screen, *before, *after;
    size_t looks;
} watch;

static dot_status look_and_render(const dot_font *font, dot_glyph *glyph,
                                  const dot_render *request) {
    for (ptrdiff_t i = 0; watch.screen && i < watch.screen->pitch * watch.screen->height; i++) {
        const uint8_t now = watch.screen->pixels[i];
        if (now != watch.before->pixels[i] && now != watch.after->pixels[i])
            ck_abort_msg("byte %td flickers", i);
    }
    watch.looks += watch.screen != NULL;
    return watch.render(font, glyph, request);
}

START_TEST(no_pixel_shows_the_background_before_its_ink) {
    random_font font;
    random_font_init(&font, &(rng){3}, 8);
    font.in_memory = false;
    watch.render = font.font.render;
    font.font.render = look_and_render;
    const dot_style style = dot_style_default(&font.font);
    dot_block block = dot_block_in(&style, (dot_rect){0, 0, 96, 72}, dot_utf8("abcdabcdab"));
    block.box.fill = DOT_RGB(90, 0, 90);
    block.shadows[0] = (dot_shadow){1, 1, DOT_RGBA(0, 0, 0, 128)};
    dot_surface *screens[3];
    for (size_t i = 0; i < 3; i++)
        screens[i] = random_block_canvas((rng){1}, DOT_RGB565);
    dot_draw_block(screens[2], &block);
    watch.screen = screens[0];
    watch.before = screens[1];
    watch.after = screens[2];
    dot_surface_set_write_only(screens[0], true);
    dot_label label;
    dot_label_init(&label, &block, NULL, 0, NULL, 0);
    ck_assert_int_eq(dot_label_draw(screens[0], &label).status, DOT_OK);
    ck_assert_uint_gt(watch.looks, 0);
    assert_same_canvas(screens[0], screens[2], 0);
    for (size_t i = 0; i < 3; i++)
        dot_surface_free(screens[i]);
}

START_TEST(a_block_that_is_refused_leaves_the_screen_alone) {
    const dot_style style = dot_style_default(NULL);
    dot_block block = dot_block_in(&style, (dot_rect){0, 0, 96, 72}, dot_utf8("abc"));
    block.box.fill = DOT_WHITE;
    dot_surface *actual = random_block_canvas((rng){1}, DOT_RGB565);
    dot_surface *expected = random_block_canvas((rng){1}, DOT_RGB565);
    dot_label label;
    ck_assert_int_eq(dot_label_init(&label, &block, NULL, 0, NULL, 0), DOT_BAD_ARGUMENT);
    ck_assert_int_eq(dot_label_draw(actual, &label).status, DOT_BAD_ARGUMENT);
    assert_same_canvas(actual, expected, 0);
    dot_surface_free(actual);
    dot_surface_free(expected);
}

/* The text's bad byte must not hide the failure. */
START_TEST(a_label_is_drawn_again_after_a_failed_read) {
    random_font font;
    random_font_init(&font, &(rng){3}, 8);
    font.in_memory = false;
    const dot_style style = dot_style_default(&font.font);
    dot_block block = dot_block_in(&style, (dot_rect){0, 0, 96, 72}, dot_utf8("abcd\xFF"));
    block.box.fill = DOT_BLACK;
    dot_surface *actual = random_block_canvas((rng){1}, DOT_RGB565);
    dot_surface *expected = random_block_canvas((rng){1}, DOT_RGB565);
    dot_draw_block(expected, &block);
    dot_label label;
    dot_label_init(&label, &block, NULL, 0, NULL, 0);
    font.render_status = DOT_READ_FAILED;
    ck_assert_int_eq(dot_label_draw(actual, &label).status, DOT_READ_FAILED);
    font.render_status = DOT_OK;
    ck_assert_int_eq(dot_label_draw(actual, &label).status, DOT_BAD_TEXT);
    assert_same_canvas(actual, expected, 0);
    ck_assert(dot_rect_is_empty(label.dirty));
    dot_surface_free(actual);
    dot_surface_free(expected);
}

/* Its cells hold positions in 16 bits. */
START_TEST(a_label_far_from_the_origin_is_erased) {
    dot_surface *surface = dot_surface_new(16, 16, DOT_XRGB8888, NULL);
    dot_surface_set_origin(surface, (dot_point){40000, 0});
    dot_style style = dot_style_default(&dot_font_ascii16);
    style.background = DOT_BLACK;
    const dot_block block = dot_block_in(&style, (dot_rect){40000, 0, 16, 16}, dot_utf8("18"));
    dot_label label;
    dot_label_cell cells[2];
    dot_label_init(&label, &block, cells, 2, NULL, 0);
    dot_label_draw(surface, &label);
    dot_label_set_text(&label, dot_utf8("1"));
    dot_label_draw(surface, &label);
    dot_label_set_text(&label, dot_utf8(""));
    const dot_rect changed = dot_label_draw(surface, &label).changed;
    ck_assert(changed.x == 40000 && changed.w == 8 && changed.h == 16);
    for (int32_t i = 0; i < 256; i++)
        ck_assert_uint_eq(dot_surface_pixel(surface, 40000 + i % 16, i / 16), DOT_BLACK);
    dot_surface_free(surface);
}

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, a_label_far_from_the_origin_is_erased);
    tcase_add_test(tests, a_label_keeps_up_with_its_block);
    tcase_add_test(tests, a_counter_redraws_only_the_digits_that_change);
    tcase_add_test(tests, a_row_of_cells_needs_no_scratch);
    tcase_add_test(tests, no_pixel_shows_the_background_before_its_ink);
    tcase_add_test(tests, a_block_that_is_refused_leaves_the_screen_alone);
    tcase_add_test(tests, a_label_is_drawn_again_after_a_failed_read);
    return "label";
}
