/* Opens a .dotf file behind a reader, and keeps its front in memory. */
#include "font/baked/checked.h"
#include "font/baked/decode.h"
#include "font/kind.h"

/* What the first read takes, and all that a microcontroller's build keeps on any processor. */
#define DOTF_LEAST_FRONT (DOT_BAKED_KEPT_BYTES < 244 ? DOT_BAKED_KEPT_BYTES : 244)

typedef char doti_dotf_recent_fits[sizeof(doti_dotf_recent) <= DOT_BAKED_KEPT_BYTES ? 1 : -1];

static uint32_t dotf_least(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

/* What a buffer should hold, in the order that it matters. */
typedef struct dotf_needs {
    uint32_t models_end; /* a decoder reads its model at random */
    uint32_t pixels;     /* of one glyph, if the stack may not hold them */
    uint32_t tables_end;
    uint32_t filter; /* of the pairs, which follows: it saves time, but no read */
} dotf_needs;

/* A glyph as large as all of the font's together. */
static dot_glyph dotf_bounding_glyph(const dot_font_metrics *metrics) {
    const int32_t rows = (int32_t)metrics->bottom - metrics->top;
    return (dot_glyph){.width = metrics->max_width,
                       .height = (uint16_t)(rows < DOT_MAX_GLYPH_SIZE ? rows : DOT_MAX_GLYPH_SIZE),
                       .depth = metrics->max_depth};
}

/* Models, indexes and pairs lie in that order before the first section's glyphs, or they are not
 * kept. A field is read as a word. */
static dotf_needs dotf_needs_of(const dot_baked_font *font) {
    const dot_glyph largest = dotf_bounding_glyph(&font->font.metrics);
    const doti_dotf_source file = doti_dotf_in_memory(font->front);
    doti_dotf_source section = doti_dotf_from(file, DOTF_HEADER_SIZE);
    const bool compressed = doti_dotf_is_compressed(font);
    const size_t end = doti_dotf_sections_end(file, compressed);
    if (end == DOTF_HEADER_SIZE)
        return (dotf_needs){DOTF_HEADER_SIZE, 0, DOTF_HEADER_SIZE, 0};
    const uint32_t glyphs = dotf_least(doti_dotf_u32(section, DOTF_GLYPHS_AT), font->size);
    const uint8_t order = font->font.metrics.kerned ? font->front[DOTF_FILTER_ORDER_AT] : 0;
    const uint32_t filter = dotf_least((UINT32_C(1) << order) / 8, glyphs);
    dotf_needs needs = {(uint32_t)end, 0, glyphs - filter + 4, filter};
    if (compressed)
        needs.models_end = doti_dotf_u32(section, DOTF_INDEX_AT);
    if (compressed && end <= font->front_size) {
        for (; section.bytes < font->front + end; section.bytes += DOTF_COMPRESSED_SECTION_SIZE) {
            const uint32_t size = doti_dotf_pixels_size(section, &largest);
            needs.pixels = size > needs.pixels ? size : needs.pixels;
        }
    } else if (compressed || doti_glyph_bytes(&largest) > DOTF_ONE_PIECE) {
        needs.pixels = doti_glyph_bytes(&largest) + (compressed ? 4 : 0);
    }
    needs.tables_end =
        dotf_least(needs.tables_end > end ? needs.tables_end : (uint32_t)end, font->size);
    return needs;
}

/* Makes the file's first `size` bytes its front, at `memory`. The part that has been checked is not
 * read again. */
static dot_status keep_dotf_front(dot_baked_font *font, uint8_t *memory, uint32_t size) {
    const uint32_t have = dotf_least(size, font->front_size);
    if (size > have &&
        !font->reader.read(font->reader.context, have, memory + have, (size_t)(size - have)))
        return DOT_READ_FAILED;
    font->front = doti_memmove(memory, font->front, (size_t)have);
    font->front_size = size;
    return DOT_OK;
}

dot_status dot_baked_font_init_reader(dot_baked_font *font, const dot_reader *reader) {
    if (!font || !reader || !reader->read)
        return doti_refuse_font(font, sizeof *font, DOT_BAD_ARGUMENT);
    const dot_reader copy = *reader;
    doti_memset(font, 0, offsetof(dot_baked_font, kept));
    font->reader = copy;
    font->size = copy.size;
    font->front = font->kept;
    dot_status status =
        copy.size < DOTF_HEADER_SIZE
            ? DOT_BAD_FONT
            : keep_dotf_front(font, font->kept, dotf_least(copy.size, DOTF_LEAST_FRONT));
    if (status == DOT_OK)
        status = doti_dotf_open(font);
    if (status == DOT_OK && !DOT_MICROCONTROLLER) {
        const dotf_needs needs = dotf_needs_of(font);
        const uint32_t size =
            dotf_least(dotf_least(needs.tables_end + needs.filter, font->size), sizeof font->kept);
        if (size > font->front_size)
            status = keep_dotf_front(font, font->kept, size);
    }
    if (status != DOT_OK)
        return doti_refuse_font(font, sizeof *font, status);
    font->font.find = doti_dotf_find_checked;
    font->font.render = doti_dotf_render_checked;
    return DOT_OK;
}

uint32_t dot_baked_font_buffer_size(const dot_baked_font *font) {
    if (!font || !font->front)
        return 0;
    const dotf_needs needs = dotf_needs_of(font);
    return needs.tables_end + needs.pixels;
}

dot_status dot_baked_font_set_buffer(dot_baked_font *font, void *memory, size_t size) {
    if (!font || !font->reader.read || !memory || font->recent)
        return DOT_BAD_ARGUMENT;
    const dotf_needs needs = dotf_needs_of(font);
    const uint32_t all = (uint32_t)size == size ? (uint32_t)size : UINT32_MAX;
    const uint32_t least = dotf_least(needs.tables_end, DOTF_LEAST_FRONT);
    if (all < least)
        return DOT_NO_ROOM;
    /* The models come first, then the room for a glyph, and then as much of the file as fits. */
    const uint32_t first = dotf_least(all, needs.models_end > least ? needs.models_end : least);
    const uint32_t front = needs.pixels <= all - first ? dotf_least(font->size, all - needs.pixels)
                                                       : dotf_least(needs.tables_end, all);
    const dot_status status = keep_dotf_front(font, memory, front);
    if (status != DOT_OK)
        return status;
    font->recent = (void *)font->kept;
    *font->recent = (doti_dotf_recent){
        .pixels = doti_dotf_window_in((uint8_t *)memory + front, (size_t)(all - front))};
    return DOT_OK;
}
