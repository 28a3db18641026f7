/* Text is a view of bytes in some encoding. It need not end in NUL, and is never copied. */
#ifndef DOTBLIT_TEXT_H
#define DOTBLIT_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A "code" is a Unicode code point, or one of these two. */
#define DOT_CODE_FALLBACK ((uint32_t)0x110000) /* a font's own glyph for what it lacks */
#define DOT_CODE_INVALID ((uint32_t)0x110001)  /* bytes that are not valid in their encoding */

/* How bytes become codes. Those beyond UTF-8 are in encodings.h. */
typedef struct dot_encoding {
    const char *name;
    /* Decodes from *next, which it advances, until `end`, `capacity` codes or a line end. LF, CRLF
     * and CR each become one '\n', the last code written. Returns how many codes it wrote. */
    size_t (*decode)(const uint8_t **next, const uint8_t *end, uint32_t *codes, size_t capacity);
    /* Where the next line starts, or NULL if no line end comes before `end`. */
    const uint8_t *(*skip_line)(const uint8_t *next, const uint8_t *end);
    uint8_t bom[4], bom_size;
    bool half_width; /* its characters prefer half-width glyphs, so that boxes stay narrow */
} dot_encoding;

/* Strict: overlong forms and surrogates are not valid. */
extern const dot_encoding dot_encoding_utf8;

/* Some bytes and their encoding. It borrows the bytes. */
typedef struct dot_text {
    const void *bytes;
    size_t size; /* in bytes */
    const dot_encoding *encoding;
} dot_text;

/* A view of `size` bytes. */
static inline dot_text dot_text_of(const void *bytes, size_t size, const dot_encoding *encoding) {
    const dot_text text = {bytes, size, encoding};
    return text;
}

/* A view of a NUL-ended string, in any encoding but UTF-16 and UTF-32. NULL is empty. */
static inline dot_text dot_string(const char *string, const dot_encoding *encoding) {
    size_t size = 0;
    while (string && string[size])
        size++;
    return dot_text_of(string, size, encoding);
}

/* A view of a NUL-ended UTF-8 string. */
static inline dot_text dot_utf8(const char *string) {
    return dot_string(string, &dot_encoding_utf8);
}

#ifdef __cplusplus
}
#endif

#endif
