/* Lays out --help. tools/package/manual reads this layout. */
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
        if (*text && *text++ == '\n' && indent == 0)
            column = printf("\n\n") - 2;
    }
    putchar('\n');
}

static void print_option(const option *row) {
    int column = option_letter(row) ? printf("  -%c, ", option_letter(row)) : printf("  ");
    column += printf("--%s", option_long_name(row));
    if (row->value)
        column += printf(" %s", row->value);
    if (column + 2 > HELP_COLUMN)
        column = printf("\n") - 1;
    printf("%*s", HELP_COLUMN - column, "");
    print_wrapped(row->help, HELP_COLUMN);
}

void print_help(const char *subcommand, const usage *about, const option_group *groups) {
    printf("usage: dotblit %s %s\n\n", subcommand, about->synopsis);
    print_wrapped(about->description, 0);
    for (const option_group *group = groups; group->options; group++) {
        if (group->title)
            printf("\n%s:\n", group->title);
        for (const option *row = group->options; row->name; row++)
            if (*row->name)
                print_option(row);
    }
}
