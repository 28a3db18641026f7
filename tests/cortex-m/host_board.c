/* Lets a program run on the host, which then sends its displays to standard output. */
#include "board.h"

#include <stdio.h>
#include <stdlib.h>

void board_send(const void *bytes, size_t size) {
    if (fwrite(bytes, 1, size, stdout) != size)
        abort();
}

void board_print(const char *text) {
    if (fputs(text, stderr) < 0)
        abort();
}
