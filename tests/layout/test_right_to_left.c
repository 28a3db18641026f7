/* Hebrew and Arabic in blocks: what is particular to us, and has no peer to compare with. */
#include "base/compiler.h"
#include "support/mixed_text.h"
#include "support/suite.h"

#include <dotblit/io.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

#define ALEF "\u05D0"
#define BET "\u05D1"
#define GIMEL "\u05D2"
#define BEH "\u0628"
#define LAM "\u0644"
#define ARABIC_ALEF "\u0627"
#define FATHA "\u064E"
#define RLI "\xE2\x81\xA7" /* as bytes, since gcc warns of the character */
#define FSI "\xE2\x81\xA8"
#define PDI "\xE2\x81\xA9"

static noise_font font;

static dot_block block_of(const char *text, int32_t cells) {
    font = noise_font_lacking(0, 0);
    const dot_style style = dot_style_default(&font.font);
    return dot_block_in(&style, (dot_rect){0, 0, 8 * cells, 16}, dot_utf8(text));
}

typedef struct cell_grid {
    uint32_t codes[5][16];
} cell_grid;

static bool note_cell(void *context, const dot_placed *placed) {
    if (placed->cell.w == 8)
        ((cell_grid *)context)->codes[placed->line][placed->cell.x / 8] = placed->code;
    return true;
}

/* The block's cells from the left, with `_` for an empty one and `|` after each line. */
static const char *shown(const dot_block *block) {
    static char text[5 * (16 * DOT_UTF8_MAX + 1) + 1];
    cell_grid grid = {0};
    size_t size = 0;
    ck_assert_int_eq(dot_block_each(block, note_cell, &grid), DOT_OK);
    for (size_t line = 0; line < dot_block_lines(block, NULL, 0); line++) {
        for (int32_t x = 0; x < block->rect.w / 8; x++)
            size += dot_code_to_utf8(grid.codes[line][x] ? grid.codes[line][x] : '_', text + size);
        text[size++] = '|';
    }
    text[size] = 0;
    return text;
}

static const struct {
    const char *text;
    int32_t cells;
    const char *shown;
} examples[] = {
    {"ok " ALEF BET GIMEL " 12", 10, "ok 12 " GIMEL BET ALEF "_|"},
    {ALEF " (" BET ")!", 7, "_!(" BET ") " ALEF "|"},
    /* The paragraph's direction outlasts its first line, and ends with it. */
    {ALEF BET " ab c.\nab.", 5, "ab " BET ALEF "|___.c|ab.__|"},
    {"12 34 " ALEF, 5, "34 12|____" ALEF "|"},
    {RLI "a!" PDI "b", 3, "!ab|"},
    {FSI "1 2 3333 4444 5555 " ALEF PDI, 4, "2 1_|3333|4444|5555|" ALEF "___|"},
    /* Letters join across a break within a word, and a hyphen goes with its word. */
    {BEH BEH BEH, 2, "\uFE92\uFE91|_\uFE90|"},
    {"a " ALEF BET "\u00AD" GIMEL GIMEL GIMEL, 5, "a -" BET ALEF "|" GIMEL GIMEL GIMEL "__|"},
    {BEH LAM ARABIC_ALEF LAM "\u0622", 3, "\uFEF5\uFEFC\uFE91|"},
    {LAM FATHA ARABIC_ALEF, 1, "\uFEFB|"},
    {LAM ARABIC_ALEF "\u0653", 1, "\uFEF5|"},
    {LAM "\u200C" ARABIC_ALEF, 2, "\uFE8D\uFEDD|"},
    {BEH "\u200D " BEH "\u0640", 4, "\u0640\uFE91 \uFE91|"},
};

START_TEST(lines_are_ordered_and_joined) {
    const dot_block block = block_of(examples[_i].text, examples[_i].cells);
    ck_assert_str_eq(shown(&block), examples[_i].shown);
}

/* Spans that have a font end a piece, as a run that is full does. */
START_TEST(pieces_may_end_anywhere) {
    dot_block block = block_of(examples[_i].text, examples[_i].cells);
    for (size_t offset = 1; offset < block.text.size; offset++) {
        const dot_span span = {offset, block.text.size, .font = &font.font};
        block.spans = &span;
        block.span_count = 1;
        ck_assert_str_eq(shown(&block), examples[_i].shown);
    }
}

START_TEST(pages_go_on_as_lines_do_in_every_encoding) {
    static const char *const names[] = {"UTF-8", "UTF-16LE", "UTF-32BE", "GB18030"};
    const dot_encoding *const encodings[] = {&dot_encoding_utf8, &dot_encoding_utf16le,
                                             &dot_encoding_utf32be, &dot_encoding_gbk};
    static const char *const pages[] = {"a._|", "\uFE92\uFE92\uFE91|", "__\uFE90|", ".ab|"};
    char text[] = "a.\r\n" BEH BEH BEH BEH " ab.", bytes[100], *from = text, *to = bytes;
    size_t size = strlen(text), room = sizeof bytes;
    iconv_t converter = iconv_open(names[_i], "UTF-8");
    ck_assert_uint_eq(iconv(converter, &from, &size, &to, &room), 0);
    iconv_close(converter);
    dot_block block = block_of("", 3);
    block.text = dot_text_of(bytes, sizeof bytes - room, encodings[_i]);
    block.overflow = DOT_OVERFLOW_PAGE;
    for (size_t page = 0; page < DOTI_COUNT(pages); page++) {
        ck_assert_str_eq(shown(&block), pages[page]);
        ck_assert(dot_block_next_page(&block) == (page + 1 < DOTI_COUNT(pages)));
    }
}

START_TEST(the_direction_can_be_set) {
    dot_block block = block_of(BEH BEH " a.", 6);
    block.direction = DOT_DIRECTION_LEFT_TO_RIGHT;
    ck_assert_str_eq(shown(&block), "\uFE90\uFE91 a._|");
    block.direction = DOT_DIRECTION_AS_GIVEN;
    ck_assert_str_eq(shown(&block), BEH BEH " a._|");
    block.text = dot_utf8("a (b).");
    block.direction = DOT_DIRECTION_RIGHT_TO_LEFT;
    ck_assert_str_eq(shown(&block), ".a (b)|");
}

START_TEST(an_ellipsis_and_tabs_follow_the_paragraph) {
    dot_block block = block_of(ALEF " abcdef", 5);
    block.wrap = DOT_WRAP_NONE;
    block.overflow = DOT_OVERFLOW_ELLIPSIS;
    ck_assert_str_eq(shown(&block), "\u2026ab " ALEF "|");
    block = block_of(ALEF "\tab\tc", 8);
    block.spacing.tab_width = 24;
    ck_assert_str_eq(shown(&block), "_c\tab__" ALEF "|");
}

START_TEST(a_password_hides_its_direction) {
    dot_block block = block_of(ALEF BET, 3);
    block.password = (dot_password){true, '*'};
    ck_assert_str_eq(shown(&block), "**_|");
}

START_TEST(what_a_font_lacks_stays_as_it_is) {
    dot_block block = block_of(BEH LAM ARABIC_ALEF "(", 4);
    font = noise_font_lacking(0xFEF5, 0xFEFC);
    ck_assert_str_eq(shown(&block), ")\uFE8E\uFEE0\uFE91|");
    font = noise_font_lacking(0xFB50, 0xFEFC);
    ck_assert_str_eq(shown(&block), ")" ARABIC_ALEF LAM BEH "|");
    ck_assert_uint_eq(dot_measure_block(&block).missing, 0);
    font = noise_font_lacking(')', ')');
    ck_assert_str_eq(shown(&block), "_(\uFEFC\uFE91|");
}

/* The font has the letter only in its forms and in parts, and a mark makes the run be spelt again.
 */
START_TEST(a_form_is_preferred_to_parts) {
    const dot_block block = block_of(BEH FATHA "\u0623", 2);
    font = noise_font_lacking(0x623, 0x623);
    ck_assert_str_eq(shown(&block), "\uFE84\uFE91|");
}

START_TEST(marks_stay_over_their_letters) {
    const dot_block block = block_of(BEH FATHA "\u062A", 2);
    dot_placed base, mark;
    ck_assert(dot_block_locate(&block, 0, &base) && dot_block_locate(&block, 1, &mark));
    ck_assert_int_eq(base.ink.x, 8);
    ck_assert_int_eq(mark.ink.x, 8);
}

START_TEST(the_pen_and_the_last_caret_are_at_the_left) {
    dot_block block = block_of(ALEF BET " ab", 8);
    dot_surface *canvas = dot_surface_new(64, 16, DOT_MONO, NULL);
    dot_placed end;
    ck_assert_int_eq(dot_draw_block(canvas, &block).pen.x, 24);
    ck_assert(!dot_block_locate(&block, 5, &end) && end.right_to_left);
    ck_assert_int_eq(end.cell.x, 24);
    const dot_caret last = dot_block_caret(&block, (dot_point){2, 2});
    ck_assert(last.index == 5 && last.rect.x == 24);
    const dot_caret first = dot_block_caret(&block, (dot_point){99, 2});
    ck_assert(first.index == 0 && first.rect.x == 64);
    block.reveal = 1;
    ck_assert_int_eq(dot_draw_block(canvas, &block).pen.x, 56);
    dot_surface_free(canvas);
}

/* Draws bet closer where it lies left of alef, and b where it lies right of a. */
static void find_kerned(const dot_font *kerned, dot_lookup *lookup) {
    const dot_slots wanted = lookup->wanted;
    (void)kerned;
    font.font.find(&font.font, lookup);
    for (size_t i = 1; lookup->kerning && wanted >> i > 0; i++) {
        const uint32_t left = lookup->codes[i - 1], right = lookup->codes[i];
        if ((left == 0x5D1 && right == 0x5D0) || (left == 'a' && right == 'b'))
            lookup->kerning[i] = -3;
    }
}

START_TEST(pairs_are_kerned_as_they_lie) {
    static const struct {
        const char *text;
        int32_t width;
    } pairs[] = {{ALEF BET, 13}, {BET ALEF, 16}, {ALEF "\u05B4" BET, 13}, {ALEF "ab", 21}};
    dot_block block = block_of(pairs[_i].text, 9);
    dot_font kerned = font.font;
    kerned.find = find_kerned;
    kerned.metrics.kerned = true;
    kerned.metrics.cells = false;
    block.style.font = &kerned;
    ck_assert_int_eq(dot_measure_block(&block).advance.w, pairs[_i].width);
}

static void add_need(void *context, uint32_t code, bool missing) {
    char bytes[DOT_UTF8_MAX];
    const dot_text text = dot_text_of(bytes, dot_code_to_utf8(code, bytes), &dot_encoding_utf8);
    ck_assert(!missing && dot_charset_add_text(context, text, DOT_CHARS_OF_TEXT, NULL));
}

START_TEST(needs_name_the_forms_and_mirror_images) {
    static dot_charset needs;
    static const uint32_t wanted[] = {0xFE91, 0xFEFC, 0x628, 0x644, 0x627, '(', ')'};
    const dot_block block = block_of(BEH LAM ARABIC_ALEF "(", 4);
    ck_assert_int_eq(dot_text_needs(&font.font, block.text, add_need, &needs), DOT_OK);
    for (size_t i = 0; i < DOTI_COUNT(wanted); i++)
        ck_assert_msg(dot_charset_has(&needs, wanted[i]), "U+%04X", wanted[i]);
    ck_assert(!dot_charset_has(&needs, 0xFE92));
}

START_TEST(a_baked_subset_joins_its_letters_in_any_order) {
    static dot_charset chars;
    dot_block block = block_of(LAM ARABIC_ALEF BEH BEH BEH "(" BEH LAM ARABIC_ALEF, 7);
    ck_assert(dot_charset_add_text(&chars, dot_utf8("(" BEH " " ARABIC_ALEF " " LAM),
                                   DOT_CHARS_OF_TEXT, NULL));
    dot_bake_options options = dot_bake_default(DOT_BAKE_DOTF);
    options.chars = &chars;
    size_t size;
    void *bytes = dot_font_bake(&font.font, &options, &size, NULL);
    dot_baked_font baked;
    ck_assert(bytes && dot_baked_font_init(&baked, bytes, size) == DOT_OK);
    block.style.font = &baked.font;
    ck_assert_str_eq(shown(&block), "\uFEFC\uFE91)\uFE90\uFE92\uFE91\uFEFB|");
    free(bytes);
}

static size_t bytes_read;

static size_t decode_counted(const uint8_t **next, const uint8_t *end, uint32_t *codes,
                             size_t capacity) {
    const uint8_t *from = *next;
    const size_t count = dot_encoding_utf8.decode(next, end, codes, capacity);
    bytes_read += *next - from;
    return count;
}

/* A paragraph of 200 KB: one letter, and then a pattern again and again. */
static dot_block long_block(const char *pattern, int32_t cells) {
    static char bytes[200000];
    static dot_encoding counted;
    const size_t size = strlen(pattern), total = 2 + (sizeof bytes - 2) / size * size;
    for (size_t i = 0; i < total; i++)
        bytes[i] = *(i < 2 ? &BEH[i] : &pattern[(i - 2) % size]);
    counted = dot_encoding_utf8;
    counted.decode = decode_counted;
    dot_block block = block_of("", cells);
    block.text = dot_text_of(bytes, total, &counted);
    bytes_read = 0;
    return block;
}

static const char *const patterns[] = {
    ALEF BET " ab 12 ", ". ",           "(", "(" ALEF "a) ", "1,2 ", RLI "a " PDI, FATHA,
    "\u200B" FATHA,     LAM ARABIC_ALEF};

START_TEST(long_paragraphs_are_read_only_a_few_times) {
    dot_block block = long_block(patterns[_i], 40);
    for (int wrap = DOT_WRAP_NONE; wrap <= DOT_WRAP_WORDS; wrap++, bytes_read = 0) {
        block.wrap = (dot_wrap)wrap;
        const dot_block_extent extent = dot_measure_block(&block);
        ck_assert(extent.finished);
        ck_assert_uint_lt(bytes_read, 30 * block.text.size);
    }
}

/* Its runs are measured a few dozen at a time. */
START_TEST(a_line_of_any_length_is_ordered) {
    dot_block block = long_block(" ab " ALEF, 1);
    block.wrap = DOT_WRAP_NONE;
    dot_placed placed;
    const size_t index = 1 + 5 * 30000;
    ck_assert(dot_block_locate(&block, index + 1, &placed) && placed.code == 'a');
    ck_assert_int_eq(placed.cell.x, -8 * (int32_t)(index + 2));
    block.direction = DOT_DIRECTION_LEFT_TO_RIGHT;
    ck_assert_int_eq(dot_measure_block(&block).status, DOT_OK);
    block = long_block(" 12 " ALEF, 1);
    block.wrap = DOT_WRAP_NONE;
    block.direction = DOT_DIRECTION_LEFT_TO_RIGHT;
    ck_assert_int_eq(dot_measure_block(&block).status, DOT_TOO_LARGE);
}

START_TEST(a_late_page_keeps_its_direction_and_reads_little) {
    dot_block block = long_block(" ab.", 4);
    block.overflow = DOT_OVERFLOW_PAGE;
    block.start = block.text.size - 3;
    ck_assert_str_eq(shown(&block), "_.ab|");
    ck_assert_uint_lt(bytes_read, 40000);
}

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, lines_are_ordered_and_joined, 0, DOTI_COUNT(examples));
    tcase_add_loop_test(tests, pieces_may_end_anywhere, 0, DOTI_COUNT(examples));
    tcase_add_loop_test(tests, pages_go_on_as_lines_do_in_every_encoding, 0, 4);
    tcase_add_test(tests, the_direction_can_be_set);
    tcase_add_test(tests, an_ellipsis_and_tabs_follow_the_paragraph);
    tcase_add_test(tests, a_password_hides_its_direction);
    tcase_add_test(tests, what_a_font_lacks_stays_as_it_is);
    tcase_add_test(tests, a_form_is_preferred_to_parts);
    tcase_add_test(tests, marks_stay_over_their_letters);
    tcase_add_test(tests, the_pen_and_the_last_caret_are_at_the_left);
    tcase_add_loop_test(tests, pairs_are_kerned_as_they_lie, 0, 4);
    tcase_add_test(tests, needs_name_the_forms_and_mirror_images);
    tcase_add_test(tests, a_baked_subset_joins_its_letters_in_any_order);
    tcase_add_loop_test(tests, long_paragraphs_are_read_only_a_few_times, 0, DOTI_COUNT(patterns));
    tcase_add_test(tests, a_line_of_any_length_is_ordered);
    tcase_add_test(tests, a_late_page_keeps_its_direction_and_reads_little);
    return "right to left";
}
