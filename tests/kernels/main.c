/* usage: trials COUNT [KERNEL_SET]
 * Runs the random drawings without Check. Fails if the named kernel set is not among those tried.
 */
#include "support/trial.h"

#include <dotblit/dotblit.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool has_kernel_set(const char *name) {
    dot_surface probe = {0};
    for (dot_kernel_set set = 0; set < DOT_KERNEL_SET_COUNT; set++)
        if (strcmp(dot_kernel_set_name(set), name) == 0)
            return dot_surface_set_kernels(&probe, set);
    return false;
}

int main(int argc, char **argv) {
    if (argc < 2 || (argc > 2 && !has_kernel_set(argv[2]))) {
        puts("needs a count, and a kernel set that this processor has");
        return EXIT_FAILURE;
    }
    const unsigned long count = strtoul(argv[1], NULL, 10);
    unsigned long failed = 0;
    for (uint32_t number = 0; number < count; number++) {
        const char *fault = run_trial(number);
        if (fault && failed++ < 20)
            puts(fault);
    }
    printf("trials: %lu passed, %lu failed\n", count - failed, failed);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
