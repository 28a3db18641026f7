/* For programs that run inside an emulator, and report to tests/ports/run. */
#ifndef TESTS_PORTS_REPORT_H
#define TESTS_PORTS_REPORT_H

#include <stdbool.h>
#include <stdio.h>

static inline void report(const char *subject, const char *claim, bool holds) {
    printf("%s %s %s\n", holds ? "ok" : "not ok", subject, claim);
    fflush(stdout);
}

#endif
