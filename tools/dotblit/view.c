/* `view` is a program of its own, because loading SDL2's libraries takes many times longer than
 * a whole `render`. */
#include "report.h"
#include "subcommands.h"
#include "system/system.h"

#include <errno.h>
#include <string.h>

#define VIEWER "dotblit-view"

int view_main(char **argv) {
    become_program(VIEWER, argv);
    return finish(fail("cannot start " VIEWER ", which is built only where SDL2 is installed: %s",
                       strerror(errno)));
}
