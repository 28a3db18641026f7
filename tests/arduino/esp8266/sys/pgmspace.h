/* Stands in for the ESP8266 core's header on the host. Any other way of reading PROGMEM faults. */
#ifndef TESTS_ARDUINO_ESP8266_SYS_PGMSPACE_H
#define TESTS_ARDUINO_ESP8266_SYS_PGMSPACE_H

#include <stddef.h>
#include <stdint.h>

/* As there, each use names a section of its own. */
#define FLASH_QUOTE(number) #number
#define FLASH_SECTION(number) __attribute__((section(".irom.text." FLASH_QUOTE(number))))
#define PROGMEM FLASH_SECTION(__COUNTER__)

uint8_t pgm_read_byte(const void *at);
void *memcpy_P(void *into, const void *from, size_t size);

#endif
