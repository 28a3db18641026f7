/* Shift-JIS as Windows has it: code page 932. */
#include "base/flash.h"
#include "encoding/bytes.h"
#include "encoding/generated/tables.h"

/* The bytes between the two ranges of leads are half-width katakana. */
DOTI_INLINE uint32_t shift_jis_single(unsigned byte) {
    if (byte >= 0xA1 && byte <= 0xDF)
        return 0xFF61 - 0xA1 + byte;
    return byte == 0x80 ? byte : DOT_CODE_INVALID;
}

#define SHIFT_JIS_ROWS 60

/* Numbers the leads 81-9F and E0-FC from 0. Other bytes come out past the last row. */
DOTI_INLINE unsigned shift_jis_row(unsigned lead) {
    return (lead ^ 0x20) - 0xA1;
}

static inline uint32_t shift_jis_pair(unsigned lead, unsigned trail) {
    if (shift_jis_row(lead) >= SHIFT_JIS_ROWS || trail < 0x40 || trail > 0xFC || trail == 0x7F)
        return 0;
    const unsigned place = shift_jis_row(lead) * 188 + trail - 0x40 - (trail >> 7);
    return doti_flash_16(&doti_shift_jis_codes[place]);
}

DOTI_INLINE void shift_jis_step(doti_decoding *state) {
    if (shift_jis_row(*state->at) >= SHIFT_JIS_ROWS)
        doti_emit_code(state, shift_jis_single(*state->at), 1);
    else if (!doti_decode_pairs(state, shift_jis_pair))
        doti_emit_bad_pair(state);
}

static size_t shift_jis_decode(const uint8_t **next, const uint8_t *end, uint32_t *codes,
                               size_t capacity) {
    return doti_decode_bytes(next, end, codes, capacity, shift_jis_step);
}

static const char shift_jis_name[] = "shift-jis";
const dot_encoding dot_encoding_shift_jis = {
    .name = shift_jis_name,
    .decode = shift_jis_decode,
    .skip_line = doti_skip_byte_line,
};
