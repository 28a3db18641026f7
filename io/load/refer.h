/* Reads a font's file, and finds those that it refers to, on disk or through a callback. */
#ifndef DOTI_IO_LOAD_REFER_H
#define DOTI_IO_LOAD_REFER_H

#include "io/load/loader.h"
#include "io/path.h"
#include "io/slice.h"

typedef struct doti_referred {
    char path[DOTI_PATH_SIZE];
    doti_buffer file; /* the caller frees the bytes */
} doti_referred;

typedef enum doti_search { DOTI_ABSENT, DOTI_FOUND, DOTI_FAILED } doti_search;

/* A source that has no bytes yet. `options` may be NULL. */
doti_source doti_source_at(const char *path, const dot_load_options *options, dot_error *error);

/* Reads the source's own file. False, with its error set, if that cannot be done. */
bool doti_source_read(doti_source *source);

/* Copies bytes into a buffer like those of doti_read_file. */
bool doti_buffer_copy(doti_buffer *buffer, const void *bytes, size_t size, dot_error *error);

/* Reads one path as it is. Only DOTI_FAILED sets the error. */
doti_search doti_fetch(const doti_source *source, const char *path, doti_buffer *file);

/* Looks beside the font for `name` as given, with either slash, and then for its base name. On
 * disk, letter case does not matter. */
doti_search doti_refer(const doti_source *source, doti_slice name, doti_referred *found);

/* The same, and then in the folders below the font's, as Ogre finds its resources. */
doti_search doti_refer_below(const doti_source *source, doti_slice name, doti_referred *found);

/* What follows the last slash of either kind. */
doti_slice doti_base_name(doti_slice path);

/* "cannot find the WHAT 'NAME'", at a line. Always false. */
bool doti_fail_absent(const doti_source *source, size_t line, const char *what, doti_slice name);

/* Reads a file from disk, and tells whoever watches the font's files. */
bool doti_read_disk(const doti_source *source, const char *path, doti_buffer *file);

#endif
