/* EUC-KR as Windows has it: code page 949, which adds the Hangul syllables that KS X 1001 lacks. */
#include "base/flash.h"
#include "encoding/bytes.h"
#include "encoding/generated/tables.h"

/* The added syllables start at 8141. Their trail bytes are letters, or from 81 on: 178 to a lead
 * byte, and 84 where KS X 1001 has the rest. */
static uint32_t cp949_added_syllable(unsigned lead, unsigned trail) {
    unsigned column;
    if (trail - 'A' < 26)
        column = trail - 'A';
    else if (trail - 'a' < 26)
        column = trail - 'a' + 26;
    else if (trail - 0x81 <= 0xFE - 0x81)
        column = trail - 0x81 + 52;
    else
        return 0;
    const unsigned place =
        column + (lead < 0xA1 ? (lead - 0x81) * 178 : (0xA1 - 0x81) * 178 + (lead - 0xA1) * 84);
    return place < DOTI_COUNT(doti_cp949_codes) ? doti_flash_16(&doti_cp949_codes[place]) : 0;
}

static inline uint32_t euc_kr_pair(unsigned lead, unsigned trail) {
    if (DOTI_LIKELY(lead - 0xA1 < 94 && trail - 0xA1 < 94))
        return doti_flash_16(&doti_ksx1001_codes[(lead - 0xA1) * 94 + trail - 0xA1]);
    return lead < 0x81 ? 0 : cp949_added_syllable(lead, trail);
}

DOTI_INLINE void euc_kr_step(doti_decoding *state) {
    doti_pair_step(state, euc_kr_pair);
}

static size_t euc_kr_decode(const uint8_t **next, const uint8_t *end, uint32_t *codes,
                            size_t capacity) {
    return doti_decode_bytes(next, end, codes, capacity, euc_kr_step);
}

static const char euc_kr_name[] = "euc-kr";
const dot_encoding dot_encoding_euc_kr = {
    .name = euc_kr_name,
    .decode = euc_kr_decode,
    .skip_line = doti_skip_byte_line,
};
