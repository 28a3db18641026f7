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

/* As the operator %. `divisor` is above 0, and `dividend` above the least position. */
DOTI_INLINE doti_position doti_remainder(doti_position dividend, doti_position divisor) {
    if (DOTI_DIVIDES)
        return dividend % divisor;
    doti_position rest = dividend < 0 ? -dividend : dividend, multiple = divisor;
    while (multiple <= rest >> 1)
        multiple *= 2;
    for (; multiple >= divisor; multiple >>= 1)
        rest -= rest >= multiple ? multiple : 0;
    return dividend < 0 ? -rest : rest;
}

#endif
