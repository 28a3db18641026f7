/* All that the core asks of the compiler and the C library. */
#ifndef DOTI_BASE_COMPILER_H
#define DOTI_BASE_COMPILER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __GNUC__
/* For a body that constant arguments specialise. Without the optimiser, or under a sanitizer, every
 * copy would be whole, and take minutes to compile. */
#if defined(__OPTIMIZE__) && !defined(__SANITIZE_ADDRESS__)
#define DOTI_INLINE static inline __attribute__((always_inline))
#else
#define DOTI_INLINE static inline
#endif
/* For a rare path, to keep its registers and stack out of its caller's. */
#define DOTI_NOINLINE static __attribute__((noinline))
#define DOTI_LIKELY(condition) __builtin_expect(!!(condition), 1)
/* Hides that a variable is a constant. */
#define DOTI_KEEP_IN_REGISTER(variable) __asm__("" : "+r"(variable))
/* The built-in forms need no header, and stay inline in a freestanding build. */
#define doti_memcpy __builtin_memcpy
#define doti_memmove __builtin_memmove
#define doti_memset __builtin_memset
#define doti_memcmp __builtin_memcmp
#else
#include <string.h>
#define DOTI_INLINE static inline
#define DOTI_NOINLINE static
#define DOTI_LIKELY(condition) (condition)
#define DOTI_KEEP_IN_REGISTER(variable) (void)(variable)
#define doti_memcpy memcpy
#define doti_memmove memmove
#define doti_memset memset
#define doti_memcmp memcmp
#endif

/* Before a loop of a few constant rounds, unless the build is for size. */
#if (defined(__clang__) || __GNUC__ >= 8) && defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__)
#define DOTI_PRAGMA(text) _Pragma(#text)
#define DOTI_UNROLL(rounds) DOTI_PRAGMA(GCC unroll rounds)
#else
#define DOTI_UNROLL(rounds)
#endif

/* Whether to spend stack on batches, as on a desktop, or to spare it, as on a microcontroller. */
#ifndef DOTI_ROOMY
#if SIZE_MAX > 0xFFFFFFFF || defined(__i386__) || defined(__unix__) || defined(_WIN32) ||          \
    defined(__wasm__)
#define DOTI_ROOMY 1
#else
#define DOTI_ROOMY 0
#endif
#endif

#define DOTI_COUNT(array) (sizeof(array) / sizeof((array)[0]))

#endif
