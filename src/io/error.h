/* Fills in a dot_error. */
#ifndef DOTI_IO_ERROR_H
#define DOTI_IO_ERROR_H

#include <dotblit/io.h>

/* Where a fault lies. `file` may be NULL, and `line` 0. */
typedef struct doti_where {
    const char *file;
    size_t line;
} doti_where;

/* Always returns false, so that a caller can return it. Control characters become '?'. An
 * argument may be error->message, to add to it. */
bool doti_fail(dot_error *error, dot_status status, doti_where where, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

bool doti_fail_memory(dot_error *error);

/* "path: cannot ACTION: " and what errno says. */
bool doti_fail_errno(dot_error *error, const char *action, const char *path);

#endif
