/* A compressed font as dotblit-io loads it, against the same bytes as the core opens them. */
#include "support/allocation.h"
#include "support/suite.h"

#include <dotblit/io.h>
#include <stdlib.h>
#include <string.h>

#define FACE "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"
#define TEXT "AVATAR To. Wa 中文 ─┐ \n\tq\xCC\xA3 Å"

static void *bytes;
static size_t size;
static dot_baked_font plain;

/* It is kerned, and has tall glyphs from a fallback. */
static void bake_mixture(void) {
    static dot_charset chars;
    dot_font *face = dot_font_load(FACE, &(dot_load_options){.px = 12}, NULL);
    dot_font *chain = dot_chain_new((const dot_font *[]){face, &dot_font_song24}, 2, NULL);
    dot_charset_add_text(&chars, dot_utf8(TEXT), DOT_CHARS_OF_TEXT, NULL);
    dot_bake_options options = dot_bake_default(DOT_BAKE_DOTF);
    options.chars = &chars;
    options.compress = true;
    bytes = dot_font_bake(chain, &options, &size, NULL);
    ck_assert_int_eq(dot_baked_font_init(&plain, bytes, size), DOT_OK);
    ck_assert(plain.font.metrics.kerned);
    dot_font_free(chain);
    dot_font_free(face);
}

/* In a chain, with a character that the font lacks, and then in an encoding of half widths. */
static uint32_t hash_of_drawing(const dot_font *font) {
    static uint32_t pixels[100][200];
    dot_surface surface;
    dot_surface_init(&surface, pixels, 200, 100, sizeof *pixels, DOT_XRGB8888);
    dot_surface_clear(&surface, DOT_BLACK);
    const dot_font *links[] = {font, &dot_font_song16};
    dot_chain chain;
    dot_chain_init(&chain, links, 2);
    const dot_style style = dot_style_default(&chain.font);
    dot_block block = dot_block_at(&style, 0, 0, dot_utf8(TEXT "字"));
    dot_draw_block(&surface, &block);
    dot_draw(&surface, &style, 0, 70, dot_string("AV\xC4\xBF", &dot_encoding_cp437));
    return dot_surface_hash(&surface);
}

START_TEST(it_draws_the_same_and_then_has_the_bits) {
    bake_mixture();
    dot_font *loaded = dot_font_load_memory(bytes, size, NULL, NULL, NULL);
    dot_glyph glyph;
    ck_assert(dot_font_glyph(loaded, 'A', &glyph) && !glyph.bits);
    for (int round = 0; round < 3; round++)
        ck_assert_uint_eq(hash_of_drawing(loaded), hash_of_drawing(&plain.font));
    ck_assert(dot_font_glyph(loaded, 'A', &glyph) && glyph.bits);
    ck_assert_ptr_nonnull(strstr(dot_font_describe(loaded)->detail, "compressed"));
    dot_font_free(loaded);
    free(bytes);
}

START_TEST(without_memory_it_still_draws) {
    bake_mixture();
    const uint32_t wanted = hash_of_drawing(&plain.font);
    bool failed = true;
    for (size_t successes = 0; failed; successes++) {
        dot_font *loaded = dot_font_load_memory(bytes, size, NULL, NULL, NULL);
        fail_allocation(successes);
        const uint32_t drawn = hash_of_drawing(loaded);
        failed = allocation_failed();
        ck_assert_uint_eq(drawn, wanted);
        dot_font_free(loaded);
    }
    free(bytes);
}

/* Without it, the smallest build would refuse their kerning and their rendered glyphs. */
START_TEST(they_name_all_the_drawing_code) {
    bake_mixture();
    dot_font *loaded = dot_font_load_memory(bytes, size, NULL, NULL, NULL);
    ck_assert(loaded->support == &dot_support_all);
    ck_assert(dot_font_unifont16.support == &dot_support_all);
    dot_font_free(loaded);
    free(bytes);
}

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, they_name_all_the_drawing_code);
    tcase_add_test(tests, it_draws_the_same_and_then_has_the_bits);
    tcase_add_test(tests, without_memory_it_still_draws);
    return "recalled glyphs";
}
