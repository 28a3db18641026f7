/* Labels whose characters are swapped one for one, against the block drawn afresh. */
#include "support/random.h"
#include "support/suite.h"

#include <dotblit/io.h>
#include <string.h>

enum { WIDTH = 200, HEIGHT = 60 };

static dot_block random_counter(rng *random, const dot_font *font, const char *text) {
    dot_style style = dot_style_default(font);
    style.scale_x = style.scale_y = random_in(random, 0, 3) ? DOT_ONE : DOT_ONE * 3 / 2;
    dot_block block = dot_block_in(
        &style, (dot_rect){random_in(random, -9, 9), 3, random_in(random, 40, 190), 50},
        dot_utf8(text));
    *(random_in(random, 0, 1) ? &block.box.fill : &block.style.background) = DOT_RGB(0, 0, 90);
    block.box.border_width = random_in(random, 0, 1);
    block.wrap = random_in(random, 0, 1) ? DOT_WRAP_WORDS : DOT_WRAP_NONE;
    block.overflow = (dot_overflow)random_in(random, 0, DOT_OVERFLOW_PAGE);
    block.spacing.tracking = (int16_t)(random_in(random, 0, 3) ? 0 : random_in(random, -3, 3));
    return block;
}

static void change_counter(rng *random, dot_block *block, char *text) {
    static const char characters[] = "01234567891111AVTj. \n";
    const int32_t change = random_in(random, 0, 24);
    if (change == 0)
        block->style.color = random_bits(random) | DOT_BLACK;
    else if (change == 1)
        block->align = (dot_align)random_in(random, 0, DOT_ALIGN_RIGHT);
    else if (change == 2)
        block->scroll.x = random_in(random, -2, 2);
    else if (change == 3)
        block->reveal = random_in(random, 0, 1) ? 4 : DOT_REVEAL_ALL;
    for (int32_t count = random_in(random, 0, 2); count > 0; count--)
        text[random_in(random, 3, 9)] = characters[random_in(random, 0, change < 8 ? 20 : 9)];
}

START_TEST(a_counter_keeps_up_with_its_block) {
    dot_font *face = dot_font_load("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", NULL, NULL);
    dot_font *chain = dot_chain_new((const dot_font *[]){face, &dot_font_song24}, 2, NULL);
    const dot_font *fonts[] = {&dot_font_song16, face, chain};
    dot_surface *actual = dot_surface_new(WIDTH, HEIGHT, DOT_RGB565, NULL);
    dot_surface *expected = dot_surface_new(WIDTH, HEIGHT, DOT_RGB565, NULL);
    for (int seed = 0; seed < 600; seed++) {
        rng random = {seed};
        char text[] = "分0000000";
        if (seed % 2)
            memcpy(text, "AVA", sizeof "AVA" - 1);
        const dot_block block = random_counter(&random, fonts[seed % 3], text);
        const dot_color ground = block.box.fill | block.style.background;
        dot_label label;
        dot_label_cell cells[12];
        dot_label_init(&label, &block, cells, 12, NULL, 0);
        dot_surface_clear(actual, ground);
        for (int step = 0; step < 20; step++) {
            const dot_result result = dot_label_draw(actual, &label);
            dot_surface_clear(expected, ground);
            const dot_result wanted = dot_draw_block(expected, &label.block);
            if (memcmp(actual->pixels, expected->pixels, (size_t)actual->pitch * HEIGHT) != 0 ||
                (!dot_rect_is_empty(result.changed) && !strpbrk(text, " \n") &&
                 block.wrap == DOT_WRAP_NONE && result.pen.x != wanted.pen.x))
                ck_abort_msg("case %d, step %d", seed, step);
            change_counter(&random, &label.block, text);
            dot_label_update(&label);
        }
    }
    dot_surface_free(actual);
    dot_surface_free(expected);
    dot_font_free(chain);
    dot_font_free(face);
}

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, a_counter_keeps_up_with_its_block);
    return "counters";
}
