/* Seeded random numbers, the same on every machine, so that a case replays by its number. */
#ifndef TESTS_SUPPORT_RANDOM_H
#define TESTS_SUPPORT_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

typedef struct rng {
    uint32_t state;
} rng;

static inline uint32_t random_bits(rng *random) {
    uint32_t bits = random->state += UINT32_C(0x9E3779B9);
    bits = (bits ^ bits >> 16) * UINT32_C(0x85EBCA6B);
    bits = (bits ^ bits >> 13) * UINT32_C(0xC2B2AE35);
    return bits ^ bits >> 16;
}

/* From `low` to `high`, both included. */
static inline int32_t random_in(rng *random, int32_t low, int32_t high) {
    return low + (int32_t)(random_bits(random) % (uint32_t)(high - low + 1));
}

static inline bool one_in(rng *random, int32_t odds) {
    return random_in(random, 1, odds) == 1;
}

#endif
