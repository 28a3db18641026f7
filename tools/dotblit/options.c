#include "options.h"

#include "report.h"

#include <assert.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

/* getopt_long answers OPERAND, a letter, HELP, FIRST_LONG plus an index, or END at "--". */
enum { END = -1, OPERAND = 1, HELP = 'h', FIRST_LONG = 256, MAX_OPTIONS = 128 };

typedef struct bound_option {
    const option *row;
    void *field;
} bound_option;

/* All groups' options in one row, in getopt_long's forms and our own. */
typedef struct option_grammar {
    const char *subcommand;
    bound_option bindings[MAX_OPTIONS], operand;
    struct option longs[MAX_OPTIONS + 2];
    char letters[MAX_OPTIONS * 2 + 4];
    int count;
} option_grammar;

static void add_option(option_grammar *grammar, bound_option binding) {
    const option *row = binding.row;
    if (!*row->name) {
        grammar->operand = binding;
        return;
    }
    const int i = grammar->count++;
    assert(i < MAX_OPTIONS);
    const char letter = option_letter(row);
    grammar->bindings[i] = binding;
    grammar->longs[i] =
        (struct option){option_long_name(row), row->value ? required_argument : no_argument, NULL,
                        letter ? letter : FIRST_LONG + i};
    if (letter)
        snprintf(strchr(grammar->letters, 0), 3, "%c%s", letter, row->value ? ":" : "");
}

static void build_grammar(option_grammar *grammar, const option_group *groups) {
    for (const option_group *group = groups; group->options; group++)
        for (const option *row = group->options; row->name; row++)
            add_option(grammar, (bound_option){row, (char *)group->settings + row->offset});
    grammar->longs[grammar->count] = (struct option){"help", no_argument, NULL, HELP};
}

static const bound_option *binding_for(const option_grammar *grammar, int answer) {
    for (int i = 0; i < grammar->count; i++)
        if (grammar->longs[i].val == answer)
            return &grammar->bindings[i];
    return NULL;
}

static void apply(const option_grammar *grammar, const bound_option *binding, const char *text) {
    const option *row = binding->row;
    const char *expected = row->parse(text, binding->field);
    if (expected && !*row->name)
        fail_usage(grammar->subcommand, "'%s': expected %s", text, expected);
    if (expected)
        fail_usage(grammar->subcommand, "--%s '%s': expected %s", option_long_name(row),
                   text ? text : "", expected);
}

__attribute__((noreturn)) static void refuse(const option_grammar *grammar, int answer,
                                             const char *word) {
    const bound_option *known = binding_for(grammar, optopt);
    if (known)
        fail_usage(grammar->subcommand, "--%s %s", option_long_name(known->row),
                   answer == ':' ? "needs a value" : "takes no value");
    if (optopt)
        fail_usage(grammar->subcommand,
                   "unknown option -%c (put -- before text that starts with -)", optopt);
    fail_usage(grammar->subcommand, "unknown or ambiguous option %s", word);
}

/* The option that takes a bare word after `latest`, or NULL if it is a plain operand. */
static const bound_option *taker(const option_grammar *grammar, const usage *about,
                                 const bound_option *latest) {
    if (grammar->operand.row)
        return &grammar->operand;
    const bool takes_many = latest && latest->row->value && strstr(latest->row->value, "...");
    return takes_many && about->max_operands == 0 ? latest : NULL;
}

operands parse_options(const usage *about, const option_group *groups, char **argv) {
    int argc = 0;
    while (argv[argc])
        argc++;
    /* "-" keeps operands in their place, and ":" tells a missing value from an unknown option. */
    option_grammar grammar = {.subcommand = argv[0], .letters = "-:h"};
    build_grammar(&grammar, groups);
    /* Operands gather at the front of argv, over words that have been read. */
    operands found = {argv + 1, 0};
    const bound_option *latest = NULL;
    for (int answer = 0; optind < argc;) {
        if (answer != END)
            answer = getopt_long(argc, argv, grammar.letters, grammar.longs, NULL);
        if (answer == HELP) {
            print_help(argv[0], about, groups);
            exit(finish(true));
        }
        if (answer != END && answer != OPERAND) {
            latest = binding_for(&grammar, answer);
            if (!latest)
                refuse(&grammar, answer, argv[optind - 1]);
            apply(&grammar, latest, optarg);
        } else if (answer == OPERAND || optind < argc) {
            char *word = answer == OPERAND ? optarg : argv[optind++];
            if (taker(&grammar, about, latest))
                apply(&grammar, taker(&grammar, about, latest), word);
            else
                found.items[found.count++] = word;
        }
    }
    if (found.count > 0 && about->max_operands == 0)
        fail_usage(argv[0], "unexpected argument '%s': dotblit %s %s", found.items[0], argv[0],
                   about->synopsis);
    if (found.count > about->max_operands)
        fail_usage(argv[0], "unexpected argument '%s' (quote an argument that has spaces)",
                   found.items[about->max_operands]);
    if (found.count < about->min_operands)
        fail_usage(argv[0], "too few arguments: dotblit %s %s", argv[0], about->synopsis);
    return found;
}
