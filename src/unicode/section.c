/* Comments name the rules of UAX #9. */
#include "unicode/section.h"

#if DOT_BIDI

#define MOST_OPEN_BRACKETS 63

/* An isolating run sequence: the items of one level that the rules see as neighbours. */
typedef struct item_sequence {
    doti_bidi_item *items;
    uint8_t numbers[DOTI_SECTION_ITEMS];
    size_t count;
    uint8_t own, before, after; /* its direction and those around it, each L or R */
} item_sequence;

static uint8_t *type_at(const item_sequence *sequence, size_t place) {
    return &sequence->items[sequence->numbers[place]].type;
}

static uint8_t direction_of_level(int level) {
    return level & 1 ? DOTI_BIDI_R : DOTI_BIDI_L;
}

/* To neutrals, numbers count as right to left. ON for a type that has no direction. */
static uint8_t direction_of_type(unsigned type) {
    return type == DOTI_BIDI_L ? DOTI_BIDI_L : type <= DOTI_BIDI_AN ? DOTI_BIDI_R : DOTI_BIDI_ON;
}

/* X5c: whether the first letter in the isolate that an item opens runs right to left. */
static bool isolate_runs_left(const doti_section *section, size_t number) {
    for (size_t depth = 1; depth > 0 && ++number < section->count;) {
        const unsigned given = section->items[number].given;
        if (depth == 1 && doti_bidi_is_letter(given))
            return given != DOTI_BIDI_L;
        depth += doti_bidi_opens_isolate(given);
        depth -= given == DOTI_BIDI_PDI;
    }
    return false;
}

/* X2 to X5c. False if it is too deep. */
static bool open_embedding(doti_section *section, size_t number) {
    const uint8_t given = section->items[number].given;
    const bool isolates = doti_bidi_opens_isolate(given);
    if (!section->excess_embeddings && !section->excess_isolates) {
        const bool runs_left =
            given == DOTI_BIDI_FSI
                ? isolate_runs_left(section, number)
                : given == DOTI_BIDI_RLE || given == DOTI_BIDI_RLO || given == DOTI_BIDI_RLI;
        const int outer = section->open[section->depth].level;
        const int level = runs_left ? (outer + 1) | 1 : (outer + 2) & ~1;
        if (level <= DOTI_DEEPEST_LEVEL) {
            section->open[++section->depth] = (doti_embedding){(uint8_t)level, given};
            section->isolates = (uint8_t)(section->isolates + isolates);
            return true;
        }
    }
    section->excess_embeddings += !isolates && !section->excess_isolates;
    section->excess_isolates += isolates;
    return false;
}

/* X7 */
static void close_embedding(doti_section *section) {
    if (section->excess_isolates)
        return;
    if (section->excess_embeddings)
        section->excess_embeddings--;
    else if (section->depth > 0 && !doti_bidi_opens_isolate(section->open[section->depth].opener))
        section->depth--;
}

/* X6a. False if none was open. */
static bool close_isolate(doti_section *section) {
    if (section->excess_isolates) {
        section->excess_isolates--;
        return false;
    }
    if (section->isolates == 0)
        return false;
    while (!doti_bidi_opens_isolate(section->open[section->depth--].opener))
        continue;
    section->isolates--;
    section->excess_embeddings = 0;
    return true;
}

/* X1 to X9. What the rules remove becomes BN. */
static void embed_items(doti_section *section) {
    uint8_t openers[DOTI_DEEPEST_LEVEL]; /* of the isolates that have opened in this section */
    size_t open = 0;
    for (size_t i = 0; i < section->count; i++) {
        doti_bidi_item *item = &section->items[i];
        const unsigned given = item->given;
        if (given == DOTI_BIDI_PDI && close_isolate(section) && open > 0)
            section->items[openers[--open]].partner = (uint16_t)i;
        const doti_embedding around = section->open[section->depth];
        const bool overrides = around.opener == DOTI_BIDI_LRO || around.opener == DOTI_BIDI_RLO;
        item->level = around.level;
        if (given == DOTI_BIDI_BN || (given >= DOTI_BIDI_LRE && given <= DOTI_BIDI_PDF))
            item->type = DOTI_BIDI_BN;
        else
            item->type = overrides ? direction_of_level(around.level) : (uint8_t)given;
        if (given == DOTI_BIDI_PDF)
            close_embedding(section);
        else if (given >= DOTI_BIDI_LRE && given != DOTI_BIDI_PDI && open_embedding(section, i) &&
                 doti_bidi_opens_isolate(given))
            openers[open++] = (uint8_t)i;
    }
}

/* X10: gathers the sequence that starts at an item, which follows one of level `before`. */
static void gather_sequence(const doti_section *section, item_sequence *sequence, size_t number,
                            int before) {
    const doti_bidi_item *items = section->items;
    const int level = items[number].level;
    int after = section->open[0].level;
    sequence->count = 0;
    for (bool isolates = false; number < section->count; number++) {
        if (items[number].type == DOTI_BIDI_BN)
            continue;
        if (items[number].level != level) {
            after = isolates ? after : items[number].level;
            break;
        }
        sequence->numbers[sequence->count++] = (uint8_t)number;
        isolates = doti_bidi_opens_isolate(items[number].given);
        if (isolates && items[number].partner)
            number = items[number].partner - 1U;
    }
    sequence->own = direction_of_level(level);
    sequence->before = direction_of_level(before > level ? before : level);
    sequence->after = direction_of_level(after > level ? after : level);
}

/* W1 to W3. Returns the class of the last letter. */
static uint8_t resolve_marks_and_arabic(const item_sequence *sequence) {
    uint8_t last = sequence->before, letter = last;
    for (size_t i = 0; i < sequence->count; i++) {
        uint8_t *type = type_at(sequence, i);
        if (*type == DOTI_BIDI_NSM)
            *type = last >= DOTI_BIDI_S ? DOTI_BIDI_ON : last;
        last = *type;
        letter = doti_bidi_is_letter(last) ? last : letter;
        if (last == DOTI_BIDI_AL)
            *type = DOTI_BIDI_R;
        else if (last == DOTI_BIDI_EN && letter == DOTI_BIDI_AL)
            *type = DOTI_BIDI_AN;
    }
    return letter;
}

/* W4, W5 and W7. The rules for neutrals take what W6 would leave to them. */
static void resolve_numbers(const item_sequence *sequence) {
    const size_t count = sequence->count;
    for (size_t i = 1; i + 1 < count; i++) {
        uint8_t *type = type_at(sequence, i);
        const uint8_t before = *type_at(sequence, i - 1);
        const bool links = before == DOTI_BIDI_EN ? *type == DOTI_BIDI_CS || *type == DOTI_BIDI_ES
                                                  : *type == DOTI_BIDI_CS && before == DOTI_BIDI_AN;
        if (links && *type_at(sequence, i + 1) == before)
            *type = before;
    }
    uint8_t letter = sequence->before;
    for (size_t i = 0; i < count; i++) {
        const uint8_t type = *type_at(sequence, i);
        letter = doti_bidi_is_letter(type) ? type : letter;
        if (type != DOTI_BIDI_EN)
            continue;
        const uint8_t number = letter == DOTI_BIDI_L ? DOTI_BIDI_L : DOTI_BIDI_EN;
        *type_at(sequence, i) = number;
        for (size_t k = i; k > 0 && *type_at(sequence, k - 1) == DOTI_BIDI_ET; k--)
            *type_at(sequence, k - 1) = number;
        while (i + 1 < count && *type_at(sequence, i + 1) == DOTI_BIDI_ET)
            *type_at(sequence, ++i) = number;
    }
}

/* Sets the direction of a bracket, and of its marks. */
static void direct_bracket(const item_sequence *sequence, size_t place, uint8_t direction) {
    do
        *type_at(sequence, place++) = direction;
    while (place < sequence->count &&
           sequence->items[sequence->numbers[place]].given == DOTI_BIDI_NSM);
}

/* N0 for one pair. */
static void resolve_pair(const item_sequence *sequence, size_t open, size_t close) {
    uint8_t direction = DOTI_BIDI_ON;
    for (size_t i = open + 1; i < close && direction != sequence->own; i++) {
        const uint8_t inside = direction_of_type(*type_at(sequence, i));
        direction = inside == DOTI_BIDI_ON ? direction : inside;
    }
    if (direction == DOTI_BIDI_ON)
        return;
    if (direction != sequence->own) {
        direction = DOTI_BIDI_ON;
        for (size_t i = open; direction == DOTI_BIDI_ON; i--)
            direction = i > 0 ? direction_of_type(*type_at(sequence, i - 1)) : sequence->before;
    }
    direct_bracket(sequence, open, direction);
    direct_bracket(sequence, close, direction);
}

/* BD16 and N0. */
static void resolve_brackets(const item_sequence *sequence) {
    uint8_t open[MOST_OPEN_BRACKETS], closes[DOTI_SECTION_ITEMS];
    size_t depth = 0, end = 0;
    for (; end < sequence->count; end++) {
        const doti_bidi_item *item = &sequence->items[sequence->numbers[end]];
        closes[end] = 0;
        if (item->type == DOTI_BIDI_OPEN && depth == MOST_OPEN_BRACKETS)
            break;
        if (item->type == DOTI_BIDI_OPEN)
            open[depth++] = (uint8_t)end;
        for (size_t i = item->type == DOTI_BIDI_CLOSE ? depth : 0; i-- > 0;) {
            if (sequence->items[sequence->numbers[open[i]]].partner == item->partner) {
                closes[open[i]] = (uint8_t)end;
                depth = i;
                break;
            }
        }
    }
    for (size_t i = 0; i < end; i++)
        if (closes[i])
            resolve_pair(sequence, i, closes[i]);
}

/* N1 and N2. */
static void resolve_neutrals(const item_sequence *sequence) {
    uint8_t before = sequence->before;
    for (size_t first = 0, i = 0; i <= sequence->count; i++) {
        const uint8_t after =
            i < sequence->count ? direction_of_type(*type_at(sequence, i)) : sequence->after;
        if (after == DOTI_BIDI_ON)
            continue;
        for (; first < i; first++)
            *type_at(sequence, first) = before == after ? after : sequence->own;
        before = after;
        first = i + 1;
    }
}

static void resolve_sequences(doti_section *section) {
    item_sequence sequence;
    bool done[DOTI_SECTION_ITEMS];
    doti_memset(done, 0, section->count * sizeof *done);
    sequence.items = section->items;
    int before = section->open[0].level;
    for (size_t i = 0; i < section->count; i++) {
        if (section->items[i].type == DOTI_BIDI_BN)
            continue;
        if (!done[i]) {
            gather_sequence(section, &sequence, i, before);
            const uint8_t letter = resolve_marks_and_arabic(&sequence);
            resolve_numbers(&sequence);
            resolve_brackets(&sequence);
            resolve_neutrals(&sequence);
            for (size_t k = 0; k < sequence.count; k++)
                done[sequence.numbers[k]] = true;
            if (sequence.numbers[sequence.count - 1] + 1U == section->count)
                section->last_letter = letter;
        }
        before = section->items[i].level;
    }
}

/* I1, I2, and L1 for tabs. What was removed goes with the item before. */
static void raise_levels(doti_section *section) {
    doti_bidi_item *items = section->items;
    const uint8_t paragraph = section->open[0].level;
    for (size_t i = 0; i < section->count; i++) {
        const unsigned type = items[i].type, level = items[i].level;
        if (type == DOTI_BIDI_BN)
            items[i].level = i > 0 ? items[i - 1].level : paragraph;
        else if (type != direction_of_level((int)level))
            items[i].level = (uint8_t)(level + (type <= DOTI_BIDI_R || level & 1 ? 1 : 2));
        if (items[i].given != DOTI_BIDI_S)
            continue;
        items[i].level = paragraph;
        for (size_t k = i;
             k-- > 0 && doti_bidi_is_blank(items[k].given) && items[k].given != DOTI_BIDI_S;)
            items[k].level = paragraph;
    }
}

void doti_resolve_section(doti_section *section) {
    embed_items(section);
    resolve_sequences(section);
    raise_levels(section);
}

#endif
