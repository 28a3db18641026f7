/* What a bake takes from a font, and how it fails. */
#include "support/allocation.h"
#include "support/baking.h"
#include "support/computed_font.h"
#include "support/font_files.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <dotblit/io.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static size_t count_files(void) {
    glob_t found = {0};
    glob("*", 0, NULL, &found);
    glob(".d*", GLOB_APPEND, NULL, &found);
    const size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

START_TEST(a_subset_keeps_the_space_and_the_stand_in_and_is_small) {
    const dot_bake_options options = subset_of("你好世界龟", DOT_BAKE_DOTF);
    dot_font *baked = bake_and_load(&dot_font_song16, &options);
    const dot_style style = dot_style_default(baked);
    ck_assert_uint_eq(dot_measure(&style, dot_utf8("你好 世界?龟")).missing, 0);
    ck_assert_uint_eq(dot_measure(&style, dot_utf8("中文a")).missing, 3);
    ck_assert(report.glyphs == 7 && report.bitmap_bytes == 5 * 32 + 2 * 16 && report.bytes < 320);
    dot_font_free(baked);
}

START_TEST(without_options_the_ending_chooses_the_format) {
    static const char *const files[][2] = {{"a.c", DOT_BAKE_C_START},
                                           {"a.FNT", "info "},
                                           {"a.xml", "<?xml"},
                                           {"a.bin", DOT_BAKED_MAGIC}};
    ck_assert(dot_font_save(&dot_font_ascii16, files[_i][0], NULL, NULL, &bake_error));
    size_t size;
    char *saved = dot_file_read(files[_i][0], 1 << 20, &size, &bake_error);
    ck_assert_mem_eq(saved, files[_i][1], strlen(files[_i][1]));
    free(saved);
}

START_TEST(missing_characters_fail_and_are_listed_unless_allowed) {
    static dot_charset missing;
    dot_bake_options options = subset_of("a中😀한", DOT_BAKE_DOTF);
    options.missing = &missing;
    ck_assert(!dot_font_save(&dot_font_song16, "font.dotf", &options, &report, &bake_error));
    ck_assert_int_eq(bake_error.status, DOT_NO_GLYPH);
    ck_assert_str_eq(bake_error.message,
                     "font.dotf: no font has 2 of the characters: U+D55C U+1F600");
    ck_assert_uint_eq(dot_charset_next(&missing, 0), 0xD55C);
    ck_assert_uint_eq(count_files(), 0);
    options.allow_missing = true;
    dot_font_free(bake_and_load(&dot_font_song16, &options));
    ck_assert(report.missing == 2 && report.glyphs == 4);
}

START_TEST(deeper_glyphs_round_to_the_nearest_level) {
    computed_font source = {
        .ranges = {{'a', 'z', 1}}, .shapes = SHAPES_CELLS, .depth = _i % 2 ? 8 : DOT_DEPTH_COLOR};
    dot_bake_options options = subset_of("q", DOT_BAKE_DOTF);
    options.depth = 1 << _i / 2;
    dot_font *baked = bake_and_load(computed_font_open(&source), &options);
    uint8_t room[1000];
    dot_glyph deep;
    dot_glyph glyph;
    ck_assert(dot_font_glyph(&source.font, 'q', &deep) && dot_font_glyph(baked, 'q', &glyph));
    ck_assert(dot_glyph_render(&deep, room, sizeof room) == DOT_OK && glyph.depth == options.depth);
    for (uint16_t y = 0; y < glyph.height; y++)
        for (uint16_t x = 0; x < glyph.width; x++) {
            const int off = (int)(dot_glyph_pixel(&glyph, x, y) >> 24) -
                            (int)(dot_glyph_pixel(&deep, x, y) >> 24);
            ck_assert_int_le(abs(off) * 2, 255 / ((1 << glyph.depth) - 1));
        }
    dot_font_free(baked);
}

START_TEST(kerning_is_sought_only_among_glyphs_that_may_have_it) {
    size_t asked = 0;
    computed_font source = {.ranges = {{0x20, 0x7E, 1}, {0x4E00, 0x9FFF, 1}},
                            .depth = 1,
                            .kerned_below = 0x7F,
                            .asked = &asked};
    dot_font *baked = bake_and_load(computed_font_open(&source), NULL);
    ck_assert_uint_lt(asked, 0x110000 + 100000);
    size_t pairs = 0;
    for (uint32_t a = 0x20; a < 0x7F; a++)
        for (uint32_t b = 0x20; b < 0x7F; b++) {
            const int32_t amount = dot_font_kerning(&source.font, a, b);
            pairs += amount != 0;
            if (dot_font_kerning(baked, a, b) != amount)
                ck_abort_msg("the pair %c%c differs", a, b);
        }
    ck_assert(pairs > 500 && report.pairs == pairs);
    dot_font_free(baked);
}

START_TEST(listed_pairs_are_baked_as_the_chain_and_effect_show_them) {
    put_picture("page.png", "#/");
    put_text("a.fnt", "page file=page.png\nchar id=65 width=1 height=1 xadvance=4\n"
                      "char id=66 xadvance=4\nkerning first=65 second=66 amount=-1\n"
                      "kerning first=66 second=65 amount=2\nkerning first=65 second=67 amount=3\n");
    put_text("b.fnt", "page file=page.png\nchar id=66 xadvance=4\nchar id=67 xadvance=4\n"
                      "kerning first=66 second=67 amount=5\nkerning first=67 second=67 amount=6\n");
    dot_font *a = must_load("a.fnt", NULL), *b = must_load("b.fnt", NULL);
    dot_font *chain = dot_chain_new((const dot_font *[]){a, b, &dot_font_song16}, 3, NULL);
    dot_font *doubled = dot_effect_font_new(chain, dot_smooth(2), NULL);
    const dot_bake_options options = subset_of("ABC", DOT_BAKE_DOTF);
    dot_font *baked = bake_and_load(doubled, &options);
    ck_assert_int_eq(dot_font_kerning(baked, 'A', 'B'), -2);
    ck_assert_int_eq(dot_font_kerning(baked, 'B', 'A'), 4);
    ck_assert_int_eq(dot_font_kerning(baked, 'C', 'C'), 12);
    ck_assert_uint_eq(report.pairs, 3);
    dot_font *const fonts[] = {baked, doubled, chain, a, b};
    for (size_t i = 0; i < sizeof fonts / sizeof fonts[0]; i++)
        dot_font_free(fonts[i]);
}

START_TEST(a_cache_in_front_changes_no_byte) {
    computed_font wide = {.seed = 1, .ranges = {{'a', 'f', 1}}, .depth = 1, .wide = true};
    computed_font behind = {.seed = 2, .ranges = {{'d', 'k', 1}}, .depth = 1, .square = true};
    dot_font *chain = dot_chain_new(
        (const dot_font *[]){computed_font_open(&wide), computed_font_open(&behind)}, 2, NULL);
    dot_font *cached = dot_cached_font_new(chain, NULL, NULL);
    size_t sizes[2];
    void *plain = dot_font_bake(chain, NULL, &sizes[0], NULL);
    void *through = dot_font_bake(cached, NULL, &sizes[1], NULL);
    ck_assert(plain && through && sizes[0] == sizes[1] && memcmp(plain, through, sizes[0]) == 0);
    free(plain);
    free(through);
    dot_font_free(cached);
    dot_font_free(chain);
}

START_TEST(outline_fonts_chains_and_effects_bake_to_the_same_pixels) {
    const dot_layers layers = {
        .color = DOT_RGB(255, 0, 0), .outline = 1, .outline_color = DOT_BLACK};
    const dot_effect effects[] = {dot_bold(0),
                                  dot_bold(1),
                                  dot_italic(DOT_ITALIC_SLANT),
                                  dot_smooth(2),
                                  dot_shrink(DOT_ONE * 3 / 4),
                                  dot_flatten(&layers)};
    dot_font *face = dot_font_load(DEJAVU_SANS, &(dot_load_options){.px = 15}, &bake_error);
    ck_assert_msg(face, "%s", bake_error.message);
    dot_font *chain = dot_chain_new((const dot_font *[]){face, &dot_font_song16}, 2, NULL);
    dot_font *font = _i ? dot_effect_font_new(chain, effects[_i], NULL) : NULL;
    dot_bake_options options = subset_of("", DOT_BAKE_DOTF);
    dot_charset_add_range(&chars, 0x20, 0x17F);
    dot_charset_add_range(&chars, 0x4E00, 0x4EFF);
    options.allow_missing = true;
    dot_font *baked = bake_and_load(font ? font : chain, &options);
    ck_assert_uint_gt(report.pairs, 100);
    assert_same_drawing(font ? font : chain, baked, 0x20, 0x7E);
    assert_same_drawing(font ? font : chain, baked, 0xA0, 0x17F);
    assert_same_drawing(font ? font : chain, baked, 0x4E00, 0x4EFF);
    dot_font_free(baked);
    dot_font_free(font);
    dot_font_free(chain);
    dot_font_free(face);
}

static const struct {
    const char *path, *given, *symbol;
} symbols[] = {{"ui-font.c", NULL, "ui_font"},
               {"16px.c", NULL, "font_16px"},
               {"default.c", NULL, "font_default"},
               {"a;int x*_.c", NULL, "a_int_x__"},
               {"字.c", NULL, "font____"},
               {"size_t.c", NULL, "font_size_t_font"},
               {"a.c", "Title2", "Title2"},
               {"a.c", "x; int y", NULL},
               {"a.c", "*/", NULL},
               {"a.c", "int", NULL},
               {"a.c", "dot_draw", NULL},
               {"a.c", "", NULL}};

START_TEST(a_name_becomes_a_c_symbol_or_is_refused) {
    dot_bake_options options = subset_of("a", DOT_BAKE_C);
    options.name = symbols[_i].given;
    const bool saved =
        dot_font_save(&dot_font_ascii16, symbols[_i].path, &options, NULL, &bake_error);
    ck_assert_int_eq(saved, symbols[_i].symbol != NULL);
    if (!saved) {
        ck_assert(strstr(bake_error.message, "cannot be a C symbol") && count_files() == 0);
        return;
    }
    char definition[100];
    size_t size;
    snprintf(definition, sizeof definition, "\nDOT_BAKED_FONT_2(%s,", symbols[_i].symbol);
    char *source = dot_file_read(symbols[_i].path, SIZE_MAX, &size, NULL);
    ck_assert(strstr(source, definition) && strstr(source, "dot_baked_find_sorted,"));
    free(source);
}

/* The argument before the checksum lets the smallest build leave out the code that grows lines. */
START_TEST(c_source_says_whether_lines_grow) {
    const dot_font *fonts[] = {&dot_font_ascii16, _i ? &dot_font_song24 : &dot_font_song16};
    dot_chain chain;
    dot_chain_init(&chain, fonts, 2);
    const dot_bake_options options = subset_of("a?中", DOT_BAKE_C);
    ck_assert(dot_font_save(&chain.font, "a.c", &options, NULL, &bake_error));
    size_t size;
    char *source = dot_file_read("a.c", SIZE_MAX, &size, NULL);
    ck_assert_ptr_nonnull(strstr(source, _i ? ", 0, 0x" : ", 1, 0x"));
    free(source);
}

START_TEST(bad_options_are_refused) {
    dot_bake_options options = subset_of("a", DOT_BAKE_BMFONT);
    options.depth = _i == 0 ? 3 : options.depth;
    options.page_size = _i == 1 ? DOT_BAKE_MAX_PAGE_SIZE + 1 : options.page_size;
    options.padding = _i == 2 ? -1 : options.padding;
    options.format = _i == 3 ? DOT_BAKE_BDF + 1 : options.format;
    ck_assert(!dot_font_save(_i == 4 ? NULL : &dot_font_ascii16, _i == 5 ? NULL : "a", &options,
                             NULL, &bake_error));
    ck_assert(bake_error.status == DOT_BAD_ARGUMENT && count_files() == 0);
}

START_TEST(a_page_that_cannot_be_written_leaves_every_old_file) {
    dot_bake_options options = subset_of("abcdefgh", DOT_BAKE_BMFONT);
    options.page_size = 32;
    ck_assert(dot_file_write("a.fnt", "a_fnt_0.png", 11, NULL) &&
              dot_file_write("a_fnt_0.png", "old", 3, NULL));
    ck_assert_int_eq(mkdir("a_fnt_2.png", 0700), 0);
    ck_assert(!dot_font_save(&dot_font_ascii16, "a.fnt", &options, NULL, &bake_error));
    ck_assert_ptr_nonnull(strstr(bake_error.message, "a_fnt_2.png"));
    struct stat about;
    ck_assert(stat("a.fnt", &about) == 0 && about.st_size == 11);
    ck_assert(stat("a_fnt_0.png", &about) == 0 && about.st_size == 3);
    ck_assert_uint_eq(count_files(), 3);
}

START_TEST(every_failed_allocation_is_survived_and_writes_nothing) {
    computed_font source = {
        .ranges = {{0x20, 0x7E, 1}}, .shapes = SHAPES_SMALL, .depth = 4, .kerned_below = 0x7F};
    dot_bake_options options = subset_of("abcdefghijklmnop0123", _i);
    options.layout = &(dot_raw_layout){.width = 8, .height = 8, .order = &dot_order_ascii};
    computed_font_open(&source);
    size_t n = 0;
    for (; fail_allocation(n), !dot_font_save(&source.font, "a", &options, NULL, &bake_error);
         n++) {
        const bool failed = allocation_failed();
        ck_assert_msg(failed && bake_error.status == DOT_NO_MEMORY, "%s", bake_error.message);
        ck_assert_uint_eq(count_files(), 0);
    }
    const bool failed = allocation_failed();
    ck_assert(!failed && n > 5);
}

static void note_progress(void *context, const char *stage, size_t done, size_t total) {
    ck_assert(total > 0 && done <= total);
    *(unsigned *)context |= (strcmp(stage, "glyphs") == 0    ? 1
                             : strcmp(stage, "kerning") == 0 ? 2
                                                             : 4) *
                            (done == total);
}

START_TEST(progress_reaches_the_end_of_each_stage) {
    computed_font source = {.ranges = {{0x20, 0x7E, 1}}, .depth = 1, .kerned_below = 0x7F};
    unsigned finished = 0;
    dot_bake_options options = subset_of("abc", DOT_BAKE_BMFONT);
    options.progress = note_progress;
    options.context = &finished;
    ck_assert(dot_font_save(computed_font_open(&source), "a.fnt", &options, NULL, NULL));
    ck_assert_uint_eq(finished, 7);
}

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, c_source_says_whether_lines_grow, 0, 2);
    tcase_add_checked_fixture(tests, enter_scratch_folder, leave_scratch_folder);
    tcase_add_test(tests, a_subset_keeps_the_space_and_the_stand_in_and_is_small);
    tcase_add_loop_test(tests, without_options_the_ending_chooses_the_format, 0, 4);
    tcase_add_test(tests, missing_characters_fail_and_are_listed_unless_allowed);
    tcase_add_loop_test(tests, deeper_glyphs_round_to_the_nearest_level, 0, 8);
    tcase_add_test(tests, kerning_is_sought_only_among_glyphs_that_may_have_it);
    tcase_add_test(tests, listed_pairs_are_baked_as_the_chain_and_effect_show_them);
    tcase_add_test(tests, a_cache_in_front_changes_no_byte);
    tcase_add_loop_test(tests, outline_fonts_chains_and_effects_bake_to_the_same_pixels, 0, 6);
    tcase_add_loop_test(tests, a_name_becomes_a_c_symbol_or_is_refused, 0,
                        sizeof symbols / sizeof *symbols);
    tcase_add_loop_test(tests, bad_options_are_refused, 0, 6);
    tcase_add_test(tests, a_page_that_cannot_be_written_leaves_every_old_file);
    tcase_add_loop_test(tests, every_failed_allocation_is_survived_and_writes_nothing, 0,
                        DOT_BAKE_BDF + 1);
    tcase_add_test(tests, progress_reaches_the_end_of_each_stage);
    return "baking";
}
