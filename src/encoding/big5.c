/* Big5: code page 950, with ETen's kana, Cyrillic and symbols from C6A1. */
#include "encoding/big5.h"
#include "encoding/bytes.h"
#include "encoding/generated/tables.h"

DOTI_INLINE void big5_step(doti_decoding *state) {
    const unsigned lead = state->at[0];
    const unsigned place = doti_big5_place(lead, doti_trail_byte(state));
    if (DOTI_LIKELY(place < DOTI_BIG5_PAIRS))
        doti_emit_pair(state, doti_big5_codes[place]);
    else if (lead == 0x80 || lead == 0xFF)
        doti_emit_code(state, DOT_CODE_INVALID, 1);
    else
        doti_emit_pair(state, 0);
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
