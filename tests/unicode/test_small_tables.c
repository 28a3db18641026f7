/* The tables of a build without DOT_FULL_UNICODE agree with the full ones, where they promise to.
 */
#undef DOT_FULL_UNICODE
#define DOT_FULL_UNICODE 0

#include "unicode/breaks.h"
#include "unicode/database.h"
#include "unicode/generated/kinds.h"
#include "unicode/kind.h"

/* A second line breaker, beside the library's. */
static doti_kind small_kind_of(uint32_t code) {
    return (doti_kind)doti_table_value(kind_table, code);
}
size_t small_last_break(doti_break_state *state, const uint32_t *codes, size_t count,
                        dot_wrap wrap);
bool small_breaks_before(doti_break_state *state, uint32_t code, dot_wrap wrap);
#define doti_kind_of small_kind_of
#define doti_last_break small_last_break
#define doti_breaks_before small_breaks_before
#include "unicode/breaks.c" /* NOLINT(bugprone-suspicious-include) */
#undef doti_kind_of
#undef doti_last_break
#undef doti_breaks_before

static void check_code(uint32_t code) {
    const uint32_t codes[] = {'a', code};
    doti_break_state small = {0}, full = {0};
    if (small_kind_of(code) != doti_kind_of(code) ||
        small_last_break(&small, codes, 2, DOT_WRAP_WORDS) !=
            doti_last_break(&full, codes, 2, DOT_WRAP_WORDS) ||
        small.before != full.before || small.flags != full.flags)
        ck_abort_msg("U+%04X", code);
}

START_TEST(common_blocks_are_classed_alike) {
    static const uint32_t blocks[][2] = {
        {0x0000, 0x06FF},   {0x0E00, 0x0EFF},
        {0x1E00, 0x214F},   {0x2E80, 0x9FFF},
        {0xAC00, 0xD7A3},   {0xF900, 0xFAFF},
        {0xFE00, 0xFFEF},   {0xFFFC, 0xFFFD},
        {0x20000, 0x323AF}, {DOT_CODE_GBK(0x8140), DOT_CODE_GBK(0xFEFE)}};
    static uint8_t unassigned[DOTI_TABLE_LIMIT];
    mark_property(unassigned, 1, UNICODE_DATA "extracted/DerivedGeneralCategory.txt", "Cn");
    for (size_t i = 0; i < DOTI_COUNT(blocks); i++) {
        for (uint32_t code = blocks[i][0]; code <= blocks[i][1]; code++) {
            if (!unassigned[code])
                check_code(code);
        }
    }
}

START_TEST(all_spaces_and_invisible_characters_are_known) {
    for (uint32_t code = 0; code < CODE_COUNT; code++) {
        if (doti_kind_of(code) == DOTI_KIND_SPACE || doti_kind_of(code) == DOTI_KIND_INVISIBLE)
            check_code(code);
    }
    check_code(0x1F642);
    check_code(UINT32_MAX);
}

/* Of the scripts below U+2000, only Myanmar and Ethiopic share their 256 codes with others. */
START_TEST(scripts_whose_marks_are_unknown_are_reported) {
    for (uint32_t code = 0; code < 0x1D00; code++) {
        const bool unknown = doti_is_mark(doti_kind_of(code)) && !doti_is_mark(small_kind_of(code));
        if (unknown && code >> 8 != 0x10 && code >> 8 != 0x13)
            ck_assert_msg(doti_needs_full_tables(code), "U+%04X", code);
    }
    static const uint32_t known[] = {'a', 0x416, 0x5D0, 0x628, 0xE01, 0x10D0, 0x1EC7, 0x4E00};
    for (size_t i = 0; i < DOTI_COUNT(known); i++)
        ck_assert(!doti_needs_full_tables(known[i]));
}

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, common_blocks_are_classed_alike);
    tcase_add_test(tests, all_spaces_and_invisible_characters_are_known);
    tcase_add_test(tests, scripts_whose_marks_are_unknown_are_reported);
    return "small tables";
}
