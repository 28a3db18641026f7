/* Takes the program's PROGMEM out of reach before main, and keeps a copy for pgmspace.h to read. */
#include "sys/pgmspace.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

extern uint8_t flash_start[], flash_end[]; /* from flash.ld */
static uint8_t *copy;

static size_t flash_size(void) {
    return (uintptr_t)flash_end - (uintptr_t)flash_start;
}

__attribute__((constructor)) static void hide_flash(void) {
    copy = malloc(flash_size());
    if (!copy)
        abort();
    memcpy(copy, flash_start, flash_size());
    if (mprotect(flash_start, flash_size(), PROT_NONE) != 0)
        abort();
}

/* An ESP8266 reads RAM in this way too. */
static const uint8_t *readable(const void *at) {
    const size_t offset = (uintptr_t)at - (uintptr_t)flash_start;
    return offset < flash_size() ? copy + offset : at;
}

uint8_t pgm_read_byte(const void *at) {
    return *readable(at);
}

void *memcpy_P(void *into, const void *from, size_t size) {
    return memcpy(into, readable(from), size);
}
