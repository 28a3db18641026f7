/* Why a call to dotblit-io failed. Any dot_error argument may be NULL. */
#ifndef DOTBLIT_IO_ERROR_H
#define DOTBLIT_IO_ERROR_H

#include "../status.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A function that fails fills this in, and returns false or NULL. */
typedef struct dot_error {
    dot_status status;
    char message[1024]; /* "file:line: cause", safe to print on a terminal */
} dot_error;

#ifdef __cplusplus
}
#endif

#endif
