/* Division for rare paths, where a processor that has no instruction for it would link a routine.
 */
#ifndef DOTI_BASE_DIVIDE_H
#define DOTI_BASE_DIVIDE_H

#include "base/compiler.h"

/* The lesser of `most` and the quotient. It may take that many steps. `divisor` is above 0. */
DOTI_INLINE size_t doti_quotient_up_to(size_t most, size_t dividend, size_t divisor) {
#if DOT_FAST_PATHS || defined(__ARM_FEATURE_IDIV) || defined(__riscv_div)
    return dividend / divisor < most ? dividend / divisor : most;
#else
    size_t quotient = 0;
    for (; quotient < most && dividend >= divisor; dividend -= divisor) {
        quotient++;
        DOTI_KEEP_IN_REGISTER(dividend); /* or the compiler would divide */
    }
    return quotient;
#endif
}

#endif
