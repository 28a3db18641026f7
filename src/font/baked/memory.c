/* Opens a .dotf file in memory. A plain one is checked whole, so that finding a glyph checks
 * nothing. */
#include "font/baked/checked.h"
#include "font/kind.h"

/* Buckets are numbered in order, and every rank is the count of the bits before it. */
static bool ranked_index_is_sound(doti_dotf_source index, doti_dotf_source section) {
    const doti_dotf_source first_bucket = doti_dotf_after_buckets(index, section);
    doti_dotf_source bucket = first_bucket;
    uint32_t buckets = 0;
    uint32_t count = 0;
    for (; index.offset < first_bucket.offset; index.offset += 2) {
        const uint16_t number = doti_dotf_u16(index, 0);
        if (number == 0)
            continue;
        if (number != ++buckets || bucket.offset + DOTF_BUCKET_SIZE > index.stream->font->size)
            return false;
        for (unsigned last = 31; last < 256; last += 32) {
            if (doti_dotf_rank_of_word(bucket, (uint8_t)last) != count)
                return false;
            count += doti_dotf_count_bits(doti_dotf_bits_to(bucket, (uint8_t)last));
        }
        bucket.offset += DOTF_BUCKET_SIZE;
    }
    return count == doti_dotf_u32(section, DOTF_COUNT_AT);
}

static bool dotf_entries_ascend(doti_dotf_source entries, uint32_t count, unsigned size) {
    for (uint32_t at = entries.offset; count > 1; count--, at += size)
        if (doti_dotf_stream_number(entries.stream, at, size) >=
            doti_dotf_stream_number(entries.stream, at + size, size))
            return false;
    return true;
}

/* Each bucket starts where the last ended, and ascends. */
static bool listed_index_is_sound(doti_dotf_source index, doti_dotf_source section) {
    const uint32_t count = doti_dotf_u32(section, DOTF_COUNT_AT);
    const doti_dotf_source entries = doti_dotf_from(doti_dotf_after_buckets(index, section), 2);
    uint32_t start = 0;
    for (doti_dotf_source at = index; at.offset < entries.offset; at.offset += 2) {
        const uint32_t end = doti_dotf_u16(at, 0);
        if (end < start || end > count ||
            !dotf_entries_ascend(doti_dotf_from(entries, start), end - start, 1))
            return false;
        start = end;
    }
    return doti_dotf_u16(index, 0) == 0 && start == count;
}

static bool dotf_section_is_sound(doti_dotf_source file, doti_dotf_source section) {
    const uint32_t count = doti_dotf_u32(section, DOTF_COUNT_AT);
    for (unsigned i = 0; doti_dotf_u8(section, DOTF_FLAGS_AT) & DOTF_RECORDS && i < count; i++) {
        dot_glyph glyph = {0};
        doti_dotf_plain_glyph(file, section, i, &glyph, true);
        if (!doti_dotf_glyph_fits(file.stream->font, &glyph, false))
            return false;
    }
    const doti_dotf_source index = doti_dotf_from(file, doti_dotf_offset(section, DOTF_INDEX_AT));
    switch (doti_dotf_u8(section, DOTF_KIND_AT)) {
    case DOTF_RANKED:
        return ranked_index_is_sound(index, section);
    case DOTF_LISTED:
        return listed_index_is_sound(index, section);
    case DOTF_SORTED:
        return dotf_entries_ascend(index, count, 2);
    default:
        return true;
    }
}

static bool dotf_pairs_ascend(doti_dotf_source source) {
    const doti_dotf_pairs pairs = doti_dotf_pairs_of(source);
    doti_dotf_key least = 0;
    for (uint32_t i = 0; i < pairs.count; i++) {
        const doti_dotf_key key = doti_dotf_pair_key(source, &pairs, i);
        if (key < least)
            return false;
        least = key + 1;
    }
    return true;
}

static bool plain_dotf_is_sound(doti_dotf_source source) {
    const size_t end = doti_dotf_sections_end(source, false);
    for (size_t at = DOTF_HEADER_SIZE; at < end; at += DOTF_PLAIN_SECTION_SIZE)
        if (!dotf_section_is_sound(source, doti_dotf_in_memory(source.stream->font->front + at)))
            return false;
    return !source.stream->font->font.metrics.kerned || dotf_pairs_ascend(source);
}

static void find_in_sound_dotf(const dot_font *font, dot_lookup *lookup) {
    const uint8_t *bytes = ((const dot_baked_font *)font)->front;
    if (font->metrics.kerned)
        dot_baked_find_kerned(font, lookup, bytes);
    else
        dot_baked_find_varied(font, lookup, bytes);
}

dot_status dot_baked_font_init(dot_baked_font *font, const void *bytes, size_t size) {
    if (!font || !bytes)
        return doti_refuse_font(font, sizeof *font, DOT_BAD_ARGUMENT);
    doti_memset(font, 0, offsetof(dot_baked_font, kept));
    font->front = bytes;
    font->size = font->front_size = (uint32_t)size == size ? (uint32_t)size : UINT32_MAX;
    const dot_status status = doti_dotf_open(font);
    if (status != DOT_OK)
        return doti_refuse_font(font, sizeof *font, status);
    doti_dotf_stream stream = doti_dotf_stream_of(font, NULL, 0);
    const doti_dotf_source source = doti_dotf_checked(&stream);
    const bool plain = !doti_dotf_is_compressed(font);
    if (plain && !plain_dotf_is_sound(source))
        return doti_refuse_font(font, sizeof *font, DOT_BAD_FONT);
    /* Unchecked look-ups read an AVR's flash, and load whole words around the last pair. */
    if (plain && !DOTI_FLASH_IS_APART &&
        (!font->font.metrics.kerned || doti_dotf_pairs_of(source).filter + 4 <= font->size)) {
        font->font.find = find_in_sound_dotf;
    } else {
        font->font.find = doti_dotf_find_checked;
        font->font.render = doti_dotf_render_checked;
    }
    return DOT_OK;
}

const dot_baked_font *dot_font_baked(const dot_font *font) {
    const bool baked =
        font && (font->find == find_in_sound_dotf || font->find == doti_dotf_find_checked);
    return baked ? (const dot_baked_font *)font : NULL;
}
