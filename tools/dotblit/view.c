/* `view` is a program of its own, because loading SDL2's libraries takes many times longer than
 * a whole `render`. */
#include "report.h"
#include "subcommands.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define VIEWER "dotblit-view"

int view_main(char **argv) {
    char path[PATH_MAX + sizeof VIEWER];
    if (realpath("/proc/self/exe", path) || realpath(program_path, path)) {
        memcpy(strrchr(path, '/') + 1, VIEWER, sizeof VIEWER);
        execv(path, argv);
    }
    execvp(VIEWER, argv);
    return finish(fail("cannot start " VIEWER ", which is built only where SDL2 is installed: %s",
                       strerror(errno)));
}
