/* Opens a .dotf file behind a reader, and keeps its front in memory. */
#include "base/align.h"
#include "font/baked/checked.h"
#include "font/kind.h"

#define DOTF_WINDOW_OVERHEAD (sizeof(doti_dotf_window) + sizeof(size_t) * 2)

dot_status dot_baked_font_init_reader(dot_baked_font *font, const dot_reader *reader) {
    if (!font || !reader || !reader->read)
        return doti_refuse_font(font, sizeof *font, DOT_BAD_ARGUMENT);
    const dot_reader copy = *reader;
    doti_memset(font, 0, sizeof *font);
    font->reader = copy;
    font->size = copy.size;
    font->front = font->directory;
    font->front_size = copy.size < sizeof font->directory ? copy.size : sizeof font->directory;
    dot_status status = copy.size < DOTF_HEADER_SIZE ? DOT_BAD_FONT : DOT_READ_FAILED;
    if (copy.size >= DOTF_HEADER_SIZE &&
        copy.read(copy.context, 0, font->directory, (size_t)font->front_size))
        status = doti_dotf_open(font);
    if (status != DOT_OK)
        return doti_refuse_font(font, sizeof *font, status);
    font->font.find = doti_dotf_find_checked;
    font->font.render = doti_dotf_render_checked;
    return DOT_OK;
}

/* Indexes, models and kerning lie before the first section's glyphs. A field is read as a word. */
static uint32_t dotf_tables_size(const dot_baked_font *font) {
    const bool has_sections = font->front[DOTF_SECTION_COUNT_AT] > 0;
    const uint32_t end =
        has_sections ? doti_dotf_load(font->front + DOTF_HEADER_SIZE + DOTF_GLYPHS_AT, 4) + 4 : 0;
    return end < font->size ? end : font->size;
}

uint32_t dot_baked_font_buffer_size(const dot_baked_font *font) {
    if (!font || !font->front)
        return 0;
    const dot_font_metrics *metrics = &font->font.metrics;
    const int32_t rows = (int32_t)metrics->bottom - metrics->top;
    const dot_glyph largest = {
        .width = metrics->max_width,
        .height = (uint16_t)(rows < DOT_MAX_GLYPH_SIZE ? rows : DOT_MAX_GLYPH_SIZE),
        .depth = metrics->max_depth};
    return dotf_tables_size(font) + (uint32_t)DOTF_WINDOW_OVERHEAD + doti_glyph_bytes(&largest) + 4;
}

dot_status dot_baked_font_set_buffer(dot_baked_font *font, void *memory, size_t size) {
    if (!font || !font->reader.read || !memory || font->front != font->directory)
        return DOT_BAD_ARGUMENT;
    const uint32_t tables = dotf_tables_size(font);
    size_t used = tables < size ? (size_t)tables : size;
    if (used > font->front_size) {
        /* The part that has been checked stays as it was. */
        const size_t kept = (size_t)font->front_size;
        if (!font->reader.read(font->reader.context, font->front_size, (uint8_t *)memory + kept,
                               used - kept))
            return DOT_READ_FAILED;
        font->front = doti_memcpy(memory, font->directory, kept);
        font->front_size = (uint32_t)used;
    } else {
        used = 0;
    }
    font->window = NULL;
    if (size - used > DOTF_WINDOW_OVERHEAD + DOTF_WINDOW_SIZE) {
        font->window = doti_align((uint8_t *)memory + used, sizeof(size_t) * 2);
        *font->window =
            doti_dotf_window_in((uint8_t *)(font->window + 1), size - used - DOTF_WINDOW_OVERHEAD);
    }
    return DOT_OK;
}
