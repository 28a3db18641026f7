/* Big5: code page 950, with ETen's kana, Cyrillic and symbols from C6A1. */
#include "encoding/big5.h"
#include "encoding/bytes.h"
#include "encoding/generated/tables.h"

DOTI_INLINE uint32_t big5_pair(unsigned lead, unsigned trail) {
    const unsigned place = doti_big5_place(lead, trail);
    return place < DOTI_BIG5_PAIRS ? doti_big5_codes[place] : 0;
}

DOTI_INLINE void big5_step(doti_decoding *state) {
    if (doti_decode_pairs(state, big5_pair))
        return;
    if (*state->at == 0x80 || *state->at == 0xFF)
        doti_emit_code(state, DOT_CODE_INVALID, 1);
    else
        doti_emit_bad_pair(state);
}

static size_t big5_decode(const uint8_t **next, const uint8_t *end, uint32_t *codes,
                          size_t capacity) {
    return doti_decode_bytes(next, end, codes, capacity, big5_step);
}

const dot_encoding dot_encoding_big5 = {
    .name = "big5",
    .decode = big5_decode,
    .skip_line = doti_skip_byte_line,
};
