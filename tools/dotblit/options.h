/* Options as tables. One table yields the parser, --help and, through that, the manual page. */
#ifndef COMMAND_OPTIONS_H
#define COMMAND_OPTIONS_H

#include "values.h"

/* A table ends with {0}. */
typedef struct option_row {
    const char *name;  /* "canvas", or with a letter, "o|output"; "" takes each operand */
    const char *value; /* what --help calls it, such as "WxH"; NULL for a flag */
    value_parser *parse;
    size_t offset; /* of the field that `parse` fills, in the group's settings */
    const char *help;
} option;

/* A list ends with {0}. */
typedef struct option_group {
    const char *title; /* NULL continues the group before */
    const option *options;
    void *settings; /* holds the defaults beforehand */
} option_group;

typedef struct usage {
    const char *synopsis;    /* what follows "dotblit SUBCOMMAND" */
    const char *description; /* --help wraps it; '\n' starts a paragraph */
    size_t min_operands, max_operands;
} usage;

typedef struct operands {
    char **items;
    size_t count;
} operands;

/* Fills the groups' settings from a subcommand's arguments; argv[0] is its name. Exits after
 * --help and on bad usage. Where no operand is allowed, an option whose value is named "X..."
 * takes the words after it too, as in `--chars-from *.txt`. */
operands parse_options(const usage *about, const option_group *groups, char **argv);

/* The two parts of an option's name. The letter is 0 if it has none. */
static inline char option_letter(const option *row) {
    if (row->name[1] == '|')
        return row->name[0];
    return 0;
}

static inline const char *option_long_name(const option *row) {
    return option_letter(row) ? row->name + 2 : row->name;
}

/* Prints a subcommand's --help. */
void print_help(const char *subcommand, const usage *about, const option_group *groups);

#endif
