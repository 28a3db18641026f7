/* Lays out --help. tools/manual.awk reads this layout. */
#include "options.h"

#include <stdio.h>
#include <string.h>

enum { HELP_COLUMN = 26, PAGE_WIDTH = 80 };

/* Continues a line that has reached `indent`. */
static void print_wrapped(const char *text, int indent) {
    int column = indent;
    while (*text) {
        const int length = (int)strcspn(text, " \n");
        if (column > indent && column + 1 + length > PAGE_WIDTH)
            column = printf("\n%*s", indent, "") - 1;
        column += printf("%s%.*s", column > indent ? " " : "", length, text);
        text += length;
        if (*text && *text++ == '\n')
            column = printf("\n\n%*s", indent, "") - 2;
    }
    putchar('\n');
}

static void print_option(const option *option) {
    int column = option->name[1] == '|' ? printf("  -%c, ", option->name[0]) : printf("  ");
    column += printf("--%s", option_long_name(option));
    if (option->value)
        column += printf(" %s", option->value);
    if (column + 2 > HELP_COLUMN)
        column = printf("\n") - 1;
    printf("%*s", HELP_COLUMN - column, "");
    print_wrapped(option->help, HELP_COLUMN);
}

void print_help(const char *subcommand, const usage *usage, const option_group *groups) {
    printf("usage: dotblit %s %s\n\n", subcommand, usage->synopsis);
    print_wrapped(usage->description, 0);
    for (const option_group *group = groups; group->options; group++) {
        if (group->title)
            printf("\n%s:\n", group->title);
        for (const option *option = group->options; option->name; option++)
            print_option(option);
    }
}
