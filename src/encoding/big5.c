/* Big5: code page 950, with ETen's kana, Cyrillic and symbols from C6A1. */
#include "encoding/big5.h"
#include "encoding/bytes.h"
#include "encoding/generated/tables.h"

static inline uint32_t big5_pair(unsigned lead, unsigned trail) {
    const unsigned place = doti_big5_place(lead, trail);
    return place < DOTI_BIG5_PAIRS ? doti_flash_16(&doti_big5_codes[place]) : 0;
}

DOTI_INLINE void big5_step(doti_decoding *state) {
    doti_pair_step(state, big5_pair);
}

static size_t big5_decode(const uint8_t **next, const uint8_t *end, uint32_t *codes,
                          size_t capacity) {
    return doti_decode_bytes(next, end, codes, capacity, big5_step);
}

static const char big5_name[] = "big5";
const dot_encoding dot_encoding_big5 = {
    .name = big5_name,
    .decode = big5_decode,
    .skip_line = doti_skip_byte_line,
};
