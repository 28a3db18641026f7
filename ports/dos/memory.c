/* Between the program's pointers and the machine's addresses. */
#include <dotblit/dos.h>

/* The physical address of pointer 0, set by start.S. */
extern const uint32_t doti_dos_base;

void *dot_dos_physical(uint32_t address) {
    return (void *)(uintptr_t)(address - doti_dos_base); // NOLINT(performance-no-int-to-ptr)
}

uint16_t dot_dos_segment(const void *pointer) {
    return (uint16_t)((doti_dos_base + (uintptr_t)pointer) >> 4);
}

uint16_t dot_dos_offset(const void *pointer) {
    return (uintptr_t)pointer & 15;
}

dot_text dot_dos_arguments(void) {
    /* The last 128 bytes before the program: a length, then the text. */
    const uint8_t *tail = dot_dos_physical(doti_dos_base - 128);
    return dot_text_of(tail + 1, tail[0], &dot_encoding_cp437);
}
