#include "options.h"

#include "report.h"

#include <assert.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

/* getopt_long answers OPERAND, a letter, HELP, or FIRST_LONG plus an index. */
enum { OPERAND = 1, HELP = 'h', FIRST_LONG = 256, MAX_OPTIONS = 128 };

typedef struct binding {
    const option *option;
    void *field;
} binding;

/* All groups' options in one row, in getopt_long's forms and our own. */
typedef struct grammar {
    const char *subcommand;
    binding bindings[MAX_OPTIONS];
    struct option longs[MAX_OPTIONS + 2];
    char letters[MAX_OPTIONS * 2 + 4];
    int count;
} grammar;

const char *option_long_name(const option *option) {
    return option->name[1] == '|' ? option->name + 2 : option->name;
}

static void build_grammar(grammar *grammar, const option_group *groups) {
    /* "-" keeps operands in their place, and ":" tells a missing value from an unknown option. */
    char *letters = stpcpy(grammar->letters, "-:h");
    for (const option_group *group = groups; group->options; group++) {
        for (const option *option = group->options; option->name; option++) {
            const int i = grammar->count++;
            assert(i < MAX_OPTIONS);
            grammar->bindings[i] = (binding){option, (char *)group->settings + option->offset};
            grammar->longs[i] = (struct option){
                option_long_name(option), option->value ? required_argument : no_argument, NULL,
                option->name[1] == '|' ? option->name[0] : FIRST_LONG + i};
            if (option->name[1] == '|') {
                *letters++ = option->name[0];
                letters = stpcpy(letters, option->value ? ":" : "");
            }
        }
    }
    grammar->longs[grammar->count] = (struct option){"help", no_argument, NULL, HELP};
}

static const binding *binding_for(const grammar *grammar, int answer) {
    for (int i = 0; i < grammar->count; i++)
        if (grammar->longs[i].val == answer)
            return &grammar->bindings[i];
    return NULL;
}

static void apply(const grammar *grammar, const binding *binding, const char *text) {
    const char *expected = binding->option->parse(text, binding->field);
    if (expected)
        fail_usage(grammar->subcommand, "--%s %s: expected %s", option_long_name(binding->option),
                   text ? text : "", expected);
}

static void refuse(const grammar *grammar, int answer, const char *word) {
    const binding *known = binding_for(grammar, optopt);
    if (known)
        fail_usage(grammar->subcommand, "--%s %s", option_long_name(known->option),
                   answer == ':' ? "needs a value" : "takes no value");
    if (optopt)
        fail_usage(grammar->subcommand,
                   "unknown option -%c (put -- before text that starts with -)", optopt);
    fail_usage(grammar->subcommand, "unknown or ambiguous option %s", word);
}

static bool takes_many(const binding *binding) {
    return binding && binding->option->value && strstr(binding->option->value, "...");
}

operands parse_options(const usage *usage, const option_group *groups, int argc, char **argv) {
    grammar grammar = {.subcommand = argv[0]};
    build_grammar(&grammar, groups);
    /* Operands gather at the front of argv, over words that have been read. */
    operands found = {argv + 1, 0};
    const binding *latest = NULL;
    for (int answer;
         (answer = getopt_long(argc, argv, grammar.letters, grammar.longs, NULL)) >= 0;) {
        if (answer == HELP) {
            print_help(argv[0], usage, groups);
            exit(finish(true));
        }
        if (answer == OPERAND && (usage->max_operands > 0 || !takes_many(latest)))
            found.items[found.count++] = optarg;
        else if (answer == OPERAND || (latest = binding_for(&grammar, answer)) != NULL)
            apply(&grammar, latest, optarg);
        else
            refuse(&grammar, answer, argv[optind - 1]);
    }
    while (optind < argc)
        found.items[found.count++] = argv[optind++];
    if (found.count > usage->max_operands)
        fail_usage(argv[0], "unexpected argument '%s' (quote an argument that has spaces)",
                   found.items[usage->max_operands]);
    if (found.count < usage->min_operands)
        fail_usage(argv[0], "too few arguments: dotblit %s %s", argv[0], usage->synopsis);
    return found;
}
