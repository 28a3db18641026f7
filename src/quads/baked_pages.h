/* The pages of page fonts, each as a texture of its own. */
#ifndef DOTI_QUADS_BAKED_PAGES_H
#define DOTI_QUADS_BAKED_PAGES_H

#include <dotblit/quads.h>

/* Where a glyph's first pixel lies. */
typedef struct doti_texel {
    unsigned texture;
    int32_t x, y;
} doti_texel;

/* Finds a glyph on a baked page, which it uploads whole the first time. False if the glyph must go
 * through the atlas. */
bool doti_quads_find_baked(dot_quads *quads, const dot_glyph *glyph, doti_texel *texel);

#endif
