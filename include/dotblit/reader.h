/* Font data that is not in memory: in SPI flash, on an SD card, in a DOS file. */
#ifndef DOTBLIT_READER_H
#define DOTBLIT_READER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A callback that reads a font's file. Fonts copy this struct; its `context` must outlive them. */
typedef struct dot_reader {
    void *context;
    /* Copies `size` bytes from `offset`; false if it could not, which is reported as
     * DOT_READ_FAILED. It is never asked for bytes past the reader's size. */
    bool (*read)(void *context, uint32_t offset, void *into, size_t size);
    uint32_t size; /* of the whole font, in bytes */
} dot_reader;

#ifdef __cplusplus
}
#endif

#endif
