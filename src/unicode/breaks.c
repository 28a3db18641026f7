#include "unicode/breaks.h"

#include "unicode/generated/break_classes.h"
#include "unicode/kind.h"

/* In the order of tools/unicode_tables.py, which has UAX #14's names for them. */
typedef enum doti_break_class {
    BREAK_LETTER,
    BREAK_DIGIT,
    BREAK_IDEOGRAPH,
    BREAK_OPEN,
    BREAK_CLOSE,
    BREAK_PARENTHESIS, /* a closing one */
    BREAK_QUOTE,       /* that may open or close */
    BREAK_NONSTARTER,
    BREAK_EXCLAMATION,
    BREAK_SLASH,
    BREAK_SEPARATOR, /* may lie within a number */
    BREAK_PREFIX,
    BREAK_SUFFIX,
    BREAK_ELLIPSIS,
    BREAK_HYPHEN,
    BREAK_AFTER,
    BREAK_BEFORE,
    BREAK_DASH,
    BREAK_GLUE,
    BREAK_OBJECT,
    BREAK_FINAL_QUOTE,
    /* What follows one of the rest depends on what came before it. */
    BREAK_INITIAL_QUOTE,
    BREAK_HALF_FLAG,
    BREAK_SPACE,
    BREAK_ZERO_WIDTH_SPACE,
    BREAK_WORD_JOINER,
    BREAK_JOINER,
    BREAK_MARK
} doti_break_class;

/* The flags of a doti_break_state. The first two are also those of a character. */
enum {
    BREAK_IS_WIDE = 1,
    BREAK_IS_INVISIBLE = 2,
    BREAK_IS_STARTED = 4, /* the line has more than spaces and invisible characters */
    BREAK_IS_SPACED = 8,
    BREAK_IS_JOINED = 16
};

typedef struct break_traits {
    uint8_t type, flags;
} break_traits;

/* A set of classes. */
#define BREAKS(name) (UINT32_C(1) << BREAK_##name)
#define BREAKS_WORD (BREAKS(LETTER) | BREAKS(DIGIT))
#define BREAKS_AFFIX (BREAKS(PREFIX) | BREAKS(SUFFIX))
#define BREAKS_CLOSING (BREAKS(CLOSE) | BREAKS(PARENTHESIS))
#define BREAKS_QUOTES (BREAKS(QUOTE) | BREAKS(INITIAL_QUOTE) | BREAKS(FINAL_QUOTE))

static break_traits listed_break_traits(uint32_t code) {
    const doti_kind kind = doti_kind_of(code);
    if (doti_is_mark(kind))
        return (break_traits){BREAK_MARK, 0};
    return (break_traits){(uint8_t)doti_table_value(break_table, code),
                          kind == DOTI_KIND_WIDE        ? BREAK_IS_WIDE
                          : kind == DOTI_KIND_INVISIBLE ? BREAK_IS_INVISIBLE
                                                        : 0};
}

/* ASCII's letters, and most of Greek and Cyrillic. */
static inline bool is_common_letter(uint32_t code) {
    return (code | 0x20) - 'a' < 26 || (DOT_FAST_PATHS && code - 0x386 < 0x480 - 0x386);
}

static inline bool is_common_hanzi(uint32_t code) {
    return code - 0x4E00 < 0xA000 - 0x4E00;
}

static inline break_traits break_traits_of(uint32_t code) {
    if (is_common_letter(code))
        return (break_traits){BREAK_LETTER, 0};
    if (is_common_hanzi(code) || code - DOT_CODE_GBK(0xA600) < 0x10000 - 0xA600)
        return (break_traits){BREAK_IDEOGRAPH, BREAK_IS_WIDE};
    if (DOT_FAST_PATHS && code == ' ')
        return (break_traits){BREAK_SPACE, 0};
    return listed_break_traits(code);
}

/* The state after one more character. */
static doti_break_state pass_character(doti_break_state state, break_traits next) {
    const bool detached = (state.flags & (BREAK_IS_STARTED | BREAK_IS_SPACED)) != BREAK_IS_STARTED;
    if (next.type == BREAK_SPACE) {
        state.flags = (uint8_t)((state.flags & ~BREAK_IS_JOINED) | BREAK_IS_SPACED);
        return state;
    }
    if (next.flags & BREAK_IS_INVISIBLE && !(state.flags & BREAK_IS_STARTED))
        return state;
    doti_break_state after = {next.type,
                              (uint8_t)((next.flags & BREAK_IS_WIDE) | BREAK_IS_STARTED)};
    if (next.type >= BREAK_JOINER) { /* LB9 and LB10 */
        const bool baseless = detached || state.before == BREAK_ZERO_WIDTH_SPACE;
        after.before = baseless ? BREAK_LETTER : state.before;
        after.flags |= (uint8_t)((baseless ? 0 : state.flags & BREAK_IS_WIDE) |
                                 (next.type == BREAK_JOINER ? BREAK_IS_JOINED : 0));
    } else if (next.type == BREAK_INITIAL_QUOTE) { /* after a word it closes, as in German */
        if (detached || state.flags & BREAK_IS_WIDE || state.before == BREAK_OPEN)
            after.before = BREAK_OPEN;
    } else if (next.type == BREAK_HALF_FLAG && state.before == BREAK_HALF_FLAG && !detached) {
        after.before = BREAK_OBJECT; /* LB30a */
    }
    return after;
}

/* The state before codes[slot], given that before codes[0]. */
static inline doti_break_state state_before(doti_break_state state, const uint32_t *codes,
                                            size_t slot) {
    size_t from = slot;
    for (; from > 0; from--) {
        const break_traits last = break_traits_of(codes[from - 1]);
        if (last.type < BREAK_INITIAL_QUOTE && !(last.flags & BREAK_IS_INVISIBLE)) {
            state = (doti_break_state){last.type, last.flags | BREAK_IS_STARTED};
            break;
        }
    }
    for (; from < slot; from++)
        state = pass_character(state, break_traits_of(codes[from]));
    return state;
}

/* The classes that stay with the character before, even across spaces. */
static uint32_t held_across_spaces(uint32_t before) {
    uint32_t held = BREAKS(WORD_JOINER) | BREAKS_CLOSING | BREAKS(EXCLAMATION) | BREAKS(SEPARATOR) |
                    BREAKS(SLASH) | BREAKS(FINAL_QUOTE); /* LB11 and LB13 */
    if (before & BREAKS(QUOTE))
        held |= BREAKS(OPEN); /* LB15 */
    if (before & BREAKS_CLOSING)
        held |= BREAKS(NONSTARTER);        /* LB16 */
    return held | (before & BREAKS(DASH)); /* LB17 */
}

/* The classes that stay with the character right before them. */
static uint32_t held_directly(uint32_t before) {
    if (before & (BREAKS(WORD_JOINER) | BREAKS(GLUE) | BREAKS_QUOTES))
        return UINT32_MAX; /* LB11, LB12 and LB19 */
    uint32_t held = BREAKS_QUOTES;
    if (!(before & (BREAKS(AFTER) | BREAKS(HYPHEN))))
        held |= BREAKS(GLUE); /* LB12a */
    if (before & BREAKS(BEFORE))
        return ~BREAKS(OBJECT); /* LB20 and LB21 */
    held |= BREAKS(AFTER) | BREAKS(HYPHEN) | BREAKS(NONSTARTER) | BREAKS(ELLIPSIS); /* LB21, LB22 */
    if (before & (BREAKS_WORD | BREAKS_AFFIX | BREAKS(SEPARATOR) | BREAKS(PARENTHESIS)))
        held |= BREAKS_WORD; /* LB23 to LB30 */
    if (before & (BREAKS_WORD | BREAKS_CLOSING))
        held |= BREAKS_AFFIX;
    if (before & (BREAKS_WORD | BREAKS_AFFIX))
        held |= BREAKS(OPEN);
    if (before & (BREAKS(HYPHEN) | BREAKS(SLASH)))
        held |= BREAKS(DIGIT);
    if (before & BREAKS(PREFIX))
        held |= BREAKS(IDEOGRAPH);
    if (before & BREAKS(IDEOGRAPH))
        held |= BREAKS(SUFFIX);
    return held | (before & BREAKS(HALF_FLAG)); /* LB30a */
}

static bool breaks_words(doti_break_state state, break_traits next, bool strict) {
    const uint32_t before = UINT32_C(1) << state.before, after = UINT32_C(1) << next.type;
    const bool spaced = state.flags & BREAK_IS_SPACED, after_wide = state.flags & BREAK_IS_WIDE;
    if (before & BREAKS(ZERO_WIDTH_SPACE))
        return true; /* LB8 */
    if (before & BREAKS(OPEN))
        return false; /* LB14 */
    if (strict && (before & BREAKS(SLASH) || after & (BREAKS(DASH) | BREAKS(ELLIPSIS))))
        return false;
    /* Where no line may end in a slash, one may start with it. */
    if (strict && after & BREAKS(SLASH) && (spaced || before & BREAKS(IDEOGRAPH)))
        return true;
    if (after & held_across_spaces(before))
        return false;
    if (spaced)
        return true; /* LB18 */
    /* Chinese and Japanese have no spaces to set off quotes, brackets and ellipses. */
    if (after_wide && after & (BREAKS(INITIAL_QUOTE) | BREAKS(ELLIPSIS)) &&
        !(before & (BREAKS(ELLIPSIS) | BREAKS(LETTER))))
        return true;
    if (before & BREAKS(FINAL_QUOTE) && after & BREAKS(INITIAL_QUOTE))
        return true;
    if (next.flags & BREAK_IS_WIDE && after & (BREAKS(IDEOGRAPH) | BREAKS(OPEN)) &&
        before & (BREAKS_WORD | BREAKS(FINAL_QUOTE)))
        return true;
    return !(after & held_directly(before));
}

static inline bool breaks_before(doti_break_state state, break_traits next, dot_wrap wrap) {
    const bool spaced = state.flags & BREAK_IS_SPACED;
    if (wrap == DOT_WRAP_VERTICAL)
        return state.flags && !(next.flags & BREAK_IS_INVISIBLE);
    if ((state.flags & (BREAK_IS_STARTED | BREAK_IS_JOINED)) != BREAK_IS_STARTED)
        return false; /* LB2 and LB8a */
    if (wrap == DOT_WRAP_ANYWHERE)
        return spaced || !(next.flags & BREAK_IS_INVISIBLE);
    if (!spaced && state.before != BREAK_ZERO_WIDTH_SPACE &&
        (next.type >= BREAK_JOINER || (state.before | next.type) == BREAK_LETTER))
        return false; /* LB9, and the commonest case of LB28 */
    return breaks_words(state, next, wrap == DOT_WRAP_STRICT);
}

/* What no line starts with, whatever came before. */
static inline bool never_starts_line(break_traits next, dot_wrap wrap) {
    if (next.type == BREAK_SPACE)
        return wrap != DOT_WRAP_VERTICAL; /* LB7 */
    return next.type == BREAK_ZERO_WIDTH_SPACE || (next.type == BREAK_MARK && !next.flags);
}

bool doti_breaks_before(doti_break_state *state, uint32_t code, dot_wrap wrap) {
    const break_traits next = break_traits_of(code);
    const bool breaks = !never_starts_line(next, wrap) && breaks_before(*state, next, wrap);
    *state = pass_character(*state, next);
    return breaks;
}

size_t doti_last_break(doti_break_state *state, const uint32_t *codes, size_t count,
                       dot_wrap wrap) {
    const doti_break_state first = *state;
    *state = state_before(first, codes, count);
    for (size_t slot = count; slot-- > 0;) {
        if (DOT_FAST_PATHS && wrap <= DOT_WRAP_STRICT) { /* the commonest places need no rules */
            while (slot > 0 && is_common_letter(codes[slot]) && is_common_letter(codes[slot - 1]))
                slot--;
            if (slot > 0 && is_common_hanzi(codes[slot]) && is_common_hanzi(codes[slot - 1]))
                return slot;
            if (slot > 1 && codes[slot - 1] == ' ' && is_common_letter(codes[slot]) &&
                is_common_letter(codes[slot - 2]))
                return slot;
        }
        const break_traits next = break_traits_of(codes[slot]);
        if (!never_starts_line(next, wrap) &&
            breaks_before(state_before(first, codes, slot), next, wrap))
            return slot;
    }
    return count;
}
