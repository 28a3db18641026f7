/* A font's prepared glyphs: sprites of those that it draws often. Threads read them with no lock,
 * so they stay until the font is freed. */
#ifndef DOTI_IO_PREPARED_H
#define DOTI_IO_PREPARED_H

#include "font/host.h"
#include "io/memo.h"
#include "io/system/system.h"

/* The most memory that one font's sprites take, with their table. */
#define DOTI_PREPARED_BYTES ((size_t)16 << 20)

/* Whether a glyph's bits are the font's own, and stay unchanged for as long as it lasts. A wrapper
 * may have given it others. */
typedef bool doti_keeps_bits(const dot_font *font, const dot_glyph *glyph);

typedef struct doti_prepared_glyphs {
    doti_font_host host;
    const dot_font *font;
    doti_keeps_bits *keeps; /* NULL if none is to be prepared */
    size_t used_bytes;      /* read and written atomically, like `misses` */
    unsigned misses;
    doti_mutex mutex;      /* for adding a sprite, and for what follows */
    size_t coverage_count; /* of unscaled sprites */
} doti_prepared_glyphs;

void doti_prepared_init(doti_prepared_glyphs *prepared, const dot_font *font);
void doti_prepared_free(doti_prepared_glyphs *prepared);

#endif
