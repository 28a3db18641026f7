#include "unicode/levels.h"

#if DOT_BIDI

#define LEVELS_BATCH (DOT_LARGE_STACK ? 64 : 8)
/* A section with less room than this ends at the next letter or digit, wherever that lies. */
#define SPARE_ITEMS (DOTI_SECTION_ITEMS / 8)
#define SPARE_CHARACTERS 256

uint8_t doti_paragraph_level(const dot_encoding *encoding, const uint8_t *from,
                             const uint8_t *end) {
    uint32_t codes[LEVELS_BATCH];
    size_t isolates = 0;
    /* The very first character is usually a letter. */
    for (size_t seen = 0, count; seen < DOTI_BIDI_REACH && from != end; seen += count) {
        count = encoding->decode(&from, end, codes, seen < LEVELS_BATCH ? seen + 1 : LEVELS_BATCH);
        for (size_t i = 0; i < count; i++) {
            const unsigned type = doti_bidi_class_of(codes[i]);
            if (isolates == 0 && doti_bidi_is_letter(type))
                return type != DOTI_BIDI_L;
            isolates += doti_bidi_opens_isolate(type);
            isolates -= type == DOTI_BIDI_PDI && isolates > 0;
        }
        if (codes[count - 1] == '\n')
            break;
    }
    return 0;
}

/* What is known of a section while it is read. */
typedef struct section_reader {
    doti_section *section;
    size_t characters;
    size_t isolates; /* that are open */
    /* The outermost open bracket's closing one, and how many of those are due. */
    uint16_t awaited;
    size_t brackets;
} section_reader;

/* Between two letters of one class, all of these go with the letters. */
static bool is_filler(unsigned type) {
    return type >= DOTI_BIDI_ES && type <= DOTI_BIDI_BN;
}

/* No two of these together can be part of a number. */
static bool is_punctuation(unsigned type) {
    return type >= DOTI_BIDI_ES && type <= DOTI_BIDI_ON;
}

/* The angle bracket U+232A is canonically equal to U+3009. */
static uint16_t closing_bracket(uint32_t code, unsigned type) {
    const uint32_t closing = type == DOTI_BIDI_OPEN ? doti_mirror_of(code) : code;
    return (uint16_t)(closing == 0x232A ? 0x3009 : closing);
}

/* Follows what is open. It may take a bracket to be open that is not, but never the reverse. */
static void follow_nesting(section_reader *reader, const doti_bidi_item *item) {
    if (item->given >= DOTI_BIDI_LRI) {
        reader->isolates += item->given != DOTI_BIDI_PDI;
        reader->isolates -= item->given == DOTI_BIDI_PDI && reader->isolates > 0;
    } else if (reader->isolates > 0) {
        return;
    } else if (item->given >= DOTI_BIDI_LRE) {
        reader->awaited = 0; /* brackets do not pair across levels, so none is sure to close it */
    } else if (item->given == DOTI_BIDI_OPEN) {
        reader->awaited = reader->brackets == 0 ? item->partner : reader->awaited;
        reader->brackets += item->partner == reader->awaited;
    } else if (reader->brackets > 0) {
        reader->brackets -= item->partner == reader->awaited;
    }
}

/* Makes one item of the section's last ones, from number `first` on. */
static void merge_items(doti_section *section, size_t first, unsigned type) {
    doti_bidi_item *item = &section->items[first];
    while (section->count > first + 1)
        item->count = (uint16_t)(item->count + section->items[--section->count].count);
    item->given = (uint8_t)type;
}

/* Adds one character. The first item is always a letter. */
static void add_item(section_reader *reader, uint32_t code, unsigned type) {
    doti_section *section = reader->section;
    doti_bidi_item *items = section->items;
    size_t number = section->count++;
    items[number] = (doti_bidi_item){.count = 1, .given = (uint8_t)type};
    if (type >= DOTI_BIDI_OPEN) {
        items[number].partner = type <= DOTI_BIDI_CLOSE ? closing_bracket(code, type) : 0;
        follow_nesting(reader, &items[number]);
    } else if (is_punctuation(type) && type != DOTI_BIDI_WS) {
        while (is_punctuation(items[number - 1].given))
            merge_items(section, --number, DOTI_BIDI_ON);
    } else {
        while (doti_bidi_is_letter(type) && is_filler(items[number - 1].given))
            number--;
        if (items[number - 1].given == type)
            merge_items(section, number - 1, type);
    }
}

/* How many characters there are up to the last letter of this class that only fillers precede. */
static size_t phrase_length(const uint8_t *traits, size_t count, unsigned letter) {
    size_t length = 0;
    for (size_t i = 0; i < count; i++) {
        const unsigned type = traits[i] & DOTI_TRAIT_CLASS;
        if (type == letter)
            length = i + 1;
        else if (!is_filler(type))
            break;
    }
    return length;
}

/* Reads at most `limit` characters, for which the section has room. */
static void read_items(doti_levels *levels, section_reader *reader, size_t limit) {
    uint32_t codes[LEVELS_BATCH];
    uint8_t traits[LEVELS_BATCH];
    size_t count = levels->encoding->decode(&levels->next, levels->end, codes,
                                            limit < LEVELS_BATCH ? limit : LEVELS_BATCH);
    if (codes[count - 1] == '\n') {
        levels->end = levels->next;
        count--;
    }
    doti_find_traits(codes, count, traits);
    reader->characters += count;
    for (size_t i = 0; i < count; i++) {
        const unsigned type = traits[i] & DOTI_TRAIT_CLASS;
        add_item(reader, codes[i], type);
        if (DOT_FAST_PATHS && doti_bidi_is_letter(type)) {
            doti_bidi_item *phrase = &reader->section->items[reader->section->count - 1];
            const size_t more = phrase_length(traits + i + 1, count - i - 1, type);
            phrase->count = (uint16_t)(phrase->count + more);
            i += more;
        }
    }
}

/* A section starts with items of no characters: the last letter, and a number if one came last. */
static void start_section(doti_section *section) {
    const unsigned last = section->count ? section->items[section->count - 1].given : DOTI_BIDI_ON;
    section->items[0] = (doti_bidi_item){.given = section->last_letter};
    section->items[1] = (doti_bidi_item){.given = (uint8_t)last};
    section->count = last == DOTI_BIDI_EN || last == DOTI_BIDI_AN ? 2 : 1;
}

static void read_section(doti_levels *levels) {
    doti_section *section = &levels->section;
    const size_t roomy = DOTI_SECTION_ITEMS - SPARE_ITEMS;
    section_reader reader = {section, 0, 0, 0, 0};
    start_section(section);
    for (bool crowded = false; levels->next != levels->end;) {
        read_items(levels, &reader, crowded ? 1 : roomy - section->count);
        const unsigned last = section->items[section->count - 1].given;
        crowded = section->count >= roomy || reader.characters >= DOTI_BIDI_REACH;
        if (crowded ? last <= DOTI_BIDI_AN
                    : doti_bidi_is_letter(last) && !reader.brackets && !reader.isolates)
            break;
        if (section->count == DOTI_SECTION_ITEMS ||
            reader.characters >= DOTI_BIDI_REACH + SPARE_CHARACTERS)
            break;
    }
    doti_resolve_section(section);
    levels->item = 0;
}

void doti_levels_start(doti_levels *levels, const dot_encoding *encoding, const uint8_t *from,
                       const uint8_t *end, uint8_t paragraph) {
    doti_section *section = &levels->section;
    levels->encoding = encoding;
    levels->next = from;
    levels->end = end;
    levels->item = section->count = 0;
    section->last_letter = paragraph ? DOTI_BIDI_R : DOTI_BIDI_L;
    section->depth = section->isolates = 0;
    section->excess_embeddings = section->excess_isolates = 0;
    section->open[0] = (doti_embedding){paragraph, DOTI_BIDI_ON};
}

/* The item that holds the next character, or NULL at the end. */
static doti_bidi_item *next_item(doti_levels *levels) {
    doti_section *section = &levels->section;
    for (;;) {
        for (; levels->item < section->count; levels->item++)
            if (section->items[levels->item].count > 0)
                return &section->items[levels->item];
        if (levels->next == levels->end)
            return NULL;
        read_section(levels);
    }
}

uint8_t doti_levels_peek(doti_levels *levels) {
    const doti_bidi_item *item = next_item(levels);
    return item ? item->level : levels->section.open[0].level;
}

size_t doti_levels_pass(doti_levels *levels, size_t most) {
    doti_bidi_item *item = next_item(levels);
    if (!item)
        return most;
    const size_t count = item->count < most ? item->count : most;
    item->count = (uint16_t)(item->count - count);
    return count;
}

#endif
