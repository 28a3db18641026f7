/* A hash table that never shrinks. Any number of threads may read it with no lock, while one, which
 * holds its owner's lock, writes to it. */
#ifndef DOTI_IO_MEMO_H
#define DOTI_IO_MEMO_H

#include "base/memo_table.h"

static inline size_t doti_memo_count(const doti_memo *memo) {
    return memo->table ? memo->table->count : 0;
}

/* Gives a key a value that is not 0. A reader may see the old one for a while. False if there is no
 * memory. */
bool doti_memo_set(doti_memo *memo, uint64_t key, uintptr_t value);

/* The most that an entry from doti_memo_allocate costs beyond its own bytes: its share of the
 * tables, outgrown ones too, and of the unused ends of chunks. */
#define DOTI_MEMO_OVERHEAD 256

/* Memory for a value to point to, aligned to 8, which lasts as long as the memo. Such pieces lie
 * close together, as those from malloc would not. NULL if there is no memory. */
void *doti_memo_allocate(doti_memo *memo, size_t size);

/* The same, with a copy of some bytes in it. */
void *doti_memo_copy(doti_memo *memo, const void *bytes, size_t size);

/* Calls `release`, unless it is NULL, with each value as a pointer, and frees the rest. */
void doti_memo_free(doti_memo *memo, void (*release)(void *value));

#endif
