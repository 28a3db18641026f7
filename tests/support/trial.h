/* Random drawings, each checked against the reference on every kernel set that the processor has.
 * This needs no Check, so that it also runs on other processors. */
#ifndef TESTS_SUPPORT_TRIAL_H
#define TESTS_SUPPORT_TRIAL_H

#include <stdint.h>

/* NULL if the drawing with this number comes out right, or else what went wrong. */
const char *run_trial(uint32_t number);

#endif
