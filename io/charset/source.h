/* Splits source code into code, comments and literals, and collects its characters. */
#ifndef DOTI_IO_CHARSET_SOURCE_H
#define DOTI_IO_CHARSET_SOURCE_H

#include "io/charset/cursor.h"
#include "io/charset/language.h"

/* The pointers are into the text, or NULL. */
typedef struct doti_scan_faults {
    const uint8_t *bad_byte; /* the first outside comments that is not valid */
    const uint8_t *unread;   /* the first escape that gave no character */
    bool out_of_memory;
} doti_scan_faults;

/* Adds what the literals hold and, with `everything`, what the code and comments do. */
doti_scan_faults doti_scan_source(dot_charset *set, doti_cursor text, const doti_language *language,
                                  bool everything);

#endif
