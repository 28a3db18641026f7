/* Checked reads of a .dotf file, in memory or behind a reader. */
#include "font/baked/source.h"

#define DOTF_READ_AHEAD 4 /* bytes past the end at which a decoder may still start a read */

void doti_dotf_stream_open(doti_dotf_stream *stream, const dot_baked_font *font,
                           doti_dotf_window *window) {
    stream->font = font;
    stream->front = font->front;
    stream->words_end = font->front_size < 4 ? 0 : font->front_size - 3;
    stream->status = DOT_OK;
    stream->window = window;
}

/* Where these bytes lie in memory, or NULL. */
static const uint8_t *dotf_at_hand(const doti_dotf_stream *stream, uint32_t offset, size_t size) {
    const uint32_t front_size = stream->font->front_size;
    if (offset <= front_size && size <= front_size - offset)
        return stream->front + offset;
    const doti_dotf_window *window = stream->window;
    const uint32_t within = offset - window->start;
    return within <= window->size && size <= window->size - within ? window->bytes + within : NULL;
}

static uint32_t dotf_size_in_file(const doti_dotf_stream *stream, uint32_t offset, uint32_t size) {
    const uint32_t rest = offset < stream->font->size ? stream->font->size - offset : 0;
    return size < rest ? size : rest;
}

/* Only a font with a reader has bytes in its file that are not at hand. */
static bool read_from_dotf(doti_dotf_stream *stream, uint32_t offset, void *into, size_t size) {
    const dot_reader *reader = &stream->font->reader;
    if (stream->status == DOT_OK && !reader->read(reader->context, offset, into, size))
        stream->status = DOT_READ_FAILED;
    return stream->status == DOT_OK;
}

void doti_dotf_stream_expect(doti_dotf_stream *stream, uint32_t offset, uint32_t size) {
    doti_dotf_window *window = stream->window;
    const size_t part = (size_t)dotf_size_in_file(
        stream, offset, size < window->capacity ? size : (uint32_t)window->capacity);
    if (part == 0 || dotf_at_hand(stream, offset, part))
        return;
    window->start = offset;
    window->size = read_from_dotf(stream, offset, window->bytes, part) ? part : 0;
}

uint32_t doti_dotf_stream_number(doti_dotf_stream *stream, uint32_t offset, unsigned size) {
    const uint8_t *at = dotf_at_hand(stream, offset, size);
    if (!at) {
        if (doti_dotf_breaks(doti_dotf_checked(stream),
                             offset < stream->font->size + DOTF_READ_AHEAD))
            return 0;
        doti_dotf_stream_expect(stream, offset, UINT32_MAX);
        size = (unsigned)dotf_size_in_file(stream, offset, size);
        at = dotf_at_hand(stream, offset, size);
    }
    uint32_t number = 0;
    while (at && size-- > 0)
        number = number << 8 | at[size];
    return number;
}

void doti_dotf_stream_copy(doti_dotf_stream *stream, uint32_t offset, void *into, size_t size) {
    const uint8_t *at = dotf_at_hand(stream, offset, size);
    if (at)
        doti_memcpy(into, at, size);
    else if (doti_dotf_breaks(doti_dotf_checked(stream),
                              dotf_size_in_file(stream, offset, (uint32_t)size) == size) ||
             !read_from_dotf(stream, offset, into, size))
        doti_memset(into, 0, size);
}

const uint8_t *doti_dotf_stream_fetch(doti_dotf_stream *stream, uint32_t offset, size_t size,
                                      uint8_t *room) {
    const uint32_t front_size = stream->font->front_size;
    if (offset <= front_size && size <= front_size - offset)
        return stream->front + offset;
    doti_dotf_stream_copy(stream, offset, room, size);
    return room;
}
