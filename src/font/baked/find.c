/* Finds glyphs in a baked font that lies in memory, and is known to be sound. */
#include "font/baked/access.h"

DOTI_INLINE void find_baked(const dot_font *font, dot_lookup *lookup,
                            const dot_baked_tables *tables, bool may_have_records) {
    const doti_dotf_source source = {tables->bytes, NULL};
    const unsigned skipped = doti_dotf_skipped(lookup);
    const dot_baked_section *section = tables->sections;
    const dot_baked_section *end = section + tables->section_count;
    for (; section < end && lookup->wanted; section++) {
        if (section->flags & skipped)
            continue;
        for (dot_slots rest = lookup->wanted; rest; rest &= rest - 1) {
            const size_t slot = dot_first_slot(rest);
            const uint32_t number = doti_dotf_locate(source, section, lookup->codes[slot]);
            if (number == DOTF_NO_GLYPH)
                continue;
            dot_glyph *glyph = &lookup->glyphs[slot];
            glyph->bits =
                source.bytes + doti_dotf_glyph(source, section, number, glyph, may_have_records);
            glyph->font = font;
            lookup->wanted ^= (dot_slots)1 << slot;
        }
    }
}

void dot_baked_find_uniform(const dot_font *font, dot_lookup *lookup,
                            const dot_baked_tables *tables) {
    find_baked(font, lookup, tables, false);
}

void dot_baked_find_any(const dot_font *font, dot_lookup *lookup, const dot_baked_tables *tables) {
    find_baked(font, lookup, tables, true);
}

void dot_baked_find_kerned(const dot_font *font, dot_lookup *lookup,
                           const dot_baked_tables *tables) {
    const dot_slots wanted = lookup->wanted;
    dot_baked_find_any(font, lookup, tables);
    doti_dotf_kern((doti_dotf_source){tables->bytes, NULL}, tables, lookup,
                   wanted ^ lookup->wanted);
}
