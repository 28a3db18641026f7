/* What every effect owes to the font interface. */
#include "support/random_font.h"
#include "support/suite.h"

#define EFFECTS 6

static random_font base;
static dot_effect_font font;
static uint8_t memory[DOT_EFFECT_BYTES(160, 80, 8)];
static dot_layers layers = {DOT_WHITE, 1, DOT_BLACK, {{2, 2, DOT_BLACK}}};

static dot_effect effect_at(int index) {
    const dot_effect effects[EFFECTS] = {dot_bold(2),    dot_italic(DOT_ITALIC_SLANT),
                                         dot_outline(2), dot_flatten(&layers),
                                         dot_smooth(2),  dot_shrink(DOT_ONE / 2)};
    return effects[index];
}

/* What effect_at makes of a length. */
static int32_t scaled(int index, int32_t length) {
    return index == 4 ? length * 2 : index == 5 ? (length + 1) >> 1 : length;
}

static dot_status wrap(const dot_font *source, dot_effect effect) {
    return dot_effect_font_init(&font, source, effect, memory, sizeof memory);
}

/* Its glyphs are none of them empty. */
static void make_source(random_font *source, uint8_t depth) {
    rng random = {depth};
    for (bool solid = false; !solid;) {
        random_font_init(source, &random, depth);
        solid = true;
        for (int i = 0; i < RANDOM_FONT_GLYPHS; i++)
            solid &= source->glyphs[i].width > 3 && source->glyphs[i].height > 5;
    }
    source->in_memory = false;
}

static dot_glyph find(uint32_t code) {
    dot_glyph glyph;
    ck_assert(dot_font_glyph(&font.font, code, &glyph));
    return glyph;
}

START_TEST(keeps_lines_advances_and_kerning) {
    make_source(&base, 1);
    base.glyphs[1].advance = 0;
    base.render_status = DOT_READ_FAILED;
    ck_assert(!wrap(&base.font, effect_at(_i)));
    ck_assert_int_eq(font.font.metrics.line_height, scaled(_i, 14));
    ck_assert_int_eq(font.font.metrics.baseline, scaled(_i, 11));
    for (uint32_t i = 0; i < RANDOM_FONT_GLYPHS; i++) {
        const int32_t advance = base.glyphs[i].advance;
        ck_assert_int_eq(find('a' + i).advance, scaled(_i, advance) + (_i == 0 && advance ? 2 : 0));
        ck_assert_int_eq(dot_font_kerning(&font.font, 'b', 'a' + i),
                         scaled(_i, random_font_kerning('b', 'a' + i)));
    }
    ck_assert_int_eq(find(DOT_CODE_FALLBACK).width, find('d').width);
    ck_assert_int_eq(dot_measure(&(dot_style){&font.font, 0, 0, 1, 1}, dot_utf8("abz")).status, 0);
}

/* The line is longer than any look-up, and a wide font has the same letters with other widths. */
START_TEST(kerns_a_long_line_alike_throughout) {
    static random_font wide;
    make_source(&wide, 1);
    wide.wide = true;
    wide.first = 'b';
    make_source(&base, 1);
    const dot_font *const both[] = {&wide.font, &base.font};
    dot_chain chain;
    ck_assert(!dot_chain_init(&chain, both, 2));
    ck_assert(!wrap(&chain.font, effect_at(_i)));
    char line[200];
    for (size_t i = 0; i < sizeof line; i++)
        line[i] = "ab"[i % 2];
    const dot_style style = dot_style_default(&font.font);
    const dot_text pair = dot_text_of(line, 2, &dot_encoding_cp437);
    const dot_text all = dot_text_of(line, sizeof line, &dot_encoding_cp437);
    ck_assert_int_eq(dot_measure(&style, all).width,
                     100 * dot_measure(&style, pair).width +
                         99 * scaled(_i, random_font_kerning('b', 'a')));
}

START_TEST(leaves_the_slots_of_other_fonts_alone) {
    make_source(&base, 8);
    ck_assert(!wrap(&base.font, effect_at(_i)));
    const uint32_t codes[] = {'a', 'z', 'b'};
    dot_glyph glyphs[3] = {{.advance = 77}, {.advance = 78}};
    int32_t kerning[3] = {9};
    dot_lookup lookup = {.codes = codes, .glyphs = glyphs, .kerning = kerning, .wanted = 6};
    font.font.find(&font.font, &lookup);
    ck_assert_int_eq(lookup.wanted, 2);
    ck_assert(glyphs[0].advance == 77 && glyphs[1].advance == 78 && kerning[0] == 9);
    ck_assert_ptr_eq(glyphs[2].font, &font.font);
}

START_TEST(renders_the_glyph_that_skip_wide_found_in_a_mixed_chain) {
    static random_font narrow;
    make_source(&base, 1);
    make_source(&narrow, DOT_DEPTH_COLOR);
    base.wide = true;
    const dot_font *const fonts[] = {&base.font, &narrow.font};
    static uint8_t rooms[2][1 << 15];
    for (int skip = 0; skip < 2; skip++) {
        dot_chain chain;
        ck_assert(!dot_chain_init(&chain, fonts, 2) && !wrap(&chain.font, effect_at(_i)));
        dot_glyph chained;
        dot_lookup lookup = {
            .codes = &(uint32_t){'c'}, .glyphs = &chained, .wanted = 1, .skip_wide = skip};
        font.font.find(&font.font, &lookup);
        ck_assert(!lookup.wanted && !dot_glyph_render(&chained, rooms[0], sizeof rooms[0]));
        ck_assert_int_eq(chained.id != find('c').id, skip);

        ck_assert(!wrap(fonts[skip], effect_at(_i)));
        dot_glyph alone = find('c');
        ck_assert(!dot_glyph_render(&alone, rooms[1], sizeof rooms[1]));
        ck_assert(chained.width == alone.width && chained.depth == alone.depth);
        ck_assert_mem_eq(chained.bits, alone.bits, dot_glyph_stride(&alone) * alone.height);
    }
}

START_TEST(serves_any_room_from_any_row_and_spares_held_bits) {
    make_source(&base, 4);
    ck_assert(!wrap(&base.font, effect_at(_i)));
    static uint8_t all[1 << 15], room[1 << 15];
    dot_glyph whole = find('a');
    ck_assert(!dot_glyph_render(&whole, all, sizeof all));
    const size_t stride = dot_glyph_stride(&whole), rest = stride * (whole.height - 2);

    dot_glyph held = find('a'), other = find('b'), fitting = find('a');
    ck_assert(!font.font.render(&font.font, &held, &(dot_render){room, rest - 1, 2, false}));
    ck_assert_int_eq(font.font.render(&font.font, &other, &(dot_render){room, 1, 0, true}),
                     DOT_BUSY);
    ck_assert_ptr_null(other.bits);
    ck_assert(!font.font.render(&font.font, &other, &(dot_render){room, sizeof room, 0, true}));
    ck_assert(!font.font.render(&font.font, &fitting, &(dot_render){room, rest, 2, true}));
    ck_assert(held.height == whole.height - 2 && fitting.height == held.height);
    ck_assert_mem_eq(held.bits, all + 2 * stride, rest);
    ck_assert_ptr_eq(fitting.bits, room);
    ck_assert_mem_eq(room, all + 2 * stride, rest);
}

START_TEST(passes_on_the_faults_of_its_source) {
    make_source(&base, 1);
    ck_assert(!wrap(&base.font, dot_bold(1)));
    uint8_t room[1024];
    dot_glyph glyph = find('a');
    base.render_status = DOT_READ_FAILED;
    ck_assert_int_eq(dot_glyph_render(&glyph, room, sizeof room), DOT_READ_FAILED);
    base.render_status = DOT_OK;
    base.glyphs[0].height = 4000;
    ck_assert_int_eq(dot_glyph_render(&glyph, room, sizeof room), DOT_BAD_FONT);
    base.first = 'x';
    ck_assert_int_eq(dot_glyph_render(&glyph, room, sizeof room), DOT_BAD_FONT);
}

START_TEST(refuses_bad_settings_and_too_little_memory) {
    make_source(&base, 1);
    const dot_layers far = {.shadows = {{0, -65, DOT_BLACK}}}, thick = {.outline = 65};
    const dot_effect bad[] = {dot_bold(-1),      dot_bold(65),           dot_italic(DOT_ONE + 1),
                              dot_outline(-1),   dot_outline(INT32_MAX), dot_smooth(0),
                              dot_smooth(5),     dot_shrink(0),          dot_shrink(DOT_ONE + 1),
                              dot_flatten(NULL), dot_flatten(&far),      dot_flatten(&thick),
                              {NULL, 0, NULL}};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        ck_assert_int_eq(wrap(&base.font, bad[i]), DOT_BAD_ARGUMENT);
        ck_assert_int_eq(dot_effect_font_bytes(&base.font, bad[i]), 0);
    }
    ck_assert_int_eq(wrap(NULL, dot_bold(1)), DOT_BAD_ARGUMENT);
    ck_assert_int_eq(wrap(&font.font, dot_bold(1)), DOT_BAD_ARGUMENT);

    const dot_font_metrics metrics = base.font.metrics;
    const size_t size = dot_effect_font_bytes(&base.font, dot_outline(3));
    ck_assert_int_eq(size,
                     DOT_EFFECT_BYTES(metrics.max_width + 6, metrics.bottom - metrics.top + 6, 1));
    ck_assert_int_eq(dot_effect_font_init(&font, &base.font, dot_outline(3), memory, size - 1),
                     DOT_NO_ROOM);
    base.font.metrics.max_width = DOT_MAX_GLYPH_SIZE;
    ck_assert_int_eq(wrap(&base.font, dot_bold(1)), DOT_TOO_LARGE);
    base.font.metrics.max_width = UINT16_MAX;
    ck_assert_int_eq(wrap(&base.font, dot_bold(1)), DOT_TOO_LARGE);
}

static uint32_t stamp_of(dot_effect effect) {
    ck_assert(!wrap(&base.font, effect));
    return font.font.stamp;
}

START_TEST(the_stamp_follows_the_source_and_the_settings) {
    make_source(&base, 1);
    const uint32_t bold = stamp_of(dot_bold(1)), flat = stamp_of(dot_flatten(&layers));
    ck_assert_uint_eq(stamp_of(dot_bold(1)), bold);
    ck_assert_uint_ne(stamp_of(dot_bold(2)), bold);
    ck_assert_uint_ne(stamp_of(dot_outline(1)), bold);
    layers.shadows[0].color = DOT_WHITE;
    ck_assert_uint_ne(stamp_of(dot_flatten(&layers)), flat);
    base.font.stamp++;
    ck_assert_uint_ne(stamp_of(dot_bold(1)), bold);
}

START_TEST(only_bold_and_smoothing_keep_cells) {
    make_source(&base, 1);
    base.font.metrics.cells = true;
    ck_assert(!wrap(&base.font, effect_at(_i)));
    ck_assert_int_eq(font.font.metrics.cells, _i == 0 || _i == 4);
}

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, keeps_lines_advances_and_kerning, 0, EFFECTS);
    tcase_add_loop_test(tests, kerns_a_long_line_alike_throughout, 0, EFFECTS);
    tcase_add_loop_test(tests, leaves_the_slots_of_other_fonts_alone, 0, EFFECTS);
    tcase_add_loop_test(tests, renders_the_glyph_that_skip_wide_found_in_a_mixed_chain, 0, EFFECTS);
    tcase_add_loop_test(tests, serves_any_room_from_any_row_and_spares_held_bits, 0, EFFECTS);
    tcase_add_test(tests, passes_on_the_faults_of_its_source);
    tcase_add_test(tests, refuses_bad_settings_and_too_little_memory);
    tcase_add_test(tests, the_stamp_follows_the_source_and_the_settings);
    tcase_add_loop_test(tests, only_bold_and_smoothing_keep_cells, 0, EFFECTS);
    return "effect fonts";
}
