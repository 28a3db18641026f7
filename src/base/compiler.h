/* All that the core asks of the compiler and the C library. */
#ifndef DOTI_BASE_COMPILER_H
#define DOTI_BASE_COMPILER_H

#include <dotblit/config.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Whether gcc's extensions are there. Clang has them even where it poses as MSVC. */
#if defined(__GNUC__) || defined(__clang__)
#define DOTI_GNU 1
#else
#define DOTI_GNU 0
#endif

/* Whether any code may use <emmintrin.h>, with no test of the processor. */
#if DOT_VECTORS && DOTI_GNU && defined(__SSE2__)
#define DOTI_SSE2 1
#else
#define DOTI_SSE2 0
#endif

/* For fast paths that repay their start only over a long run, or that need much scratch memory. */
#define DOTI_BULK_PATHS (DOT_LARGE_STACK && DOT_FAST_PATHS)

#if DOTI_GNU
/* For a body that constant arguments specialise. Without the optimiser, or under a sanitizer, every
 * copy would be whole, and take minutes to compile. */
#if defined(__OPTIMIZE__) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
#define DOTI_INLINE static inline __attribute__((always_inline))
#else
#define DOTI_INLINE static inline
#endif
/* For a rare path, to keep its registers and stack out of its caller's. */
#define DOTI_APART __attribute__((noinline))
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
#define DOTI_APART
#define DOTI_LIKELY(condition) (condition)
#define DOTI_KEEP_IN_REGISTER(variable) (void)(variable)
#define doti_memcpy memcpy
#define doti_memmove memmove
#define doti_memset memset
#define doti_memcmp memcmp
#endif

#define DOTI_NOINLINE static DOTI_APART

/* For a step whose temporaries would otherwise stay on a small stack, beneath later calls. The
 * smallest build would rather spare the call. */
#if DOT_LARGE_STACK || !DOT_FAST_PATHS || !DOTI_GNU
#define DOTI_STEP DOTI_INLINE
#else
#define DOTI_STEP static __attribute__((noinline, unused))
#endif

/* The same for temporaries so large that even the smallest build makes the call. */
#if DOT_LARGE_STACK
#define DOTI_STAGE static inline
#else
#define DOTI_STAGE DOTI_NOINLINE
#endif

/* Before a loop of a few constant rounds, unless the build is for size. */
#if DOTI_GNU && (defined(__clang__) || __GNUC__ >= 8) && defined(__OPTIMIZE__) &&                  \
    !defined(__OPTIMIZE_SIZE__)
#define DOTI_PRAGMA(text) _Pragma(#text)
#define DOTI_UNROLL(rounds) DOTI_PRAGMA(GCC unroll rounds)
#else
#define DOTI_UNROLL(rounds)
#endif

/* A compiler that does not tell its byte order is taken to put the low byte first. */
#if (defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__) ||                         \
    defined(__BIG_ENDIAN__) || (defined(__LITTLE_ENDIAN__) && !(__LITTLE_ENDIAN__ + 0))
#define DOTI_BIG_ENDIAN 1
#else
#define DOTI_BIG_ENDIAN 0
#endif

/* Ignoring it could overflow a stack. */
#ifdef DOTI_ROOMY
#error "define DOT_LARGE_STACK instead of DOTI_ROOMY: see config.h"
#endif

#define DOTI_COUNT(array) (sizeof(array) / sizeof((array)[0]))

#endif
