/* How the core trades stack and flash for speed. Each setting is 0 or 1, and follows from the
 * target unless the build defines it, as with -DDOT_FAST_PATHS=1. Give all of the core's files the
 * same settings. None changes a public struct, or a pixel of text that the build supports. */
#ifndef DOTBLIT_CONFIG_H
#define DOTBLIT_CONFIG_H

#include <stdint.h>

/* Whether the target is a microcontroller. It only chooses the defaults below. A firmware
 * framework counts as one on any processor: its stacks are small, and its simulator on a desktop
 * should draw what the device does. */
#ifndef DOT_MICROCONTROLLER
#if defined(__ZEPHYR__) || defined(ESP_PLATFORM) || defined(ARDUINO)
#define DOT_MICROCONTROLLER 1
#elif SIZE_MAX > 0xFFFFFFFF || defined(__i386__) || defined(__unix__) || defined(__APPLE__) ||     \
    defined(_WIN32) || defined(__wasm__)
#define DOT_MICROCONTROLLER 0
#else
#define DOT_MICROCONTROLLER 1
#endif
#endif

/* Stack. With 1, glyphs are drawn in large batches, with kilobytes of scratch; with 0, a drawing
 * takes a few hundred bytes. */
#ifndef DOT_LARGE_STACK
#define DOT_LARGE_STACK (!DOT_MICROCONTROLLER)
#endif

/* Flash. With 1, common cases have code of their own; with 0, the least code serves them all. A
 * build with this and DOT_LARGE_STACK both 0 is called the smallest build. */
#ifndef DOT_FAST_PATHS
#if DOT_MICROCONTROLLER && (defined(__OPTIMIZE_SIZE__) || defined(__AVR__))
#define DOT_FAST_PATHS 0
#else
#define DOT_FAST_PATHS 1
#endif
#endif

/* Whether to use the processor's vector instructions, where the compiler is gcc or clang. The
 * vector kernels also need both settings above. */
#ifndef DOT_VECTORS
#define DOT_VECTORS (DOT_LARGE_STACK && DOT_FAST_PATHS)
#endif

/* With 1, Unicode's tables cover every script, and accents, kana and Hangul are composed, in about
 * 40 KB. With 0, a few hundred bytes cover the common scripts, and nothing is composed. */
#ifndef DOT_FULL_UNICODE
#define DOT_FULL_UNICODE (!DOT_MICROCONTROLLER)
#endif

/* With 1, blocks order Hebrew and Arabic from right to left, and join Arabic letters. With 0 that
 * code is left out, and a block that holds such text reports DOT_NOT_BUILT. */
#ifndef DOT_BIDI
#define DOT_BIDI (!DOT_MICROCONTROLLER)
#endif

/* With 1, positions have 16 bits, which nearly halves the code of an 8-bit processor. Text and
 * surfaces must then lie within 8,192 pixels of their anchor and of (0, 0). */
#ifndef DOT_SHORT_POSITIONS
#if SIZE_MAX <= 0xFFFF
#define DOT_SHORT_POSITIONS (!DOT_FAST_PATHS && !DOT_LARGE_STACK)
#else
#define DOT_SHORT_POSITIONS 0
#endif
#endif

/* With 1, a block may have spans, a hook, shadows, an outline, an underline, a gradient, a
 * password, an ellipsis, columns or ruby. With 0 their code is left out, and a block that asks for
 * any is refused with DOT_NOT_BUILT. */
#ifndef DOT_RICH_BLOCKS
#define DOT_RICH_BLOCKS 1
#endif

/* Follows the name of a constant array, to keep it out of the RAM of an AVR or an Arduino ESP8266:
 *     static const uint8_t table[] DOT_FLASH = {...};
 * There an ordinary pointer cannot read it, and on an AVR it must lie within the first 64 KB of
 * flash. Elsewhere this means nothing. */
#ifdef __AVR__
#define DOT_FLASH __attribute__((__progmem__))
#elif defined(ARDUINO_ARCH_ESP8266)
#include <sys/pgmspace.h>
#define DOT_FLASH PROGMEM
#else
#define DOT_FLASH
#endif

#endif
