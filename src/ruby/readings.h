/* Finds a block's readings, and the slots of their bases. */
#ifndef DOTI_RUBY_READINGS_H
#define DOTI_RUBY_READINGS_H

#include "layout/typeset.h"

static inline const dot_font *doti_ruby_font(const dot_block *block) {
    return block->ruby->font ? block->ruby->font : block->style.font;
}

/* One past the last reading that may show. A password hides them all. */
static inline const dot_reading *doti_readings_end(const dot_block *block) {
    const dot_ruby *ruby = block->ruby;
    return block->password.on || ruby->count == 0 ? ruby->readings : ruby->readings + ruby->count;
}

static inline bool doti_base_ends_after(const dot_reading *reading, size_t offset) {
    return reading->offset > offset || offset - reading->offset < reading->size;
}

/* The first reading whose base ends after the byte at `offset`, or doti_readings_end. */
const dot_reading *doti_first_reading(const dot_block *block, size_t offset);

/* The same, if its base starts before the byte at `end`; else NULL. */
const dot_reading *doti_reading_between(const dot_block *block, size_t offset, size_t end);

/* Notes the byte at which each slot of a piece starts. *next is the first slot's, and moves on. */
void doti_find_slot_offsets(const dot_block *block, const doti_piece *piece, const uint8_t **next,
                            size_t *offsets);

/* The first slot from `slot` on that starts at or after a reading's base, or `count`. The reading
 * may be `end`, which no slot reaches. */
static inline size_t doti_slot_of_base(const size_t *offsets, size_t slot, size_t count,
                                       const dot_reading *reading, const dot_reading *end) {
    const size_t start = reading != end ? reading->offset : SIZE_MAX;
    while (slot < count && offsets[slot] < start)
        slot++;
    return slot;
}

#endif
