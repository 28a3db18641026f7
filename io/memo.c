#include "io/memo.h"

#include <stdlib.h>
#include <string.h>

#define FIRST_SLOTS 256
#define CHUNK_BYTES ((size_t)32 << 10)

struct doti_memo_chunk {
    struct doti_memo_chunk *older;
    size_t used, size;
    uint64_t words[];
};

static void place(doti_memo_table *table, doti_memo_slot added) {
    size_t at = doti_memo_hash(added.key) & table->mask;
    while (table->slots[at].value && table->slots[at].key != added.key)
        at = (at + 1) & table->mask;
    if (!table->slots[at].value) {
        table->slots[at].key = added.key;
        table->count++;
    }
    __atomic_store_n(&table->slots[at].value, added.value, __ATOMIC_RELEASE);
}

static bool grow(doti_memo *memo) {
    doti_memo_table *smaller = memo->table;
    const size_t slots = smaller ? 2 * (smaller->mask + 1) : FIRST_SLOTS;
    doti_memo_table *table = calloc(1, sizeof *table + slots * sizeof *table->slots);
    if (!table)
        return false;
    table->smaller = smaller;
    table->mask = slots - 1;
    for (size_t i = 0; smaller && i <= smaller->mask; i++)
        if (smaller->slots[i].value)
            place(table, smaller->slots[i]);
    __atomic_store_n(&memo->table, table, __ATOMIC_RELEASE);
    return true;
}

bool doti_memo_set(doti_memo *memo, uint64_t key, uintptr_t value) {
    /* A third full, few searches take a second step, and none is endless. */
    if ((!memo->table || memo->table->count > memo->table->mask / 3) && !grow(memo))
        return false;
    place(memo->table, (doti_memo_slot){key, value});
    return true;
}

void *doti_memo_allocate(doti_memo *memo, size_t size) {
    const size_t words = (size + 7) / 8;
    struct doti_memo_chunk *chunk = memo->chunks;
    if (!chunk || words > chunk->size - chunk->used) {
        /* A large piece has a chunk to itself, so that little is ever left unused. */
        const size_t room = size > CHUNK_BYTES / 16 ? words : CHUNK_BYTES / 8;
        if (!(chunk = malloc(sizeof *chunk + 8 * room)))
            return NULL;
        struct doti_memo_chunk **link =
            room == words && memo->chunks ? &memo->chunks->older : &memo->chunks;
        *chunk = (struct doti_memo_chunk){*link, 0, room};
        *link = chunk;
    }
    chunk->used += words;
    return chunk->words + chunk->used - words;
}

void *doti_memo_copy(doti_memo *memo, const void *bytes, size_t size) {
    void *copy = doti_memo_allocate(memo, size);
    return copy ? memcpy(copy, bytes, size) : NULL;
}

void doti_memo_free(doti_memo *memo, void (*release)(void *value)) {
    doti_memo_table *table = memo->table;
    for (size_t i = 0; release && table && i <= table->mask; i++)
        if (table->slots[i].value)
            release((void *)table->slots[i].value); /* NOLINT(performance-no-int-to-ptr) */
    while (table) {
        doti_memo_table *smaller = table->smaller;
        free(table);
        table = smaller;
    }
    while (memo->chunks) {
        struct doti_memo_chunk *older = memo->chunks->older;
        free(memo->chunks);
        memo->chunks = older;
    }
    memo->table = NULL;
}
