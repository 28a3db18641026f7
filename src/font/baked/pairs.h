/* The kerning pairs of a .dotf file. */
#ifndef DOTI_FONT_BAKED_PAIRS_H
#define DOTI_FONT_BAKED_PAIRS_H

#include "font/baked/source.h"

typedef struct doti_dotf_pairs {
    uint32_t start; /* in bits */
    uint32_t count;
    uint32_t filter; /* an offset */
    unsigned id_bits, amount_bits, filter_order;
} doti_dotf_pairs;

DOTI_INLINE uint32_t doti_dotf_pair_bit(const doti_dotf_pairs *pairs, uint32_t pair) {
    return pairs->start + pair * (pairs->id_bits * 2 + pairs->amount_bits);
}

/* Of a file that has pairs. In version 1 their fields are of fixed widths. */
DOTI_INLINE doti_dotf_pairs doti_dotf_pairs_of(doti_dotf_source source) {
    const uint32_t at = doti_dotf_u32(source, DOTF_PAIRS_AT);
    doti_dotf_pairs pairs = {
        at * 8, doti_dotf_u32(source, DOTF_PAIR_COUNT_AT),
        0,      24,
        16,     doti_dotf_width(source, doti_dotf_u8(source, DOTF_FILTER_ORDER_AT))};
    if (doti_dotf_u8(source, DOTF_VERSION_AT) > 1) {
        pairs.id_bits = doti_dotf_width(source, doti_dotf_u8(doti_dotf_from(source, at), 0));
        pairs.amount_bits = doti_dotf_width(source, doti_dotf_u8(doti_dotf_from(source, at), 1));
        pairs.start += 16;
    }
    pairs.filter = (doti_dotf_pair_bit(&pairs, pairs.count) + 7) / 8;
    return pairs;
}

/* What pairs ascend by: the first glyph's id above the second's. */
#if SIZE_MAX > 0xFFFF
typedef uint64_t doti_dotf_key;
#else
typedef uint32_t doti_dotf_key;
#endif

DOTI_INLINE doti_dotf_key doti_dotf_key_of(unsigned first, unsigned second) {
    return (doti_dotf_key)first << sizeof(doti_dotf_key) * 4 | second;
}

DOTI_INLINE doti_dotf_key doti_dotf_pair_key(doti_dotf_source source, const doti_dotf_pairs *pairs,
                                             uint32_t pair) {
    const uint32_t bit = doti_dotf_pair_bit(pairs, pair);
    const unsigned second = (unsigned)doti_dotf_field(source, bit, pairs->id_bits);
    return doti_dotf_key_of((unsigned)doti_dotf_field(source, bit + pairs->id_bits, pairs->id_bits),
                            second);
}

/* Most neighbours are not kerned, and stop at the filter if there is one. It is not worth a read if
 * the pairs take none. */
DOTI_INLINE int16_t doti_dotf_kerning(doti_dotf_source source, const doti_dotf_pairs *pairs,
                                      unsigned first, unsigned second) {
    if (pairs->filter_order) {
        const uint32_t bit = doti_dotf_filter_bit(first, second, pairs->filter_order);
        const doti_dotf_source byte = doti_dotf_from(source, pairs->filter + bit / 8);
        const uint32_t at_hand = source.stream ? doti_dotf_words_end(source.stream) : 0;
        const bool spares_read = source.stream && at_hand >= pairs->filter &&
                                 at_hand <= byte.offset && source.stream->font->reader.read;
        if (!spares_read) {
            doti_dotf_expect(byte, 1);
            if (DOTI_LIKELY(!(doti_dotf_u8(byte, 0) >> bit % 8 & 1)))
                return 0;
        }
    }
    const doti_dotf_key key = doti_dotf_key_of(first, second);
    uint32_t pair = 0;
    for (uint32_t left = pairs->count; left > 1; left -= left / 2) {
        doti_dotf_expect_rest(source, doti_dotf_pair_bit(pairs, pair),
                              doti_dotf_pair_bit(pairs, pair + left));
        pair = doti_dotf_pair_key(source, pairs, pair + left / 2) <= key ? pair + left / 2 : pair;
    }
    if (doti_dotf_pair_key(source, pairs, pair) != key)
        return 0;
    const uint32_t amount = doti_dotf_field(
        source, doti_dotf_pair_bit(pairs, pair) + pairs->id_bits * 2, pairs->amount_bits);
    const uint32_t sign = UINT32_C(1) << pairs->amount_bits >> 1;
    return (int16_t)((amount ^ sign) - sign);
}

#endif
