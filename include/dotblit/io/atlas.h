/* Atlases and cached fonts that allocate their own memory. */
#ifndef DOTBLIT_IO_ATLAS_H
#define DOTBLIT_IO_ATLAS_H

#include "../atlas.h"
#include "error.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Allocates an empty atlas. NULL if memory runs out, or if dot_atlas_init refuses the shape.
 * (dot_atlas_shape){1024, 1024, 1, 8} holds 3,000 hanzi of 16 pixels. */
dot_atlas *dot_atlas_new(dot_atlas_shape shape, dot_error *error);

/* Frees an atlas from dot_atlas_new, which no font or port may still be using. NULL is ignored. */
void dot_atlas_free(dot_atlas *atlas);

/* A shape that holds a few thousand of a font's glyphs, or as many as 64 MB will. All zero, which
 * no atlas can have, for a NULL font. */
dot_atlas_shape dot_atlas_shape_for(const dot_font *font);

/* The most that a font of dotblit-io keeps of its glyphs for good. */
#define DOT_FONT_CACHE_BYTES ((size_t)64 << 20)

/* A font that renders each glyph of its source once, for dot_font_free; NULL on failure. It borrows
 * the source and the atlas. Its own memory grows with the glyphs drawn, up to the size of the atlas
 * or DOT_FONT_CACHE_BYTES; further glyphs take turns in the atlas, which it makes if that is NULL.
 *
 * Threads may share it if they may all call the source's `find`, as they may unless it reads
 * through a callback. It lets one at a time call the source's `render`. */
dot_font *dot_cached_font_new(const dot_font *source, dot_atlas *atlas, dot_error *error);

#ifdef __cplusplus
}
#endif

#endif
