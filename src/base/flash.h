/* Reads constants that were defined with DOT_FLASH. An AVR needs other instructions for that, and
 * an ESP8266 can load only aligned words from flash; elsewhere these are plain loads. */
#ifndef DOTI_BASE_FLASH_H
#define DOTI_BASE_FLASH_H

#include "base/compiler.h"

#ifdef __AVR__
#include <avr/pgmspace.h>
/* Whether such constants must be copied before other code, such as a kernel, can read them. */
#define DOTI_FLASH_IS_APART 1
#define doti_flash_8(at) ((uint8_t)pgm_read_byte(at))
#define doti_flash_16(at) ((uint16_t)pgm_read_word(at))
#define doti_flash_32(at) ((uint32_t)pgm_read_dword(at))
#define doti_flash_copy memcpy_P
#elif defined(ARDUINO_ARCH_ESP8266)
#include <string.h>
#define DOTI_FLASH_IS_APART 1
#define doti_flash_8(at) pgm_read_byte(at)
#define doti_flash_copy memcpy_P

/* Byte by byte, as whether pgm_read_word needs alignment depends on the version and its flags. */
static inline uint16_t doti_flash_16(const void *at) {
    return (uint16_t)(doti_flash_8(at) | doti_flash_8((const uint8_t *)at + 1) << 8);
}

static inline uint32_t doti_flash_32(const void *at) {
    return doti_flash_16(at) | (uint32_t)doti_flash_16((const uint8_t *)at + 2) << 16;
}
#else
#define DOTI_FLASH_IS_APART 0
#define doti_flash_copy doti_memcpy

DOTI_INLINE uint8_t doti_flash_8(const uint8_t *at) {
    return *at;
}

DOTI_INLINE uint16_t doti_flash_16(const uint16_t *at) {
    return *at;
}

DOTI_INLINE uint32_t doti_flash_32(const uint32_t *at) {
    return *at;
}
#endif

#endif
