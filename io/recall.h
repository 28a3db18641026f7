/* The cache in front of a compressed font, whose glyphs are slow to find as well as to decode. It
 * remembers each glyph, its bits and each pair's kerning when they are first asked for, and threads
 * then read them with no lock. Past DOT_FONT_CACHE_BYTES, or without memory, the source answers
 * each time. */
#ifndef DOTI_IO_RECALL_H
#define DOTI_IO_RECALL_H

#include "io/memo.h"
#include "io/system/system.h"

#include <dotblit/custom_font.h>
#include <dotblit/io.h>

/* It starts all zero, but for `source`, `mutex` and `lacked`. */
typedef struct doti_recall {
    const dot_font *source; /* any thread may call it, and it always answers alike */
    doti_mutex mutex;       /* for all changes */
    doti_memo glyphs, pairs;
    size_t used_bytes;
    /* Two bits for each code that the source lacks: altogether, and in half width. */
    uint32_t *lacked;
} doti_recall;

#define DOTI_RECALL_LACKED_WORDS (DOT_CODE_INVALID / 16 + 1)

/* The two functions of `font`, which has the source's metrics. */
void doti_recall_find(doti_recall *self, const dot_font *font, dot_lookup *lookup);
dot_status doti_recall_render(doti_recall *self, dot_glyph *glyph, const dot_render *request);

/* Allocates such a font, with its source's description. It takes over the source, and frees that
 * too if it fails. */
dot_font *doti_recalling_font_new(dot_font *source, dot_error *error);

#endif
