/* Reads the arrays and structs that a C file defines. It follows #if and #define as a compiler
 * would that is given no macro but SIZE_MAX, and opens no #include. */
#ifndef DOTI_IO_LOAD_C_SOURCE_H
#define DOTI_IO_LOAD_C_SOURCE_H

#include "io/load/c/expression.h"
#include "io/load/loader.h"

/* TYPE NAME = {VALUES}, with any inner braces taken away. */
typedef struct doti_c_object {
    doti_slice declaration; /* all that comes before the '=' */
    doti_slice name;
    size_t first, count;      /* its part of the file's values */
    size_t row_length;        /* the values in its first inner braces, or 0 */
    doti_slice references[2]; /* the last names in its first two values that are not numbers */
} doti_c_object;

/* All zero is empty. */
typedef struct doti_c_file {
    doti_list objects;
    doti_list values; /* of int32_t; DOTI_NO_VALUE for one that is not a number */
} doti_c_file;

/* False, with the source's error set, on failure. Free the file either way. */
bool doti_c_read(const doti_source *source, doti_c_file *file);
void doti_c_free(doti_c_file *file);

static inline const int32_t *doti_c_values(const doti_c_file *file, const doti_c_object *object) {
    return (const int32_t *)file->values.items + object->first;
}

/* NULL if the file defines none of this name. */
const doti_c_object *doti_c_object_named(const doti_c_file *file, doti_slice name);

bool doti_c_has_type(const doti_c_object *object, const char *type);

/* Refuses an array that has anything but numbers from 0 to 255. */
bool doti_c_check_bytes(const doti_source *source, const doti_c_file *file,
                        const doti_c_object *array);

#endif
