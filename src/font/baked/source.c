/* The readers of trusted bytes that a build for size calls, where any other has them inline. */
#include "font/baked/groups.h"

uint32_t doti_dotf_join_word(const uint8_t *at) {
    return doti_dotf_join_bytes(at, 4);
}

uint32_t doti_dotf_trusted_field(const uint8_t *bytes, uint32_t bit, uint8_t width) {
    return doti_dotf_take_field(doti_dotf_trusted(bytes), bit, width);
}

uint32_t doti_dotf_trusted_cell(const uint8_t *start, const uint8_t *widths, unsigned record,
                                uint8_t record_bits, uint8_t field) {
    const doti_dotf_table table = {doti_dotf_trusted(start), doti_dotf_trusted(widths),
                                   record_bits};
    return doti_dotf_take_cell(&table, record, field);
}
