/* The .dotf files that the Makefile bakes for these programs, and a reader for them. */
#ifndef TESTS_CORTEX_M_FILES_H
#define TESTS_CORTEX_M_FILES_H

#include <dotblit/dotblit.h>
#include <string.h>

/* About a hundred hanzi of 16 pixels; compressed, they have ASCII too. */
static const uint8_t plain_file[] = {
#include "prose_dotf.inc"
};
static const uint8_t compressed_file[] = {
#include "compressed_dotf.inc"
};

/* ASCII and a few hanzi, of 24 pixels at 4 bits. */
static const uint8_t kerned_file[] = {
#include "kerned_dotf.inc"
};
static const uint8_t kerned_compressed_file[] = {
#include "kerned_compressed_dotf.inc"
};

static uint32_t file_reads;

static bool read_file(void *file, uint32_t offset, void *into, size_t size) {
    file_reads++;
    memcpy(into, (const uint8_t *)file + offset, size);
    return true;
}

#define READER_OF(file) ((dot_reader){(void *)(file), read_file, sizeof(file)})

#endif
