/* The shaper's position in a text, and how it asks the font for glyphs. */
#ifndef DOTI_LAYOUT_SHAPER_STATE_H
#define DOTI_LAYOUT_SHAPER_STATE_H

#include "base/fault.h"
#include "base/run.h"
#include "unicode/kind.h"

#define DOTI_SOFT_HYPHEN 0xADU
/* Holds the slot of a character that is shown as part of the one before. It is a variation
 * selector: invisible, and nothing to a line breaker. */
#define DOTI_CODE_ABSORBED UINT32_C(0xFE00)

/* A plain value: copy it to come back to a place. */
typedef struct doti_shaper {
    const dot_font *font;
    const dot_encoding *encoding;
    const uint8_t *next, *end;
    doti_position pen;    /* from the start of the line */
    uint32_t previous;    /* the code to kern against, or 0 */
    int16_t base_advance; /* of the glyph that a mark would lie over; 0 for none */
#if DOT_FULL_UNICODE
    int16_t base_top; /* of that, or of the last accent over it */
#endif
    uint8_t part;    /* how many slots of the cluster at `next` earlier runs have taken */
    bool line_ended; /* the last run ended at a line end, which has been consumed */
#if DOT_BIDI
    bool right_to_left; /* it has met such a character */
    uint8_t ligated;    /* the low byte of the next alef, if a lam's glyph shows it; else 0 */
#endif
    dot_status status;
    size_t missing;
} doti_shaper;

DOTI_INLINE bool doti_shaper_has_more(const doti_shaper *shaper) {
    return !shaper->line_ended && shaper->next != shaper->end;
}

/* Makes a slot the one that is kerned against, and that marks lie over. */
DOTI_INLINE void doti_note_base(doti_shaper *shaper, const doti_run *run, size_t slot) {
    const dot_glyph *glyph = &run->glyphs[slot];
    shaper->previous = run->codes[slot];
    shaper->base_advance = glyph->advance;
#if DOT_FULL_UNICODE
    shaper->base_top = (int16_t)(glyph->width && glyph->height ? glyph->top : 0);
#endif
}

/* Steps over one character, and returns its code. */
static inline uint32_t doti_step(const dot_encoding *encoding, const uint8_t **next,
                                 const uint8_t *end) {
    uint32_t code = DOT_CODE_INVALID;
    encoding->decode(next, end, &code, 1);
    return code;
}

/* Whether a character goes with the one before it: a mark, or an invisible one. */
static inline bool doti_joins(uint32_t code) {
    return !doti_is_plain(code) && doti_kind_of(code) >= DOTI_KIND_INVISIBLE;
}

/* Does a look-up in the shaper's font, for half-width glyphs first if its encoding prefers them. */
DOTI_INLINE void doti_look_up(doti_shaper *shaper, dot_lookup *lookup) {
    lookup->skip_wide = shaper->encoding->half_width;
    for (;; lookup->skip_wide = false) {
        shaper->font->find(shaper->font, lookup);
        if (!lookup->skip_wide || !lookup->wanted)
            break;
    }
    if (lookup->status != DOT_OK) /* it outranks bad text, as drawing again may mend it */
        shaper->status = lookup->status;
}

#endif
