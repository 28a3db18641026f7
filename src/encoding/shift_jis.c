/* Shift-JIS as Windows has it: code page 932. */
#include "encoding/bytes.h"
#include "encoding/generated/tables.h"

/* The bytes between the two ranges of leads are half-width katakana. */
DOTI_INLINE uint32_t shift_jis_single(unsigned byte) {
    if (byte >= 0xA1 && byte <= 0xDF)
        return 0xFF61 - 0xA1 + byte;
    return byte == 0x80 ? byte : DOT_CODE_INVALID;
}

DOTI_INLINE void shift_jis_step(doti_decoding *state) {
    const unsigned lead = state->at[0];
    const unsigned trail = doti_trail_byte(state);
    /* This moves the leads 81-9F and E0-FC side by side. */
    const unsigned moved = lead ^ 0x20;
    if (moved < 0xA1 || moved > 0xDC)
        doti_emit_code(state, shift_jis_single(lead), 1);
    else if (trail < 0x40 || trail > 0xFC || trail == 0x7F)
        doti_emit_pair(state, 0);
    else
        doti_emit_pair(state,
                       doti_shift_jis_codes[(moved - 0xA1) * 188 + trail - 0x40 - (trail >> 7)]);
}

static size_t shift_jis_decode(const uint8_t **next, const uint8_t *end, uint32_t *codes,
                               size_t capacity) {
    return doti_decode_bytes(next, end, codes, capacity, shift_jis_step);
}

const dot_encoding dot_encoding_shift_jis = {
    .name = "shift-jis",
    .decode = shift_jis_decode,
    .skip_line = doti_skip_byte_line,
};
