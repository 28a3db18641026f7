/* Reads the numbers of a .dotf file. Every look-up and decoder is written once, over a "source",
 * which is one of two things. Trusted bytes, compiled in or checked whole, are read by plain loads.
 * A stream, for a file that may hold anything, checks each read. */
#ifndef DOTI_FONT_BAKED_SOURCE_H
#define DOTI_FONT_BAKED_SOURCE_H

#include "base/flash.h"
#include "font/baked/format.h"

/* The least window of a look-up, which holds a ranked bucket or a group's records. */
#define DOTF_WINDOW_SIZE 64

/* What a look-up's window has. It must share that with any section's header that is not in the
 * front, which is rare where the front is not the least. */
#define DOTF_LOOKUP_BYTES                                                                          \
    (DOT_LARGE_STACK ? 1024                                                                        \
                     : DOTF_WINDOW_SIZE + (SIZE_MAX > 0xFFFF ? 8 : DOTF_COMPRESSED_SECTION_SIZE))

/* The part of a file that was read last. */
typedef struct doti_dotf_window {
    uint8_t *bytes;
    uint32_t start;
    size_t size, capacity;
} doti_dotf_window;

DOTI_INLINE doti_dotf_window doti_dotf_window_in(uint8_t *bytes, size_t capacity) {
    return (doti_dotf_window){bytes, 0, 0, capacity};
}

/* Reads a file that may hold anything: from its "front", the first bytes, which the font keeps in
 * memory, or else through a window. After a failure, which it keeps, it reads no more and gives
 * zeros. */
typedef struct doti_dotf_stream {
    const dot_baked_font *font;
    doti_dotf_window window;
    dot_status status;
} doti_dotf_stream;

/* Borrows the bytes for its window. A font in memory needs none. */
DOTI_INLINE doti_dotf_stream doti_dotf_stream_of(const dot_baked_font *font, uint8_t *bytes,
                                                 size_t capacity) {
    return (doti_dotf_stream){font, doti_dotf_window_in(bytes, capacity), DOT_OK};
}

/* A 32-bit load from any offset below this lies in the front, which has at least a header. */
DOTI_INLINE uint32_t doti_dotf_words_end(const doti_dotf_stream *stream) {
    return stream->font->front_size - 3;
}

/* A number of up to 4 bytes. The few bytes that a decoder reads past the file's end are zeros. */
uint32_t doti_dotf_stream_number(doti_dotf_stream *stream, uint32_t offset, unsigned size);

/* Brings these bytes into the window, or as many as it holds, unless they are at hand. */
void doti_dotf_stream_expect(doti_dotf_stream *stream, uint32_t offset, uint32_t size);

/* A section's header: where it lies in the front, or else copied to the end of the window, which
 * must have DOTF_LOOKUP_BYTES and gives those up. */
const uint8_t *doti_dotf_stream_section(doti_dotf_stream *stream, uint32_t offset, size_t size);

/* Copies bytes with one read at most. They are zeros if that fails. */
void doti_dotf_stream_copy(doti_dotf_stream *stream, uint32_t offset, void *into, size_t size);

/* A place in a file. Trusted bytes move as a pointer, which on a 16-bit processor is half the work
 * of an offset. */
typedef struct doti_dotf_source {
    const uint8_t *bytes; /* trusted */
    doti_dotf_stream *stream;
    uint32_t offset; /* in the stream */
    bool in_flash;   /* the bytes are read as DOT_FLASH data */
} doti_dotf_source;

DOTI_INLINE doti_dotf_source doti_dotf_trusted(const uint8_t *bytes) {
    return (doti_dotf_source){bytes, NULL, 0, true};
}

DOTI_INLINE doti_dotf_source doti_dotf_checked(doti_dotf_stream *stream) {
    return (doti_dotf_source){NULL, stream, 0, false};
}

DOTI_INLINE doti_dotf_source doti_dotf_from(doti_dotf_source source, uint32_t offset) {
    if (source.stream)
        source.offset += offset;
    else
        source.bytes += (size_t)offset;
    return source;
}

/* Whether the processor loads a file's numbers as they lie, at any alignment. */
#if !DOTI_BIG_ENDIAN && (defined(__AVR__) || defined(__ARM_FEATURE_UNALIGNED))
#define DOTF_NATIVE 1
#else
#define DOTF_NATIVE 0
#endif

DOTI_INLINE uint32_t doti_dotf_distance(doti_dotf_source from, doti_dotf_source to) {
    return from.stream ? to.offset - from.offset : (uint32_t)(size_t)(to.bytes - from.bytes);
}

DOTI_INLINE uint32_t doti_dotf_join_bytes(const uint8_t *at, unsigned size) {
    const uint32_t low = size == 1 ? at[0] : at[0] | (uint32_t)at[1] << 8;
    return size < 4 ? low : low | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

/* One copy serves where flash is short. */
uint32_t doti_dotf_join_word(const uint8_t *at);

/* A number in memory. `size` is a constant 1, 2 or 4. */
DOTI_INLINE uint32_t doti_dotf_load(const uint8_t *at, unsigned size) {
    uint16_t half;
    uint32_t word;
    if (DOTF_NATIVE && size > 1)
        return size == 2 ? (doti_memcpy(&half, at, 2), half) : (doti_memcpy(&word, at, 4), word);
    return size == 4 && !DOT_FAST_PATHS ? doti_dotf_join_word(at) : doti_dotf_join_bytes(at, size);
}

DOTI_INLINE uint32_t doti_dotf_get(doti_dotf_source source, size_t at, unsigned size) {
    if (source.stream) {
        const uint32_t offset = source.offset + (uint32_t)at;
        return DOT_FAST_PATHS && DOTI_LIKELY(offset < doti_dotf_words_end(source.stream))
                   ? doti_dotf_load(source.stream->font->front + offset, size)
                   : doti_dotf_stream_number(source.stream, offset, size);
    }
    const void *bytes = source.bytes + at;
    if (DOTI_FLASH_IS_APART && source.in_flash)
        return size == 1   ? doti_flash_8(bytes)
               : size == 2 ? doti_flash_16(bytes)
                           : doti_flash_32(bytes);
    return doti_dotf_load(bytes, size);
}

DOTI_INLINE uint8_t doti_dotf_u8(doti_dotf_source source, size_t at) {
    return (uint8_t)doti_dotf_get(source, at, 1);
}

DOTI_INLINE uint16_t doti_dotf_u16(doti_dotf_source source, size_t at) {
    return (uint16_t)doti_dotf_get(source, at, 2);
}

DOTI_INLINE uint32_t doti_dotf_u32(doti_dotf_source source, size_t at) {
    return doti_dotf_get(source, at, 4);
}

/* An offset in the file. One in trusted bytes fits a size_t, so the rest of it need not be read. */
DOTI_INLINE uint32_t doti_dotf_offset(doti_dotf_source source, size_t at) {
    return doti_dotf_get(source, at, source.stream || sizeof(size_t) > 2 ? 4 : 2);
}

/* A count of glyphs or of groups. */
DOTI_INLINE unsigned doti_dotf_count(doti_dotf_source source, size_t at) {
    return (unsigned)doti_dotf_get(source, at, sizeof(unsigned) > 2 ? 4 : 2);
}

/* Bytes in ordinary memory, which need no checks. */
DOTI_INLINE doti_dotf_source doti_dotf_in_memory(const uint8_t *bytes) {
    return (doti_dotf_source){bytes, NULL, 0, false};
}

/* A section's header, as a source that needs no checks. */
DOTI_INLINE doti_dotf_source doti_dotf_section(doti_dotf_source at, size_t size) {
    return at.stream ? doti_dotf_in_memory(doti_dotf_stream_section(at.stream, at.offset, size))
                     : at;
}

DOTI_INLINE uint32_t doti_dotf_low_bits(uint32_t bits, unsigned width) {
    return bits & ~(UINT32_MAX << width);
}

/* The bits from number `bit` on: DOTF_MAX_FIELD of them at least. */
DOTI_INLINE uint32_t doti_dotf_peek(doti_dotf_source source, uint32_t bit) {
    return doti_dotf_u32(doti_dotf_from(source, bit / 8), 0) >> bit % 8;
}

/* The width of a field, made fit to shift by whatever a stream holds. */
DOTI_INLINE uint_fast8_t doti_dotf_width(doti_dotf_source source, uint8_t width) {
    return source.stream ? width % 32 : width;
}

DOTI_INLINE uint32_t doti_dotf_take_field(doti_dotf_source source, uint32_t bit,
                                          uint_fast8_t width) {
    return doti_dotf_low_bits(doti_dotf_peek(source, bit), width);
}

/* One copy serves where flash is short. */
uint32_t doti_dotf_trusted_field(const uint8_t *bytes, uint32_t bit, uint8_t width);

DOTI_INLINE uint32_t doti_dotf_field(doti_dotf_source source, uint32_t bit, unsigned width) {
    if (DOT_FAST_PATHS || source.stream)
        return doti_dotf_take_field(source, bit, (uint_fast8_t)width);
    return doti_dotf_trusted_field(source.bytes, bit, (uint8_t)width);
}

/* Says what is about to be read, so that a stream takes it in one read and takes no more. */
DOTI_INLINE void doti_dotf_expect(doti_dotf_source source, uint32_t size) {
    if (source.stream && source.offset + size > source.stream->font->front_size)
        doti_dotf_stream_expect(source.stream, source.offset, size);
}

/* For a binary search, whose rest lies in the bits from `first` to before `end`: a stream takes
 * them in one read as soon as its window can hold them. */
DOTI_INLINE void doti_dotf_expect_rest(doti_dotf_source source, uint32_t first, uint32_t end) {
    const uint32_t size = end / 8 + 4 - first / 8;
    if (source.stream && size <= source.stream->window.capacity)
        doti_dotf_expect(doti_dotf_from(source, first / 8), size);
}

/* Whether a stream's file has broken a rule, which is then noted. Trusted bytes break none. */
DOTI_INLINE bool doti_dotf_breaks(doti_dotf_source source, bool rule) {
    if (!source.stream || rule)
        return false;
    if (source.stream->status == DOT_OK)
        source.stream->status = DOT_BAD_FONT;
    return true;
}

/* A glyph's five measures lie side by side, in the order of a long shape. */
enum { DOTF_MEASURES = 5 };

DOTI_INLINE uint16_t *doti_dotf_measure(dot_glyph *glyph, size_t number) {
    return (uint16_t *)(void *)((uint8_t *)glyph + offsetof(dot_glyph, left)) + number;
}

/* Fills a glyph's depth and measures from a long shape. */
DOTI_INLINE void doti_dotf_long_shape(doti_dotf_source from, size_t at, dot_glyph *glyph) {
    glyph->depth = doti_dotf_u8(from, at++);
    if (DOTF_NATIVE && from.in_flash) {
        doti_flash_copy(doti_dotf_measure(glyph, 0), from.bytes + at, DOTF_MEASURES * 2);
        return;
    }
    DOTI_UNROLL(5)
    for (size_t i = 0; i < DOTF_MEASURES; i++)
        *doti_dotf_measure(glyph, i) = doti_dotf_u16(from, at + i * 2);
}

/* A u32 of a section's header. */
DOTI_INLINE uint32_t doti_dotf_word(const uint8_t *section, size_t at) {
    return doti_dotf_load(section + at, 4);
}

#endif
