/* Callers lend memory at any alignment. */
#ifndef DOTI_BASE_ALIGN_H
#define DOTI_BASE_ALIGN_H

#include "base/compiler.h"

/* The first address from `memory` on that is a multiple of `alignment`, a power of two. */
static inline void *doti_align(void *memory, size_t alignment) {
    return (uint8_t *)memory + (0 - (uintptr_t)memory) % alignment;
}

#endif
