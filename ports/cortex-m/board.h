/* What the programs here ask of their board. On real hardware, board_send would feed a panel. */
#ifndef CORTEX_M_BOARD_H
#define CORTEX_M_BOARD_H

#include <stddef.h>
#include <stdint.h>

/* Sends bytes to the display. Under QEMU they are appended to the host's file `display.raw`. */
void board_send(const void *bytes, size_t size);

void board_print(const char *text);
void board_print_number(uint32_t number);

/* Counts up, and wraps. Only on QEMU's mps2-an385 board, with -icount shift=7. */
uint32_t board_instructions(void);

#endif
