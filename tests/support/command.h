/* Runs the dotblit command as a user would, in a scratch folder and under a 1 GB memory cap. */
#ifndef TESTS_SUPPORT_COMMAND_H
#define TESTS_SUPPORT_COMMAND_H

#include <check.h>
#include <string.h>

/* `out` and `err` hold the start of what it printed; the files of those names hold it all. */
typedef struct command_result {
    int status;
    char out[16384], err[4096];
} command_result;

/* Standard input is the file "in", if there is one. A crash fails the test. */
#define run_dotblit(...) run_dotblit_with((const char *const[]){"dotblit", __VA_ARGS__, NULL})
command_result run_dotblit_with(const char *const *argv);

#define ck_assert_contains(text, part)                                                             \
    ck_assert_msg(strstr(text, part) != NULL, "no '%s' in: %.2000s", part, text)

/* It must succeed, with nothing on standard error. */
void assert_quiet_success(command_result result);

/* It must exit with `status`, and name `cause` on standard error. */
void assert_refusal(command_result result, int status, const char *cause);

#endif
