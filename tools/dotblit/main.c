#include "report.h"
#include "subcommands.h"
#include "system/system.h"
#include "values.h"

#include <string.h>

#define SUBCOMMAND_ROW(name, summary) {#name, summary, name##_main},
#define SUBCOMMAND_NAME(name, summary) " " #name
static const struct {
    const char *name, *summary;
    int (*run)(char **argv);
} subcommands[] = {SUBCOMMANDS(SUBCOMMAND_ROW)};

static void print_overview(void) {
    puts("usage: dotblit SUBCOMMAND [options]\n\n"
         "Draws dot-matrix and bitmap-font text, with the same pixels on every machine.\n"
         "Each subcommand has its own --help.\n\n"
         "Subcommands:");
    for (size_t i = 0; i < COUNT_OF(subcommands); i++)
        printf("  %-24s%s\n", subcommands[i].name, subcommands[i].summary);
    puts("\nOptions:\n"
         "  -h, --help              show this help\n"
         "  --version               show the version\n\n"
         "Exit status:\n"
         "  0                       done\n"
         "  1                       bad input, or a difference\n"
         "  2                       bad usage");
}

int main(int argc, char **argv) {
    argv = start_program(argv);
    (void)argc;
    if (!argv[0] || !argv[1])
        fail_usage(NULL, "a subcommand is needed, as in: dotblit render Hello");
    for (size_t i = 0; i < COUNT_OF(subcommands); i++)
        if (strcmp(argv[1], subcommands[i].name) == 0)
            return subcommands[i].run(argv + 1);
    if (strcmp(argv[1], "--version") == 0)
        puts("dotblit " DOT_VERSION);
    else if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0 ||
             strcmp(argv[1], "help") == 0)
        print_overview();
    else
        fail_usage(NULL, "unknown subcommand '%s': use one of" SUBCOMMANDS(SUBCOMMAND_NAME),
                   argv[1]);
    return finish(true);
}
