/* Decodes DOTF_DOTS. A binary range coder, which needs no division, codes each pixel with a
 * probability that its neighbours, the context, look up in the font's model. */
#ifndef DOTI_FONT_BAKED_DOTS_H
#define DOTI_FONT_BAKED_DOTS_H

#include "font/baked/rows.h"
#include "font/baked/source.h"

/* A range decoder: `code` is where the glyph's bytes lie within what is left of the range. */
typedef struct doti_dotf_decoder {
    doti_dotf_source next;
    uint32_t range, code;
} doti_dotf_decoder;

DOTI_INLINE void doti_dotf_take_byte(doti_dotf_decoder *decoder) {
    decoder->range <<= 8;
    decoder->code = decoder->code << 8 | doti_dotf_u8(decoder->next, 0);
    decoder->next = doti_dotf_from(decoder->next, 1);
}

/* `chance` is that of a 0, in 256ths. */
DOTI_INLINE unsigned doti_dotf_decode_bit(doti_dotf_decoder *decoder, uint8_t chance) {
    const uint32_t bound = (decoder->range >> 8) * chance;
    unsigned bit = 0;
    if (decoder->code < bound) {
        decoder->range = bound;
    } else {
        decoder->code -= bound;
        decoder->range -= bound;
        bit = 1;
    }
    if (!DOTI_LIKELY(decoder->range >= DOTF_LEAST_RANGE))
        doti_dotf_take_byte(decoder);
    return bit;
}

/* The context is three windows side by side, which all move on by one shift. */
typedef struct doti_dotf_windows {
    unsigned kept;                      /* the bits that stay in their windows */
    unsigned near_bit, far_bit;         /* where a pixel of each row above enters, or 0 */
    uint_fast8_t near_reach, far_reach; /* how far to the right of the pixel that one lies */
} doti_dotf_windows;

DOTI_INLINE doti_dotf_windows doti_dotf_windows_of(doti_dotf_template shape) {
    const unsigned past_left = 1U << shape.left, past_near = past_left << shape.above;
    return (doti_dotf_windows){((past_near << shape.two_above) - 1) & ~(past_left | past_near),
                               shape.above ? past_left : 0, shape.two_above ? past_near : 0,
                               shape.above / 2, shape.two_above / 2};
}

/* The first `count` pixels, at most 8, of a row that is held from the top bit. */
DOTI_INLINE unsigned doti_dotf_leading(uint32_t row, unsigned count) {
    return (unsigned)(row >> 24) >> (8 - count);
}

/* Holds the rows above as words. */
DOTI_INLINE void doti_dotf_dots_by_rows(doti_dotf_decoder decoder, doti_dotf_source chances,
                                        doti_dotf_windows windows, unsigned width,
                                        const doti_dotf_rows *rows) {
    uint32_t above = 0;
    uint32_t two_above = 0;
    uint8_t *into = rows->into;
    for (unsigned y = 0; y < rows->end; y++) {
        /* The windows start one pixel before the row. */
        uint32_t near = above << windows.near_reach;
        uint32_t far = two_above << windows.far_reach;
        unsigned context = (doti_dotf_leading(above, windows.near_reach) * windows.near_bit +
                            doti_dotf_leading(two_above, windows.far_reach) * windows.far_bit) *
                           2;
        uint32_t row = 0;
        unsigned x = width;
        do {
            context = (context & windows.kept) + (unsigned)(near >> 31) * windows.near_bit +
                      (unsigned)(far >> 31) * windows.far_bit;
            near <<= 1;
            far <<= 1;
            const unsigned bit = doti_dotf_decode_bit(&decoder, doti_dotf_u8(chances, context));
            context = (context * 2) + bit;
            row = row * 2 + bit;
        } while (--x);
        two_above = above;
        above = row <<= 32 - width;
        for (size_t i = y < rows->first ? 0 : rows->stride; i > 0; i--, row <<= 8)
            *into++ = (uint8_t)(row >> 24);
    }
}

/* The furthest that a window reaches to the right. */
#define DOTF_MAX_REACH 3

/* Where 32-bit words are slow and take much code: holds each column as a byte,
 * whose lowest bit is its latest pixel. The windows start in a clear margin. */
DOTI_INLINE void doti_dotf_dots_by_columns(doti_dotf_decoder decoder, doti_dotf_source chances,
                                           doti_dotf_windows windows, unsigned width,
                                           const doti_dotf_rows *rows) {
    uint8_t columns[DOTF_MAX_REACH + DOTF_MAX_DOTS_WIDTH + DOTF_MAX_REACH] = {0};
    uint8_t *into = rows->into;
    for (unsigned y = 0; y < rows->end; y++) {
        uint8_t *column = columns;
        unsigned context = 0;
        uint8_t mask = 0;
        if (y <= rows->first)
            into = rows->into;
        for (int8_t x = -DOTF_MAX_REACH; x < (int8_t)width; x++, column++) {
            DOTI_KEEP_IN_REGISTER(column); /* or each window gets a pointer of its own */
            context &= windows.kept;
            if (column[windows.near_reach] & 1)
                context |= windows.near_bit;
            if (column[windows.far_reach] & 2)
                context |= windows.far_bit;
            const uint8_t chance = doti_dotf_u8(chances, context);
            context *= 2;
            if (x < 0)
                continue;
            mask >>= 1;
            if (!mask) {
                mask = 0x80;
                *into++ = 0;
            }
            uint8_t pixels = (uint8_t)(*column * 2);
            if (doti_dotf_decode_bit(&decoder, chance)) {
                context++;
                pixels++;
                into[-1] |= mask;
            }
            *column = pixels;
        }
    }
}

DOTI_INLINE void doti_dotf_decode_dots(doti_dotf_source bytes, doti_dotf_source chances,
                                       doti_dotf_template shape, unsigned width,
                                       const doti_dotf_rows *rows) {
    const uint32_t code = (uint32_t)doti_dotf_u8(bytes, 0) << 16 |
                          (unsigned)doti_dotf_u8(bytes, 1) << 8 | doti_dotf_u8(bytes, 2);
    const doti_dotf_decoder decoder = {doti_dotf_from(bytes, 3), DOTF_FULL_RANGE, code};
    if (sizeof(unsigned) < sizeof(uint32_t))
        doti_dotf_dots_by_columns(decoder, chances, doti_dotf_windows_of(shape), width, rows);
    else
        doti_dotf_dots_by_rows(decoder, chances, doti_dotf_windows_of(shape), width, rows);
}

#endif
