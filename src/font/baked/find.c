/* Finds glyphs in a baked font that lies in memory, and is known to be sound.
 *
 * Nearly all text lies in a font's first two sections, such as ASCII and hanzi. Where those are
 * uniform, two tight loops take turns at it. Whatever they leave goes through every section. */
#include "font/baked/find.h"
#include "font/kind.h"

/* x86 has counted bits in one instruction since 2008, but a build may not assume it. */
#if defined(__GNUC__) && defined(__x86_64__)
#define BAKED_POPCNT __attribute__((target("popcnt")))
#define BAKED_HAS_POPCNT() __builtin_cpu_supports("popcnt")
#define BAKED_COUNT_BITS(bits) ((uint32_t)__builtin_popcount(bits))
#else
#define BAKED_POPCNT
#define BAKED_HAS_POPCNT() true
#define BAKED_COUNT_BITS(bits) doti_dotf_count_bits(bits)
#endif

#if DOTI_FLASH_IS_APART
#define BAKED_TIGHT_LOOPS 0
#else
#define BAKED_TIGHT_LOOPS DOTI_BULK_PATHS
#endif

/* The next slot of a look-up; the lowest bit of `rest` says whether it is wanted. */
typedef struct baked_cursor {
    const uint32_t *code;
    dot_glyph *glyph;
    dot_slots rest;
} baked_cursor;

/* What the tight loops need of a uniform section. With no places, there is none. */
typedef struct uniform_section {
    dot_glyph first;
    uint32_t first_code, places, glyph_size;
    const uint8_t *index, *buckets;
} uniform_section;

DOTI_INLINE void step_baked_cursor(baked_cursor *at) {
    at->code++;
    at->glyph++;
    at->rest >>= 1;
}

DOTI_INLINE void put_uniform_glyph(baked_cursor *at, const uint8_t *bytes,
                                   const uniform_section *section, uint32_t number) {
    const uint32_t offset = section->first.id + number * section->glyph_size;
    doti_memcpy(at->glyph, &section->first, sizeof *at->glyph);
    at->glyph->bits = bytes + offset;
    at->glyph->id = offset;
    step_baked_cursor(at);
}

DOTI_INLINE void find_dense_run(baked_cursor *at, const uint8_t *bytes,
                                const uniform_section *section) {
    while (at->rest & 1 && *at->code - section->first_code < section->places)
        put_uniform_glyph(at, bytes, section, *at->code - section->first_code);
}

DOTI_INLINE void find_ranked_run(baked_cursor *at, const uint8_t *bytes,
                                 const uniform_section *section) {
    while (at->rest & 1) {
        const uint32_t place = *at->code - section->first_code;
        if (place >= section->places)
            return;
        const size_t number =
            doti_dotf_u16(doti_dotf_trusted(section->index), (size_t)(place >> 8) * 2);
        if (!number)
            return;
        const doti_dotf_source bucket =
            doti_dotf_trusted(section->buckets + (number - 1) * DOTF_BUCKET_SIZE);
        const uint32_t bits = doti_dotf_bits_to(bucket, (uint8_t)place);
        if (!(bits >> 31))
            return;
        put_uniform_glyph(at, bytes, section,
                          doti_dotf_rank_of_word(bucket, (uint8_t)place) +
                              BAKED_COUNT_BITS(bits << 1));
    }
}

/* Takes section number *next, and passes it, if it is uniform and has this kind of index. */
DOTI_INLINE void take_uniform_section(uniform_section *section, doti_dotf_source source,
                                      size_t *next, uint8_t skipped, uint8_t kind) {
    const size_t count = doti_dotf_u8(source, DOTF_SECTION_COUNT_AT);
    doti_dotf_source header =
        doti_dotf_from(source, (uint32_t)(DOTF_HEADER_SIZE + *next * DOTF_PLAIN_SECTION_SIZE));
    for (; *next < count && doti_dotf_u8(header, DOTF_FLAGS_AT) & skipped; ++*next)
        header.bytes += DOTF_PLAIN_SECTION_SIZE;
    if (*next == count || doti_dotf_u8(header, DOTF_KIND_AT) != kind ||
        doti_dotf_u8(header, DOTF_FLAGS_AT) >= DOTF_RECORDS)
        return;
    doti_dotf_plain_glyph(source, header, 0, &section->first, false);
    section->first_code = doti_dotf_u32(header, DOTF_FIRST_CODE_AT);
    section->places = doti_dotf_u32(header, DOTF_PLACES_AT);
    section->glyph_size = doti_glyph_bytes(&section->first);
    if (kind == DOTF_RANKED) {
        section->index = source.bytes + doti_dotf_offset(header, DOTF_INDEX_AT);
        section->buckets = doti_dotf_after_buckets(doti_dotf_trusted(section->index), header).bytes;
    }
    ++*next;
}

/* Returns the first section that it has not searched. */
BAKED_POPCNT static size_t find_common_glyphs(const dot_font *font, dot_lookup *lookup,
                                              const uint8_t *bytes) {
    size_t next = 0;
    const uint8_t skipped = doti_dotf_skipped(lookup, 0);
    uniform_section dense = {.first.font = font};
    uniform_section ranked = {.first.font = font};
    take_uniform_section(&dense, doti_dotf_trusted(bytes), &next, skipped, DOTF_DENSE);
    take_uniform_section(&ranked, doti_dotf_trusted(bytes), &next, skipped, DOTF_RANKED);
    baked_cursor at = {lookup->codes, lookup->glyphs, lookup->wanted};
    if (next == 0)
        return next;
    lookup->wanted = 0;
    while (at.rest) {
        const uint32_t *before = at.code;
        find_dense_run(&at, bytes, &dense);
        find_ranked_run(&at, bytes, &ranked);
        if (at.code == before) {
            lookup->wanted |= (at.rest & 1) << (at.code - lookup->codes);
            step_baked_cursor(&at);
        }
    }
    return next;
}

/* The tight loops cost too much to start for a short look-up, as all are on a microcontroller. */
DOTI_INLINE void find_in_plain_font(const dot_font *font, dot_lookup *lookup, const uint8_t *bytes,
                                    unsigned forms) {
    const size_t first = BAKED_TIGHT_LOOPS && lookup->wanted > 3 && BAKED_HAS_POPCNT()
                             ? find_common_glyphs(font, lookup, bytes)
                             : 0;
    doti_dotf_find(doti_dotf_trusted(bytes), font, lookup, first, forms);
}

void dot_baked_find_sorted(const dot_font *font, dot_lookup *lookup, const uint8_t *bytes) {
    find_in_plain_font(font, lookup, bytes, 0);
}

void dot_baked_find_uniform(const dot_font *font, dot_lookup *lookup, const uint8_t *bytes) {
    find_in_plain_font(font, lookup, bytes, DOTF_FORM_LISTED);
}

void dot_baked_find_ranked(const dot_font *font, dot_lookup *lookup, const uint8_t *bytes) {
    find_in_plain_font(font, lookup, bytes, DOTF_FORM_INDEXES);
}

void dot_baked_find_varied(const dot_font *font, dot_lookup *lookup, const uint8_t *bytes) {
    find_in_plain_font(font, lookup, bytes, DOTF_FORM_INDEXES | DOTF_FORM_VARIED);
}

/* Serves a look-up whose every slot, from the first, is wanted and lies in a dense first section,
 * as English does. There a glyph's place is its id. False for any other. */
DOTI_NOINLINE bool find_kerned_ascii(const dot_font *font, dot_lookup *lookup,
                                     const uint8_t *bytes) {
    const doti_dotf_source source = doti_dotf_trusted(bytes);
    uint8_t section[DOTF_PLAIN_SECTION_SIZE]; /* a copy, which no store to a glyph can change */
    doti_memcpy(section, bytes + DOTF_HEADER_SIZE, sizeof section);
    if (section[DOTF_KIND_AT] != DOTF_DENSE || section[DOTF_FLAGS_AT] & ~DOTF_RECORDS ||
        !lookup->kerning || lookup->wanted & (lookup->wanted + 1))
        return false;
    const doti_dotf_pairs pairs = doti_dotf_pairs_of(source);
    const uint32_t *codes = lookup->codes;
    dot_glyph *glyphs = lookup->glyphs;
    int32_t *kerning = lookup->kerning;
    unsigned previous = 0;
    for (size_t slot = 0, rest = lookup->wanted; rest; rest >>= 1, slot++) {
        const uint32_t place = codes[slot] - doti_dotf_word(section, DOTF_FIRST_CODE_AT);
        if (place >= doti_dotf_word(section, DOTF_PLACES_AT))
            return false;
        dot_glyph *glyph = &glyphs[slot];
        doti_dotf_plain_glyph(source, doti_dotf_in_memory(section), (unsigned)place, glyph, true);
        glyph->bits = bytes + glyph->id;
        glyph->font = font;
        if (slot > 0)
            kerning[slot] = doti_dotf_kerning(source, &pairs, previous, (unsigned)place);
        previous = (unsigned)place;
    }
    lookup->wanted = 0;
    return true;
}

void dot_baked_find_kerned(const dot_font *font, dot_lookup *lookup, const uint8_t *bytes) {
    if (BAKED_TIGHT_LOOPS && bytes[DOTF_SECTION_COUNT_AT] > 0 &&
        find_kerned_ascii(font, lookup, bytes))
        return;
    doti_dotf_find(doti_dotf_trusted(bytes), font, lookup, 0,
                   DOTF_FORM_INDEXES | DOTF_FORM_VARIED | DOTF_FORM_KERNED);
}

dot_status dot_baked_render_plain(dot_glyph *glyph, const dot_render *request,
                                  const uint8_t *bytes) {
    const size_t stride = dot_glyph_stride(glyph);
    const uint16_t rows = glyph->height = doti_rows_in_room(request, glyph->height, stride);
    if (rows == 0)
        return DOT_NO_ROOM;
    glyph->bits = request->room;
    doti_flash_copy(request->room, bytes + glyph->id + request->first_row * stride, rows * stride);
    return DOT_OK;
}
