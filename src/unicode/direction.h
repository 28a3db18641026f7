/* What right-to-left text needs to know of a character: its direction, its mirror image, and how it
 * joins its neighbours. Only with DOT_BIDI, but for its inline tests. */
#ifndef DOTI_UNICODE_DIRECTION_H
#define DOTI_UNICODE_DIRECTION_H

#include "base/compiler.h"

/* The classes of Unicode's bidirectional algorithm (UAX #9), by its own names. Paired brackets are
 * set apart from the other neutrals. Lines end elsewhere, so a paragraph separator counts as S. */
typedef enum doti_bidi_class {
    DOTI_BIDI_L, /* letters: left-to-right, right-to-left and Arabic */
    DOTI_BIDI_R,
    DOTI_BIDI_AL,
    DOTI_BIDI_EN, /* digits: European and Arabic */
    DOTI_BIDI_AN,
    DOTI_BIDI_ES, /* parts of numbers: signs, separators, and units such as % */
    DOTI_BIDI_CS,
    DOTI_BIDI_WS, /* neutrals: spaces, and all others */
    DOTI_BIDI_ON,
    DOTI_BIDI_ET,
    DOTI_BIDI_NSM, /* marks */
    DOTI_BIDI_BN,  /* characters that the algorithm ignores */
    DOTI_BIDI_S,   /* the tab */
    DOTI_BIDI_OPEN,
    DOTI_BIDI_CLOSE,
    DOTI_BIDI_LRE, /* embeddings and overrides, and their end */
    DOTI_BIDI_RLE,
    DOTI_BIDI_LRO,
    DOTI_BIDI_RLO,
    DOTI_BIDI_PDF,
    DOTI_BIDI_LRI, /* isolates, and their end */
    DOTI_BIDI_RLI,
    DOTI_BIDI_FSI,
    DOTI_BIDI_PDI
} doti_bidi_class;

static inline bool doti_bidi_is_letter(unsigned type) {
    return type <= DOTI_BIDI_AL;
}

static inline bool doti_bidi_opens_isolate(unsigned type) {
    return type >= DOTI_BIDI_LRI && type <= DOTI_BIDI_FSI;
}

/* Whether a character takes its paragraph's direction at the end of a line (rule L1). */
static inline bool doti_bidi_is_blank(unsigned type) {
    return type == DOTI_BIDI_WS || type == DOTI_BIDI_BN || type == DOTI_BIDI_S ||
           type >= DOTI_BIDI_LRE;
}

/* A character's traits are its class, and these flags. "Before" and "after" are in the text. */
enum {
    DOTI_TRAIT_CLASS = 31,
    DOTI_JOINS_BEFORE = 32,
    DOTI_JOINS_AFTER = 64,
    DOTI_JOINS_THROUGH = 128 /* its neighbours join as if it were not there */
};

/* Of any code, those past Unicode too. */
unsigned doti_traits_of(uint32_t code);

/* The same for `count` codes. */
void doti_find_traits(const uint32_t *codes, size_t count, uint8_t *traits);

static inline unsigned doti_bidi_class_of(uint32_t code) {
    return doti_traits_of(code) & DOTI_TRAIT_CLASS;
}

/* Whether a code lies in the blocks from Hebrew to Arabic's extensions. */
static inline bool doti_is_hebrew_or_arabic(uint32_t code) {
    return code - 0x590 < 0x900 - 0x590;
}

/* Whether a code lies in the blocks of the right-to-left scripts, or is a control that may start
 * such text. Text without any is in order as it stands. */
static inline bool doti_is_right_to_left(uint32_t code) {
    if (code < 0x590 || code - 0x2070 < 0xFB1D - 0x2070)
        return false;
    if (code < 0x2070)
        return doti_is_hebrew_or_arabic(code) || code == 0x200F || code == 0x202B ||
               code == 0x202E || code == 0x2067 || code == 0x2068;
    return code - 0xFB1D < 0xFE00 - 0xFB1D || code - 0xFE70 < 0xFEFF - 0xFE70 ||
           code >> 11 == 0x10800 >> 11 || code >> 11 == 0x1E800 >> 11;
}

/* A quick test for the usual letters of Hebrew and Arabic, and their forms. None is a mark. */
static inline bool doti_is_common_right_to_left(uint32_t code) {
    return code - 0xFE70 < 0xFEFD - 0xFE70 || code - 0x5D0 < 0x5F5 - 0x5D0 ||
           code - 0x620 < 0x64B - 0x620;
}

/* The character that is this one's mirror image, as ')' is of '(', or 0. */
uint32_t doti_mirror_of(uint32_t code);

#define DOTI_FIRST_WITH_FORMS 0x622U
#define DOTI_LAST_WITH_FORMS 0x6D3U

static inline bool doti_may_have_forms(uint32_t code) {
    return code >= DOTI_FIRST_WITH_FORMS && code <= DOTI_LAST_WITH_FORMS;
}

/* The presentation form of an Arabic letter that is joined on these sides: DOTI_JOINS_BEFORE,
 * DOTI_JOINS_AFTER, both or neither. The code itself if it has none. */
uint32_t doti_joined_form(uint32_t code, unsigned sides);

#define DOTI_LAM 0x644U

/* The ligature of a lam, which may be joined to the letter before, with this alef. 0 if the code is
 * not an alef that has one. */
static inline uint32_t doti_lam_alef(uint32_t alef, bool joined) {
    const uint32_t first = alef == 0x627   ? 0xFEFB
                           : alef == 0x623 ? 0xFEF7
                           : alef == 0x625 ? 0xFEF9
                           : alef == 0x622 ? 0xFEF5
                                           : 0;
    return first ? first + joined : 0;
}

#endif
