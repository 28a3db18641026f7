/* Fills textures, by drawing glyphs into tiles of the textures' own format. */
#ifndef DOTI_QUADS_TEXTURES_H
#define DOTI_QUADS_TEXTURES_H

#include "base/compiler.h"

#include <dotblit/quads.h>

/* White, so that an engine that filters sees no dark fringe. */
#define DOTI_CLEAR_TEXEL DOT_RGBA(255, 255, 255, 0)

/* A rectangle of a texture, and how to draw what it shows. */
typedef struct doti_texture_part {
    unsigned texture;
    dot_rect rect;
    void (*draw)(const dot_surface *tile, const void *subject);
    const void *subject;
} doti_texture_part;

/* Uploads a part in tiles, made in the first `staging_size` bytes of the quads' memory. */
dot_status doti_upload_part(dot_quads *quads, doti_texture_part part, size_t staging_size);

/* Draws a glyph with its left and top counted from (x, y). */
void doti_draw_texels(const dot_surface *tile, const dot_glyph *glyph, int32_t x, int32_t y);

/* Brings the textures of the atlas's pages up to date. */
dot_status doti_quads_upload_changes(dot_quads *quads);

#endif
