/* The numbers of the .dotf format, for its reader and its writer. See docs/dotf.md. */
#ifndef DOTI_FONT_BAKED_FORMAT_H
#define DOTI_FONT_BAKED_FORMAT_H

#include "font/glyph.h"

#include <dotblit/baked.h>

#define DOTF_VERSION 2
#define DOTF_MAX_SIZE (UINT32_C(1) << 29) /* so that 32 bits can count a file's bits */
#define DOTF_CODE_END UINT32_C(0x130000)
#define DOTF_MAX_PAIRS (UINT32_C(1) << 24)
#define DOTF_NO_GLYPH (~0U) /* glyphs are numbered in an unsigned, so a font has fewer */
#define DOTF_CHECKSUM_START UINT32_C(0x811C9DC5)

/* The header. */
enum {
    DOTF_VERSION_AT = 4,
    DOTF_SECTION_COUNT_AT = 6,
    DOTF_FONT_FLAGS_AT = 7,
    DOTF_SIZE_AT = 8,
    DOTF_CHECKSUM_AT = 12,
    DOTF_METRICS_AT = 16, /* the checksum covers all from here */
    DOTF_FILTER_ORDER_AT = 27,
    DOTF_PAIR_COUNT_AT = 28,
    DOTF_PAIRS_AT = 32,
    DOTF_HEADER_SIZE = 36
};
enum { DOTF_CELLS = 1, DOTF_COMPRESSED = 2, DOTF_HAS_TALL = 4 };

/* A section's header. */
enum {
    DOTF_FIRST_CODE_AT = 0,
    DOTF_PLACES_AT = 4,
    DOTF_COUNT_AT = 8,
    DOTF_INDEX_AT = 12,
    DOTF_GLYPHS_AT = 16,
    DOTF_KIND_AT = 20, /* of index, or in a compressed font, of coding */
    DOTF_FLAGS_AT = 21,
    DOTF_RECORD_SIZE_AT = 22,
    DOTF_SHAPE_AT = 23,
    DOTF_PLAIN_SECTION_SIZE = 36,
    DOTF_CONTEXT_AT = 22,
    DOTF_GROUP_COUNT_AT = 34,
    DOTF_MODEL_AT = 38,
    DOTF_WIDTHS_AT = 42,
    DOTF_COMPRESSED_SECTION_SIZE = 52
};
enum { DOTF_WIDE = 1, DOTF_UNPAIRED = 2, DOTF_RECORDS = 4, DOTF_OWN_COLORS = 8, DOTF_TALL = 16 };

/* How a plain section gets from a code to a glyph. */
enum { DOTF_DENSE, DOTF_RANKED, DOTF_LISTED, DOTF_SORTED };

/* What a finder is compiled to know, beyond uniform sections with a dense or a sorted index. */
enum {
    DOTF_FORM_LISTED = 1,
    DOTF_FORM_RANKED = 2,
    DOTF_FORM_VARIED = 4, /* records, own colours and tall glyphs */
    DOTF_FORM_KERNED = 8,
    DOTF_FORM_COMPRESSED = 16,
    DOTF_FORM_INDEXES = DOTF_FORM_LISTED | DOTF_FORM_RANKED,
    DOTF_FORM_ANY_PLAIN = DOTF_FORM_INDEXES | DOTF_FORM_VARIED | DOTF_FORM_KERNED
};

/* A ranked bucket: the glyphs before it, those before each of its words, and a bit for each code.
 */
enum { DOTF_RANKS_AT = 4, DOTF_WORDS_AT = 12, DOTF_BUCKET_SIZE = 44 };

/* A plain record is an offset and a shape: 2 and 6 bytes, 4 and 6, or 4 and 11. */
enum { DOTF_NEAR_RECORD = 8, DOTF_SHORT_RECORD = 10, DOTF_LONG_RECORD = 15 };

/* How a compressed section holds its pixels. */
enum { DOTF_PACKED, DOTF_DOTS, DOTF_RUNS };

/* The bit fields of a compressed section: three of a group's entry, then those of a record. */
enum {
    DOTF_PLACE,
    DOTF_NUMBER,
    DOTF_OFFSET,
    DOTF_GAP,
    DOTF_LENGTH,
    DOTF_WIDTH,
    DOTF_HEIGHT,
    DOTF_LEFT,
    DOTF_TOP,
    DOTF_ADVANCE,
    DOTF_FIELDS
};

enum {
    DOTF_MAX_FIELD = 25, /* bits, which one 32-bit load holds at any alignment */
    DOTF_MAX_GROUP = 32,
    DOTF_MAX_COMPRESSED_SIDE = 1024,
    DOTF_MAX_DOTS_WIDTH = 32,
    DOTF_MAX_DOTS_CONTEXT = 15, /* pixels */
    DOTF_MAX_RUNS_CONTEXT = 4,  /* bits of each neighbour */
    DOTF_MAX_RUN_ORDER = 11,    /* runs are shorter than twice this power of two */
    DOTF_MAX_RICE_ZEROS = 15,
    DOTF_MAX_RICE_ORDER = 6,
    DOTF_MIN_FILTER_ORDER = 3,
    DOTF_MAX_FILTER_ORDER = 30
};

/* The symbols of DOTF_RUNS past the 16 levels. Each kind of run has one for each power of two. */
enum { DOTF_CLEAR = 16, DOTF_SOLID = 17, DOTF_AS_ABOVE = 32, DOTF_AS_LEFT = 48, DOTF_SYMBOLS = 64 };

/* The bytes of a model that a reader can use with no buffer. */
#define DOTF_SMALL_MODEL 64

/* The bytes of a glyph that a microcontroller renders at a time. A row must fit them. */
#define DOTF_ONE_PIECE 128

/* The range coder keeps its range from the first of these to the second. */
#define DOTF_LEAST_RANGE (UINT32_C(1) << 16)
#define DOTF_FULL_RANGE (UINT32_C(1) << 24)

/* How many pixels the context of DOTF_DOTS takes from each row. */
typedef struct doti_dotf_template {
    uint_fast8_t left, above, two_above;
} doti_dotf_template;

DOTI_INLINE doti_dotf_template doti_dotf_template_of(uint_fast8_t context) {
    return (doti_dotf_template){(uint8_t)((context & 3) + 1), context >> 2 & 7, context >> 5};
}

/* The stride of a glyph whose row has no more bits than a size_t counts: one that is compressed, or
 * in a 16-bit processor's C source. */
DOTI_INLINE size_t doti_dotf_stride(const dot_glyph *glyph) {
    return ((size_t)glyph->width * glyph->depth + 7) / 8;
}

/* Spelled out: without an instruction for it, the built-in is a library call. */
DOTI_INLINE unsigned doti_dotf_count_bits(uint32_t bits) {
    if (!DOT_FAST_PATHS) {
        unsigned count = 0;
        for (; bits; bits &= bits - 1)
            count++;
        return count;
    }
    bits -= bits >> 1 & UINT32_C(0x55555555);
    bits = (bits & UINT32_C(0x33333333)) + (bits >> 2 & UINT32_C(0x33333333));
    return (unsigned)(((bits + (bits >> 4)) & UINT32_C(0x0F0F0F0F)) * UINT32_C(0x01010101) >> 24);
}

/* FNV-1a, carried on from `sum`. */
static inline uint32_t doti_dotf_checksum(uint32_t sum, const uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        sum = (sum ^ bytes[i]) * UINT32_C(0x01000193);
    return sum;
}

/* The bit of the kerning filter that a pair of glyph ids sets. */
DOTI_INLINE uint32_t doti_dotf_filter_bit(uint32_t first, uint32_t second, unsigned order) {
    return (first * UINT32_C(0x9E3779B1) + second) * UINT32_C(0x85EBCA6B) >> (32 - order);
}

#endif
