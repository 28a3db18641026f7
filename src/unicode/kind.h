/* What a character means to whoever sets it. Line breaking has classes of its own, so that a
 * program that never wraps does not link them. */
#ifndef DOTI_UNICODE_KIND_H
#define DOTI_UNICODE_KIND_H

#include "base/divide.h"
#include "base/flash.h"

typedef uint_fast8_t doti_kind;
enum {
    DOTI_KIND_ORDINARY,
    DOTI_KIND_WIDE,        /* ordinary, and two cells wide: hanzi, kana, Hangul and emoji */
    DOTI_KIND_SPACE,       /* a blank if no font has it; the tab is one */
    DOTI_KIND_INVISIBLE,   /* no ink and no advance, whatever the font holds */
    DOTI_KIND_MARK,        /* lies over the character before, and does not advance */
    DOTI_KIND_SPACING_MARK /* belongs to the character before, but advances as its glyph says */
};

/* Of any code, those past Unicode too. */
doti_kind doti_kind_of(uint32_t code);

/* A quick test that spares most text doti_kind_of: true only for codes that are neither invisible
 * nor marks, and for most of Latin and Chinese. */
DOTI_INLINE bool doti_is_plain(uint32_t code) {
    if (!DOT_FAST_PATHS)
        return code < 0xAD || code - 0x3165 < 0xA66F - 0x3165 || code >= 0x110000;
    if (code < 0x300)
        return code != 0xAD;
    if (code - 0x3030 < 0x3099 - 0x3030 || code - 0x309B < 0x3164 - 0x309B ||
        code - 0x370 < 0x483 - 0x370)
        return true; /* kana, Greek and Cyrillic */
    return code - 0x3165 < 0xA66F - 0x3165 || code - 0x3000 < 0x2A || code - 0xFF00 < 0x9E ||
           code >= 0x110000;
}

/* Whether a character is of a script that the small tables would set wrongly, as they do not know
 * its marks: those from Syriac to Sinhala, Tibetan, Hangul jamo, and Khmer to Lepcha. */
static inline bool doti_needs_full_tables(uint32_t code) {
    const uint32_t blocks = UINT32_C(0x1F82BF80); /* a bit for each 256 codes */
    return code < 0x2000 && blocks >> (code >> 8) & 1;
}

/* Whether a character is never parted from the one before. */
static inline bool doti_is_mark(doti_kind kind) {
    return kind >= DOTI_KIND_MARK;
}

/* The character that serves for one that a font lacks, or 0. For a space that is its model, whose
 * advance it takes: ' ' for a no-break space, '0' for a figure space and '.' for a punctuation
 * space. For any other it is its twin. */
unsigned doti_counterpart(uint32_t code);

/* The other spelling of a character that legacy encodings map in two ways, such as U+301C and
 * U+FF5E for the wave dash. 0 if it has none. */
static inline uint32_t doti_twin(uint32_t code) {
    return doti_kind_of(code) == DOTI_KIND_SPACE ? 0 : doti_counterpart(code);
}

/* The width of a space that has no model, or whose model is missing too. All but U+0020 have at
 * least 1 pixel. `em` is the line height. */
DOTI_INLINE int16_t doti_space_width(uint32_t code, int16_t em) {
    /* How many fit in an em, from the en quad to the hair space. */
    static const uint8_t shares[] DOT_FLASH = {2, 1, 2, 1, 3, 4, 6, 2, 4, 5, 10};
    const unsigned space = (unsigned)code; /* all have 16 bits */
    uint_fast8_t share = 2;
    if (space == 0x3000)
        share = 1;
    if (space % 16 == 15) /* U+202F and U+205F */
        share = 5;
    if (space - 0x2000 < sizeof shares)
        share = doti_flash_8(&shares[space - 0x2000]);
    const size_t width = doti_quotient_up_to(SIZE_MAX, (size_t)em, share);
    return (int16_t)(width ? width : space != ' ');
}

/* Whether a character has no ink in any font. */
static inline bool doti_shows_nothing(uint32_t code) {
    const doti_kind kind = doti_kind_of(code);
    return kind == DOTI_KIND_INVISIBLE || kind == DOTI_KIND_SPACE;
}

#endif
