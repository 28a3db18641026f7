/* A memo is a hash table that only grows. dotblit-io fills it, and any thread reads it with no
 * lock. */
#ifndef DOTI_BASE_MEMO_TABLE_H
#define DOTI_BASE_MEMO_TABLE_H

#include "base/compiler.h"

/* With other compilers the core has no vector kernels, and so reads no table. */
#if DOTI_GNU
#define DOTI_ACQUIRE(variable) __atomic_load_n(&(variable), __ATOMIC_ACQUIRE)
#else
#define DOTI_ACQUIRE(variable) (variable)
#endif

typedef struct doti_memo_slot {
    uint64_t key;
    uintptr_t value; /* 0 until the slot is in use; written last */
} doti_memo_slot;

typedef struct doti_memo_table {
    struct doti_memo_table *smaller; /* the one it replaced, which a reader may still be in */
    size_t mask, count;
    doti_memo_slot slots[];
} doti_memo_table;

/* All zero is empty. */
typedef struct doti_memo {
    doti_memo_table *table;
    struct doti_memo_chunk *chunks; /* of what doti_memo_allocate has made, the newest first */
} doti_memo;

/* The table as it is now, for one look-up or many. It may miss what is added later. */
typedef struct doti_memo_reader {
    const doti_memo_slot *slots;
    size_t mask;
} doti_memo_reader;

DOTI_INLINE doti_memo_reader doti_empty_memo(void) {
    static const doti_memo_slot unused = {0, 0};
    return (doti_memo_reader){&unused, 0};
}

DOTI_INLINE doti_memo_reader doti_memo_read(const doti_memo *memo) {
    const doti_memo_table *table = DOTI_ACQUIRE(memo->table);
    return table ? (doti_memo_reader){table->slots, table->mask} : doti_empty_memo();
}

DOTI_INLINE size_t doti_memo_hash(uint64_t key) {
    return (size_t)(key * UINT64_C(0x9E3779B97F4A7C15) >> 40);
}

/* The key's value, or 0. */
DOTI_INLINE uintptr_t doti_memo_get(doti_memo_reader table, uint64_t key) {
    for (size_t at = doti_memo_hash(key);; at++) {
        const doti_memo_slot *slot = &table.slots[at & table.mask];
        const uintptr_t value = DOTI_ACQUIRE(slot->value);
        if (!value || DOTI_LIKELY(slot->key == key))
            return value;
    }
}

/* The same, where values are pointers. */
DOTI_INLINE void *doti_memo_pointer(doti_memo_reader table, uint64_t key) {
    return (void *)doti_memo_get(table, key); /* NOLINT(performance-no-int-to-ptr) */
}

#endif
