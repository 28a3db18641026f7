/* Sizes the large buffers that a desktop keeps on the stack. */
#ifndef DOTI_BASE_STACK_H
#define DOTI_BASE_STACK_H

/* For the length of one that may be shorter at some cost in speed. A WebAssembly program has 64 KB
 * of stack unless it asks for more, and overflows it unnoticed. */
#ifdef __wasm__
#define DOTI_STACK_BUFFER(length) ((length) / 2)
#else
#define DOTI_STACK_BUFFER(length) (length)
#endif

#endif
