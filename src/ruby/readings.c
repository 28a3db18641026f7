#include "ruby/readings.h"

const dot_reading *doti_first_reading(const dot_block *block, size_t offset) {
    const dot_reading *first = block->ruby->readings, *end = doti_readings_end(block);
    while (first != end) {
        const dot_reading *middle = first + (end - first) / 2;
        if (doti_base_ends_after(middle, offset))
            end = middle;
        else
            first = middle + 1;
    }
    return first;
}

const dot_reading *doti_reading_between(const dot_block *block, size_t offset, size_t end) {
    const dot_reading *first = doti_first_reading(block, offset);
    return offset < end && first != doti_readings_end(block) && first->offset < end ? first : NULL;
}

void doti_find_slot_offsets(const dot_block *block, const doti_piece *piece, const uint8_t **next,
                            size_t *offsets) {
    const uint8_t *const start = doti_text_start(block), *const end = doti_text_end(block);
    const size_t count = piece->run.count;
    if (doti_piece_is_utf8(block, piece) && !piece->run.is.extra) {
        size_t offset = (size_t)(*next - start);
        for (size_t i = 0; i < count; i++) {
            const uint8_t lead = start[offset];
            offsets[i] = offset;
            offset += lead < 0x80 ? 1 : lead >> 4 == 0xE ? 3 : lead < 0xE0 ? 2 : 4;
        }
        *next = start + offset;
        return;
    }
    for (size_t i = 0; i < count; i++) {
        offsets[i] = (size_t)(*next - start);
        if (doti_slot_has_bytes(piece, i) && *next != end)
            doti_step(block->text.encoding, next, end);
    }
}
