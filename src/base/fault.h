/* Drawing goes on after an error, which is called a fault, and reports the first one. */
#ifndef DOTI_BASE_FAULT_H
#define DOTI_BASE_FAULT_H

#include <dotblit/status.h>

static inline void doti_note_fault(dot_status *first, dot_status status) {
    if (*first == DOT_OK)
        *first = status;
}

#endif
