/* How characters stand in a column. */
#include "support/suite.h"
#include "unicode/vertical.h"

#include <dotblit/encodings.h>

START_TEST(the_quick_tests_agree_with_the_table) {
    for (uint32_t code = 0; code < 0x20000; code++) {
        uint32_t form;
        const doti_stance stance = doti_stance_of(code, &form);
        if ((doti_is_plainly_upright(code) && (stance != DOTI_UPRIGHT || form)) ||
            (doti_is_plainly_sideways(code) && (stance != DOTI_SIDEWAYS || form)))
            ck_abort_msg("U+%04X", code);
    }
}

START_TEST(each_kind_has_its_stance_and_form) {
    static const uint32_t cases[][3] = {
        {0xA7, DOTI_UPRIGHT, 0},
        {0x416, DOTI_SIDEWAYS, 0},
        {0x2014, DOTI_SIDEWAYS, 0xFE31},
        {0x2015, DOTI_SIDEWAYS, 0xFE31},
        {0x2026, DOTI_SIDEWAYS, 0xFE19},
        {0x3001, DOTI_CORNERED, 0xFE11},
        {0x30FC, DOTI_SIDEWAYS, 0},
        {0xD55C, DOTI_UPRIGHT, 0},
        {0xFE35, DOTI_UPRIGHT, 0},
        {0xFF08, DOTI_SIDEWAYS, 0xFE35},
        {0xFF0C, DOTI_CORNERED, 0xFE10},
        {0xFF0E, DOTI_CORNERED, 0},
        {0xFF1B, DOTI_CORNERED, 0xFE14},
        {0xFF21, DOTI_UPRIGHT, 0},
        {0xFF76, DOTI_SIDEWAYS, 0},
        {0x1F600, DOTI_UPRIGHT, 0},
        {0x20000, DOTI_UPRIGHT, 0},
        {DOT_CODE_GBK(0xB0A1), DOTI_UPRIGHT, 0},
        {DOT_CODE_GBK(0xA1A3), DOTI_CORNERED, DOT_CODE_GBK(0xA6DA)},
        {DOT_CODE_GBK(0xA1B6), DOTI_SIDEWAYS, DOT_CODE_GBK(0xA6E6)}};
    for (size_t i = 0; i < DOTI_COUNT(cases); i++) {
        uint32_t form;
        ck_assert_msg(doti_stance_of(cases[i][0], &form) == cases[i][1] && form == cases[i][2],
                      "U+%04X", cases[i][0]);
    }
}

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, the_quick_tests_agree_with_the_table);
    tcase_add_test(tests, each_kind_has_its_stance_and_form);
    return "vertical orientation";
}
