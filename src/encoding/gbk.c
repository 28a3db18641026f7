/* GB2312, GBK and GB18030, as the WHATWG Encoding Standard decodes them. */
#include "encoding/gbk.h"
#include "base/flash.h"
#include "encoding/generated/tables.h"

/* The table holds the first number and the first code of each run of consecutive codes. */
static uint32_t gb18030_basic_code(uint32_t number) {
    const uint16_t *range = doti_gb18030_ranges;
    for (size_t count = DOTI_COUNT(doti_gb18030_ranges) / 2; count > 1; count -= count / 2)
        if (doti_flash_16(&range[count / 2 * 2]) <= number)
            range += count / 2 * 2;
    return doti_flash_16(&range[1]) + number - doti_flash_16(&range[0]);
}

static inline uint32_t gbk_pair(unsigned lead, unsigned trail) {
    const unsigned place = doti_gbk_place(lead, trail);
    return place < DOTI_GBK_PAIRS ? doti_flash_16(&doti_gbk_codes[place]) : 0;
}

DOTI_INLINE void gbk_step(doti_decoding *state) {
    if (!doti_decode_pairs(state, gbk_pair))
        doti_gbk_other_step(state, gb18030_basic_code);
}

static size_t gbk_decode(const uint8_t **next, const uint8_t *end, uint32_t *codes,
                         size_t capacity) {
    return doti_decode_bytes(next, end, codes, capacity, gbk_step);
}

static const char gbk_name[] = "gbk";
const dot_encoding dot_encoding_gbk = {
    .name = gbk_name,
    .decode = gbk_decode,
    .skip_line = doti_skip_byte_line,
    .bom = {0x84, 0x31, 0x95, 0x33},
    .bom_size = 4,
};
