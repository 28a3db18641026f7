/* A set of characters does not say which marks follow which letters, so every composition of them
 * is kept. The core's own rules of spelling decide, asked of fonts that only pretend. */
#include "io/save/needs.h"

#include "unicode/direction.h"
#include "unicode/spell.h"

#define FIRST_COMPOSED 0xC0
#define COMPOSED_END 0x30000 /* no later character has parts */

/* Has the codes of a set, or if there is none, every code but one. It has no pixels. */
typedef struct pretender {
    dot_font font;
    const dot_charset *set;
    uint32_t lacked;
} pretender;

static void find_pretended(const dot_font *font, dot_lookup *lookup) {
    const pretender *self = (const pretender *)font;
    for (dot_slots rest = lookup->wanted; rest; rest &= rest - 1) {
        const size_t slot = dot_first_slot(rest);
        const uint32_t code = lookup->codes[slot];
        if (self->set ? dot_charset_has(self->set, code) : code != self->lacked)
            lookup->wanted ^= (dot_slots)1 << slot;
    }
}

static void add_code(dot_charset *set, uint32_t code) {
    set->bits[code / 32] |= UINT32_C(1) << code % 32;
}

static void remove_code(dot_charset *set, uint32_t code) {
    set->bits[code / 32] &= ~(UINT32_C(1) << code % 32);
}

static bool has_glyph(const dot_font *font, uint32_t code) {
    dot_glyph glyph;
    return dot_font_glyph(font, code, &glyph);
}

/* How a font draws one character: the count of the codes, or 0 if it lacks any of them. */
static size_t spell_one(const dot_font *font, uint32_t code, uint32_t codes[DOTI_MAX_SPELLING]) {
    codes[0] = code;
    dot_status fault = DOT_OK;
    const size_t count = doti_spell(font, codes, 1, &fault);
    for (size_t i = 0; i < count; i++)
        if (!has_glyph(font, codes[i]))
            return 0;
    return count;
}

typedef struct listener {
    dot_charset *codes; /* or NULL */
    size_t shown, missing;
    uint32_t last;
} listener;

static void note_need(void *context, uint32_t code, bool missing) {
    listener *self = context;
    self->missing += missing;
    self->shown += !missing;
    self->last = code;
    if (self->codes && !missing && code < DOT_CHARSET_END)
        add_code(self->codes, code);
}

static listener listen_to(const dot_font *font, uint32_t code, dot_charset *codes) {
    char bytes[DOT_UTF8_MAX];
    listener heard = {codes, 0, 0, 0};
    dot_text_needs(font, dot_text_of(bytes, dot_code_to_utf8(code, bytes), &dot_encoding_utf8),
                   note_need, &heard);
    return heard;
}

static void add_character(doti_needs *needs, const dot_font *font, uint32_t code) {
    add_code(&needs->codes, code);
    if (doti_kind_of(code) != DOTI_KIND_INVISIBLE && has_glyph(font, code))
        return;
    const listener heard = listen_to(font, code, &needs->codes);
    if (heard.missing)
        return;
    add_code(&needs->spared, code);
    needs->respelled += !doti_shows_nothing(code) && heard.shown && !doti_twin(code) &&
                        !doti_is_right_to_left(heard.last);
}

/* Adds a character and all that it comes apart into, which is four parts at most. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static void add_parts(dot_charset *parts, uint32_t code) {
    if (dot_charset_has(parts, code))
        return;
    add_code(parts, code);
    const pretender others = {{.find = find_pretended}, NULL, code};
    uint32_t codes[DOTI_MAX_SPELLING];
    const size_t count = code < COMPOSED_END ? spell_one(&others.font, code, codes) : 0;
    for (size_t i = 0; i < count; i++)
        add_parts(parts, codes[i]);
}

/* Takes a composed character if the parts spell it, and spares those of them that the font lacks.
 */
static void add_if_composed(doti_needs *needs, const dot_font *font, const dot_charset *chosen,
                            uint32_t code) {
    const pretender parts = {{.find = find_pretended}, &needs->scratch, 0};
    uint32_t codes[DOTI_MAX_SPELLING];
    const size_t count = spell_one(&parts.font, code, codes);
    if (count < 2 || !has_glyph(font, code))
        return;
    add_code(&needs->codes, code);
    for (size_t i = 0; i < count; i++)
        if (dot_charset_has(chosen, codes[i]) && !dot_charset_has(&needs->spared, codes[i]) &&
            !has_glyph(font, codes[i])) {
            add_code(&needs->spared, codes[i]);
            needs->respelled++;
        }
}

static void add_compositions(doti_needs *needs, const dot_font *font, const dot_charset *chosen) {
    dot_charset *parts = &needs->scratch;
    for (uint32_t code = 0; (code = dot_charset_next(chosen, code)) < DOT_CHARSET_END; code++)
        add_parts(parts, code);
    for (uint32_t code = FIRST_COMPOSED; code < COMPOSED_END; code++) {
        /* A character is not to spell itself. */
        const uint32_t word = parts->bits[code / 32];
        remove_code(parts, code);
        add_if_composed(needs, font, chosen, code);
        parts->bits[code / 32] = word;
    }
    /* A mark may take the place of another in a composed letter, and leave that one by itself. */
    for (uint32_t code = 0; (code = dot_charset_next(parts, code)) < DOT_CHARSET_END; code++)
        add_code(&needs->codes, code);
}

/* Nor does a set say which letters meet, so it gets all their forms, and its mirror images. */
static void add_forms(dot_charset *codes) {
    for (uint32_t code = 0; (code = dot_charset_next(codes, code)) < DOT_CHARSET_END; code++) {
        if (doti_mirror_of(code))
            add_code(codes, doti_mirror_of(code));
        for (unsigned sides = 0; sides <= (DOTI_JOINS_BEFORE | DOTI_JOINS_AFTER);
             sides += DOTI_JOINS_BEFORE)
            add_code(codes, doti_joined_form(code, sides));
        if (doti_lam_alef(code, false) && dot_charset_has(codes, DOTI_LAM)) {
            add_code(codes, doti_lam_alef(code, false));
            add_code(codes, doti_lam_alef(code, true));
        }
    }
}

void doti_find_needs(doti_needs *needs, const dot_font *font, const dot_charset *chosen,
                     bool with_stand_in) {
    bool has_marks = false;
    for (uint32_t code = 0; (code = dot_charset_next(chosen, code)) < DOT_CHARSET_END; code++) {
        add_character(needs, font, code);
        has_marks |= doti_is_mark(doti_kind_of(code));
        needs->right_to_left |= doti_is_right_to_left(code);
    }
    if (has_marks)
        add_compositions(needs, font, chosen);
    if (DOT_BIDI && needs->right_to_left)
        add_forms(&needs->codes);
    add_code(&needs->codes, ' ');
    add_code(&needs->codes, '\t');
    needs->fallback = with_stand_in && has_glyph(font, DOT_CODE_FALLBACK);
    if (with_stand_in && !needs->fallback)
        add_code(&needs->codes, has_glyph(font, 0xFFFD) ? 0xFFFD : '?');
}

void doti_spare_only_blanks(doti_needs *needs) {
    dot_charset *spared = &needs->spared;
    for (uint32_t code = 0; (code = dot_charset_next(spared, code)) < DOT_CHARSET_END; code++)
        if (!doti_shows_nothing(code))
            remove_code(spared, code);
    needs->respelled = 0;
}

static void find_respelled(const dot_font *font, dot_lookup *lookup) {
    const dot_font *source = ((const doti_respeller *)font)->source;
    source->find(source, lookup);
    for (dot_slots rest = lookup->skip_wide ? 0 : lookup->wanted; rest; rest &= rest - 1) {
        const size_t slot = dot_first_slot(rest);
        const uint32_t code = lookup->codes[slot];
        if (code >= DOT_CHARSET_END || doti_shows_nothing(code))
            continue;
        const listener heard = listen_to(source, code, NULL);
        if (heard.shown == 1 && !heard.missing &&
            dot_font_glyph(source, heard.last, &lookup->glyphs[slot]))
            lookup->wanted ^= (dot_slots)1 << slot;
    }
}

doti_respeller doti_respeller_of(const dot_font *source) {
    return (doti_respeller){{.metrics = source->metrics, .find = find_respelled}, source};
}
