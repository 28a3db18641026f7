#include "system/system.h"

#ifndef _WIN32
#include "io/path.h"

#include <limits.h>
#include <sys/ioctl.h>
#include <unistd.h>

static const char *started_as; /* the program's own argv[0] */

char **start_program(char **argv) {
    started_as = argv[0];
    setvbuf(stderr, NULL, _IOLBF, BUFSIZ);
    return argv;
}

int terminal_width(FILE *stream) {
    struct winsize terminal = {0};
    ioctl(fileno(stream), TIOCGWINSZ, &terminal);
    return isatty(fileno(stream)) ? terminal.ws_col : -1;
}

void become_program(const char *name, char **argv) {
    char own[PATH_MAX];
    const bool known = realpath("/proc/self/exe", own) || realpath(started_as, own);
    char *beside = known ? doti_join_path(own, doti_folder_length(own), name) : NULL;
    if (beside)
        execv(beside, argv);
    free(beside);
    execvp(name, argv);
}
#endif
