#include "support/card.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

bool read_card(void *context, uint32_t offset, void *into, size_t size) {
    card *self = context;
    if (offset + size > self->size)
        ck_abort_msg("read past the end");
    memcpy(into, self->bytes + offset, size);
    return ++self->reads < self->failing_read || !self->failing_read;
}

/* The bytes and the buffer are blocks of their exact size, so that the sanitizer guards them. */
dot_status open_card(card *self, way how) {
    free(self->buffer);
    self->buffer = NULL;
    if (how == IN_MEMORY)
        /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the card keeps its bytes */
        return dot_baked_font_init(&self->baked, self->bytes, self->size);
    const dot_status status =
        dot_baked_font_init_reader(&self->baked, &(dot_reader){self, read_card, self->size});
    if (status != DOT_OK || how == READ)
        return status;
    const size_t whole = dot_baked_font_buffer_size(&self->baked);
    const size_t size = how == READ_WITH_BUFFER && whole < 1 << 20 ? whole : 245;
    self->buffer = malloc(size);
    return dot_baked_font_set_buffer(&self->baked, self->buffer, size);
}

const dot_font *must_open(card *self, way how) {
    ck_assert_int_eq(open_card(self, how), DOT_OK);
    return &self->baked.font;
}

card card_of(void *bytes, size_t size) {
    ck_assert_ptr_nonnull(bytes);
    return (card){.bytes = realloc(bytes, size), .size = size};
}

card bake_range(const dot_font *font, uint32_t first, uint32_t last, bool compress) {
    static dot_charset chars;
    memset(&chars, 0, sizeof chars);
    dot_charset_add_range(&chars, first, last);
    dot_bake_options options = dot_bake_default(DOT_BAKE_DOTF);
    options.chars = &chars;
    options.allow_missing = true;
    options.compress = compress;
    size_t size = 0;
    void *bytes = dot_font_bake(font, &options, &size, NULL);
    return card_of(bytes, size);
}

void free_card(card *self) {
    free(self->bytes);
    free(self->buffer);
}
