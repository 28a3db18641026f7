/* The numbers of .dotf version 1, for its reader and its writer. See docs/dotf.md. */
#ifndef DOTI_FONT_BAKED_FORMAT_H
#define DOTI_FONT_BAKED_FORMAT_H

#include "font/glyph.h"

#include <dotblit/baked.h>

enum {
    DOTF_VERSION = 1,
    DOTF_SIZE_AT = 8,
    DOTF_CHECKSUM_AT = 12,
    DOTF_SUMMED_FROM = 16,
    DOTF_PAIRS_AT = 32,
    DOTF_HEADER_SIZE = 36,
    DOTF_SECTION_SIZE = 36,
    DOTF_SHORT_RECORD = 10, /* an offset, a depth and five 8-bit measures */
    DOTF_LONG_RECORD = 15,  /* the same with 16-bit measures */
    DOTF_PAIR_SIZE = 8,
    DOTF_MIN_FILTER_ORDER = 3,
    DOTF_MAX_FILTER_ORDER = 30
};

/* How a section gets from a code to a glyph. */
enum { DOTF_DENSE, DOTF_RANKED, DOTF_LISTED };

/* A ranked page: the glyphs before it, those before each of its words, and a bit for each code. */
enum { DOTF_RANKS_AT = 4, DOTF_WORDS_AT = 12, DOTF_PAGE_SIZE = 44 };

enum { DOTF_CELLS = 1 };                                     /* the header's flags */
enum { DOTF_WIDE = 1, DOTF_UNPAIRED = 2, DOTF_RECORDS = 4 }; /* a section's */

#define DOTF_NO_GLYPH UINT32_MAX
#define DOTF_CHECKSUM_START UINT32_C(0x811C9DC5)

DOTI_INLINE uint16_t doti_dotf_u16(const uint8_t *at) {
    return (uint16_t)(at[0] | (unsigned)at[1] << 8);
}

DOTI_INLINE int16_t doti_dotf_i16(const uint8_t *at) {
    return (int16_t)doti_dotf_u16(at);
}

DOTI_INLINE uint32_t doti_dotf_u32(const uint8_t *at) {
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

/* Spelled out: without an instruction for it, the built-in is a library call. */
DOTI_INLINE uint32_t doti_dotf_count_bits(uint32_t bits) {
    bits -= bits >> 1 & UINT32_C(0x55555555);
    bits = (bits & UINT32_C(0x33333333)) + (bits >> 2 & UINT32_C(0x33333333));
    return ((bits + (bits >> 4)) & UINT32_C(0x0F0F0F0F)) * UINT32_C(0x01010101) >> 24;
}

/* FNV-1a, carried on from `sum`. */
static inline uint32_t doti_dotf_checksum(uint32_t sum, const uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        sum = (sum ^ bytes[i]) * UINT32_C(0x01000193);
    return sum;
}

/* The bit of the kerning filter that a pair of glyph numbers sets. */
DOTI_INLINE uint32_t doti_dotf_filter_bit(uint32_t first, uint32_t second, uint8_t order) {
    return (first * UINT32_C(0x9E3779B1) + second) * UINT32_C(0x85EBCA6B) >> (32 - order);
}

/* What pairs are sorted by. */
DOTI_INLINE uint64_t doti_dotf_pair_key(uint32_t first, uint32_t second) {
    return (uint64_t)first << 24 | second;
}

#endif
