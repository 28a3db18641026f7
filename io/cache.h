/* A form of dot_cached_font_new for a source that remembers its glyphs' bits itself, so that `find`
 * need not pass over each run a second time to add them. */
#ifndef DOTI_IO_CACHE_H
#define DOTI_IO_CACHE_H

#include <dotblit/io.h>

/* Tells the source of a glyph's bits, which last as long as the cache. */
typedef void doti_bits_kept(const dot_font *source, uint32_t code, const uint8_t *bits);

/* As dot_cached_font_new. The source must then give each glyph the cache as its font, its code as
 * its id, and any bits that it has been told of. */
dot_font *doti_joint_cache_new(const dot_font *source, doti_bits_kept *tell, dot_atlas *atlas,
                               dot_error *error);

#endif
