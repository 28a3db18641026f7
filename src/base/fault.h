/* Drawing goes on after an error, which is called a fault, and reports the first one. */
#ifndef DOTI_BASE_FAULT_H
#define DOTI_BASE_FAULT_H

#include <dotblit/status.h>

static inline void doti_note_fault(dot_status *first, dot_status status) {
    if (*first == DOT_OK)
        *first = status;
}

/* Text is shaped more than once, and a read may fail only one of the times. This keeps that fault
 * from a shaping whose status is about to be dropped. */
static inline void doti_keep_read_fault(dot_status *kept, dot_status dropped) {
    if (dropped == DOT_READ_FAILED)
        *kept = DOT_READ_FAILED;
}

#endif
