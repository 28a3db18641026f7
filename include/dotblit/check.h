/* Snapshot assertions for the Check unit testing framework. Link with dotblit-io. */
#ifndef DOTBLIT_CHECK_H
#define DOTBLIT_CHECK_H

#include "io.h"

#include <check.h>

/* Fails unless the surface matches the golden PNG, as dot_snapshot_match describes. */
#define ck_assert_snapshot(surface, path) ck_assert_snapshot_tol(surface, path, 0)

/* The same, where each channel may be `tolerance` steps off: for GPU output. */
#define ck_assert_snapshot_tol(surface, path, tolerance)                                           \
    do {                                                                                           \
        dot_error dot_snapshot_error;                                                              \
        ck_assert_msg(dot_snapshot_match(surface, path, tolerance, NULL, &dot_snapshot_error),     \
                      "%s", dot_snapshot_error.message);                                           \
    } while (0)

#endif
