/* A table gives a small number for every code. tools/unicode_tables.py writes them. */
#ifndef DOTI_UNICODE_TABLE_H
#define DOTI_UNICODE_TABLE_H

#include "base/flash.h"

/* Tables cover Unicode and the codes of dot_encoding_gbk_direct. Past those, all is 0. */
#define DOTI_TABLE_LIMIT UINT32_C(0x130000)

#if DOT_FULL_UNICODE

/* A trie of three levels, in which equal blocks are stored once. A branch covers 1,024 codes. */
typedef struct doti_table {
    const uint8_t *root, *branches, *leaves;
    unsigned leaf_bits;
} doti_table;

DOTI_INLINE unsigned doti_table_value(doti_table table, uint32_t code) {
    if (code >= DOTI_TABLE_LIMIT)
        return 0;
    const uint32_t branch = (uint32_t)table.root[code >> 10] << 10 | (code & 1023);
    const uint32_t leaf = table.branches[branch >> table.leaf_bits];
    return table.leaves[leaf << table.leaf_bits | (code & ((1U << table.leaf_bits) - 1))];
}

#else

/* Runs of equal values, from code 0 on. Each is a number with the value in its low bits and the
 * length less 1 above them, stored 7 bits a byte; all but its last byte have the top bit set. */
typedef struct doti_table {
    const uint8_t *runs;
    unsigned value_bits;
} doti_table;

DOTI_INLINE unsigned doti_table_value(doti_table table, uint32_t code) {
    if (code >= DOTI_TABLE_LIMIT)
        return 0;
    for (uint32_t run = 0;;) {
        const uint8_t byte = doti_flash_8(table.runs++);
        run = run << 7 | (byte & 0x7FU);
        if (byte & 0x80)
            continue;
        code -= (run >> table.value_bits) + 1;
        if (code >> 31) /* it was within this run */
            return (unsigned)run & ((1U << table.value_bits) - 1);
        run = 0;
    }
}

#endif

#endif
