/* Division by subtracting, for rare paths on processors that have no divide instruction, where the
 * operator would link a library routine. */
#ifndef DOTI_BASE_DIVIDE_H
#define DOTI_BASE_DIVIDE_H

#include "base/geometry.h"

#if DOT_FAST_PATHS || defined(__ARM_FEATURE_IDIV) || defined(__riscv_div)
#define DOTI_DIVIDES 1
#else
#define DOTI_DIVIDES 0
#endif

/* The lesser of `most` and dividend / divisor. It may loop that many times. `divisor` is above
 * 0. */
DOTI_INLINE size_t doti_quotient_up_to(size_t most, size_t dividend, size_t divisor) {
    if (DOTI_DIVIDES)
        return dividend / divisor < most ? dividend / divisor : most;
    size_t quotient = 0;
    for (; quotient < most && dividend >= divisor; dividend -= divisor) {
        quotient++;
        DOTI_KEEP_IN_REGISTER(dividend); /* or the compiler would divide */
    }
    return quotient;
}

/* From `value` up to the next multiple of `step`, which is from 1 to INT16_MAX. */
DOTI_INLINE doti_position doti_to_next_multiple(doti_position value, doti_position step) {
    doti_position rest = -value;
    if (DOTI_DIVIDES) {
        rest %= step;
        return rest > 0 ? rest : rest + step;
    }
    for (int shift = DOT_SHORT_POSITIONS ? 0 : 15; shift >= 0; shift -= 5) {
        const doti_position stride = (doti_position)(step << shift);
        for (; rest <= 0; rest += stride)
            DOTI_KEEP_IN_REGISTER(rest);
        for (; rest > stride; rest -= stride)
            DOTI_KEEP_IN_REGISTER(rest);
    }
    return rest;
}

#endif
