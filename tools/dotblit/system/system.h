/* What the command asks of the operating system, beyond what dotblit-io does. */
#ifndef COMMAND_SYSTEM_SYSTEM_H
#define COMMAND_SYSTEM_SYSTEM_H

#include "io/system/system.h"

/* Readies the standard streams for UTF-8, and returns main's arguments in it. */
char **start_program(char **argv);

/* The columns of the terminal that shows a stream; 0 if that is not known, -1 if there is none. */
int terminal_width(FILE *stream);

/* Runs the program of that name beside this one, or else the one on
 * the path, and exits as it does. It returns, with errno set, only if there is none. */
void become_program(const char *name, char **argv);

/* Guards an input against being replaced by the output. */
static inline bool is_same_file(const char *a, const char *b) {
    const doti_file_facts first = doti_facts_of(a), second = doti_facts_of(b);
    return first.kind == DOTI_REGULAR_FILE && second.kind == DOTI_REGULAR_FILE &&
           first.volume == second.volume && first.number == second.number;
}

#endif
