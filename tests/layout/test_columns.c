/* Columns, in cases that random blocks do not reach: real punctuation, forms, large glyphs and
 * queries. */
#include "support/random_block.h"
#include "support/suite.h"

#include <dotblit/io.h>
#include <string.h>

static void assert_rect(dot_rect rect, int32_t x, int32_t y, int32_t w, int32_t h) {
    ck_assert_msg(rect.x == x && rect.y == y && rect.w == w && rect.h == h,
                  "%d,%d %dx%d, not %d,%d %dx%d", rect.x, rect.y, rect.w, rect.h, x, y, w, h);
}

static dot_block columns_of(const dot_font *font, dot_text text, int32_t width, int32_t height) {
    const dot_style style = dot_style_default(font);
    dot_block block = dot_block_in(&style, (dot_rect){0, 0, width, height}, text);
    block.writing = DOT_COLUMNS;
    return block;
}

static dot_block boxed(const char *text, int32_t width, int32_t height) {
    return columns_of(&dot_font_song16, dot_utf8(text), width, height);
}

/* The hash of a block's box, which must have some ink. */
static uint32_t hash_of(dot_block block, dot_angle angle) {
    const dot_rect box = block.rect;
    dot_surface *canvas = angle ? dot_surface_new(box.h, box.w, DOT_XRGB8888, NULL)
                                : dot_surface_new(box.w, box.h, DOT_XRGB8888, NULL);
    const uint32_t blank = dot_surface_hash(canvas);
    block.rect.x = angle ? box.h : 0;
    ck_assert_int_eq(dot_draw_rotated(canvas, &block, (dot_rotation){.angle = angle}).status,
                     DOT_OK);
    const uint32_t hash = dot_surface_hash(canvas);
    dot_surface_free(canvas);
    ck_assert_uint_ne(hash, blank);
    return hash;
}

static uint32_t hash_in_lines(const dot_font *font, const char *text, int32_t width, int32_t height,
                              dot_angle angle) {
    dot_block block = columns_of(font, dot_utf8(text), width, height);
    block.writing = NULL;
    return hash_of(block, angle);
}

START_TEST(columns_run_down_from_the_right) {
    ck_assert_uint_eq(hash_of(boxed("天地玄黄宇宙洪荒", 32, 64), 0),
                      hash_in_lines(&dot_font_song16, "宇天\n宙地\n洪玄\n荒黄", 32, 64, 0));
    dot_block single = boxed("天地", 32, 16);
    single.wrap = DOT_WRAP_VERTICAL;
    ck_assert_uint_eq(hash_of(single, 0), hash_in_lines(&dot_font_song16, "地天", 32, 16, 0));
}

START_TEST(latin_brackets_and_dashes_lie_on_their_side) {
    static const char *const texts[] = {"Dot matrix 12", "（《「【】」》）", "——……～ー",
                                        "ab שלום cd"};
    const dot_font *const links[] = {&dot_font_song16, &dot_font_unifont16};
    dot_chain chain;
    dot_chain_init(&chain, links, 2);
    ck_assert_uint_eq(hash_of(columns_of(&chain.font, dot_utf8(texts[_i]), 40, 90), 0),
                      hash_in_lines(&chain.font, texts[_i], 90, 40, DOT_DEGREES(90)));
}

/* Larger than the room in which a glyph is rendered, so that it is turned in pieces. */
START_TEST(large_glyphs_turn_whole) {
    static const dot_layers layers = {DOT_WHITE, 2, DOT_RGB(255, 0, 0), {{0, 0, 0}}};
    dot_font *large = dot_effect_font_new(&dot_font_song24, dot_smooth(4), NULL);
    dot_font *colored = dot_effect_font_new(large, dot_flatten(&layers), NULL);
    const int32_t line = colored->metrics.line_height;
    ck_assert_uint_eq(hash_of(columns_of(colored, dot_utf8("《g》"), line, 300), 0),
                      hash_in_lines(colored, "《g》", 300, line, DOT_DEGREES(90)));
    dot_font_free(colored);
    dot_font_free(large);
}

static dot_rect lit_part(const dot_block *block) {
    dot_surface *canvas = dot_surface_new(block->rect.w, block->rect.h, DOT_XRGB8888, NULL);
    dot_surface_clear(canvas, DOT_BLACK);
    dot_draw_block(canvas, block);
    dot_rect lit = {0, 0, 0, 0};
    for (int32_t y = 0; y < canvas->height; y++)
        for (int32_t x = 0; x < canvas->width; x++)
            if (dot_surface_pixel(canvas, x, y) != DOT_BLACK)
                lit = dot_rect_union(lit, (dot_rect){x, y, 1, 1});
    dot_surface_free(canvas);
    return lit;
}

START_TEST(stops_move_to_the_top_right) {
    static const char *const stops[] = {"。", "，", "、", "．", "：", "；"};
    dot_block block = columns_of(&dot_font_song24, dot_utf8(stops[_i]), 24, 24);
    const dot_rect moved = lit_part(&block);
    block.writing = NULL;
    const dot_rect own = lit_part(&block);
    ck_assert(own.x + own.w < 24 - own.x);
    assert_rect(moved, 24 - own.x - own.w, 24 - own.y - own.h, own.w, own.h);
}

START_TEST(a_font_s_own_forms_come_first) {
    const dot_font *font = &dot_font_unifont16;
    ck_assert_uint_eq(hash_of(columns_of(font, dot_utf8("「中，（文）。」"), 16, 128), 0),
                      hash_in_lines(font, "﹁\n中\n︐\n︵\n文\n︶\n︒\n﹂", 16, 128, 0));
    ck_assert_uint_eq(dot_font_vertical_form(font, 0x300C), 0xFE41);
    ck_assert_uint_eq(dot_font_vertical_form(font, '('), 0);
    ck_assert_uint_eq(dot_font_vertical_form(NULL, 0x300C), 0);
    /* Another font's form would not match the text. */
    const dot_font *const links[] = {&dot_font_song16, font};
    dot_chain chain;
    dot_chain_init(&chain, links, 2);
    ck_assert_uint_eq(dot_font_vertical_form(&chain.font, 0x300C), 0);
}

static uint8_t *slot_of(uint8_t *file, unsigned pair) {
    return file + (size_t)(((pair >> 8) - 0xA1) * 94 + (pair & 255) - 0xA1) * 32;
}

/* A raw font has a place for each form in row 6, whether or not it has drawn them. */
START_TEST(a_raw_font_s_blank_forms_are_passed_over) {
    static uint8_t file[94 * 94 * 32];
    const bool direct = _i;
    const dot_raw_layout layout = {
        .width = 16, .height = 16, .order = direct ? &dot_order_gb2312_direct : &dot_order_gb2312};
    dot_raw_font raw;
    slot_of(file, 0xA1B8)[0] = 0xFF; /* the opening corner bracket: a line along its top left */
    ck_assert_int_eq(dot_raw_font_init(&raw, &layout, file, sizeof file), DOT_OK);
    const dot_block block =
        columns_of(&raw.font, direct ? dot_gbk_direct("\xA1\xB8") : dot_utf8("「"), 16, 16);
    dot_rect lit = lit_part(&block);
    assert_rect(lit, 15, 0, 1, 8);
    slot_of(file, 0xA6E8)[31] = 0x03; /* its form */
    lit = lit_part(&block);
    assert_rect(lit, 14, 15, 2, 1);
}

START_TEST(prohibitions_paging_and_scrolling_follow_the_columns) {
    dot_block block = boxed("床前明月，疑是地上霜。", 32, 64);
    dot_line lines[4];
    ck_assert_uint_eq(dot_block_lines(&block, lines, 4), 3);
    ck_assert(lines[0].count == 3 && lines[1].count == 4);
    assert_rect(lines[0].advance, 16, 0, 16, 48);
    assert_rect(lines[2].advance, -16, 0, 16, 64);
    block.overflow = DOT_OVERFLOW_SCROLL;
    block.scroll = dot_measure_block(&block).max_scroll;
    ck_assert(block.scroll.x == 16 && block.scroll.y == 0);
    const dot_block_extent extent = dot_measure_block(&block);
    ck_assert(extent.max_scroll.x == 16);
    assert_rect(extent.advance, 0, 0, 48, 64);
    block.overflow = DOT_OVERFLOW_PAGE;
    ck_assert(dot_block_next_page(&block) && block.start == strlen("床前明月，疑是"));
}

START_TEST(carets_lie_across_the_column) {
    const dot_block block = boxed("天ab\n地", 32, 64);
    dot_caret caret = dot_block_caret(&block, (dot_point){16, 19});
    ck_assert(caret.offset == 3 && caret.line == 0);
    assert_rect(caret.rect, 16, 16, 16, 0);
    ck_assert_uint_eq(dot_block_caret(&block, (dot_point){99, 20}).offset, 4);
    caret = dot_block_caret(&block, (dot_point){15, 60});
    ck_assert(caret.offset == 9 && caret.line == 1);
    assert_rect(caret.rect, 0, 16, 16, 0);
    dot_surface *canvas = dot_surface_new(32, 64, DOT_MONO, NULL);
    const dot_point pen = dot_draw_block(canvas, &block).pen;
    ck_assert(pen.x == 16 && pen.y == 16);
    dot_surface_free(canvas);
}

static bool is_picked_at_its_corners(void *context, const dot_placed *placed) {
    const dot_block *block = context;
    const dot_rect cell = placed->cell;
    dot_placed found;
    if (placed->size == 0 || placed->joined || dot_rect_is_empty(cell))
        return true;
    dot_block_locate(block, placed->index, &found);
    bool right = memcmp(&found.cell, &cell, sizeof cell) == 0;
    for (int corner = 0; corner < 4; corner++) {
        const dot_point point = {cell.x + (corner & 1) * (cell.w - 1),
                                 cell.y + corner / 2 * (cell.h - 1)};
        right = right && dot_block_pick(block, point, &found) && found.index == placed->index &&
                memcmp(&found.cell, &cell, sizeof cell) == 0;
    }
    ck_assert_msg(right, "character %zu of %s", placed->index, (const char *)block->text.bytes);
    return true;
}

/* Kerning and a negative leading would make cells overlap. */
START_TEST(each_character_is_picked_in_its_cell) {
    for (uint32_t seed = 0; seed < 200; seed++) {
        static random_block made;
        rng random = {seed};
        random_block_init(&made, &random);
        random_block_extend(&made, &random);
        made.block.style.font = &dot_font_song16;
        made.block.span_count = 0;
        made.block.spacing.leading = (int16_t)(seed % 3);
        dot_block_each(&made.block, is_picked_at_its_corners, &made.block);
    }
}

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, columns_run_down_from_the_right);
    tcase_add_loop_test(tests, latin_brackets_and_dashes_lie_on_their_side, 0, 4);
    tcase_add_test(tests, large_glyphs_turn_whole);
    tcase_add_loop_test(tests, stops_move_to_the_top_right, 0, 6);
    tcase_add_test(tests, a_font_s_own_forms_come_first);
    tcase_add_loop_test(tests, a_raw_font_s_blank_forms_are_passed_over, 0, 2);
    tcase_add_test(tests, prohibitions_paging_and_scrolling_follow_the_columns);
    tcase_add_test(tests, carets_lie_across_the_column);
    tcase_add_test(tests, each_character_is_picked_in_its_cell);
    return "columns";
}
