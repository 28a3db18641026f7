/* A cluster is first taken apart into Unicode's form NFD, which all equal clusters share. Then
 * every way to compose it again is tried, since a font may have any of them. */
#include "unicode/spell.h"

#if DOT_FULL_UNICODE

#include "font/glyph.h"
#include "unicode/generated/decompositions.h"

/* Hangul syllables are numbered by their jamo: a leading consonant, a vowel, and perhaps a tail. */
#define HANGUL_SYLLABLES UINT32_C(0xAC00)
#define HANGUL_LEADS UINT32_C(0x1100)
#define HANGUL_VOWELS UINT32_C(0x1161)
#define HANGUL_NO_TAIL UINT32_C(0x11A7)
enum { LEAD_COUNT = 19, VOWEL_COUNT = 21, TAIL_COUNT = 28 };

/* The combining table has a rank, which sorts as the canonical combining class does, and two flags.
 */
enum { COMBINING_RANK = 63, COMBINING_IS_SECOND_PART = 64, COMBINING_HAS_PARTS = 128 };

static unsigned combining_role(uint32_t code) {
    return doti_table_value(combining_table, code);
}

static unsigned combining_rank(uint32_t code) {
    return combining_role(code) & COMBINING_RANK;
}

bool doti_has_parts(uint32_t code) {
    return combining_role(code) & COMBINING_HAS_PARTS;
}

static bool is_hangul_syllable(uint32_t code) {
    return code - HANGUL_SYLLABLES < LEAD_COUNT * VOWEL_COUNT * TAIL_COUNT;
}

/* `second` is 0 where a character is just another name for `first`. */
typedef struct decomposition {
    uint32_t whole, first, second;
} decomposition;

/* Entries are sorted by their whole. Each has 18 bits of that, 18 of its first part, and 7 that
 * index second_parts; the low 32 of these are its bottom. */
static decomposition decomposition_at(size_t place) {
    const uint32_t bottom = decomposition_bottoms[place];
    return (decomposition){(uint32_t)decomposition_tops[place] << 7 | bottom >> 25,
                           bottom >> 7 & 0x3FFFF, second_parts[bottom & 0x7F]};
}

/* Takes a character that has parts one step apart. */
static decomposition decompose_once(uint32_t code) {
    if (is_hangul_syllable(code)) {
        const uint32_t number = code - HANGUL_SYLLABLES, tail = number % TAIL_COUNT;
        if (tail)
            return (decomposition){code, code - tail, HANGUL_NO_TAIL + tail};
        return (decomposition){code, HANGUL_LEADS + number / TAIL_COUNT / VOWEL_COUNT,
                               HANGUL_VOWELS + number / TAIL_COUNT % VOWEL_COUNT};
    }
    size_t place = 0;
    for (size_t count = DOTI_COUNT(decomposition_tops); count > 1; count -= count / 2)
        place += decomposition_at(place + count / 2).whole <= code ? count / 2 : 0;
    return decomposition_at(place);
}

/* The character with these two parts, or 0. Those that NFC excludes count too. */
static uint32_t compose_pair(uint32_t first, uint32_t second) {
    const uint32_t lead = first - HANGUL_LEADS, vowel = second - HANGUL_VOWELS;
    if (lead < LEAD_COUNT && vowel < VOWEL_COUNT)
        return HANGUL_SYLLABLES + (lead * VOWEL_COUNT + vowel) * TAIL_COUNT;
    if (is_hangul_syllable(first) && (first - HANGUL_SYLLABLES) % TAIL_COUNT == 0 &&
        second - (HANGUL_NO_TAIL + 1) < TAIL_COUNT - 1)
        return first + (second - HANGUL_NO_TAIL);
    const uint16_t *pair = pairs_by_parts;
    for (size_t count = DOTI_COUNT(pairs_by_parts); count > 1; count -= count / 2) {
        const decomposition middle = decomposition_at(pair[count / 2]);
        if (middle.first < first || (middle.first == first && middle.second <= second))
            pair += count / 2;
    }
    const decomposition found = decomposition_at(*pair);
    return found.first == first && found.second == second ? found.whole : 0;
}

/* A set of the parts of a spelling, with bit i for parts[i]. */
typedef uint32_t part_set;

typedef struct spelling {
    const dot_font *font;
    dot_status *fault;
    uint32_t parts[DOTI_MAX_SPELLING]; /* in NFD */
    size_t count;
    unsigned may_compose; /* 0 if the parts are the only spelling */
    /* The best so far is `base`, and then the parts that it does not hold. */
    uint32_t base;
    part_set held;
    unsigned cost;
} spelling;

/* Adds a part that has none of its own, in canonical order. */
static void insert_part(spelling *self, uint32_t code) {
    const unsigned rank = combining_rank(code);
    size_t at = self->count++;
    self->may_compose |= combining_role(code) & COMBINING_IS_SECOND_PART;
    for (; rank > 0 && at > 0 && combining_rank(self->parts[at - 1]) > rank; at--)
        self->parts[at] = self->parts[at - 1];
    self->parts[at] = code;
}

/* Only the first part of a character ever has parts of its own. */
static void add_parts(spelling *self, uint32_t code) {
    uint32_t later[DOTI_MAX_SPELLING / DOTI_MAX_CLUSTER];
    size_t count = 0;
    while (combining_role(code) & COMBINING_HAS_PARTS) {
        const decomposition step = decompose_once(code);
        code = step.first;
        if (step.second)
            later[count++] = step.second;
    }
    insert_part(self, code);
    while (count > 0)
        insert_part(self, later[--count]);
}

static bool font_can_show(const spelling *self, uint32_t code) {
    dot_glyph glyph;
    if (doti_find_glyph(self->font, code, &glyph, self->fault))
        return true;
    const uint32_t twin = doti_twin(code);
    return twin && doti_find_glyph(self->font, twin, &glyph, self->fault);
}

/* Keeps this spelling if it is the best so far. One missing glyph costs more than any length. */
static void weigh_spelling(spelling *self, uint32_t base, part_set held) {
    unsigned cost = font_can_show(self, base) ? 0 : DOTI_MAX_SPELLING;
    for (size_t i = 1; i < self->count && cost < self->cost; i++) {
        if (!(held >> i & 1))
            cost += font_can_show(self, self->parts[i]) ? 1 : 1 + DOTI_MAX_SPELLING;
    }
    if (cost < self->cost) {
        self->base = base;
        self->held = held;
        self->cost = cost;
    }
}

/* Tries what more `base` can take in, and then itself. It recurses once for each part that is taken
 * in, and so at most three deep. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static void try_spellings(spelling *self, uint32_t base, part_set held) {
    unsigned passed = 0; /* the rank of the last mark left out, which blocks those no higher */
    for (size_t i = 1; i < self->count && self->cost > 0; i++) {
        if (held >> i & 1)
            continue;
        const unsigned rank = combining_rank(self->parts[i]);
        const uint32_t whole = passed && rank <= passed ? 0 : compose_pair(base, self->parts[i]);
        if (whole)
            try_spellings(self, whole, held | (part_set)1 << i);
        if (rank == 0)
            break;
        passed = rank;
    }
    if (self->cost > 0)
        weigh_spelling(self, base, held);
}

size_t doti_spell(const dot_font *font, uint32_t codes[DOTI_MAX_SPELLING], size_t count,
                  dot_status *fault) {
    dot_glyph glyph;
    if (count == 1 && doti_find_glyph(font, codes[0], &glyph, fault))
        return 1;
    spelling self;
    self.font = font;
    self.fault = fault;
    self.count = 0;
    self.may_compose = 0;
    self.held = 0;
    self.cost = ~0U;
    add_parts(&self, codes[0]);
    for (size_t i = 1; i < count; i++)
        add_parts(&self, codes[i]);
    self.base = self.parts[0];
    if (self.may_compose)
        try_spellings(&self, self.base, 0);
    codes[0] = self.base;
    count = 1;
    for (size_t i = 1; i < self.count; i++) {
        if (!(self.held >> i & 1))
            codes[count++] = self.parts[i];
    }
    return count;
}

#endif
