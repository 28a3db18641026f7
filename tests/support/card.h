/* A .dotf file on a pretended memory card, which counts its reads and can fail. */
#ifndef TESTS_SUPPORT_CARD_H
#define TESTS_SUPPORT_CARD_H

#include <dotblit/io.h>

/* A small buffer keeps as little of the file as a microcontroller does with none. */
typedef enum way { IN_MEMORY, READ, READ_WITH_BUFFER, READ_WITH_SMALL_BUFFER, WAYS } way;

typedef struct card {
    uint8_t *bytes, *buffer;
    size_t size;
    size_t reads, failing_read; /* the first to fail, counted from 1 */
    dot_baked_font baked;
} card;

/* A dot_reader's `read`, whose context is the card. */
bool read_card(void *context, uint32_t offset, void *into, size_t size);

/* Takes over allocated bytes. */
card card_of(void *bytes, size_t size);

/* The font's glyphs from `first` to `last`. */
card bake_range(const dot_font *font, uint32_t first, uint32_t last, bool compress);

/* Each opens self->baked. */
dot_status open_card(card *self, way how);
const dot_font *must_open(card *self, way how);

void free_card(card *self);

#endif
