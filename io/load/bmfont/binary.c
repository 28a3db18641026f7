/* BMFont's binary form, version 3: blocks of a type, a size and little-endian fields. */
#include "io/endian.h"
#include "io/load/bmfont/bmfont.h"

#include <stdio.h>

enum { INFO = 1, COMMON, PAGES, CHARS, KERNING };
enum { BLOCK_HEAD = 5, INFO_SIZE = 14, COMMON_SIZE = 11, CHAR_SIZE = 20, PAIR_SIZE = 10 };

/* The manual numbers flag bits from the top, and some exporters have read it from the bottom. */
#define UNICODE_FLAGS (0x40 | 0x02)
#define PACKED_FLAGS (0x01 | 0x80)

static uint32_t u32(const uint8_t *bytes) {
    return doti_little_endian(bytes, 4);
}

static uint16_t u16(const uint8_t *bytes) {
    return (uint16_t)doti_little_endian(bytes, 2);
}

static int16_t i16(const uint8_t *bytes) {
    return (int16_t)u16(bytes);
}

static doti_slice string_at(const uint8_t *bytes, size_t size) {
    const char *start = (const char *)bytes, *end = memchr(start, 0, size);
    return (doti_slice){start, end ? end : start + size};
}

static void read_info(doti_bmfont *font, const uint8_t *body, size_t size) {
    doti_draft *draft = &font->draft;
    font->no_outline = !body[13];
    if (!(body[2] & UNICODE_FLAGS))
        snprintf(draft->charset, sizeof draft->charset, "%d", body[3]);
    doti_slice_copy(string_at(body + INFO_SIZE, size - INFO_SIZE), draft->name, sizeof draft->name);
}

static void read_common(doti_bmfont *font, const uint8_t *body, size_t size) {
    font->draft.line_height = u16(body);
    font->draft.baseline = i16(body + 2);
    font->draft.has_baseline = true;
    font->packed = body[10] & PACKED_FLAGS;
    font->encodes_alpha = size > 11 && body[11] == DOTI_BMFONT_ENCODED;
    font->encodes_red = size > 12 && body[12] == DOTI_BMFONT_ENCODED;
}

static bool read_pages(doti_draft *draft, const uint8_t *body, size_t size) {
    for (size_t at = 0, id = 0; at < size; at++) {
        const doti_slice name = string_at(body + at, size - at);
        if (name.start < name.end && !doti_draft_add_page(draft, (double)id++, name, 0))
            return false;
        at += doti_slice_size(name);
    }
    return true;
}

static bool read_chars(doti_draft *draft, const uint8_t *body, size_t size) {
    for (const uint8_t *at = body; at < body + size; at += CHAR_SIZE) {
        const doti_listed_glyph glyph = {.code = u32(at),
                                         .x = u16(at + 4),
                                         .y = u16(at + 6),
                                         .width = u16(at + 8),
                                         .height = u16(at + 10),
                                         .left = i16(at + 12),
                                         .top = i16(at + 14),
                                         .advance = i16(at + 16),
                                         .page = at[18],
                                         .channel = doti_bmfont_channel(at[19])};
        if (!doti_draft_add_glyph(draft, &glyph))
            return false;
    }
    return true;
}

static bool read_pairs(doti_draft *draft, const uint8_t *body, size_t size) {
    for (const uint8_t *at = body; at < body + size; at += PAIR_SIZE)
        if (!doti_draft_add_pair(draft, u32(at), u32(at + 4), i16(at + 8), 0))
            return false;
    return true;
}

static bool read_block(doti_bmfont *font, uint8_t type, const uint8_t *body, size_t size) {
    doti_draft *draft = &font->draft;
    if ((type == INFO && size < INFO_SIZE) || (type == COMMON && size < COMMON_SIZE) ||
        (type == CHARS && size % CHAR_SIZE) || (type == KERNING && size % PAIR_SIZE))
        return DOTI_REFUSE(draft->source, 0, "a block of type %d cannot be %zu bytes", type, size);
    if (type == INFO)
        read_info(font, body, size);
    if (type == COMMON)
        read_common(font, body, size);
    return type == PAGES     ? read_pages(draft, body, size)
           : type == CHARS   ? read_chars(draft, body, size)
           : type == KERNING ? read_pairs(draft, body, size)
                             : true;
}

static bool read_blocks(doti_bmfont *font) {
    const doti_source *source = font->draft.source;
    const uint8_t *bytes = source->file.bytes;
    if (bytes[3] != 3)
        return DOTI_REFUSE(source, 0, "binary BMFont version %d is not supported, only 3",
                           bytes[3]);
    for (size_t at = 4; at < source->file.size;) {
        const size_t left = source->file.size - at;
        if (left < BLOCK_HEAD || u32(bytes + at + 1) > left - BLOCK_HEAD)
            return DOTI_REFUSE(source, 0, "the block at byte %zu is cut short", at);
        const size_t size = u32(bytes + at + 1);
        if (!read_block(font, bytes[at], bytes + at + BLOCK_HEAD, size))
            return false;
        at += BLOCK_HEAD + size;
    }
    return true;
}

dot_font *doti_load_bmfont_binary(doti_source *source) {
    doti_bmfont font = {.draft = {.source = source, .format = "BMFont binary"}};
    const bool listed = read_blocks(&font);
    return doti_bmfont_finish(&font, listed);
}
