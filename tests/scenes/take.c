#include "scenes/scenes.h"

#include <stdio.h>
#include <stdlib.h>

static uint64_t pool[ROOM_FOR_LARGE ? 1L << 17 : 4000];

void need(dot_status status) {
    if (status == DOT_OK)
        return;
    printf("a call failed: status %d\n", (int)status);
    exit(EXIT_FAILURE);
}

void *lend(take *it, size_t size) {
    const size_t first = it->lent;
    it->lent += size / sizeof *pool + 1;
    need(it->lent <= COUNT(pool) ? DOT_OK : DOT_NO_ROOM);
    return pool + first;
}

void *lend_unaligned(take *it, size_t size) {
    return (uint8_t *)lend(it, size + 1) + 1;
}
