/* Start-up and I/O for a bare Cortex-M under QEMU, by semihosting. */
#include "board.h"

#include <string.h>

enum { SEMIHOST_OPEN = 1, SEMIHOST_PRINT = 4, SEMIHOST_WRITE = 5, SEMIHOST_EXIT = 0x20 };

/* From link.ld. */
extern uint8_t data_in_flash[], data_start[], data_end[], bss_end[], stack_top[];

int main(void);
void board_reset(void);

static uintptr_t semihost(uintptr_t operation, const void *arguments) {
    register uintptr_t result __asm__("r0") = operation;
    register const void *block __asm__("r1") = arguments;
    __asm__ volatile("bkpt 0xab" : "+r"(result) : "r"(block) : "memory");
    return result;
}

static void stop(int status) {
    const uintptr_t application_exit = 0x20026;
    semihost(SEMIHOST_EXIT, (const uintptr_t[]){application_exit, (uintptr_t)status});
}

static void fault(void) {
    board_print("hard fault\n");
    stop(2);
}

void board_reset(void) {
    memcpy(data_start, data_in_flash, (uintptr_t)data_end - (uintptr_t)data_start);
    memset(data_end, 0, (uintptr_t)bss_end - (uintptr_t)data_end);
    stop(main());
}

__attribute__((section(".vectors"), used)) static const struct {
    uint8_t *stack;
    void (*handlers[3])(void);
} vectors = {stack_top, {board_reset, fault, fault}};

void board_send(const void *bytes, size_t size) {
    static const char name[] = "display.raw";
    static uintptr_t file;
    const uintptr_t write_binary = 5;
    if (!file)
        file = semihost(SEMIHOST_OPEN,
                        (const uintptr_t[]){(uintptr_t)name, write_binary, sizeof name - 1});
    semihost(SEMIHOST_WRITE, (const uintptr_t[]){file, (uintptr_t)bytes, size});
}

void board_print(const char *text) {
    semihost(SEMIHOST_PRINT, text);
}

void board_print_number(uint32_t number) {
    char digits[11] = "";
    char *first = digits + 10;
    do
        *--first = (char)('0' + number % 10);
    while (number /= 10);
    board_print(first);
}

uint32_t board_instructions(void) {
    /* The timer counts down at 25 MHz, and QEMU gives each instruction 128 ns. */
    enum { CONTROL, VALUE, RELOAD };
    volatile uint32_t *timer = (volatile uint32_t *)0x40000000; // NOLINT(performance-no-int-to-ptr)
    if (!timer[CONTROL]) {
        timer[RELOAD] = timer[VALUE] = UINT32_MAX;
        timer[CONTROL] = 1;
    }
    return ~timer[VALUE] / 16 * 5;
}
