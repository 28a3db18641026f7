/* Checked reads of a .dotf file, in memory or behind a reader. */
#include "font/baked/source.h"

#define DOTF_READ_AHEAD 4 /* bytes past the end at which a decoder may still start a read */
#define DOTF_GLANCE 8     /* bytes read for a number that nothing foretold */

/* Where these bytes lie in memory, or NULL. */
static const uint8_t *dotf_at_hand(const doti_dotf_stream *stream, uint32_t offset, size_t size) {
    const uint32_t front_size = stream->font->front_size;
    if (offset <= front_size && size <= front_size - offset)
        return stream->font->front + offset;
    const doti_dotf_window *window = &stream->window;
    const uint32_t within = offset - window->start;
    return within <= window->size && size <= window->size - within ? window->bytes + within : NULL;
}

static uint32_t dotf_size_in_file(const doti_dotf_stream *stream, uint32_t offset, uint32_t size) {
    const uint32_t rest = offset < stream->font->size ? stream->font->size - offset : 0;
    return size < rest ? size : rest;
}

/* Only a font with a reader has bytes in its file that are not at hand. */
DOTI_INLINE bool read_from_dotf(doti_dotf_stream *stream, uint32_t offset, void *into,
                                size_t size) {
    const dot_reader *reader = &stream->font->reader;
    if (stream->status == DOT_OK && !reader->read(reader->context, offset, into, size))
        stream->status = DOT_READ_FAILED;
    return stream->status == DOT_OK;
}

/* `size` bytes lie in the file from `offset`, and the window holds them. */
DOTI_INLINE void move_dotf_window(doti_dotf_stream *stream, uint32_t offset, size_t size) {
    stream->window.start = offset;
    stream->window.size = size;
    if (!read_from_dotf(stream, offset, stream->window.bytes, size))
        stream->window.size = 0;
}

static size_t dotf_size_in_window(const doti_dotf_stream *stream, uint32_t offset, uint32_t size) {
    const size_t capacity = stream->window.capacity;
    return (size_t)dotf_size_in_file(stream, offset, size < capacity ? size : (uint32_t)capacity);
}

void doti_dotf_stream_expect(doti_dotf_stream *stream, uint32_t offset, uint32_t size) {
    const size_t part = dotf_size_in_window(stream, offset, size);
    if (part > 0 && !dotf_at_hand(stream, offset, part))
        move_dotf_window(stream, offset, part);
}

static uint32_t join_dotf_number(const uint8_t *at, unsigned size) {
    uint32_t number = 0;
    while (size-- > 0)
        number = number << 8 | at[size];
    return number;
}

/* Reads `ahead` bytes for a number at their start. This is the deepest point of a drawing's stack,
 * so it is apart, and keeps little across the read. */
DOTI_NOINLINE uint32_t read_dotf_number(doti_dotf_stream *stream, uint32_t offset, unsigned size,
                                        size_t ahead) {
    move_dotf_window(stream, offset, ahead);
    return join_dotf_number(stream->window.bytes, stream->window.size ? size : 0);
}

uint32_t doti_dotf_stream_number(doti_dotf_stream *stream, uint32_t offset, unsigned size) {
    size = (unsigned)dotf_size_in_file(stream, offset, size);
    if (size == 0) {
        doti_dotf_breaks(doti_dotf_checked(stream), offset < stream->font->size + DOTF_READ_AHEAD);
        return 0;
    }
    const uint8_t *at = dotf_at_hand(stream, offset, size);
    if (at)
        return join_dotf_number(at, size);
    const bool goes_on = offset - stream->window.start <= stream->window.size;
    return read_dotf_number(
        stream, offset, size,
        dotf_size_in_window(stream, offset, goes_on ? UINT32_MAX : DOTF_GLANCE));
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

const uint8_t *doti_dotf_stream_section(doti_dotf_stream *stream, uint32_t offset, size_t size) {
    if (offset + size <= stream->font->front_size)
        return stream->font->front + offset;
    doti_dotf_window *window = &stream->window;
    window->capacity = DOTF_LOOKUP_BYTES - size;
    window->size = 0;
    doti_dotf_stream_copy(stream, offset, window->bytes + window->capacity, size);
    return window->bytes + window->capacity;
}
