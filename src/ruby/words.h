/* Shapes the text of readings. Each is a line of its own, in the ruby's font and with no spacing.
 */
#ifndef DOTI_RUBY_WORDS_H
#define DOTI_RUBY_WORDS_H

#include "layout/typeset.h"

/* Readings are short, so where runs are long, neighbours that need nothing but their glyphs are
 * shaped together. */
typedef struct doti_words {
    const dot_block *block;
#if DOTI_BULK_PATHS
    size_t limit;                          /* no base that starts past this byte is wanted */
    const dot_reading *first, *end;        /* the readings that were last tried together */
    bool together;                         /* and whether the piece has them */
    uint8_t starts[DOTI_RUN_CAPACITY + 1]; /* the first slot of each */
    doti_piece piece;
#endif
} doti_words;

/* Readings are to be asked for in order, and only those whose bases start up to byte `limit`. */
static inline void doti_words_init(doti_words *words, const dot_block *block, size_t limit) {
    words->block = block;
#if DOTI_BULK_PATHS
    words->limit = limit;
    words->first = words->end = block->ruby->readings;
#else
    (void)limit;
#endif
}

/* The width that a reading needs. Its faults and missing characters are added to `line`'s. */
int32_t doti_room_for_reading(doti_words *words, const dot_reading *reading, doti_shaper *line);

/* Is given the slots of a run from `first` up to `end`, which are to be moved by `shift`. */
typedef void doti_words_taker(void *context, const doti_run *run, size_t first, size_t end,
                              int32_t shift);

/* Hands out a reading's glyphs, centred between `left` and `right`. False if a read failed. */
bool doti_place_reading(doti_words *words, const dot_reading *reading, int32_t left, int32_t right,
                        doti_words_taker *take, void *context);

#endif
