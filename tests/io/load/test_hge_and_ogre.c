#include "base/compiler.h"
#include "support/font_files.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <stdio.h>

#define PAGE "#.+#/##.#/"
#define HGE "[HGEFONT]\nBitmap=page.png\n"
#define IMAGE "type image\nsource page.png\n"
#define LEFT " 0 0 0.5 1\n"
#define RIGHT " 0.5 0 1 1\n"

static const struct {
    const char *file, *text, *drawn;
} spellings[] = {
    {HGE "Char=\"A\",0,0,2,2,1,2\nChar=42,2,0,2,1,-1,0\n", "AB", ".#..+#/.##.../"},
    {HGE "Char=\"\"\",0,0,2,2,0,1\nChar=\",\",2,0,2,2\n", ",\"", "+##../.###./"},
    {HGE "Char=0x7E,0,0,2,2,1.9,-0.9\nChar=128,0,0,9,9\n", "~", ".#./.##/"},
    {HGE "Char=\"\xE9\",0,0,2,2\nChar=\"中\",2,0,2,2,\nChar=\" \",0,0,0,0,0,1", "é 中",
     "#..+#/##..#/"},
    {"\xEF\xBB\xBF\r\n[hgefont]\r\nchar = 41 , 0 , 0 , 1 , 1\r\n; note\rCHAR=41,2,0,2,2 \r\n"
     "bitmap = \"My Page.png\" \r\n",
     "A", "+#/.#/"},

    {"BMFont Two\n{\n" IMAGE "glyph A" LEFT "glyph u20013" RIGHT "}\n", "A中", "#.+#/##.#/"},
    {"// note\r\nOld\r\n{\r\n\tTYPE\tImage\r\n\tSource\tMy Page.png\r\n\tglyph {" LEFT
     "glyph }" RIGHT "glyph \"" LEFT "glyph /" RIGHT "glyph u" LEFT "glyph  " LEFT "unknown 1\n}",
     "{}\"/u", "#.+##.+##./##.###.###/"},
    {"/* a\n{ */ font \"A B\" { type image // c\n source \"page.png\"\n glyph \"{\" 0 0 0,5 1e0\n"
     "glyph 中 0.5 0 1 1 }",
     "{中", "#.+#/##.#/"},
    {"import * from \"x\"\nabstract font Base\n{\n" IMAGE "glyph A" LEFT "glyph B" LEFT "}\n"
     "font Child : Base\n{\nglyph B" RIGHT "}\n",
     "AB", "#.+#/##.#/"},
    {"font\n{\ntype image\nsource deep.png\nglyph A 0.001 0 0.499 0.999\n}", "A", "#./##/"},
    {"font Main\n{\n" IMAGE "glyph A" LEFT "merge_fonts X Y\n}\nfont X\n{\n" IMAGE "glyph A" RIGHT
     "merge_font Y\n}\nfont Y\n{\n" IMAGE "glyph B" RIGHT "}\n",
     "AB", "#.+#/##.#/"},
};

START_TEST(every_spelling_draws_its_glyphs) {
    put_picture("page.png", PAGE);
    put_picture("my page.png", PAGE);
    put_picture("media/fonts/deep.png", PAGE);
    put_text("font.txt", spellings[_i].file);
    assert_file_draws("font.txt", NULL, spellings[_i].text, spellings[_i].drawn);
}

START_TEST(hge_codes_may_be_in_a_code_page) {
    put_picture("page.png", PAGE);
    put_text("font.fnt", HGE "Char=C0,0,0,2,2");
    dot_font *font = must_load("font.fnt", &(dot_load_options){.code_page = "windows-1251"});
    ck_assert(font_has(font, 0x410) && !font_has(font, 0xC0));
    ck_assert(font->metrics.baseline == 2 && font->metrics.cells);
    dot_font_free(font);
}

static const char *const faults[][2] = {
    {HGE "Char=\"A\",0,0,2\n", "font.txt:3: a Char needs"},
    {HGE "Char=\"AB\",0,0,2,2\n", "font.txt:3: a Char's code"},
    {HGE "Char=41,0,zero,2,2\n", "'zero' is not a number"},
    {HGE "Char=41,3,0,2,2\n", "font.txt:3: the glyph of U+0041"},
    {"A\n{\n" IMAGE "glyph A" LEFT, "font.txt:1: the font 'A' has no closing"},
    {"A\n{\n" IMAGE "glyph A" LEFT "}\n}\n", "font.txt:7: expected a font's name"},
    {"A\n{\ntype image\n}", "has no source"},
    {"A\n{\n\nsource gone.ttf\n}", "font.txt:4: cannot find the source 'gone.ttf'"},
    {"A\n{\nsource page.png\n}", "needs a size"},
    {"A\n{\nsource page.png\nsize 9\n}", "page.png: cannot open the font"},
    {"A\n{\nsize big\n}", "font.txt:3: 'big' is not a number"},
    {"A\n{\n" IMAGE "glyph A 0 0 2 1\n}", "font.txt:5: the glyph of U+0041"},
    {"A\n{\n" IMAGE "merge_fonts Z\n}", "font.txt:5: there is no font 'Z'; the script has A"},
    {"A\n{\n" IMAGE "glyph A" LEFT "merge_fonts B\n}\nB : A\n{\n}", "merged in a cycle"},
    {"A : B\n{\n" IMAGE "}\nB : A\n{\n}", "inherits in a cycle"},
    {"abstract font A\n{\n" IMAGE "}", "only abstract"},
};

START_TEST(faults_are_named_with_their_line) {
    put_picture("page.png", PAGE);
    put_text("font.txt", faults[_i][0]);
    must_refuse("font.txt", NULL, faults[_i][1]);
}

START_TEST(merging_stops_at_its_limit) {
    put_picture("page.png", PAGE);
    FILE *file = fopen("font.txt", "w");
    for (int i = 0; i <= DOT_MAX_MERGED_FONTS; i++)
        (void)fprintf(file, "F%d\n{\n" IMAGE "glyph A" LEFT "merge_fonts F%d F%d\n}\n", i, i + 1,
                      i + 1);
    (void)fprintf(file, "F%d\n{\n" IMAGE "glyph B" RIGHT "}\n", DOT_MAX_MERGED_FONTS + 1);
    ck_assert_int_eq(fclose(file), 0);
    assert_file_draws("font.txt#F1", NULL, "AB", PAGE);
    ck_assert_int_eq(must_refuse("font.txt", NULL, "at most 16"), DOT_TOO_LARGE);
}

START_TEST(truetype_fonts_have_a_size_and_ranges) {
    put_copy("C#/face.ttf", DEJAVU_SANS);
    put_text("C#/ui.fontdef", "font Greek\n{\nsource face.ttf\nsize 10\n"
                              "code_points 0x3B1-0x3B3 65-66\ncode_points 1040\n}\n"
                              "font UI/Body#2\n{\ntype truetype\nsource face.ttf\nsize 15\n"
                              "resolution 96\nmerge_fonts Greek\n}\n");
    dot_font *font = must_load("C#/ui.fontdef#UI/Body#2", NULL);
    dot_font *large = must_load(DEJAVU_SANS, &(dot_load_options){.px = 20});
    dot_font *small = must_load("C#/ui.fontdef", &(dot_load_options){.name = "greek"});
    ck_assert_int_eq(must_find(font, 'A').height, must_find(large, 'A').height);
    ck_assert_int_eq(must_find(font, 0x3B2).height, must_find(small, 0x3B2).height);
    ck_assert_int_lt(must_find(small, 0x3B2).height, must_find(large, 0x3B2).height);
    ck_assert(font_has(font, '~') && !font_has(font, 0xE9) && !font_has(font, 0x3B4));
    ck_assert_str_eq(dot_font_describe(font)->name, "UI/Body#2");
    const dot_range expected[] = {{32, 32}, {65, 66}, {0x3B1, 0x3B3}, {1040, 1040}};
    dot_range range = {0, 0};
    for (size_t i = 0; i < DOTI_COUNT(expected); i++) {
        ck_assert(dot_font_coverage(small, range.last + 1, &range));
        ck_assert(range.first == expected[i].first && range.last == expected[i].last);
    }
    ck_assert(!dot_font_coverage(small, range.last + 1, &range));
    must_refuse("C#/ui.fontdef#Body", NULL, "the script has Greek, UI/Body#2");
    dot_font_free(font);
    dot_font_free(large);
    dot_font_free(small);
}

const char *add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, enter_scratch_folder, leave_scratch_folder);
    tcase_add_loop_test(tests, every_spelling_draws_its_glyphs, 0, DOTI_COUNT(spellings));
    tcase_add_test(tests, hge_codes_may_be_in_a_code_page);
    tcase_add_loop_test(tests, faults_are_named_with_their_line, 0, DOTI_COUNT(faults));
    tcase_add_test(tests, merging_stops_at_its_limit);
    tcase_add_test(tests, truetype_fonts_have_a_size_and_ranges);
    return "HGE and Ogre";
}
