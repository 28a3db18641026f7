/* Standard output and exit, for a program under simulate.c. */
#include "board.h"

#include <avr/io.h>
#include <avr/sleep.h>
#include <stdio.h>

static int put(char letter, FILE *stream) {
    (void)stream;
    GPIOR0 = (uint8_t)letter;
    return 0;
}

void board_print(const char *text) {
    fputs(text, stdout);
}

void board_print_number(uint32_t number) {
    printf("%lu", number);
}

__attribute__((constructor)) static void open_output(void) {
    fdevopen(put, NULL);
}

/* Interrupts are off, so this sleep ends the simulation. */
__attribute__((destructor)) static void stop(void) {
    sleep_mode();
}
