/* Reads a .dotf file's header and sections, and checks that what they point to is in the file. */
#include "font/baked/checked.h"
#include "font/baked/decode.h"

#define DOTF_V1_SECTIONS 8
#define DOTF_V1_FLAGS (DOTF_WIDE | DOTF_UNPAIRED | DOTF_RECORDS)
#define DOTF_V2_FLAGS (DOTF_V1_FLAGS | DOTF_OWN_COLORS | DOTF_TALL)

static bool dotf_holds(const dot_baked_font *font, uint32_t offset, uint32_t count, uint32_t size) {
    return offset <= font->size && (size == 0 || count <= (font->size - offset) / size);
}

bool doti_dotf_glyph_fits(const dot_baked_font *font, const dot_glyph *glyph, bool compressed) {
    const dot_font_metrics *metrics = &font->font.metrics;
    if (!doti_is_depth(glyph->depth) || glyph->depth > metrics->max_depth ||
        glyph->width > metrics->max_width || glyph->height > DOT_MAX_GLYPH_SIZE ||
        (metrics->cells && !doti_is_cell(metrics, glyph)))
        return false;
    const uint32_t size = doti_glyph_bytes(glyph);
    return (compressed ? glyph->id / 8 <= font->size : dotf_holds(font, glyph->id, size, 1)) &&
           (size == 0 ||
            (glyph->top >= metrics->top && (int32_t)glyph->top + glyph->height <= metrics->bottom));
}

static int16_t dotf_metric(const uint8_t *header, size_t number) {
    return (int16_t)doti_dotf_load(header + DOTF_METRICS_AT + number * 2, 2);
}

static uint8_t dotf_byte(doti_dotf_stream *stream, uint32_t offset) {
    return (uint8_t)doti_dotf_stream_number(stream, offset, 1);
}

static bool parse_dotf_metrics(dot_font_metrics *metrics, const uint8_t *header) {
    metrics->line_height = dotf_metric(header, 0);
    metrics->baseline = dotf_metric(header, 1);
    metrics->top = dotf_metric(header, 2);
    metrics->bottom = dotf_metric(header, 3);
    metrics->max_width = (uint16_t)dotf_metric(header, 4);
    metrics->max_depth = (uint8_t)dotf_metric(header, 5);
    metrics->kerned = doti_dotf_word(header, DOTF_PAIR_COUNT_AT) > 0;
    metrics->cells = header[DOTF_FONT_FLAGS_AT] & DOTF_CELLS;
    return metrics->line_height > 0 && metrics->line_height <= DOT_MAX_GLYPH_SIZE &&
           metrics->top <= metrics->bottom && metrics->max_width <= DOT_MAX_GLYPH_SIZE &&
           metrics->max_depth >= 1 && metrics->max_depth <= DOT_DEPTH_COLOR &&
           !(metrics->cells && metrics->kerned);
}

static bool dotf_kerning_fits(doti_dotf_stream *stream, bool first_version) {
    const dot_baked_font *font = stream->font;
    const doti_dotf_pairs pairs = doti_dotf_pairs_of(doti_dotf_checked(stream));
    const uint32_t at = doti_dotf_word(font->front, DOTF_PAIRS_AT);
    const unsigned order = font->front[DOTF_FILTER_ORDER_AT];
    if (order ? order < DOTF_MIN_FILTER_ORDER || order > DOTF_MAX_FILTER_ORDER : first_version)
        return false;
    return pairs.count <= DOTF_MAX_PAIRS && pairs.id_bits <= 24 && pairs.amount_bits <= 16 &&
           (first_version || (dotf_byte(stream, at) | dotf_byte(stream, at + 1)) < 32) &&
           at <= pairs.filter && dotf_holds(font, pairs.filter, (UINT32_C(1) << order) / 8, 1);
}

static bool dotf_index_fits(const dot_baked_font *font, const uint8_t *section, uint32_t count) {
    const uint32_t places = doti_dotf_word(section, DOTF_PLACES_AT);
    const uint32_t index = doti_dotf_word(section, DOTF_INDEX_AT);
    const uint8_t kind = section[DOTF_KIND_AT];
    if (kind == DOTF_DENSE)
        return count == places;
    if (kind == DOTF_SORTED)
        return places <= UINT32_C(0x10000) && count <= UINT16_MAX &&
               dotf_holds(font, index, count, 2);
    const uint32_t listed = kind == DOTF_LISTED ? count + 2 : 0;
    return kind <= DOTF_LISTED &&
           (doti_dotf_word(section, DOTF_FIRST_CODE_AT) | places) % 256 == 0 &&
           dotf_holds(font, index, places / 128 + listed, 1);
}

static bool plain_section_fits(const dot_baked_font *font, const uint8_t *section, uint32_t count) {
    uint32_t size = section[DOTF_RECORD_SIZE_AT];
    dot_glyph shape = {.id = doti_dotf_word(section, DOTF_GLYPHS_AT)};
    if (section[DOTF_FLAGS_AT] & DOTF_RECORDS) {
        if (size != DOTF_NEAR_RECORD && size != DOTF_SHORT_RECORD && size != DOTF_LONG_RECORD)
            return false;
    } else {
        doti_dotf_long_shape(doti_dotf_in_memory(section), DOTF_SHAPE_AT, &shape);
        size = doti_glyph_bytes(&shape);
        if (!doti_dotf_glyph_fits(font, &shape, false))
            return false;
    }
    return dotf_index_fits(font, section, count) && dotf_holds(font, shape.id, count, size);
}

static bool compressed_section_fits(const dot_baked_font *font, const uint8_t *section,
                                    uint32_t count) {
    const uint8_t *widths = section + DOTF_WIDTHS_AT;
    for (unsigned field = 0; field < DOTF_FIELDS; field++)
        if (widths[field] > DOTF_MAX_FIELD)
            return false;
    const dot_glyph least = {.depth = section[DOTF_SHAPE_AT]};
    const uint32_t groups = doti_dotf_word(section, DOTF_GROUP_COUNT_AT);
    const uint32_t glyphs = doti_dotf_word(section, DOTF_GLYPHS_AT);
    const uint32_t model = doti_dotf_word(section, DOTF_MODEL_AT);
    const uint32_t index = doti_dotf_word(section, DOTF_INDEX_AT);
    const unsigned entry_bits =
        (unsigned)widths[DOTF_PLACE] + widths[DOTF_NUMBER] + widths[DOTF_OFFSET];
    const int size_bits =
        widths[DOTF_LENGTH] +
        (section[DOTF_KIND_AT] == DOTF_PACKED ? widths[DOTF_WIDTH] + widths[DOTF_HEIGHT] : 0);
    return groups > 0 && groups <= count && index <= glyphs &&
           (groups * entry_bits + 7) / 8 <= glyphs - index && model <= glyphs &&
           glyphs <= font->size && !(section[DOTF_FLAGS_AT] & DOTF_RECORDS) &&
           widths[DOTF_GAP] + size_bits <= DOTF_MAX_FIELD &&
           (section[DOTF_KIND_AT] != DOTF_PACKED || widths[DOTF_LENGTH] == 0) &&
           doti_dotf_coding_fits(section[DOTF_KIND_AT], section[DOTF_CONTEXT_AT], &least);
}

static bool parse_dotf_sections(dot_baked_font *font, doti_dotf_stream *stream, unsigned flags) {
    const bool compressed = doti_dotf_is_compressed(font);
    const size_t size = doti_dotf_section_size(compressed);
    const size_t end = doti_dotf_sections_end(doti_dotf_checked(stream), compressed);
    bool sound = true;
    for (size_t at = DOTF_HEADER_SIZE; sound && at < end; at += size) {
        const uint8_t *section = doti_dotf_stream_section(stream, (uint32_t)at, size);
        const uint32_t first = doti_dotf_word(section, DOTF_FIRST_CODE_AT);
        const uint32_t places = doti_dotf_word(section, DOTF_PLACES_AT);
        const uint32_t count = doti_dotf_word(section, DOTF_COUNT_AT);
        font->count += count;
        sound = first < DOTF_CODE_END && places <= DOTF_CODE_END - first && count <= places &&
                section[DOTF_FLAGS_AT] <= flags &&
                (compressed ? compressed_section_fits(font, section, count)
                            : plain_section_fits(font, section, count));
    }
    return sound;
}

dot_status doti_dotf_open(dot_baked_font *font) {
    const uint8_t *header = font->front;
    if (font->size < DOTF_HEADER_SIZE || doti_dotf_load(header, 4) != UINT32_C(0x46544F44))
        return DOT_BAD_FONT;
    const uint32_t version = doti_dotf_load(header + DOTF_VERSION_AT, 2);
    const uint32_t size = doti_dotf_load(header + DOTF_SIZE_AT, 4);
    if (version > DOTF_VERSION)
        return DOT_NEWER_FONT;
    if (version == 0 || size < DOTF_HEADER_SIZE || size > font->size || size >= DOTF_MAX_SIZE)
        return DOT_BAD_FONT;
    font->size = size;
    font->front_size = font->front_size < size ? font->front_size : size;
    font->font.support = &dot_support_all;
    font->font.stamp = doti_dotf_load(header + DOTF_CHECKSUM_AT, 4);
    uint8_t bytes[DOTF_LOOKUP_BYTES];
    doti_dotf_stream stream = doti_dotf_stream_of(font, bytes, sizeof bytes);
    const bool first_version = version == 1;
    const bool known = first_version ? header[DOTF_FONT_FLAGS_AT] <= DOTF_CELLS &&
                                           header[DOTF_SECTION_COUNT_AT] <= DOTF_V1_SECTIONS
                                     : header[DOTF_FONT_FLAGS_AT] <=
                                           (DOTF_CELLS | DOTF_COMPRESSED | DOTF_HAS_TALL);
    const bool sound =
        known && parse_dotf_metrics(&font->font.metrics, header) &&
        (!font->font.metrics.kerned || dotf_kerning_fits(&stream, first_version)) &&
        parse_dotf_sections(font, &stream, first_version ? DOTF_V1_FLAGS : DOTF_V2_FLAGS);
    if (stream.status != DOT_OK)
        return stream.status;
    return !sound ? DOT_BAD_FONT : font->count < DOTF_NO_GLYPH ? DOT_OK : DOT_TOO_LARGE;
}

dot_status dot_baked_font_verify(const dot_baked_font *font) {
    if (!font || !font->front)
        return font ? DOT_BAD_FONT : DOT_BAD_ARGUMENT;
    uint8_t bytes[DOTF_LOOKUP_BYTES];
    doti_dotf_stream stream = doti_dotf_stream_of(font, bytes, sizeof bytes);
    uint32_t sum = doti_dotf_checksum(DOTF_CHECKSUM_START, font->front + DOTF_METRICS_AT,
                                      (size_t)font->front_size - DOTF_METRICS_AT);
    for (uint32_t at = font->front_size; at < font->size && stream.status == DOT_OK;
         at += sizeof bytes) {
        doti_dotf_stream_expect(&stream, at, sizeof bytes);
        sum = doti_dotf_checksum(sum, bytes, stream.window.size);
    }
    if (stream.status != DOT_OK)
        return stream.status;
    return sum == font->font.stamp ? DOT_OK : DOT_BAD_FONT;
}
