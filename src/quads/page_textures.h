/* The pages of page fonts, each as a texture of its own. */
#ifndef DOTI_QUADS_PAGE_TEXTURES_H
#define DOTI_QUADS_PAGE_TEXTURES_H

#include <dotblit/quads.h>

/* Where a glyph's first pixel lies. */
typedef struct doti_texel {
    unsigned texture;
    int32_t x, y;
} doti_texel;

/* Finds a glyph on its font's page, which it uploads whole the first time. False if the glyph must
 * go through the atlas. */
bool doti_quads_find_on_page(dot_quads *quads, const dot_glyph *glyph, doti_texel *texel);

#endif
