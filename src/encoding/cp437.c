/* Code page 437 as the screen shows it: only tab, LF and CR keep their meaning as controls. */
#include "encoding/bytes.h"
#include "encoding/generated/tables.h"

static size_t cp437_decode(const uint8_t **next, const uint8_t *end, uint32_t *codes,
                           size_t capacity) {
    const uint8_t *at = *next;
    const size_t count = (size_t)(end - at) < capacity ? (size_t)(end - at) : capacity;
    for (size_t i = 0; i < count; i++) {
        const uint8_t byte = at[i];
        codes[i] = doti_cp437_codes[byte];
        if (DOTI_LIKELY(byte > '\r'))
            continue;
        if (byte == '\t')
            codes[i] = byte;
        if (byte == '\n' || byte == '\r') {
            codes[i] = '\n';
            *next = doti_past_line_end(at + i, end);
            return i + 1;
        }
    }
    *next = at + count;
    return count;
}

const dot_encoding dot_encoding_cp437 = {
    .name = "cp437",
    .decode = cp437_decode,
    .skip_line = doti_skip_byte_line,
    .half_width = true,
};
