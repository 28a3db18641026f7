/* Fonts of different kinds, made from one another. */
#include "support/random_font.h"
#include "support/suite.h"

#include <dotblit/io.h>
#include <string.h>

static uint8_t effect_memory[DOT_EFFECT_BYTES(160, 80, 8)];

/* Longer than any run, so that some pairs lie across two. */
START_TEST(scaled_kerning_is_the_same_all_along_a_line) {
    static random_font source;
    random_font_init(&source, &(rng){1}, 1);
    ck_assert_int_ne(random_font_kerning('b', 'b'), 0);
    dot_effect_font doubled;
    ck_assert(!dot_effect_font_init(&doubled, &source.font, dot_smooth(2), effect_memory,
                                    sizeof effect_memory));
    char line[200];
    const dot_text text =
        dot_text_of(memset(line, 'b', sizeof line), sizeof line, &dot_encoding_utf8);
    const dot_style small = dot_style_default(&source.font);
    const dot_style large = dot_style_default(&doubled.font);
    ck_assert_int_eq(dot_measure(&large, text).width, 2 * dot_measure(&small, text).width);
}

/* Slanted coverage reaches further than slanted colour, which moves by whole pixels. */
START_TEST(italic_bounds_hold_for_a_chain_of_colour_and_coverage) {
    static random_font coverage;
    random_font_init(&coverage, &(rng){2}, 8);
    const dot_glyph *widest = &coverage.glyphs[0];
    ck_assert(widest->width > 0 && widest->height > 0);
    coverage.font.metrics.top = widest->top;
    coverage.font.metrics.bottom = (int16_t)(widest->top + widest->height);
    coverage.font.metrics.max_width = widest->width;
    coverage.font.metrics.max_depth = DOT_DEPTH_COLOR;
    dot_effect_font italic;
    ck_assert(!dot_effect_font_init(&italic, &coverage.font, dot_italic(DOT_ITALIC_SLANT),
                                    effect_memory, sizeof effect_memory));
    dot_glyph glyph;
    ck_assert(dot_font_glyph(&italic.font, 'a', &glyph));
    ck_assert_int_le(glyph.width, italic.font.metrics.max_width);
    ck_assert_int_eq(dot_glyph_render(&glyph, NULL, 0), DOT_OK);
}

/* A chain whose first font cannot always be read. The second, with larger glyphs, then steps in. */
static struct {
    uint8_t cells[128 * 32 * 4];
    dot_raw_font small, large;
    dot_font flaky;
    const dot_font *links[2];
    dot_chain chain;
    int failures;
} card;

static void find_unless_failing(const dot_font *font, dot_lookup *lookup) {
    (void)font;
    if (card.failures-- > 0)
        lookup->status = DOT_READ_FAILED;
    else
        card.small.font.find(&card.small.font, lookup);
}

static const dot_font *open_card(void) {
    dot_raw_layout layout = {.width = 8, .height = 8, .lsb_first = true, .order = &dot_order_ascii};
    memset(card.cells, 0xFF, sizeof card.cells);
    ck_assert(!dot_raw_font_init(&card.small, &layout, card.cells, sizeof card.cells));
    layout.width = layout.height = 32;
    ck_assert(!dot_raw_font_init(&card.large, &layout, card.cells, sizeof card.cells));
    card.flaky = (dot_font){.metrics = card.small.font.metrics, .find = find_unless_failing};
    card.links[0] = &card.flaky;
    card.links[1] = &card.large.font;
    ck_assert(!dot_chain_init(&card.chain, card.links, 2));
    return &card.chain.font;
}

START_TEST(a_cache_does_not_take_one_fonts_glyph_for_anothers) {
    dot_font *cached = dot_cached_font_new(open_card(), NULL, NULL);
    for (int attempt = 0; attempt < 4; attempt++) {
        const int failures = card.failures = attempt % 2;
        uint8_t room[32 * 4];
        dot_glyph glyph;
        ck_assert(dot_font_glyph(cached, 'a', &glyph));
        ck_assert_int_eq(dot_glyph_render(&glyph, room, sizeof room), DOT_OK);
        ck_assert_int_eq(glyph.width, failures ? 32 : 8);
        ck_assert_int_eq(glyph.height, glyph.width);
        ck_assert_mem_eq(glyph.bits, card.cells, dot_glyph_stride(&glyph) * glyph.height);
    }
    dot_font_free(cached);
}

START_TEST(an_effect_does_not_take_one_fonts_glyph_for_anothers) {
    dot_effect_font bold;
    ck_assert(!dot_effect_font_init(&bold, open_card(), dot_bold(1), effect_memory,
                                    sizeof effect_memory));
    card.failures = 1;
    dot_glyph glyph;
    ck_assert(dot_font_glyph(&bold.font, 'a', &glyph));
    ck_assert_int_eq(dot_glyph_render(&glyph, NULL, 0), DOT_BAD_FONT);
}

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, scaled_kerning_is_the_same_all_along_a_line);
    tcase_add_test(tests, italic_bounds_hold_for_a_chain_of_colour_and_coverage);
    tcase_add_test(tests, a_cache_does_not_take_one_fonts_glyph_for_anothers);
    tcase_add_test(tests, an_effect_does_not_take_one_fonts_glyph_for_anothers);
    return "fonts combined";
}
