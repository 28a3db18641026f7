/* The options that choose which characters are baked. */
#ifndef COMMAND_SUBSET_H
#define COMMAND_SUBSET_H

#include "options.h"

#include <dotblit/io.h>

/* The defaults are all zero. */
typedef struct subset_settings {
    dot_charset chars;
    bool chosen; /* by any of the options */
    string_list texts, sources;
    const dot_encoding *encoding;
} subset_settings;

extern const option subset_options[];

/* Adds the characters of the files, none of which may be `output`, and frees their lists. Reports
 * its own failures. */
bool subset_read_files(subset_settings *subset, const char *output);

#endif
