/* A whole look-up in a .dotf file. Constant `forms` say what the file may hold, and the code for
 * all else compiles away. */
#ifndef DOTI_FONT_BAKED_FIND_H
#define DOTI_FONT_BAKED_FIND_H

#include "font/baked/groups.h"
#include "font/baked/pairs.h"
#include "font/baked/plain.h"

/* Whether a glyph keeps the promises of the font's metrics, and its pixels lie in the file. */
bool doti_dotf_glyph_fits(const dot_baked_font *font, const dot_glyph *glyph, bool compressed);

/* An open font's header is always at hand. */
static inline bool doti_dotf_is_compressed(const dot_baked_font *font) {
    return font->front[DOTF_FONT_FLAGS_AT] & DOTF_COMPRESSED;
}

DOTI_INLINE unsigned doti_dotf_section_size(bool compressed) {
    return compressed ? DOTF_COMPRESSED_SECTION_SIZE : DOTF_PLAIN_SECTION_SIZE;
}

DOTI_INLINE size_t doti_dotf_sections_end(doti_dotf_source source, bool compressed) {
    return DOTF_HEADER_SIZE +
           doti_dotf_u8(source, DOTF_SECTION_COUNT_AT) * doti_dotf_section_size(compressed);
}

/* The sections that a look-up passes over have one of these flags. */
DOTI_INLINE uint8_t doti_dotf_skipped(const dot_lookup *lookup, unsigned forms) {
    const bool skip_unpaired = forms & DOTF_FORM_KERNED && lookup->skip_unpaired;
    return (uint8_t)(lookup->skip_wide * DOTF_WIDE | skip_unpaired * DOTF_UNPAIRED);
}

/* Fills all of a glyph but its font and bits, from the sections from number `first` on,
 * and gives its section's flags. Returns the id that pairs know it by, or DOTF_NO_GLYPH. */
DOTI_INLINE unsigned doti_dotf_find_glyph(doti_dotf_source source, size_t first,
                                          const uint32_t *code, uint8_t skipped, dot_glyph *glyph,
                                          uint8_t *flags, unsigned forms) {
    const bool compressed = forms & DOTF_FORM_COMPRESSED;
    const size_t size = doti_dotf_section_size(compressed);
    doti_dotf_source next = doti_dotf_from(source, (uint32_t)(DOTF_HEADER_SIZE + first * size));
    unsigned earlier = 0;
    for (uint_fast8_t left = (uint_fast8_t)(doti_dotf_u8(source, DOTF_SECTION_COUNT_AT) - first);
         left > 0; left--, next = doti_dotf_from(next, (uint32_t)size)) {
        const doti_dotf_source section = doti_dotf_section(next, size);
        const uint32_t place = *code - doti_dotf_u32(section, DOTF_FIRST_CODE_AT);
        unsigned number = DOTF_NO_GLYPH;
        if (place < doti_dotf_u32(section, DOTF_PLACES_AT) &&
            !(doti_dotf_u8(section, DOTF_FLAGS_AT) & skipped))
            number = compressed ? doti_dotf_compressed_glyph(source, section, place, glyph)
                                : doti_dotf_plain_number(source, section, place, forms);
        if (number != DOTF_NO_GLYPH) {
            if (source.stream &&
                doti_dotf_breaks(source, number < doti_dotf_count(section, DOTF_COUNT_AT)))
                break;
            if (!compressed)
                doti_dotf_plain_glyph(source, section, number, glyph, forms & DOTF_FORM_VARIED);
            *flags = forms & DOTF_FORM_VARIED ? doti_dotf_u8(section, DOTF_FLAGS_AT) : 0;
            return forms & DOTF_FORM_KERNED ? earlier + number : 0;
        }
        if (forms & DOTF_FORM_KERNED)
            earlier += doti_dotf_count(section, DOTF_COUNT_AT);
    }
    return DOTF_NO_GLYPH;
}

/* Marks a slot as found, in a section with these flags. */
DOTI_INLINE void doti_dotf_mark_found(dot_lookup *lookup, dot_slots slot, uint8_t flags) {
    lookup->wanted ^= slot;
    if (flags >= DOTF_OWN_COLORS) {
        lookup->own_colors |= flags & DOTF_OWN_COLORS ? slot : 0;
        lookup->tall |= flags & DOTF_TALL ? slot : 0;
    }
}

/* Searches trusted bytes, in the sections from `first` on: for a kerned font, all of them. */
DOTI_INLINE void doti_dotf_find(doti_dotf_source source, const dot_font *font, dot_lookup *lookup,
                                size_t first, unsigned forms) {
    const bool compressed = forms & DOTF_FORM_COMPRESSED;
    const bool in_place = !compressed && !DOTI_FLASH_IS_APART;
    const bool kerned = forms & DOTF_FORM_KERNED && font->metrics.kerned && lookup->kerning;
    const doti_dotf_pairs pairs = kerned ? doti_dotf_pairs_of(source) : (doti_dotf_pairs){0};
    const uint32_t *code = lookup->codes;
    dot_glyph *glyph = lookup->glyphs;
    unsigned id = DOTF_NO_GLYPH;
    for (dot_slots slot = 1; slot - 1 < lookup->wanted; slot <<= 1, code++, glyph++) {
        const unsigned previous = id;
        id = DOTF_NO_GLYPH;
        if (!(lookup->wanted & slot))
            continue;
        uint8_t flags = 0;
        if (!DOT_FAST_PATHS) /* or addresses in the header would be kept on the stack */
            DOTI_KEEP_IN_REGISTER(source.bytes);
        id = doti_dotf_find_glyph(source, first, code, doti_dotf_skipped(lookup, forms), glyph,
                                  &flags, forms);
        if (id == DOTF_NO_GLYPH)
            continue;
        glyph->bits = in_place ? source.bytes + glyph->id : NULL;
        glyph->font = font;
        doti_dotf_mark_found(lookup, slot, flags);
        if (kerned && previous != DOTF_NO_GLYPH)
            lookup->kerning[code - lookup->codes] = doti_dotf_kerning(source, &pairs, previous, id);
    }
    if (forms & DOTF_FORM_VARIED && doti_dotf_u8(source, DOTF_FONT_FLAGS_AT) & DOTF_HAS_TALL)
        lookup->tall |= lookup->wanted;
}

#endif
