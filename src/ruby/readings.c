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
    const bool is_utf8 = doti_piece_is_utf8(block, piece);
    const uint8_t *at = *next;
    for (size_t i = 0, count = piece->run.count; i < count; i++) {
        offsets[i] = (size_t)(at - start);
        if (!doti_slot_has_bytes(piece, i) || at >= end)
            continue;
        if (is_utf8) {
            at += *at < 0x80 ? 1 : *at < 0xE0 ? 2 : *at < 0xF0 ? 3 : 4;
        } else {
            *next = at;
            doti_step(block->text.encoding, next, end);
            at = *next;
        }
    }
    *next = at;
}
