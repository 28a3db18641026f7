/* The shape of GBK and GB18030, which needs no table. */
#ifndef DOTI_ENCODING_GBK_H
#define DOTI_ENCODING_GBK_H

#include "encoding/bytes.h"

#define DOTI_GBK_PAIRS 23940

/* A pair's place among them all, 190 to a lead byte; DOTI_GBK_PAIRS if it is not one. */
DOTI_INLINE unsigned doti_gbk_place(unsigned lead, unsigned trail) {
    if (lead - 0x81 > 0xFE - 0x81 || trail - 0x40 > 0xFE - 0x40 || trail == 0x7F)
        return DOTI_GBK_PAIRS;
    return (lead - 0x81) * 190 + trail - 0x40 - (trail >> 7);
}

/* The length of the start of a four-byte code at a lead byte: 4 if it is whole. */
static inline size_t doti_gb18030_prefix(const uint8_t *at, const uint8_t *end) {
    size_t size = 0;
    while (size < 4 && size < (size_t)(end - at) &&
           (size % 2 ? at[size] >= '0' && at[size] <= '9' : at[size] > 0x80 && at[size] < 0xFF))
        size++;
    return size;
}

/* Four-byte codes count the rest of the basic plane from 0, and the other planes from here. */
#define DOTI_GB18030_BASIC_CODES UINT32_C(39420)
#define DOTI_GB18030_ASTRAL UINT32_C(189000)

/* A step for anything but a valid pair. `basic` maps the basic plane's four-byte codes. */
DOTI_INLINE void doti_gbk_other_step(doti_decoding *state, uint32_t (*basic)(uint32_t number)) {
    const uint8_t *at = state->at;
    const size_t size = doti_gb18030_prefix(at, state->end);
    if (size == 4) {
        const uint32_t number =
            (((uint32_t)(at[0] - 0x81U) * 10 + at[1] - '0') * 126 + at[2] - 0x81) * 10 + at[3] -
            '0';
        const uint32_t astral = number - DOTI_GB18030_ASTRAL;
        const uint32_t code = astral < 0x100000 ? 0x10000 + astral : DOT_CODE_INVALID;
        doti_emit_code(state, number < DOTI_GB18030_BASIC_CODES ? basic(number) : code, 4);
    } else if (size == 0) {
        doti_emit_code(state, at[0] == 0x80 ? 0x20AC : DOT_CODE_INVALID, 1);
    } else if (size == 1) {
        doti_emit_bad_pair(state);
    } else {
        doti_emit_code(state, DOT_CODE_INVALID, at + size == state->end ? size : 1);
    }
}

#endif
