/* Short plain text skips a block's layout, and must give the same. */
#include "support/block_reference.h"
#include "support/suite.h"

#include <dotblit/io.h>
#include <string.h>

/* A block with a cache is always laid out in full. */
START_TEST(short_text_draws_as_with_a_cache) {
    for (int seed = 0; seed < 6000; seed++) {
        rng random = {seed};
        random_block made;
        random_block_init(&made, &random);
        const dot_block *from = &made.block;
        dot_block block = dot_block_at(&from->style, from->rect.x, from->rect.y, from->text);
        block.text.size %= 13;
        const char *line_end = memchr(block.text.bytes, '\n', block.text.size);
        if (line_end) /* hidden lines are counted only with a cache */
            block.text.size = (size_t)(line_end - (const char *)block.text.bytes);
        block.rect = from->rect;
        block.wrap = seed % 2 ? from->wrap : DOT_WRAP_NONE;
        block.align = from->align;
        block.valign = from->valign;
        block.box = from->box;
        dot_surface *actual = random_block_canvas(random, DOT_XRGB8888);
        dot_surface *expected = random_block_canvas(random, DOT_XRGB8888);
        const dot_result result = dot_draw_block(actual, &block);
        dot_layout_cache cache;
        dot_layout_cache_init(&cache, NULL, 0);
        block.cache = &cache;
        const dot_result wanted = dot_draw_block(expected, &block);
        assert_same_canvas(actual, expected, seed);
        ck_assert_msg(result.status == wanted.status && result.missing == wanted.missing &&
                          memcmp(&result.pen, &wanted.pen, sizeof result.pen) == 0 &&
                          memcmp(&result.changed, &wanted.changed, sizeof result.changed) == 0,
                      "case %d", seed);
        dot_surface_free(actual);
        dot_surface_free(expected);
    }
}

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, short_text_draws_as_with_a_cache);
    return "short blocks";
}
