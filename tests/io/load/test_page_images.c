/* What a page image means, how its glyphs are kept, and image sheets. */
#include "base/compiler.h"
#include "support/font_files.h"
#include "support/random.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *page, *other_page, *drawn;
    uint8_t depth;
} meanings[] = {
    {"#.#/", "###/", "#.#/", 1},  {"#:./", ".../", "#:./", 2},  {"#+./", "#../", "#+./", 8},
    {"k-./", "k../", "#+./", 8},  {"k-./", "#../", "k-./", 32}, {"#r./", ".../", "#r./", 32},
    {"#+./", "r../", "#+./", 8},  {"#mm/", "#../", "#mm/", 32}, {"#k#/", "kkk/", "#.#/", 1},
    {"#gk/", "kkk/", "#+./", 8},  {"#gk/", "..k/", "#gk/", 32}, {"#gk/", "rrr/", "#g./", 32},
    {"#k#/", "rkk/", "#.#/", 1},  {"kmk/", "mmm/", "#.#/", 1},  {"#m#/", "mmm/", "#.#/", 1},
    {"#kr/", "mmm/", "#kr/", 32}, {"kkk/", "kkk/", ".../", 1},
};

START_TEST(all_pages_decide_the_meaning) {
    const bool first = _i % 2;
    put_picture(first ? "font_0.png" : "font_1.png", meanings[_i / 2].page);
    put_picture(first ? "font_1.png" : "font_0.png", meanings[_i / 2].other_page);
    put_text("font.fnt", "char id=65 width=3 height=1 xadvance=3 page=0\n"
                         "char id=66 width=3 height=1 xadvance=3 page=1\n");
    dot_font *font = must_load("font.fnt", NULL);
    assert_draws(font, first ? "A" : "B", meanings[_i / 2].drawn);
    ck_assert_int_eq(must_find(font, first ? 'A' : 'B').depth, meanings[_i / 2].depth);
    dot_font_free(font);
}

#define CHANNELS                                                                                   \
    "char id=49 width=3 height=1 xadvance=3 chnl=1\nchar id=50 width=3 height=1 xadvance=3 "       \
    "chnl=2\n"                                                                                     \
    "char id=52 width=3 height=1 xadvance=3 chnl=4\nchar id=56 width=3 height=1 xadvance=3 "       \
    "chnl=8\n"                                                                                     \
    "char id=70 width=3 height=1 xadvance=3 chnl=15\n"

START_TEST(packed_glyphs_share_a_rectangle) {
    put_picture("font.png", "rb+/");
    put_text("font.fnt", "common packed=1\n" CHANNELS);
    assert_file_draws("font.fnt", NULL, "1248F", ".##..##.###+rb+/");
    put_text("font.fnt", "common packed=0\n" CHANNELS);
    assert_file_draws("font.fnt", NULL, "18", "rb+rb+/");
}

START_TEST(queries_give_the_files_own_rectangle) {
    put_picture("font.png", "......../......../...#+.../......../");
    put_text("font.fnt", "common lineHeight=6 base=5\n"
                         "char id=65 x=2 y=1 width=4 height=3 xoffset=-1 yoffset=2 xadvance=7\n"
                         "char id=97 x=2 y=1 width=4 height=3 xoffset=1 yoffset=0 xadvance=5\n");
    dot_font *font = must_load("font.fnt", NULL);
    dot_font *chain = dot_chain_new((const dot_font *[]){font, &dot_font_ascii16}, 2, NULL);
    const dot_glyph glyph = must_find(chain, 'A'), other = must_find(chain, 'Z');
    const dot_page_glyph *record = dot_glyph_page(&glyph);
    const dot_rect ink = dot_page_ink(record);
    const dot_uv uv = dot_page_uv(dot_font_pages(font), record);
    ck_assert_mem_eq(&record->rect, (&(dot_rect){2, 1, 4, 3}), sizeof ink);
    ck_assert_mem_eq(&record->bearing, (&(dot_point){-1, -3}), sizeof(dot_point));
    ck_assert_mem_eq(&ink, (&(dot_rect){3, 2, 2, 1}), sizeof ink);
    ck_assert_mem_eq(&uv, (&(dot_uv){DOT_ONE / 4, DOT_ONE / 4, DOT_ONE * 3 / 4, DOT_ONE}),
                     sizeof uv);
    ck_assert(!dot_glyph_page(&other) && !dot_font_pages(chain) && !dot_font_describe(chain));
    ck_assert(font->metrics.top == -4 && font->metrics.max_width == 2 && !font->metrics.cells);
    ck_assert_uint_ne(font->stamp, chain->stamp);
    ck_assert_ptr_eq(must_find(font, 'a').bits, glyph.bits);
    assert_draws(font, "a", "...../..#+./...../...../...../...../");
    dot_font_free(chain);
    dot_font_free(font);
}

/* A page of random levels of one depth, in a random box on a clear ground. */
START_TEST(glyphs_keep_every_pixel_at_the_least_depth) {
    static const int depths[] = {1, 2, 4, 8, 32};
    const int depth = depths[_i % 5], top = depth > 8 ? 255 : (1 << depth) - 1;
    rng random = {(uint32_t)_i};
    const dot_rect box = {random_in(&random, 0, 9), random_in(&random, 0, 9),
                          random_in(&random, 5, 40), random_in(&random, 5, 20)};
    dot_surface *page = dot_surface_new(50, 30, DOT_ARGB8888, NULL);
    dot_surface *drawn = dot_surface_new(50, 30, DOT_ARGB8888, NULL);
    for (int32_t i = 0; i < box.w * box.h; i++) {
        const dot_color alpha = (dot_color)(random_in(&random, 0, top) * (255 / top)) << 24;
        dot_surface_fill(page, (dot_rect){box.x + i % box.w, box.y + i / box.w, 1, 1},
                         alpha ? alpha | (depth > 8 ? random_bits(&random) : ~0U) >> 8 : 0);
    }
    ck_assert(dot_image_save_png(page, "font.png", NULL));
    put_text("font.fnt", "char id=65 width=50 height=30 xadvance=1");
    dot_font *font = must_load("font.fnt", NULL);
    const dot_style style = dot_style_default(font);
    dot_draw(drawn, &style, 0, 0, dot_utf8("A"));
    ck_assert_mem_eq(drawn->pixels, page->pixels, (size_t)50 * 30 * 4);
    const dot_glyph glyph = must_find(font, 'A');
    ck_assert(glyph.depth == depth && glyph.width <= box.w && glyph.height <= box.h);
    dot_font_free(font);
    dot_surface_free(page);
    dot_surface_free(drawn);
}

START_TEST(overlapping_rectangles_are_bounded) {
    dot_surface *page = dot_surface_new(512, 512, DOT_GREY8, NULL);
    dot_surface_clear(page, DOT_WHITE);
    ck_assert(dot_image_save_png(page, "font.png", NULL));
    dot_surface_free(page);
    FILE *file = fopen("font.fnt", "w");
    for (int i = 0; i < 5000; i++)
        (void)fprintf(file, "char id=%d x=%d y=%d width=400 height=400 xadvance=1\n", i * 200,
                      _i * i % 100, _i * i / 100);
    ck_assert_int_eq(fclose(file), 0);
    if (_i)
        ck_assert_int_eq(must_refuse("font.fnt", NULL, "overlap"), DOT_TOO_LARGE);
    else
        dot_font_free(must_load("font.fnt", NULL));
}

#define GRID "#.+.:#/.#.+../r.b.../.r.b../"

static const struct {
    dot_sheet sheet;
    const char *text, *drawn;
} sheets[] = {
    {{.chars = "012 龍馬"}, "馬 0", "b...#./.b...#/"},
    {{.chars = "0 2\r\n3\r\n"}, " 3", "+.r./.+.r/"},
    {{.chars = "012\n3 ", .grid = {3, 2}}, "3 ", "r.b./.r.b/"},
    {{.chars = "ab cd e", .by_columns = true}, "be", "r.:#/.r../"},
    {{.chars = "aba cd", .gap = {1, 1}}, "ab", ":#.+../....+./....../"},
    {{.chars = "ab", .cell = {4, 1}}, "ba", ":#..#.+./"},
    {{.cell = {2, 2}}, "☺♥", "+.r./.+.r/"},
};

START_TEST(sheets_are_cut_into_cells) {
    put_picture("sheet.png", GRID);
    assert_file_draws("sheet.png", &(dot_load_options){.sheet = sheets[_i].sheet}, sheets[_i].text,
                      sheets[_i].drawn);
}

START_TEST(a_key_may_be_any_color) {
    put_picture("sheet.png", "r#b#/");
    dot_load_options options = {.sheet = {.chars = "ab"}, .keyed = true, .key = DOT_RGB(255, 0, 0)};
    assert_file_draws("sheet.png", &options, "ab", ".#b#/");
    put_picture("sheet.png", "k##k/");
    options.key = DOT_WHITE;
    assert_file_draws("sheet.png", &options, "ab", "#..#/");
}

/* Each cell of 4 by 2 holds the bits of its number, but the space is blank. */
START_TEST(cp437_needs_no_description) {
    char picture[32 * 65 + 1] = "";
    for (int i = 0; i < 32 * 65; i++) {
        const int x = i % 65, y = i / 65;
        const int byte = _i ? x / 4 * 16 + y / 2 : y / 2 * 16 + x / 4;
        picture[i] = (char)(x == 64                                            ? '/'
                            : byte != ' ' && byte << (y % 2 * 4 + x % 4) & 128 ? '#'
                                                                               : 'm');
    }
    put_picture("sheet.png", picture);
    dot_font *font = must_load("sheet.png", NULL);
    assert_draws(font, "A╔◙ ", ".#..##........../...##..##.#...../");
    ck_assert(font->metrics.cells);
    dot_font_free(font);
    assert_file_draws("sheet.png", &(dot_load_options){.code_page = "CP1251"}, "Й", "##../#..#/");
}

START_TEST(sheets_that_do_not_fit_are_refused) {
    put_picture("sheet.png", GRID);
    must_refuse("sheet.png", NULL, "the image is 6x4: not a CP437 sheet");
    must_refuse("sheet.png", &(dot_load_options){.sheet = {.chars = "abc", .grid = {2, 1}}},
                "more characters");
    must_refuse("sheet.png", &(dot_load_options){.sheet = {.chars = "\xFF"}}, "UTF-8");
    must_refuse("sheet.png", &(dot_load_options){.sheet = {.chars = ""}}, "one cell");
    must_refuse("sheet.png", &(dot_load_options){.sheet = {.cell = {-1, 2}}}, "negative");
    must_refuse("sheet.png", &(dot_load_options){.sheet = {.chars = "a", .gap = {0, -4}}}, "gap");
}

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, enter_scratch_folder, leave_scratch_folder);
    tcase_add_loop_test(tests, all_pages_decide_the_meaning, 0, 2 * DOTI_COUNT(meanings));
    tcase_add_test(tests, packed_glyphs_share_a_rectangle);
    tcase_add_test(tests, queries_give_the_files_own_rectangle);
    tcase_add_loop_test(tests, glyphs_keep_every_pixel_at_the_least_depth, 0, 30);
    tcase_add_loop_test(tests, overlapping_rectangles_are_bounded, 0, 2);
    tcase_add_loop_test(tests, sheets_are_cut_into_cells, 0, DOTI_COUNT(sheets));
    tcase_add_test(tests, a_key_may_be_any_color);
    tcase_add_loop_test(tests, cp437_needs_no_description, 0, 2);
    tcase_add_test(tests, sheets_that_do_not_fit_are_refused);
    return "page images";
}
