/* usage: simulate-avr PROGRAM
 * Runs an ATmega2560 with more memory than the simavr command gives it, to hold every format and
 * feature at once, and the constants that an AVR keeps in RAM. Bytes put in GPIOR0 are printed. */
#include <sim_avr.h>
#include <sim_elf.h>
#include <stdio.h>
#include <stdlib.h>

#define GPIOR0 0x3E
#define RAM_END 0xFEFF
#define FLASH_END 0x7FFFF

static void print(avr_t *avr, avr_io_addr_t address, uint8_t byte, void *context) {
    (void)avr, (void)address, (void)context;
    putchar(byte);
}

static void log_errors(avr_t *avr, int level, const char *format, va_list arguments) {
    (void)avr;
    if (level == LOG_ERROR)
        (void)vfprintf(stderr, format, arguments);
}

int main(int argc, char **argv) {
    static elf_firmware_t program;
    avr_global_logger_set(log_errors);
    avr_t *avr = avr_make_mcu_by_name("atmega2560");
    if (argc != 2 || !avr || elf_read_firmware(argv[1], &program) != 0)
        return EXIT_FAILURE;
    avr->ramend = RAM_END;
    avr->flashend = FLASH_END;
    avr_init(avr);
    avr_load_firmware(avr, &program);
    avr_register_io_write(avr, GPIOR0, print, NULL);
    int state;
    do
        state = avr_run(avr);
    while (state == cpu_Running);
    return state == cpu_Done ? EXIT_SUCCESS : EXIT_FAILURE;
}
