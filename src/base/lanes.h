/* Several 16-bit words worked on at once: in a vector where every processor of the target has them,
 * and otherwise in an integer. The operators &, | and ~ apply to either. */
#ifndef DOTI_BASE_LANES_H
#define DOTI_BASE_LANES_H

#include "base/compiler.h"

#if DOT_VECTORS && DOTI_GNU && (defined(__clang__) || __GNUC__ >= 9) && !DOTI_BIG_ENDIAN &&        \
    (defined(__SSE2__) || defined(__ARM_NEON) || defined(__wasm_simd128__))
#define DOTI_VECTOR_LANES 1
typedef uint16_t doti_lanes __attribute__((vector_size(16)));
#else
#define DOTI_VECTOR_LANES 0
typedef size_t doti_lanes;
#endif

#define DOTI_LANES ((int32_t)sizeof(doti_lanes) / 2)

DOTI_INLINE doti_lanes doti_lanes_load(const void *at) {
    doti_lanes lanes;
    doti_memcpy(&lanes, at, sizeof lanes);
    return lanes;
}

DOTI_INLINE void doti_lanes_store(uint16_t *at, doti_lanes lanes) {
    doti_memcpy(at, &lanes, sizeof lanes);
}

/* Ors the lanes into memory. */
DOTI_INLINE void doti_lanes_add(uint16_t *at, doti_lanes lanes) {
    doti_lanes_store(at, doti_lanes_load(at) | lanes);
}

#if DOTI_VECTOR_LANES
DOTI_INLINE doti_lanes doti_lanes_of(uint16_t word) {
    return (doti_lanes){0} + word;
}

/* Shifts are by less than 16. */
DOTI_INLINE doti_lanes doti_lanes_left(doti_lanes lanes, unsigned shift) {
    return lanes << shift;
}

DOTI_INLINE doti_lanes doti_lanes_right(doti_lanes lanes, unsigned shift) {
    return lanes >> shift;
}

DOTI_INLINE doti_lanes doti_lanes_reversed(doti_lanes lanes) {
    typedef uint32_t pairs __attribute__((vector_size(16)));
    const pairs swapped = (pairs)lanes << 16 | (pairs)lanes >> 16;
    return (doti_lanes)(pairs){swapped[3], swapped[2], swapped[1], swapped[0]};
}

DOTI_INLINE bool doti_lanes_any(doti_lanes lanes) {
    typedef uint64_t halves __attribute__((vector_size(16)));
    return ((halves)lanes)[0] | ((halves)lanes)[1];
}
#else
DOTI_INLINE doti_lanes doti_lanes_of(uint16_t word) {
    return SIZE_MAX / 0xFFFF * word;
}

DOTI_INLINE doti_lanes doti_lanes_left(doti_lanes lanes, unsigned shift) {
    return lanes << shift & doti_lanes_of((uint16_t)(0xFFFFU << shift));
}

DOTI_INLINE doti_lanes doti_lanes_right(doti_lanes lanes, unsigned shift) {
    return lanes >> shift & doti_lanes_of((uint16_t)(0xFFFFU >> shift));
}

DOTI_INLINE doti_lanes doti_lanes_reversed(doti_lanes lanes) {
    doti_lanes reversed = 0;
    for (int32_t i = 0; i < DOTI_LANES; i++, lanes = lanes >> 8 >> 8)
        reversed = reversed << 8 << 8 | (lanes & 0xFFFF);
    return reversed;
}

DOTI_INLINE bool doti_lanes_any(doti_lanes lanes) {
    return lanes;
}
#endif

/* The 16 bits that start `shift` bits into `first`, and go on into `second`. */
DOTI_INLINE doti_lanes doti_lanes_window(doti_lanes first, doti_lanes second, unsigned shift) {
    return doti_lanes_left(first, shift) |
           doti_lanes_right(doti_lanes_right(second, 1), 15 - shift);
}

#endif
