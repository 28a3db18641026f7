/* The rings that blocks have drawn round a font's glyphs, kept so that each is made once. Threads
 * read them with no lock, so they stay until the font is freed. */
#ifndef DOTI_IO_RINGS_H
#define DOTI_IO_RINGS_H

#include "font/host.h"

/* The most memory that one font's rings take, with their table. They have sprites of their own. */
#define DOTI_RING_BYTES ((size_t)8 << 20)

typedef struct doti_kept_rings doti_kept_rings;

/* A host's `find_rings`. */
size_t doti_find_kept_rings(doti_font_host *host, dot_glyph *glyphs, size_t count, int32_t radius);

/* NULL will do. */
void doti_kept_rings_free(doti_kept_rings *rings);

#endif
