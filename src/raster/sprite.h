/* A sprite is what the vector kernels blend: a list of chunks, each 8 pixels of one row. They make
 * one on the stack for each piece of a glyph. For its own fonts, dotblit-io keeps one for each
 * glyph, already scaled and without the clear chunks: a prepared glyph. */
#ifndef DOTI_RASTER_SPRITE_H
#define DOTI_RASTER_SPRITE_H

#include "base/memo_table.h"
#include "raster/format.h"

#include <dotblit/font.h>

#define DOTI_CHUNK 8

/* Of a chunk's first pixel, from the sprite's. */
typedef struct doti_chunk_place {
    uint16_t x, y;
} doti_chunk_place;

/* How a pair of chunks holds its 16 pixels. */
enum {
    DOTI_ALPHAS = 0,  /* a byte of coverage each */
    DOTI_WEIGHTS = 1, /* the doti_weight of that, in a word: only for an opaque colour */
    DOTI_COLORS = 2,  /* 0xAARRGGBB, unless it has either of the flags below */
    DOTI_RED_IS_LOW = 8,
    DOTI_SPLIT = 16 /* the low words of all 16, and then the high words */
};

/* Chunks come in pairs, which one vector may hold, and do not overlap. An odd number of them starts
 * with one more, which is clear and in the same place as the next. */
typedef struct doti_sprite {
    const doti_chunk_place *places;
    const uint8_t *pixels;
    size_t pairs;
} doti_sprite;

/* How a glyph is made into a sprite. Scales and phases are in quarters: source column i shows at
 * the sprite's columns from (phase_x + i * scale_x) / 4 on, and rows likewise. */
typedef struct doti_sprite_form {
    uint32_t kind, scale_x, scale_y, phase_x, phase_y;
} doti_sprite_form;

/* The greatest scale of a prepared glyph. */
#define DOTI_SPRITE_SCALE 8

DOTI_INLINE uint32_t doti_pack_form(doti_sprite_form form) {
    return form.phase_x + (form.phase_y << 2) + (form.kind << 4) + (form.scale_x << 10) +
           (form.scale_y << 16);
}

DOTI_INLINE doti_sprite_form doti_unpack_form(uint32_t form) {
    return (doti_sprite_form){form >> 4 & 63, form >> 10 & 63, form >> 16, form & 3, form >> 2 & 3};
}

/* A value of a font's table of sprites. */
typedef struct doti_prepared_glyph {
    doti_sprite sprite;
    uint64_t shape;
} doti_prepared_glyph;

/* All that a sprite depends on, but the bits. */
DOTI_INLINE uint64_t doti_sprite_shape(const dot_glyph *glyph, uint32_t form) {
    return (uint64_t)doti_load_32((const uint8_t *)glyph + offsetof(dot_glyph, width)) << 32 |
           (form << 8 | glyph->depth);
}

/* Two keys are equal, and their shapes too, only if the bits are the same. */
DOTI_INLINE uint64_t doti_sprite_key(const dot_glyph *glyph, uint64_t shape) {
    return (uintptr_t)glyph->bits + shape * 257;
}

DOTI_INLINE const doti_sprite *doti_find_sprite(doti_memo_reader table, const dot_glyph *glyph,
                                                uint32_t form) {
    const uint64_t shape = doti_sprite_shape(glyph, form);
    const doti_prepared_glyph *found = doti_memo_pointer(table, doti_sprite_key(glyph, shape));
    return found && found->shape == shape ? &found->sprite : NULL;
}

/* Whether a format's kernels take DOTI_WEIGHTS. */
DOTI_INLINE bool doti_takes_weights(const doti_layout *layout) {
    return layout->bits >= 16 && layout->alpha.bits != 4;
}

/* The kind that a format's kernels take colours in. */
DOTI_INLINE uint8_t doti_color_kind(const doti_layout *layout) {
    return (uint8_t)(DOTI_COLORS | (layout->bits > 8 && !layout->red.shift ? DOTI_RED_IS_LOW : 0) |
                     (layout->bits <= 16 && layout->model != DOTI_STRAIGHT ? DOTI_SPLIT : 0));
}

DOTI_INLINE dot_color doti_swap_red_blue(dot_color color) {
    return (color & UINT32_C(0xFF00FF00)) | (color >> 16 & 255) | (color & 255) << 16;
}

/* The W for which (x * W + 16384) >> 15 is x * alpha / 255, rounded, for every x within 255 either
 * way. No formula gives it: it is half of alpha * 257, or one more where the table has a bit. */
DOTI_INLINE uint16_t doti_weight(uint32_t alpha) {
    static const uint32_t one_more[8] = {0x80002082, 0x00220020, 0x0A082200, 0x82020822,
                                         0xA1208A20, 0xB022228A, 0x8A5B8AB6, 0x289A93AC};
    return (uint16_t)(alpha * 257 / 2 + (one_more[alpha / 32] >> alpha % 32 & 1));
}

#endif
