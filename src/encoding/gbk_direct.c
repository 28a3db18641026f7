/* GBK with no table: a pair's code is made of its own bytes. */
#include "encoding/gbk.h"

/* Valid text, but no raw font has it. */
static uint32_t gbk_direct_basic_code(uint32_t number) {
    (void)number;
    return 0xFFFD;
}

static inline uint32_t gbk_direct_pair(unsigned lead, unsigned trail) {
    return doti_gbk_place(lead, trail) < DOTI_GBK_PAIRS ? DOT_CODE_GBK(lead << 8 | trail) : 0;
}

DOTI_INLINE void gbk_direct_step(doti_decoding *state) {
    if (!doti_decode_pairs(state, gbk_direct_pair))
        doti_gbk_other_step(state, gbk_direct_basic_code);
}

static size_t gbk_direct_decode(const uint8_t **next, const uint8_t *end, uint32_t *codes,
                                size_t capacity) {
    return doti_decode_bytes(next, end, codes, capacity, gbk_direct_step);
}

static const char gbk_direct_name[] = "gbk-direct";
const dot_encoding dot_encoding_gbk_direct = {
    .name = gbk_direct_name,
    .decode = gbk_direct_decode,
    .skip_line = doti_skip_byte_line,
    .bom = {0x84, 0x31, 0x95, 0x33},
    .bom_size = 4,
};
