/* A font whose init failed is safe to draw with, and says so. */
#include "support/suite.h"

#include <dotblit/dotblit.h>
#include <string.h>

static union {
    dot_font font;
    dot_raw_font raw;
    dot_baked_font baked;
    dot_page_font pages;
    dot_chain chain;
    dot_effect_font effect;
    dot_cached_font cached;
} any;

enum { RAW, RAW_READER, BAKED, PAGES, CHAIN, EFFECT, CACHED, KINDS };

static dot_status init_badly(int kind) {
    static uint8_t too_few[4];
    static const dot_raw_layout layout = {.width = 8, .height = 16, .order = &dot_order_ascii};
    static const dot_font *const fonts[] = {&dot_font_ascii16, NULL};
    switch (kind) {
    case RAW:
        return dot_raw_font_init(&any.raw, &layout, too_few, sizeof too_few);
    case RAW_READER:
        return dot_raw_font_init_reader(&any.raw, &layout, NULL);
    case BAKED:
        return dot_baked_font_init(&any.baked, too_few, sizeof too_few);
    case PAGES:
        return dot_page_font_init(&any.pages, NULL, too_few, sizeof too_few);
    case CHAIN:
        return dot_chain_init(&any.chain, fonts, 2);
    case EFFECT:
        return dot_effect_font_init(&any.effect, fonts[0], dot_bold(1), too_few, sizeof too_few);
    default:
        return dot_cached_font_init(&any.cached, fonts[0], NULL);
    }
}

START_TEST(drawing_only_reports) {
    memset(&any, 0xAA, sizeof any);
    ck_assert_int_ne(init_badly(_i), DOT_OK);

    uint8_t pixels[16][16] = {{0}};
    dot_surface surface;
    dot_surface_init(&surface, pixels, 16, 16, sizeof *pixels, DOT_GREY8);
    const dot_style style = dot_style_default(&any.font);
    const dot_block block = dot_block_in(&style, surface.clip, dot_utf8("a b"));
    const dot_result results[] = {dot_draw(&surface, &style, 0, 0, block.text),
                                  dot_draw_block(&surface, &block)};
    for (size_t i = 0; i < 2; i++) {
        ck_assert_int_eq(results[i].status, DOT_BAD_FONT);
        ck_assert(dot_rect_is_empty(results[i].changed));
    }
    if (_i == RAW)
        ck_assert_int_eq(dot_raw_font_to_rows(&any.raw, pixels, sizeof pixels), DOT_BAD_ARGUMENT);
}

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, drawing_only_reports, 0, KINDS);
    return "refused fonts";
}
