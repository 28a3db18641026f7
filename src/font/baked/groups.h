/* Finds a glyph in a compressed section: its group by binary search, and then its record by a walk
 * that adds up the gaps between codes and the sizes of the glyphs before it. */
#ifndef DOTI_FONT_BAKED_GROUPS_H
#define DOTI_FONT_BAKED_GROUPS_H

#include "font/baked/source.h"

/* An array of records of bit fields: a section's entries, or a group's records. */
typedef struct doti_dotf_table {
    doti_dotf_source start, widths;
    uint_fast8_t record_bits;
} doti_dotf_table;

DOTI_INLINE uint_fast8_t doti_dotf_width_of(const doti_dotf_table *table, uint_fast8_t field) {
    return doti_dotf_width(table->start, doti_dotf_u8(table->widths, field));
}

/* The bits that the first `count` fields of a record take. */
DOTI_INLINE uint_fast8_t doti_dotf_bits_before(const doti_dotf_table *table, uint_fast8_t count) {
    uint_fast8_t bits = 0;
    DOTI_UNROLL(7)
    for (uint_fast8_t field = 0; field < count; field++)
        bits = (uint_fast8_t)(bits + doti_dotf_width_of(table, field));
    return bits;
}

/* A table of the fields from `first` to before `end`, which it numbers from 0. */
DOTI_INLINE doti_dotf_table doti_dotf_table_of(doti_dotf_source start, doti_dotf_source section,
                                               uint8_t first, uint8_t end) {
    doti_dotf_table table = {start, doti_dotf_from(section, DOTF_WIDTHS_AT + first), 0};
    table.record_bits = doti_dotf_bits_before(&table, (uint8_t)(end - first));
    return table;
}

DOTI_INLINE uint32_t doti_dotf_take_cell(const doti_dotf_table *table, unsigned record,
                                         uint_fast8_t field) {
    return doti_dotf_take_field(
        table->start, (uint32_t)record * table->record_bits + doti_dotf_bits_before(table, field),
        doti_dotf_width_of(table, field));
}

/* doti_dotf_cell for trusted bytes, not inline, for builds that are short of flash. */
uint32_t doti_dotf_trusted_cell(const uint8_t *start, const uint8_t *widths, unsigned record,
                                uint8_t record_bits, uint8_t field);

/* One field of one record. */
DOTI_INLINE uint32_t doti_dotf_cell(const doti_dotf_table *table, unsigned record,
                                    uint_fast8_t field) {
    if (DOT_FAST_PATHS || table->start.stream)
        return doti_dotf_take_cell(table, record, field);
    return doti_dotf_trusted_cell(table->start.bytes, table->widths.bytes, record,
                                  (uint8_t)table->record_bits, (uint8_t)field);
}

/* A field of a group's record. */
DOTI_INLINE uint32_t doti_dotf_record_field(const doti_dotf_table *records, unsigned record,
                                            uint_fast8_t field) {
    return doti_dotf_cell(records, record, (uint_fast8_t)(field - DOTF_GAP));
}

/* Likewise, one that follows the gap and gives the glyph's size. One load serves them all. */
DOTI_INLINE uint32_t doti_dotf_size_field(const doti_dotf_table *records, unsigned record,
                                          uint_fast8_t field) {
    if (!DOT_FAST_PATHS || records->start.stream)
        return doti_dotf_record_field(records, record, field);
    field = (uint_fast8_t)(field - DOTF_GAP);
    return doti_dotf_low_bits(
        doti_dotf_peek(records->start, (uint32_t)record * records->record_bits) >>
            doti_dotf_bits_before(records, field),
        doti_dotf_width_of(records, field));
}

/* The last of the groups that starts at `place` or before. The entry after it is read next. */
DOTI_INLINE unsigned doti_dotf_find_group(const doti_dotf_table *entries, unsigned groups,
                                          uint32_t place) {
    unsigned group = 0;
    for (unsigned count = groups; count > 1; count -= count / 2) {
        const uint32_t end = group + count + (group + count < groups);
        doti_dotf_expect_rest(entries->start, (uint32_t)group * entries->record_bits,
                              end * entries->record_bits);
        if (doti_dotf_cell(entries, group + count / 2, DOTF_PLACE) <= place)
            group += count / 2;
    }
    return group;
}

/* A walk along a group's records. */
typedef struct doti_dotf_walk {
    doti_dotf_table records;
    uint32_t before; /* the earlier glyphs' bytes, or in a packed section their pixels */
    uint_fast8_t count, passed;
} doti_dotf_walk;

/* What a passed glyph adds to `before`. */
DOTI_INLINE uint32_t doti_dotf_passed_size(const doti_dotf_walk *walk, doti_dotf_source section,
                                           bool coded) {
    const doti_dotf_table *records = &walk->records;
    if (coded)
        return doti_dotf_size_field(records, walk->passed, DOTF_LENGTH);
    const uint16_t width = (uint16_t)(doti_dotf_size_field(records, walk->passed, DOTF_WIDTH) +
                                      doti_dotf_u16(section, DOTF_SHAPE_AT + 5));
    const uint16_t height = (uint16_t)(doti_dotf_size_field(records, walk->passed, DOTF_HEIGHT) +
                                       doti_dotf_u16(section, DOTF_SHAPE_AT + 7));
    return (uint32_t)width * height;
}

/* Walks to the code that lies `ahead` of the group's first. False if it has no glyph. */
DOTI_INLINE bool doti_dotf_walk_group(doti_dotf_walk *walk, doti_dotf_source section,
                                      uint32_t ahead, bool gapless, bool coded) {
    if (gapless && ahead >= walk->count)
        return false;
    for (; gapless || walk->passed < walk->count; walk->passed++, ahead--) {
        const uint32_t gap =
            gapless ? 0 : doti_dotf_record_field(&walk->records, walk->passed, DOTF_GAP);
        if (gap >= ahead)
            return gap == ahead;
        ahead -= gap;
        walk->before += doti_dotf_passed_size(walk, section, coded);
    }
    return false;
}

/* Adds the record's values to the section's least shape. */
DOTI_INLINE void doti_dotf_shape_of(const doti_dotf_walk *walk, doti_dotf_source section,
                                    dot_glyph *restrict glyph) {
    glyph->depth = doti_dotf_u8(section, DOTF_SHAPE_AT);
    DOTI_UNROLL(5)
    for (uint_fast8_t i = 0; i < (uint_fast8_t)DOTF_MEASURES; i++) {
        /* A record has the size before the bearings, and a shape has it after them. */
        const uint_fast8_t field = (uint_fast8_t)(DOTF_WIDTH + (i < 4 ? i ^ 2 : i));
        *doti_dotf_measure(glyph, i) =
            (uint16_t)(doti_dotf_record_field(&walk->records, walk->passed, field) +
                       doti_dotf_u16(section, DOTF_SHAPE_AT + 1 + i * 2U));
    }
}

/* Returns a glyph's number in its section, or DOTF_NO_GLYPH. Fills its depth and measures, and
 * makes the number of its first bit in the file its id. */
DOTI_INLINE unsigned doti_dotf_compressed_glyph(doti_dotf_source file, doti_dotf_source section,
                                                uint32_t place, dot_glyph *glyph) {
    const doti_dotf_table entries =
        doti_dotf_table_of(doti_dotf_from(file, doti_dotf_offset(section, DOTF_INDEX_AT)), section,
                           DOTF_PLACE, DOTF_GAP);
    const unsigned groups = doti_dotf_count(section, DOTF_GROUP_COUNT_AT);
    const unsigned group = doti_dotf_find_group(&entries, groups, place);
    const uint32_t ahead = place - doti_dotf_cell(&entries, group, DOTF_PLACE);
    const unsigned number = (unsigned)doti_dotf_cell(&entries, group, DOTF_NUMBER);
    const unsigned count =
        (group + 1 < groups ? (unsigned)doti_dotf_cell(&entries, group + 1, DOTF_NUMBER)
                            : doti_dotf_count(section, DOTF_COUNT_AT)) -
        number;
    if (doti_dotf_breaks(file, count - 1 < DOTF_MAX_GROUP && ahead <= place))
        return DOTF_NO_GLYPH;
    const doti_dotf_source start =
        doti_dotf_from(doti_dotf_from(file, doti_dotf_cell(&entries, group, DOTF_OFFSET)),
                       doti_dotf_offset(section, DOTF_GLYPHS_AT));
    doti_dotf_walk walk = {doti_dotf_table_of(start, section, DOTF_GAP, DOTF_FIELDS), 0,
                           (uint8_t)count, 0};
    const bool coded = doti_dotf_u8(section, DOTF_KIND_AT) != DOTF_PACKED;
    const uint_fast8_t gap_bits = doti_dotf_width_of(&walk.records, 0);
    /* A code past the group's reach costs no read. */
    if (file.stream && ahead >> gap_bits >= count)
        return DOTF_NO_GLYPH;
    unsigned end = (unsigned)walk.count * walk.records.record_bits;
    doti_dotf_expect(start, end / 8 + 4);
    /* Packed ASCII is so quick to unpack that the walk counts, and it has no gaps. */
    const bool found = DOT_FAST_PATHS && !coded && gap_bits == 0
                           ? doti_dotf_walk_group(&walk, section, ahead, true, false)
                           : doti_dotf_walk_group(&walk, section, ahead, false, coded);
    if (!found)
        return DOTF_NO_GLYPH;
    const bool blank = coded && !doti_dotf_size_field(&walk.records, walk.passed, DOTF_LENGTH);
    doti_dotf_shape_of(&walk, section, glyph);
    if (blank)
        glyph->width = glyph->height = 0;
    uint_fast8_t unit = glyph->depth;
    if (coded) {
        end = (end + 7) & ~7U;
        unit = 8;
    }
    glyph->id = doti_dotf_distance(file, start) * 8 + end + walk.before * unit;
    return number + walk.passed;
}

#endif
