/* The page font's index, against a search of its tables. */
#include "support/random.h"
#include "support/suite.h"

#include <dotblit/io.h>
#include <stdlib.h>

enum { CODES = 400, SLOTS = sizeof(dot_slots) * 8 };

static const uint8_t bits[1];
static uint32_t codes[CODES]; /* rising; the font has most of them */
static dot_page_glyph glyphs[CODES];
static dot_kerning_pair pairs[CODES * CODES];

static dot_page_tables random_tables(rng *random) {
    dot_page_tables tables = {.line_height = 1, .baseline = 1, .glyphs = glyphs, .pairs = pairs};
    for (uint32_t i = 0, code = 0; i < CODES; i++) {
        codes[i] = code += random_in(random, 1, i < 150 ? 3 : one_in(random, 2) ? 3 : 6000);
        if (!one_in(random, 5))
            glyphs[tables.glyph_count++] = (dot_page_glyph){
                .code = code,
                .glyph = {bits, .width = 1, .height = 1, .advance = (int16_t)i, .depth = 1}};
    }
    for (uint32_t i = 0; i < CODES * CODES; i++)
        if (i / CODES % 3 && i % CODES % 3 && one_in(random, 9))
            pairs[tables.pair_count++] = (dot_kerning_pair){codes[i / CODES], codes[i % CODES],
                                                            (int16_t)random_in(random, 1, 99)};
    return tables;
}

static const dot_glyph *listed_glyph(const dot_page_tables *tables, uint32_t code) {
    for (uint32_t i = 0; i < tables->glyph_count; i++)
        if (glyphs[i].code == code)
            return &glyphs[i].glyph;
    return NULL;
}

/* DOT_CODE_INVALID stands for any code. */
static int32_t listed_kerning(const dot_page_tables *tables, uint32_t first, uint32_t second) {
    for (const dot_kerning_pair *pair = pairs; pair < pairs + tables->pair_count; pair++)
        if ((pair->first == first || first == DOT_CODE_INVALID) &&
            (pair->second == second || second == DOT_CODE_INVALID))
            return pair->amount;
    return 0;
}

static void check_lookup(const dot_page_font *font, rng *random, bool skip_unpaired) {
    const dot_page_tables *tables = &font->tables;
    uint32_t asked[SLOTS];
    dot_glyph found[SLOTS];
    int32_t kerning[SLOTS] = {0};
    dot_slots wanted = 0;
    for (size_t i = 0; i < SLOTS; i++) {
        asked[i] = one_in(random, 9)
                       ? random_bits(random) >> random_in(random, 0, 14)
                       : codes[random_in(random, 0, one_in(random, 2) ? 50 : CODES - 1)];
        wanted |= (dot_slots)!one_in(random, 9) << i;
    }
    dot_lookup lookup = {.codes = asked,
                         .glyphs = found,
                         .kerning = kerning,
                         .wanted = wanted,
                         .skip_unpaired = skip_unpaired};
    font->font.find(&font->font, &lookup);
    bool had_last = false;
    for (size_t i = 0; i < SLOTS; i++) {
        const dot_glyph *glyph = wanted >> i & 1 ? listed_glyph(tables, asked[i]) : NULL;
        if (skip_unpaired && !listed_kerning(tables, asked[i], DOT_CODE_INVALID) &&
            !listed_kerning(tables, DOT_CODE_INVALID, asked[i]))
            glyph = NULL;
        const int32_t amount =
            had_last && glyph ? listed_kerning(tables, asked[i - 1], asked[i]) : 0;
        ck_assert(((wanted ^ lookup.wanted) >> i & 1) == (glyph != NULL) && kerning[i] == amount);
        ck_assert(!glyph || (found[i].advance == glyph->advance && found[i].font == &font->font));
        had_last = glyph;
    }
}

START_TEST(lookups_match_the_tables) {
    rng random = {(uint32_t)_i};
    const dot_page_tables tables = random_tables(&random);
    const size_t size = dot_page_font_bytes(&tables);
    uint8_t *memory = malloc(size + _i);
    dot_page_font font;
    ck_assert_int_eq(dot_page_font_init(&font, &tables, memory + _i, size - 1), DOT_NO_ROOM);
    ck_assert_int_eq(dot_page_font_init(&font, &tables, memory + _i, size), DOT_OK);
    for (int i = 0; i < 20; i++)
        check_lookup(&font, &random, i % 4 == 0);
    uint32_t next = 0;
    dot_range range;
    for (uint32_t from = 0; dot_font_coverage(&font.font, from, &range); from = range.last + 1) {
        ck_assert(!listed_glyph(&tables, range.last + 1));
        for (uint32_t code = range.first; code <= range.last; code++)
            ck_assert_uint_eq(glyphs[next++].code, code);
    }
    ck_assert_uint_eq(next, tables.glyph_count);
    free(memory);
}

START_TEST(unsound_tables_are_refused) {
    dot_page_tables tables = random_tables(&(rng){0});
    const dot_size page = {8, 8};
    switch (_i) {
    case 0:
        glyphs[9].code = glyphs[8].code;
        break;
    case 1:
        pairs[9] = pairs[8];
        break;
    case 2:
        glyphs[9].glyph.bits = NULL;
        break;
    case 3:
        glyphs[9].glyph.depth = 3;
        break;
    case 4:
        tables.line_height = 0;
        break;
    default:
        tables.pages = &page;
        tables.page_count = 1;
    }
    dot_page_font font;
    ck_assert_int_eq(dot_page_font_init(&font, &tables, &font, 0), DOT_BAD_FONT);
}

const char *add_tests(TCase *tests) {
    tcase_add_loop_test(tests, lookups_match_the_tables, 0, 8);
    tcase_add_loop_test(tests, unsound_tables_are_refused, 0, 6);
    return "page fonts";
}
