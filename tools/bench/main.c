/* usage: bench [WORD...]    runs the rows whose names hold any of the words, or all */
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char **words;

bool bench_wants(const char *name) {
    for (char **word = words; *word; word++)
        if (strstr(name, *word))
            return true;
    return !*words;
}

void bench_fail(const char *message) {
    (void)fprintf(stderr, "bench: %s\n", message);
    exit(EXIT_FAILURE);
}

void *bench_allocate(size_t count, size_t size) {
    void *memory = calloc(count ? count : 1, size);
    bench_require(memory != NULL, "out of memory");
    return memory;
}

int main(int argc, char **argv) {
    words = argv + (argc > 0);
#define BENCH_GROUP(name) bench_##name();
#include "groups.h"
    return EXIT_SUCCESS;
}
