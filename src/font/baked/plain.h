/* Finds a glyph in a plain section, whose bitmaps can be drawn where they lie. A section is known
 * by its header, and a `place` is a code less the section's first. */
#ifndef DOTI_FONT_BAKED_PLAIN_H
#define DOTI_FONT_BAKED_PLAIN_H

#include "font/baked/source.h"

/* Where an index's entries start, after its u16 for each bucket. */
DOTI_INLINE doti_dotf_source doti_dotf_after_buckets(doti_dotf_source index,
                                                     doti_dotf_source section) {
    return doti_dotf_from(index, doti_dotf_u16(section, DOTF_PLACES_AT + 1) * 2U);
}

/* The bits of a place's word in a ranked bucket, with the place's own on top and later ones gone.
 */
DOTI_INLINE uint32_t doti_dotf_bits_to(doti_dotf_source bucket, uint8_t low) {
    return doti_dotf_u32(bucket, DOTF_WORDS_AT + (size_t)(low >> 5) * 4) << (~low & 31);
}

/* How many glyphs come before that word. */
DOTI_INLINE uint32_t doti_dotf_rank_of_word(doti_dotf_source bucket, uint8_t low) {
    return doti_dotf_u32(bucket, 0) + doti_dotf_u8(bucket, DOTF_RANKS_AT + (size_t)(low >> 5));
}

/* Finds a value among the ascending entries from `low` to before `high`, of one byte or two. */
DOTI_INLINE unsigned doti_dotf_search(doti_dotf_source entries, bool two_bytes, unsigned low,
                                      unsigned high, unsigned value) {
    while (low < high) {
        /* A stream takes the rest in one read, once its window holds that. */
        if (high - low <= (unsigned)DOTF_WINDOW_SIZE >> two_bytes)
            doti_dotf_expect(doti_dotf_from(entries, (uint32_t)low << two_bytes), (high - low)
                                                                                      << two_bytes);
        const unsigned
            middle = /* A 16-bit processor holds few trusted entries, but may read many. */
            entries.stream ? low + (high - low) / 2 : (low + high) / 2;
        const doti_dotf_source at = doti_dotf_from(entries, middle);
        const unsigned entry = two_bytes ? doti_dotf_u16(at, middle) : doti_dotf_u8(at, 0);
        if (entry == value)
            return middle;
        if (entry < value)
            low = middle + 1;
        else
            high = middle;
    }
    return DOTF_NO_GLYPH;
}

/* A glyph's number in its section, or DOTF_NO_GLYPH. */
DOTI_INLINE unsigned doti_dotf_plain_number(doti_dotf_source file, doti_dotf_source section,
                                            uint32_t place, unsigned forms) {
    const uint8_t kind = doti_dotf_u8(section, DOTF_KIND_AT);
    if (kind == DOTF_DENSE)
        return (unsigned)place;
    doti_dotf_source entries = doti_dotf_from(file, doti_dotf_offset(section, DOTF_INDEX_AT));
    unsigned low = 0;
    unsigned high = doti_dotf_u16(section, DOTF_COUNT_AT);
    unsigned value = (unsigned)place;
    const bool in_buckets = forms & DOTF_FORM_INDEXES && kind != DOTF_SORTED;
    if (in_buckets) {
        const doti_dotf_source entry = doti_dotf_from(entries, (unsigned)(place >> 8) * 2);
        doti_dotf_expect(entry, 4);
        low = doti_dotf_u16(entry, 0);
        entries = doti_dotf_after_buckets(entries, section);
        value = (uint8_t)place;
        if (forms & DOTF_FORM_RANKED && kind == DOTF_RANKED) {
            if (low == 0)
                return DOTF_NO_GLYPH;
            const doti_dotf_source bucket =
                doti_dotf_from(entries, (low - 1) * (uint32_t)DOTF_BUCKET_SIZE);
            doti_dotf_expect(bucket, DOTF_BUCKET_SIZE);
            const uint32_t bits = doti_dotf_bits_to(bucket, (uint8_t)value);
            return bits >> 31 ? (unsigned)doti_dotf_rank_of_word(bucket, (uint8_t)value) +
                                    doti_dotf_count_bits(bits << 1)
                              : DOTF_NO_GLYPH;
        }
        high = doti_dotf_u16(entry, 2);
        entries = doti_dotf_from(entries, 2);
    }
    /* A copy for each size of entry, where a step costs little more than the test of that. */
    if (DOT_FAST_PATHS && !file.stream && !in_buckets)
        return doti_dotf_search(entries, true, low, high, value);
    return doti_dotf_search(entries, !in_buckets, low, high, value);
}

/* Fills a glyph's depth and measures, and makes the offset of its bitmap its id. */
DOTI_INLINE void doti_dotf_plain_glyph(doti_dotf_source file, doti_dotf_source section,
                                       unsigned number, dot_glyph *glyph, bool may_have_records) {
    const uint32_t glyphs = doti_dotf_offset(section, DOTF_GLYPHS_AT);
    if (!may_have_records || !(doti_dotf_u8(section, DOTF_FLAGS_AT) & DOTF_RECORDS)) {
        doti_dotf_long_shape(section, DOTF_SHAPE_AT, glyph);
        /* What is in memory can be counted in a size_t. */
        glyph->id = file.stream ? glyphs + number * doti_glyph_bytes(glyph)
                                : (uint32_t)((size_t)glyphs + (size_t)number * glyph->height *
                                                                  doti_dotf_stride(glyph));
        return;
    }
    const uint8_t size = doti_dotf_u8(section, DOTF_RECORD_SIZE_AT);
    if (doti_dotf_breaks(file, size >= DOTF_NEAR_RECORD && size <= DOTF_LONG_RECORD))
        return;
    doti_dotf_source record = doti_dotf_from(file, glyphs + (uint32_t)number * size);
    doti_dotf_expect(record, size);
    glyph->id =
        size == DOTF_NEAR_RECORD ? glyphs + doti_dotf_u16(record, 0) : doti_dotf_u32(record, 0);
    if (size == DOTF_LONG_RECORD) {
        doti_dotf_long_shape(record, 4, glyph);
        return;
    }
    record = doti_dotf_from(record, size - 6U);
    glyph->depth = doti_dotf_u8(record, 0);
    glyph->left = (int16_t)(int8_t)doti_dotf_u8(record, 1);
    glyph->top = (int16_t)(int8_t)doti_dotf_u8(record, 2);
    glyph->width = doti_dotf_u8(record, 3);
    glyph->height = doti_dotf_u8(record, 4);
    glyph->advance = doti_dotf_u8(record, 5);
}

#endif
