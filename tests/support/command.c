#include "support/command.h"

#include <dotblit/io.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NOT_STARTED = 127 };

static void become_dotblit(const char *const *argv) {
#ifndef SANITIZED /* AddressSanitizer reserves terabytes of addresses. */
    const struct rlimit cap = {(rlim_t)1 << 30, (rlim_t)1 << 30};
    if (setrlimit(RLIMIT_AS, &cap) != 0)
        _exit(NOT_STARTED);
#endif
    if (freopen(access("in", R_OK) == 0 ? "in" : "/dev/null", "r", stdin) &&
        freopen("out", "w", stdout) && freopen("err", "w", stderr))
        execv(COMMAND_PATH, (char *const *)argv);
    _exit(NOT_STARTED);
}

static void read_start(const char *path, char *text, size_t capacity) {
    size_t size;
    char *bytes = dot_file_read(path, SIZE_MAX / 2, &size, NULL);
    ck_assert_ptr_nonnull(bytes);
    snprintf(text, capacity, "%s", bytes);
    free(bytes);
}

command_result run_dotblit_with(const char *const *argv) {
    fflush(NULL);
    const pid_t child = fork();
    if (child == 0)
        become_dotblit(argv);
    int how;
    ck_assert(child > 0 && waitpid(child, &how, 0) == child);
    command_result result = {.status = WEXITSTATUS(how)};
    read_start("out", result.out, sizeof result.out);
    read_start("err", result.err, sizeof result.err);
    ck_assert_msg(WIFEXITED(how) && result.status <= 2, "dotblit ended with 0x%x: %.2000s",
                  (unsigned)how, result.err);
    return result;
}

void assert_quiet_success(command_result result) {
    ck_assert_str_eq(result.err, "");
    ck_assert_int_eq(result.status, 0);
}

void assert_refusal(command_result result, int status, const char *cause) {
    ck_assert_contains(result.err, cause);
    ck_assert_msg(result.status == status, "status %d: %.2000s", result.status, result.err);
}
