/* What the orders of raw fonts are made from. Each has its own file, to be linked alone. */
#ifndef DOTI_FONT_RAW_ORDER_H
#define DOTI_FONT_RAW_ORDER_H

#include "base/flash.h"

#include <dotblit/custom_font.h>
#include <dotblit/raw.h>

/* Past the end of every order. */
#define DOTI_NO_PLACE UINT32_MAX

/* Where in its order a character lies. */
typedef uint32_t doti_raw_locate(const dot_raw_font *raw, uint32_t code);

/* What finding needs of a font, in locals: a store to a glyph might be taken to change the font. */
typedef struct doti_raw_finder {
    const dot_raw_font *raw;
    const uint8_t *bits; /* NULL if glyphs are rendered */
    size_t glyph_size;
    uint32_t first_place, count;
    dot_glyph blank; /* what all the glyphs have in common */
} doti_raw_finder;

DOTI_INLINE doti_raw_finder doti_raw_finder_of(const dot_raw_font *raw) {
    return (doti_raw_finder){
        .raw = raw,
        .bits = raw->font.render ? NULL : raw->glyphs,
        .glyph_size = (size_t)raw->glyph_size,
        .first_place = raw->first_place,
        .count = raw->count,
        .blank = {.font = &raw->font,
                  .top = raw->font.metrics.top,
                  .width = raw->layout.width,
                  .height = raw->layout.height,
                  .advance = (int16_t)raw->layout.width,
                  .depth = 1},
    };
}

DOTI_INLINE bool doti_raw_fill(const doti_raw_finder *finder, uint32_t place, dot_glyph *glyph) {
    const uint32_t slot = place - finder->first_place;
    if (!DOTI_LIKELY(slot < finder->count))
        return false;
    doti_memcpy(glyph, &finder->blank, sizeof *glyph);
    glyph->id = slot;
    if (finder->bits)
        glyph->bits = finder->bits + (size_t)slot * finder->glyph_size;
    return true;
}

/* The body of an order's `find`. `locate` is a constant, and so is inlined. */
DOTI_INLINE void doti_raw_find(const dot_font *font, dot_lookup *lookup, doti_raw_locate *locate) {
    const doti_raw_finder finder = doti_raw_finder_of((const dot_raw_font *)font);
    const uint32_t *const codes = lookup->codes;
    dot_glyph *const glyphs = lookup->glyphs;
    dot_slots rest = lookup->wanted;
    if (DOTI_BULK_PATHS && finder.bits) {
        /* Usually all are wanted and found, which a plainer loop does faster. */
        const uint32_t *code = codes;
        for (dot_glyph *glyph = glyphs;
             rest & 1 && doti_raw_fill(&finder, locate(finder.raw, *code), glyph); glyph++, code++)
            rest >>= 1;
        rest = rest ? rest << (code - codes) : 0;
    }
    dot_slots lacking = 0;
    for (; rest; rest &= rest - 1) {
        const size_t i = dot_first_slot(rest);
        if (!doti_raw_fill(&finder, locate(finder.raw, codes[i]), &glyphs[i]))
            lacking |= (dot_slots)1 << i;
    }
    lookup->wanted = lacking;
}

/* The same for a font of full-width cells. */
DOTI_INLINE void doti_raw_find_wide(const dot_font *font, dot_lookup *lookup,
                                    doti_raw_locate *locate) {
    if (!lookup->skip_wide)
        doti_raw_find(font, lookup, locate);
}

/* Maps the basic plane to places in three loads. A bucket of 256 codes is cut into rows of a few.
 * All rows share one array of entries, each from an offset of its own, filling one another's gaps.
 * An entry holds a place below its column, by which a code tells its own entry from a stranger's.
 * For a code that the map lacks, the answer is past every place that it holds.
 *
 * A DOTI_*_MAP macro gives the first four arguments. They are no struct, as a debugging build pools
 * such constants in one section, and would then link every map. */
DOTI_INLINE uint32_t doti_map_place(const uint8_t *buckets, const uint16_t *rows,
                                    const uint16_t *entries, unsigned row_bits, uint32_t code) {
    if (code > 0xFFFF)
        return DOTI_NO_PLACE;
    const size_t row = ((size_t)doti_flash_8(&buckets[code >> 8]) << (8 - row_bits)) +
                       ((size_t)(code & 0xFF) >> row_bits);
    const size_t column = (size_t)code & ((1U << row_bits) - 1);
    const uint16_t entry = doti_flash_16(&entries[doti_flash_16(&rows[row]) + column]);
    return (uint16_t)(entry ^ code << (16 - row_bits));
}

/* GB2312, JIS X 0208 and KS X 1001 have 94 rows of 94 cells. Their EUC bytes count from A1. */
#define DOTI_EUC_ROWS(count) (UINT32_C(94) * (count))

static inline uint32_t doti_euc_pair_place(uint32_t pair) {
    const uint32_t row = (pair >> 8) - 0xA1;
    const uint32_t cell = (pair & 0xFF) - 0xA1;
    return row < 94 && cell < 94 ? DOTI_EUC_ROWS(row) + cell : DOTI_NO_PLACE;
}

/* The same, for EUC bytes or for the standard's own, which count from 21. */
static inline uint32_t doti_row_and_cell_place(uint32_t pair) {
    return doti_euc_pair_place(pair & 0x8080 ? pair : pair | 0x8080);
}

/* Slot 9 holds a picture, but a tab is layout's to handle. */
static inline uint32_t doti_place_unless_tab(uint32_t code) {
    return code == '\t' ? DOTI_NO_PLACE : code;
}

/* The `place` of orders that count their own codes from 0. */
uint32_t doti_raw_same_place(uint32_t own_code);

#endif
