/* The bidirectional algorithm, against Unicode's two test files and its tables. */
#include "unicode/database.h"
#include "unicode/kind.h"
#include "unicode/levels.h"

#define MOST 200
#define IGNORED 255 /* the level of a character that rule X9 removes */

/* The levels of a paragraph that is one line. Returns the paragraph's; 2 asks for rule P2. */
static unsigned resolve(const uint32_t *codes, size_t count, unsigned paragraph, uint8_t *out) {
    static const uint32_t one = 1;
    const dot_encoding *encoding =
        *(const uint8_t *)&one ? &dot_encoding_utf32le : &dot_encoding_utf32be;
    const uint8_t *from = (const uint8_t *)codes, *end = from + 4 * count;
    doti_levels levels;
    if (paragraph == 2)
        paragraph = doti_paragraph_level(encoding, from, end);
    doti_levels_start(&levels, encoding, from, end, paragraph);
    for (size_t done = 0, passed; done < count; done += passed) {
        const uint8_t level = doti_levels_peek(&levels);
        passed = doti_levels_pass(&levels, count - done);
        memset(out + done, level, passed);
    }
    while (count > 0 && doti_bidi_is_blank(doti_bidi_class_of(codes[count - 1])))
        out[--count] = paragraph;
    return paragraph;
}

static size_t read_levels(char *text, uint8_t *levels) {
    size_t count = 0;
    for (char *word = strtok(text, " \t\n"); word; word = strtok(NULL, " \t\n"))
        levels[count++] = *word == 'x' ? IGNORED : strtoul(word, NULL, 10);
    return count;
}

static bool agree(const uint8_t *found, const uint8_t *wanted, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (wanted[i] != IGNORED && wanted[i] != found[i])
            return false;
    return true;
}

START_TEST(all_of_unicodes_character_test_passes) {
    FILE *file = open_database(UNICODE_DATA "BidiCharacterTest.txt");
    size_t cases = 0, number = 0;
    for (char line[4096]; number++, fgets(line, sizeof line, file);) {
        uint32_t codes[MOST];
        uint8_t wanted[MOST], found[MOST];
        size_t count = 0;
        char *rest = line;
        if (*line == '#' || *line == '\n')
            continue;
        while (*rest != ';')
            codes[count++] = strtoul(rest, &rest, 16);
        const unsigned asked = strtoul(rest + 1, &rest, 10), level = strtoul(rest + 1, &rest, 10);
        *strchr(++rest, ';') = 0;
        if (read_levels(rest, wanted) != count || resolve(codes, count, asked, found) != level ||
            !agree(found, wanted, count))
            ck_abort_msg("line %zu", number);
        cases++;
    }
    fclose(file);
    ck_assert_uint_gt(cases, 90000);
}

static uint32_t example_of(const char *name) {
    static const struct {
        char name[4];
        uint32_t code;
    } examples[] = {{"L", 'a'},      {"R", 0x5D0},    {"AL", 0x627},   {"EN", '1'},
                    {"ES", '+'},     {"ET", '$'},     {"AN", 0x660},   {"CS", ','},
                    {"NSM", 0x300},  {"BN", 0xAD},    {"B", '\n'},     {"S", '\t'},
                    {"WS", ' '},     {"ON", '!'},     {"LRE", 0x202A}, {"RLE", 0x202B},
                    {"PDF", 0x202C}, {"LRO", 0x202D}, {"RLO", 0x202E}, {"LRI", 0x2066},
                    {"RLI", 0x2067}, {"FSI", 0x2068}, {"PDI", 0x2069}};
    size_t i = 0;
    while (name[0] != examples[i].name[0] || strcmp(name, examples[i].name) != 0)
        i++;
    return examples[i].code;
}

START_TEST(all_of_unicodes_class_test_passes) {
    FILE *file = open_database(UNICODE_DATA "BidiTest.txt");
    uint8_t wanted[MOST] = {0}, found[MOST];
    size_t cases = 0, number = 0;
    for (char line[1024]; number++, fgets(line, sizeof line, file);) {
        char *end = strchr(line, ';');
        if (strncmp(line, "@Levels:", 8) == 0)
            read_levels(line + 8, wanted);
        if (*line == '#' || !end)
            continue;
        uint32_t codes[MOST];
        size_t count = 0;
        *end = 0;
        for (char *word = strtok(line, " "); word; word = strtok(NULL, " "))
            codes[count++] = example_of(word);
        /* Its bits ask for rule P2, left to right, and right to left. */
        for (unsigned asked = strtoul(end + 1, NULL, 16), bit = 0; bit < 3; bit++) {
            if (!(asked >> bit & 1))
                continue;
            resolve(codes, count, (bit + 2) % 3, found);
            if (!agree(found, wanted, count))
                ck_abort_msg("line %zu, bit %u", number, bit);
            cases++;
        }
    }
    fclose(file);
    ck_assert_uint_gt(cases, 700000);
}

/* Layout looks no further at text that has none of them. */
START_TEST(whatever_can_turn_text_is_known_as_right_to_left) {
    for (uint32_t code = 0; code < CODE_COUNT; code++) {
        const unsigned type = doti_bidi_class_of(code);
        const bool turns = type == DOTI_BIDI_R || type == DOTI_BIDI_AL || type == DOTI_BIDI_AN ||
                           type == DOTI_BIDI_RLE || type == DOTI_BIDI_RLO ||
                           type == DOTI_BIDI_RLI || type == DOTI_BIDI_FSI;
        if (turns && (!doti_is_right_to_left(code) || doti_is_plain(code)))
            ck_abort_msg("U+%04X", code);
        if (doti_is_common_right_to_left(code) &&
            (!turns || doti_mirror_of(code) || doti_kind_of(code) != DOTI_KIND_ORDINARY))
            ck_abort_msg("U+%04X is no plain letter", code);
        if (type == DOTI_BIDI_OPEN && doti_bidi_class_of(doti_mirror_of(code)) != DOTI_BIDI_CLOSE)
            ck_abort_msg("U+%04X has no closing bracket", code);
    }
    ck_assert(!doti_is_right_to_left(0xFEFF) && !doti_is_right_to_left(0xFE0F));
}

const char *add_tests(TCase *tests) {
    tcase_add_test(tests, all_of_unicodes_character_test_passes);
    tcase_add_test(tests, all_of_unicodes_class_test_passes);
    tcase_add_test(tests, whatever_can_turn_text_is_known_as_right_to_left);
    return "levels";
}
