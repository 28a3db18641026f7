/* Each test program defines one suite; main.c runs it. */
#ifndef TESTS_SUPPORT_SUITE_H
#define TESTS_SUPPORT_SUITE_H

#include <check.h>
#include <dotblit/dotblit.h>

/* Adds this program's tests, and returns the suite's name. */
const char *add_tests(TCase *tests);

#endif
