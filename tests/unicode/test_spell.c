/* Canonically equal clusters reach the same glyphs. */
#include "unicode/database.h"
#include "unicode/spell.h"

typedef struct code_list {
    uint32_t codes[DOTI_MAX_SPELLING];
    size_t count;
} code_list;

/* A font with just the listed characters. */
typedef struct listed_font {
    dot_font font;
    code_list has;
} listed_font;

static void find_listed(const dot_font *font, dot_lookup *lookup) {
    const code_list *has = &((const listed_font *)font)->has;
    for (size_t i = 0; i < has->count; i++) {
        if (has->codes[i] == lookup->codes[0])
            lookup->wanted = 0;
    }
}

static code_list list_of(const char *hex) {
    code_list list = {{0}, 0};
    for (char *end; (list.codes[list.count] = strtoul(hex, &end, 16)); hex = end)
        list.count++;
    return list;
}

static bool spells(code_list has, code_list cluster, code_list expected) {
    const listed_font font = {{.find = find_listed}, has};
    dot_status fault = DOT_OK;
    return doti_spell(&font.font, cluster.codes, cluster.count, &fault) == expected.count &&
           memcmp(cluster.codes, expected.codes, expected.count * sizeof(uint32_t)) == 0;
}

static bool is_one_cluster(code_list list) {
    for (size_t i = 1; i < list.count; i++) {
        if (!doti_is_mark(doti_kind_of(list.codes[i])))
            return false;
    }
    return list.count <= DOTI_MAX_CLUSTER;
}

/* Each line has a source, its NFC and its NFD. A font with just one form gets that from all. */
START_TEST(unicodes_normalization_test_passes) {
    FILE *file = popen("bzcat " UNICODE_DATA "NormalizationTest.txt.bz2", "r");
    size_t checked = 0;
    for (char line[1024]; fgets(line, sizeof line, file);) {
        if (line[0] == '#' || line[0] == '@')
            continue;
        code_list forms[3];
        const char *field = line;
        for (size_t i = 0; i < 3; i++, field = strchr(field, ';') + 1) {
            forms[i] = list_of(field);
            if (forms[i].count > 1 && forms[i].codes[forms[i].count - 1] == 'b')
                forms[i].count--; /* the letter that ends each test of canonical order */
        }
        if (!is_one_cluster(forms[0]) || !is_one_cluster(forms[2]))
            continue;
        for (size_t from = 0; from < 3; from++) {
            if (!spells(forms[1], forms[from], forms[1]) ||
                !spells(forms[2], forms[from], forms[2]))
                ck_abort_msg("%s", line);
        }
        checked++;
    }
    ck_assert_msg(pclose(file) == 0, "install unicode-data and bzip2");
    ck_assert_uint_gt(checked, 18000);
}

START_TEST(the_font_decides) {
    static const char *const cases[][3] = {
        /* what the font has, a cluster, and its spelling */
        {"65 301 E9", "65 301", "E9"},
        {"65 1EC7", "65 302 323", "1EC7"},             /* with no glyph for the step between */
        {"65 EA 323", "1EC7", "EA 323"},               /* not the order of NFC */
        {"EA 1EB9 302", "65 323 302", "1EB9 302"},     /* the mark that the font has */
        {"61 E1 300 301", "61 300 301", "61 300 301"}, /* marks on one side keep their order */
        {"65", "65 301", "E9"},                        /* one missing character, as for E9 */
        {"78", "78 301", "78 301"},
        {"212B 41 30A", "41 30A", "C5"}, /* JIS X 0208 has the angstrom, its twin */
        {"3A9 2126", "2126", "2126"},
        {"FB2A", "5E9 5C1", "FB2A"}, /* NFC excludes it */
        {"E01 E38 E48", "E01 E48 E38", "E01 E38 E48"},
        {"D558 11AB", "1112 1161 11AB", "D558 11AB"},
        {"", "D55C", "D55C"},
        {"", "110001", "110001"},
    };
    for (size_t i = 0; i < DOTI_COUNT(cases); i++)
        ck_assert_msg(spells(list_of(cases[i][0]), list_of(cases[i][1]), list_of(cases[i][2])),
                      "%s in %s", cases[i][1], cases[i][0]);
}

START_TEST(the_longest_spelling_fits) {
    const listed_font font = {{.find = find_listed}, list_of("3B1 313 300 345")};
    uint32_t codes[DOTI_MAX_SPELLING];
    for (size_t i = 0; i < DOTI_MAX_CLUSTER; i++)
        codes[i] = 0x1F82;
    dot_status fault = DOT_OK;
    ck_assert_uint_eq(doti_spell(&font.font, codes, DOTI_MAX_CLUSTER, &fault), DOTI_MAX_SPELLING);
}

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, unicodes_normalization_test_passes);
    tcase_add_test(tests, the_font_decides);
    tcase_add_test(tests, the_longest_spelling_fits);
    return "spell";
}
