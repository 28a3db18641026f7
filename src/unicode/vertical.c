#include "unicode/vertical.h"

#include "unicode/generated/stances.h"

#define STANCE_HAS_FORM 4U

/* The list has pairs of a character and its form, both in one plane, by their low 16 bits. */
static uint32_t listed_form(uint32_t code) {
    const uint16_t *pair = vertical_forms;
    while (doti_flash_16(pair) != (uint16_t)code)
        pair += 2;
    return (code & ~UINT32_C(0xFFFF)) | doti_flash_16(pair + 1);
}

doti_stance doti_stance_of(uint32_t code, uint32_t *form) {
    const unsigned value = doti_table_value(stance_table, code);
    *form = value & STANCE_HAS_FORM ? listed_form(code) : 0;
    return (doti_stance)(value & ~STANCE_HAS_FORM);
}
