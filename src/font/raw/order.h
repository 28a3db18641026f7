/* What the orders of raw fonts are made from. Each has its own file, to be linked alone. */
#ifndef DOTI_FONT_RAW_ORDER_H
#define DOTI_FONT_RAW_ORDER_H

#include "base/compiler.h"

#include <dotblit/raw.h>

/* Past the end of every order. */
#define DOTI_NO_PLACE UINT32_MAX

/* Where in its order a character lies. */
typedef uint32_t doti_raw_locate(const dot_raw_font *raw, uint32_t code);

/* What all of a font's glyphs have in common. */
static inline dot_glyph doti_raw_blank(const dot_raw_font *raw) {
    return (dot_glyph){.font = &raw->font,
                       .top = raw->font.metrics.top,
                       .width = raw->layout.width,
                       .height = raw->layout.height,
                       .advance = (int16_t)raw->layout.width,
                       .depth = 1};
}

/* A whole `find`, around a constant way to locate. */
DOTI_INLINE void doti_raw_find(const dot_font *font, dot_lookup *lookup, doti_raw_locate *locate) {
    /* All in locals: a store to a glyph might otherwise be taken to change them. */
    const dot_raw_font *raw = (const dot_raw_font *)font;
    const dot_glyph blank = doti_raw_blank(raw);
    const uint8_t *const bits = font->render ? NULL : raw->glyphs;
    const uint32_t first = raw->first_place;
    const uint32_t count = raw->count;
    const size_t glyph_size = (size_t)raw->glyph_size;
    const uint32_t *const codes = lookup->codes;
    dot_glyph *const glyphs = lookup->glyphs;
    dot_slots lacking = 0;
    for (dot_slots rest = lookup->wanted; rest; rest &= rest - 1) {
        const size_t i = dot_first_slot(rest);
        const uint32_t slot = locate(raw, codes[i]) - first;
        if (DOTI_LIKELY(slot < count)) {
            doti_memcpy(&glyphs[i], &blank, sizeof blank);
            glyphs[i].id = slot;
            if (DOTI_LIKELY(bits))
                glyphs[i].bits = bits + (size_t)slot * glyph_size;
        } else {
            lacking |= (dot_slots)1 << i;
        }
    }
    lookup->wanted = lacking;
}

/* The same for a font of full-width cells. */
DOTI_INLINE void doti_raw_find_wide(const dot_font *font, dot_lookup *lookup,
                                    doti_raw_locate *locate) {
    if (!lookup->skip_wide)
        doti_raw_find(font, lookup, locate);
}

/* Maps the basic plane to places in three loads. A page of 256 codes is cut into rows of a few.
 * All rows share one array of entries, each from an offset of its own, filling one another's gaps.
 * An entry holds a place below its column, by which a code tells its own entry from a stranger's.
 */
typedef struct doti_place_map {
    const uint8_t *pages;
    const uint16_t *rows, *entries;
    unsigned row_bits;
} doti_place_map;

/* For a code that the map lacks, the answer is past every place that it holds. */
DOTI_INLINE uint32_t doti_map_place(doti_place_map map, uint32_t code) {
    if (code > 0xFFFF)
        return DOTI_NO_PLACE;
    const size_t row = ((size_t)map.pages[code >> 8] << 8 | (size_t)(code & 0xFF)) >> map.row_bits;
    const unsigned column = (unsigned)code & ((1U << map.row_bits) - 1);
    return map.entries[(size_t)map.rows[row] + column] ^ column << (16 - map.row_bits);
}

/* Slot 9 holds a picture, but a tab is layout's to handle. */
static inline uint32_t doti_place_unless_tab(uint32_t code) {
    return code == '\t' ? DOTI_NO_PLACE : code;
}

/* The `place` of orders that count their own codes from 0. */
uint32_t doti_raw_same_place(uint32_t own_code);

#endif
