#include "layout/clusters.h"

#if DOT_FULL_UNICODE

#include "unicode/spell.h"

#define FIRST_ACCENTED 0xC0 /* no character below it has parts */

/* Takes the character at *next if it is a mark. */
static bool take_mark(const doti_shaper *shaper, const uint8_t **next, uint32_t *code) {
    const uint8_t *after = *next;
    if (after == shaper->end)
        return false;
    *code = doti_step(shaper->encoding, &after, shaper->end);
    if (doti_is_plain(*code) || !doti_is_mark(doti_kind_of(*code)))
        return false;
    *next = after;
    return true;
}

bool doti_needs_spelling(const doti_shaper *shaper, const doti_run *run) {
    for (dot_slots rest = run->is.missing | run->is.joined; rest; rest &= rest - 1) {
        const uint32_t code = run->codes[dot_first_slot(rest)];
        if (code >= FIRST_ACCENTED && doti_kind_of(code) != DOTI_KIND_INVISIBLE &&
            (!DOTI_BULK_PATHS || doti_mask_has(run->is.joined, dot_first_slot(rest)) ||
             doti_has_parts(code)))
            return true;
    }
    const uint8_t *next = shaper->next;
    uint32_t code;
    return !shaper->line_ended && take_mark(shaper, &next, &code);
}

/* Reads the cluster at *next, and returns how many characters it has. */
static size_t read_cluster(const doti_shaper *shaper, const uint8_t **next, uint32_t *codes) {
    size_t count = 1;
    codes[0] = doti_step(shaper->encoding, next, shaper->end);
    const bool takes_marks = codes[0] >= ' ' && (doti_is_plain(codes[0]) ||
                                                 doti_kind_of(codes[0]) != DOTI_KIND_INVISIBLE);
    while (takes_marks && count < DOTI_MAX_CLUSTER && take_mark(shaper, next, &codes[count]))
        count++;
    return count;
}

doti_mask doti_spell_run(doti_shaper *shaper, doti_run *run, size_t limit, dot_slots doubtful) {
    doti_mask extra = 0;
    run->count = 0;
    while (run->count < limit && doti_shaper_has_more(shaper)) {
        uint32_t codes[DOTI_MAX_SPELLING];
        const uint8_t *end = shaper->next;
        const size_t characters = read_cluster(shaper, &end, codes);
        shaper->line_ended = codes[0] == '\n';
        size_t slots = shaper->line_ended ? 0 : 1;
        if (characters > 1 || (doubtful & 1 && codes[0] >= FIRST_ACCENTED &&
                               doti_kind_of(codes[0]) != DOTI_KIND_INVISIBLE))
            slots = doti_spell(shaper->font, codes, characters, &shaper->status);
        while (slots > 0 && slots < characters)
            codes[slots++] = DOTI_CODE_ABSORBED;
        for (; shaper->part < slots; shaper->part++) {
            if (run->count == limit)
                return extra;
            if (shaper->part >= characters)
                doti_mask_add(&extra, run->count);
            run->codes[run->count++] = codes[shaper->part];
        }
        shaper->part = 0;
        shaper->next = end;
        doubtful >>= characters;
    }
    return extra;
}

#endif
