/* Writes a plain section in the least of its forms. */
#include "io/save/dotf/sections.h"

#include "io/endian.h"

/* A ranked index is the fastest, so it may cost this share of the glyphs more than another. */
#define RANK_ALLOWANCE 128

typedef struct plain_form {
    dot_glyph common;   /* with no depth if there are records */
    size_t record_size; /* or 0 */
    size_t glyph_bytes, index_bytes;
    uint8_t index;
} plain_form;

static uint32_t code_at(const doti_section *section, size_t number) {
    return section->members[number].of->code;
}

void doti_put_shape(uint8_t *at, const dot_glyph *glyph, size_t measure_size) {
    const int32_t measures[] = {glyph->left, glyph->top, glyph->width, glyph->height,
                                glyph->advance};
    *at++ = glyph->depth;
    for (size_t i = 0; i < DOTI_COUNT(measures); i++, at += measure_size)
        doti_put_little_endian(at, (uint16_t)measures[i], measure_size);
}

static bool has_short_shape(const dot_glyph *glyph) {
    return (uint32_t)((glyph->left + 128) | (glyph->top + 128) | glyph->width | glyph->height |
                      glyph->advance) <= UINT8_MAX;
}

static void choose_glyphs(plain_form *form, const doti_section *section) {
    size_t bitmaps = 0;
    bool is_short = true;
    for (size_t i = 0; i < section->count; i++) {
        bitmaps += doti_glyph_bytes(&section->members[i].tight);
        is_short &= has_short_shape(&section->members[i].tight);
    }
    const bool is_near = bitmaps + section->count * DOTF_NEAR_RECORD <= UINT16_MAX;
    form->record_size = !is_short ? DOTF_LONG_RECORD
                        : is_near ? DOTF_NEAR_RECORD
                                  : DOTF_SHORT_RECORD;
    form->glyph_bytes = bitmaps + section->count * form->record_size;
    dot_glyph common;
    if (doti_common_shape(section->stock, section->members, section->count, &common) &&
        (uint64_t)doti_glyph_bytes(&common) * section->count <= form->glyph_bytes)
        *form = (plain_form){common, 0, section->count * doti_glyph_bytes(&common), 0, 0};
}

static void choose_index(plain_form *form, const doti_section *section) {
    const size_t count = section->count;
    const uint32_t first = code_at(section, 0), last = code_at(section, count - 1);
    if (last - first < count)
        return;
    size_t buckets = 0;
    for (size_t i = 0; i < count; i++)
        buckets += i == 0 || code_at(section, i) / 256 != code_at(section, i - 1) / 256;
    const size_t table = ((size_t)last / 256 - first / 256 + 1) * 2;
    const size_t ranked = table + buckets * DOTF_BUCKET_SIZE;
    const size_t listed = count <= UINT16_MAX ? table + 2 + count : SIZE_MAX / 2;
    const size_t sorted = last - first <= UINT16_MAX ? count * 2 : SIZE_MAX / 2;
    form->index = sorted < listed ? DOTF_SORTED : DOTF_LISTED;
    form->index_bytes = sorted < listed ? sorted : listed;
    if (section->aim == DOTI_FASTEST ||
        ranked <= form->index_bytes + form->glyph_bytes / RANK_ALLOWANCE) {
        form->index = DOTF_RANKED;
        form->index_bytes = ranked;
    }
}

static plain_form choose_form(const doti_section *section) {
    plain_form form = {.index = DOTF_DENSE};
    choose_glyphs(&form, section);
    choose_index(&form, section);
    return form;
}

size_t doti_plain_section_size(const doti_section *section) {
    const plain_form form = choose_form(section);
    return DOTF_PLAIN_SECTION_SIZE + form.index_bytes + form.glyph_bytes;
}

/* The first glyph from `from` on that lies in a later bucket than `bucket`. */
static size_t bucket_end(const doti_section *section, size_t from, uint32_t bucket) {
    while (from < section->count && code_at(section, from) / 256 <= bucket)
        from++;
    return from;
}

static void add_ranked_bucket(doti_bytes *out, const doti_section *section, size_t from,
                              size_t to) {
    uint32_t words[8] = {0};
    for (size_t i = from; i < to; i++)
        words[code_at(section, i) / 32 % 8] |= UINT32_C(1) << code_at(section, i) % 32;
    doti_bytes_add_number(out, from, 4);
    for (uint32_t word = 0, rank = 0; word < 8; rank += doti_dotf_count_bits(words[word++]))
        doti_bytes_add_number(out, rank, 1);
    for (size_t word = 0; word < 8; word++)
        doti_bytes_add_number(out, words[word], 4);
}

static void add_bucket_index(doti_bytes *out, const doti_section *section, bool listed) {
    if (listed)
        doti_bytes_add_number(out, 0, 2);
    size_t buckets = 0;
    for (size_t from = 0, bucket = code_at(section, 0) / 256; from < section->count; bucket++) {
        const size_t to = bucket_end(section, from, (uint32_t)bucket);
        doti_bytes_add_number(out, listed ? to : to > from ? ++buckets : 0, 2);
        from = to;
    }
    for (size_t from = 0, to; from < section->count; from = to) {
        to = listed ? from + 1 : bucket_end(section, from, code_at(section, from) / 256);
        if (listed)
            doti_bytes_add_number(out, code_at(section, from), 1);
        else
            add_ranked_bucket(out, section, from, to);
    }
}

static void add_records(doti_bytes *out, const doti_section *section, size_t size) {
    const size_t offset_size = size == DOTF_NEAR_RECORD ? 2 : 4;
    size_t offset = section->count * size;
    uint8_t *at = doti_bytes_extend(out, offset);
    for (size_t i = 0; at && i < section->count; i++, at += size) {
        const dot_glyph *glyph = &section->members[i].tight;
        doti_put_little_endian(at, offset, offset_size);
        doti_put_shape(at + offset_size, glyph, size == DOTF_LONG_RECORD ? 2 : 1);
        offset += doti_glyph_bytes(glyph);
    }
}

void doti_move_records(doti_section_bytes *section, size_t count, uint32_t offset) {
    const size_t size = section->header[DOTF_RECORD_SIZE_AT];
    for (size_t i = 0; size > DOTF_NEAR_RECORD && i < count; i++) {
        uint8_t *at = section->glyphs.data + i * size;
        doti_put_little_endian(at, doti_little_endian(at, 4) + offset, 4);
    }
}

void doti_write_plain_section(doti_section_bytes *out, const doti_section *section) {
    const plain_form form = choose_form(section);
    const bool in_buckets = form.index == DOTF_RANKED || form.index == DOTF_LISTED;
    const uint32_t bucket_mask = in_buckets ? 0xFF : 0;
    *out = (doti_section_bytes){.first_code = code_at(section, 0) & ~bucket_mask,
                                .pixel_bytes = form.glyph_bytes - section->count * form.record_size,
                                .common = form.common,
                                .trimmed = true};
    out->places = (code_at(section, section->count - 1) | bucket_mask) + 1 - out->first_code;
    out->header[DOTF_KIND_AT] = form.index;
    out->header[DOTF_FLAGS_AT] = form.record_size ? DOTF_RECORDS : 0;
    out->header[DOTF_RECORD_SIZE_AT] = (uint8_t)form.record_size;
    doti_put_shape(out->header + DOTF_SHAPE_AT, &form.common, 2);
    if (in_buckets)
        add_bucket_index(&out->index, section, form.index == DOTF_LISTED);
    for (size_t i = 0; form.index == DOTF_SORTED && i < section->count; i++)
        doti_bytes_add_number(&out->index, code_at(section, i) - out->first_code, 2);
    if (form.record_size)
        add_records(&out->glyphs, section, form.record_size);
    for (const doti_member *at = section->members; at < section->members + section->count; at++)
        doti_add_in_box(&out->glyphs, &at->of->glyph, form.record_size ? &at->tight : &form.common);
}
