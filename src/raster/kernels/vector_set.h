/* What the vector kernel sets can do besides what the portable one does: blend sprites. */
#ifndef DOTI_RASTER_KERNELS_VECTOR_SET_H
#define DOTI_RASTER_KERNELS_VECTOR_SET_H

#include "raster/kernels.h"
#include "raster/sprite.h"

typedef struct doti_placed_sprite {
    const doti_sprite *sprite;
    uint8_t *target; /* where its first pixel goes */
} doti_placed_sprite;

/* Sprites of one kind, to be blended in order. Every chunk lies within the clip. */
typedef struct doti_sprites {
    const doti_placed_sprite *list;
    size_t count;
    ptrdiff_t pitch;
    dot_color tint; /* what colours are multiplied by; coverage takes only its alpha */
    doti_sprite_kind kind;
} doti_sprites;

typedef void doti_sprites_kernel(const doti_paint *paint, const doti_sprites *sprites);

typedef struct doti_vector_kernels {
    struct dot_kernels common;
    doti_sprites_kernel *sprites;
} doti_vector_kernels;

/* Those for the surface's memory, however that is turned. NULL if they are the portable ones, or if
 * its pixels are streamed or share bytes. */
DOTI_INLINE const doti_vector_kernels *doti_vector_kernels_of(const dot_surface *surface) {
    const struct dot_kernels *kernels = doti_format_kernels(surface);
    const bool vectors = !surface->panel && surface->format->layout.bits >= 8 &&
                         kernels != surface->format->kernels[DOT_KERNELS_PORTABLE];
    return vectors ? (const doti_vector_kernels *)kernels : NULL;
}

/* Whether sprites can paint a source of this depth. */
DOTI_INLINE bool doti_blends_sprites(const doti_paint *paint, uint8_t depth) {
    const dot_surface *surface = paint->surface;
    return !doti_is_stamp(paint, depth) && !surface->write_only &&
           !(depth == DOT_DEPTH_COLOR &&
             ((paint->blend & DOT_BLEND_COLOR_ADD) ||
              (surface->palette && surface->format->layout.model == DOTI_INDEXED)));
}

#endif
