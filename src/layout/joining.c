#include "layout/joining.h"

#if DOT_BIDI

#include "font/glyph.h"
#include "layout/clusters.h"
#include "layout/substitute.h"
#include "unicode/direction.h"

/* Steps back over one character, and returns its code. It is the valid one that ends there, and
 * sizes are tried in an order in which no encoding takes the tail of a character for a whole. */
static uint32_t step_back(const dot_encoding *encoding, const uint8_t *start, const uint8_t **at) {
    for (unsigned sizes = 0x1342; sizes; sizes >>= 4) {
        const size_t size = sizes & 15;
        if ((size_t)(*at - start) < size)
            continue;
        const uint8_t *next = *at - size;
        const uint32_t code = doti_step(encoding, &next, *at);
        if (next == *at && code != DOT_CODE_INVALID) {
            *at -= size;
            return code;
        }
    }
    return DOT_CODE_INVALID;
}

/* Where the letters that the shaper has passed end. Within a cluster it stays at the base. */
static const uint8_t *past_letters(const doti_shaper *shaper) {
    const uint8_t *at = shaper->next;
    if (shaper->part > 0)
        doti_step(shaper->encoding, &at, shaper->end);
    return at;
}

static unsigned traits_before(const doti_shaper *shaper, const uint8_t *start) {
    unsigned traits = DOTI_JOINS_THROUGH;
    for (const uint8_t *at = past_letters(shaper); traits & DOTI_JOINS_THROUGH;)
        traits = doti_traits_of(step_back(shaper->encoding, start, &at));
    return traits;
}

/* The character that follows a letter, past any that it joins through. */
typedef struct next_letter {
    const uint8_t *at;
    uint32_t code;
    unsigned traits;
    bool is_close; /* only marks lie between, so a ligature may span them */
} next_letter;

/* Reads on from the end of the run that the shaper has just given. */
static void read_letter_after(const doti_shaper *shaper, next_letter *letter) {
    for (const uint8_t *at = past_letters(shaper); !shaper->line_ended && at != shaper->end;) {
        const uint8_t *from = at;
        const uint32_t code = doti_step(shaper->encoding, &at, shaper->end);
        const unsigned traits = doti_traits_of(code);
        if (!(traits & DOTI_JOINS_THROUGH)) {
            letter->code = code;
            letter->traits = traits;
            letter->at = from;
            return;
        }
        letter->is_close = letter->is_close && (traits & DOTI_TRAIT_CLASS) == DOTI_BIDI_NSM;
    }
}

/* The place of a run's next character that is not joined through. */
DOTI_INLINE size_t next_letter_slot(const uint8_t *traits, size_t slot) {
    while (traits[slot] & DOTI_JOINS_THROUGH)
        slot++;
    return slot;
}

static bool holds_arabic(const doti_run *run) {
    for (size_t i = 0; i < run->count; i++)
        if (doti_may_have_forms(run->codes[i]))
            return true;
    return false;
}

/* Does doti_spell_run, or only decodes in a build that does not compose. */
static doti_mask spell_letters(doti_shaper *shaper, doti_run *run, size_t limit,
                               dot_slots doubtful) {
#if DOT_FULL_UNICODE
    return doti_spell_run(shaper, run, limit, doubtful);
#else
    (void)doubtful;
    doti_shaper_decode(shaper, run, limit);
    return 0;
#endif
}

static bool has_form(doti_shaper *shaper, uint32_t code) {
    dot_glyph glyph;
    return doti_find_glyph(shaper->font, code, &glyph, &shaper->status);
}

/* The letter after a run that ends in a lam, as the next run will spell it: an alef may compose
 * with its mark, or come apart if the font can show it in no other way. */
DOTI_NOINLINE uint32_t spell_after_lam(doti_shaper *shaper, const next_letter *letter,
                                       bool joined) {
    const uint32_t ligature = doti_lam_alef(letter->code, joined);
    if (!DOT_FULL_UNICODE || !ligature)
        return letter->code;
    const bool doubtful = !has_form(shaper, ligature) &&
                          !has_form(shaper, doti_joined_form(letter->code, DOTI_JOINS_BEFORE));
    doti_run run;
    doti_shaper ahead = *shaper;
    ahead.next = letter->at;
    ahead.part = 0;
    spell_letters(&ahead, &run, 1, doubtful);
    doti_keep_read_fault(&shaper->status, ahead.status);
    return run.codes[0];
}

/* Gives a lam its ligature, if an alef is close behind it and the font has that. `after` is the
 * slot of the run's next letter, and `beyond` the first letter past the run. */
DOTI_NOINLINE void ligate_lam(doti_shaper *shaper, doti_run *run, size_t slot, size_t after,
                              const next_letter *beyond, bool joined) {
    const uint32_t alef =
        after < run->count ? run->codes[after] : spell_after_lam(shaper, beyond, joined);
    const uint32_t ligature = doti_lam_alef(alef, joined);
    bool is_close = ligature && (after < run->count || beyond->is_close);
    for (size_t i = slot + 1; is_close && i < after; i++)
        is_close = doti_bidi_class_of(run->codes[i]) == DOTI_BIDI_NSM;
    if (!is_close || !has_form(shaper, ligature))
        return;
    run->codes[slot] = ligature;
    if (after < run->count)
        run->codes[after] = DOTI_CODE_ABSORBED;
    else
        shaper->ligated = (uint8_t)alef;
}

/* Exchanges the letters of a run for their forms. `first` is the shaper as it was before it. */
static void join_letters(doti_shaper *shaper, doti_run *run, const doti_shaper *first,
                         const uint8_t *start) {
    const size_t count = run->count;
    uint8_t traits[DOTI_RUN_CAPACITY + 1];
    doti_find_traits(run->codes, count, traits);
    traits[count] = 0;
    size_t slot = next_letter_slot(traits, 0), last = count - 1;
    if (slot == count)
        return;
    while (traits[last] & DOTI_JOINS_THROUGH)
        last--;
    next_letter beyond = {NULL, 0, 0, true};
    if (traits[last] & DOTI_JOINS_AFTER)
        read_letter_after(shaper, &beyond);
    traits[count] = (uint8_t)beyond.traits;
    if (shaper->ligated && run->codes[slot] == 0x600U + shaper->ligated)
        run->codes[slot] = DOTI_CODE_ABSORBED;
    shaper->ligated = 0;
    unsigned before = traits[slot] & DOTI_JOINS_BEFORE ? traits_before(first, start) : 0;
    for (size_t after; slot < count; slot = after) {
        after = next_letter_slot(traits, slot + 1);
        const uint32_t code = run->codes[slot];
        /* A neighbour's flag for the side that faces this letter becomes this letter's. */
        const unsigned offered =
            (before & DOTI_JOINS_AFTER) >> 1 | ((unsigned)traits[after] & DOTI_JOINS_BEFORE) << 1;
        before = traits[slot];
        run->codes[slot] = doti_joined_form(code, offered & before);
        if (code == DOTI_LAM)
            ligate_lam(shaper, run, slot, after, &beyond, offered & DOTI_JOINS_BEFORE);
    }
}

/* Reads the run again in the spelling that suits the font, and keeps each letter whose form the
 * font lacks. Only `doubtful` characters may come apart: were it any that the font lacks unjoined,
 * the number of slots would depend on where runs end. */
DOTI_NOINLINE bool shape_with_care(doti_shaper *shaper, doti_run *run, size_t limit,
                                   dot_slots doubtful, const uint8_t *start) {
    const doti_shaper first = *shaper;
    const doti_mask extra = spell_letters(shaper, run, limit, doubtful);
    if (run->count == 0)
        return false;
    if (holds_arabic(run)) {
        uint32_t letters[DOTI_RUN_CAPACITY];
        doti_memcpy(letters, run->codes, run->count * sizeof *letters);
        join_letters(shaper, run, &first, start);
        dot_lookup lookup = {.codes = run->codes, .glyphs = run->glyphs};
        for (size_t i = 0; i < run->count; i++)
            if (run->codes[i] != letters[i] && run->codes[i] != DOTI_CODE_ABSORBED)
                lookup.wanted |= (dot_slots)1 << i;
        if (lookup.wanted)
            doti_look_up(shaper, &lookup);
        for (dot_slots rest = lookup.wanted; rest; rest &= rest - 1)
            run->codes[dot_first_slot(rest)] = letters[dot_first_slot(rest)];
    }
    doti_shaper_find(shaper, run);
    run->is.extra = extra;
    return true;
}

static bool runs_left(uint32_t code) {
    return doti_is_right_to_left(code) && doti_bidi_class_of(code) <= DOTI_BIDI_AL;
}

/* A font lists its pairs from the left, so those with a right-to-left letter are looked up again
 * the other way round. `previous` is the base before the run. */
DOTI_NOINLINE void kern_leftwards(doti_shaper *shaper, doti_run *run, uint32_t previous) {
    uint32_t codes[DOTI_RUN_CAPACITY];
    uint8_t slots[DOTI_RUN_CAPACITY];
    int32_t kerning[DOTI_RUN_CAPACITY];
    dot_glyph glyphs[DOTI_RUN_CAPACITY];
    size_t count = 0;
    for (size_t i = doti_slot_count(run); i-- > 0;) {
        if (run->glyphs[i].advance == 0 && doti_mask_has(run->is.joined, i))
            continue;
        codes[count] = run->codes[i];
        kerning[count] = 0;
        slots[count++] = (uint8_t)i;
    }
    if (count == 0)
        return;
    dot_lookup lookup = {.codes = codes,
                         .glyphs = glyphs,
                         .kerning = kerning,
                         .wanted = ((dot_slots)2 << (count - 1)) - 1};
    doti_look_up(shaper, &lookup);
    for (size_t i = 1; !DOTI_ONE_SLOT && i < count; i++)
        if (kerning[i] != run->x[slots[i - 1]] && (runs_left(codes[i - 1]) || runs_left(codes[i])))
            run->x[slots[i - 1]] = kerning[i];
    const uint32_t first = codes[count - 1];
    if (previous != 0 && (runs_left(first) || runs_left(previous)))
        run->x[slots[count - 1]] = doti_kerning_between(shaper, first, previous);
}

/* Whether a run that was found as it came will do. What is missing may be just a form. */
static bool is_well_shaped(const doti_shaper *shaper, const doti_run *run) {
#if DOT_FULL_UNICODE
    return !run->is.missing && !doti_needs_spelling(shaper, run);
#else
    (void)shaper;
    return !run->is.missing;
#endif
}

bool doti_shape_joined(doti_shaper *shaper, doti_run *run, size_t limit, const uint8_t *start) {
    doti_shaper first = *shaper;
    if (first.part == 0) {
        if (!doti_shaper_decode(shaper, run, limit))
            return false;
        if (holds_arabic(run))
            join_letters(shaper, run, &first, start);
        doti_shaper_find(shaper, run);
    }
    if (first.part > 0 || !is_well_shaped(shaper, run)) {
        doti_keep_read_fault(&first.status, shaper->status);
        *shaper = first;
        /* The rest of a cluster comes by itself, as nothing is known of what follows it. */
        if (!shape_with_care(shaper, run, first.part > 0 ? 1 : limit,
                             first.part > 0 ? 1 : run->is.missing, start))
            return false;
    }
    if (shaper->font->metrics.kerned)
        kern_leftwards(shaper, run, first.previous);
    return true;
}

#endif
