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
typedef uint32_t doti_sprite_kind;
enum {
    DOTI_ALPHAS,      /* a byte of coverage each */
    DOTI_WEIGHTS,     /* the doti_weight of that, in a word: only for an opaque colour */
    DOTI_COLORS,      /* 0xAARRGGBB */
    DOTI_SPLIT_COLORS /* the low words of all 16, and then the high words */
};

/* Chunks come in pairs, which one vector may hold, and do not overlap. An odd number of them starts
 * with one more, which is clear and in the same place as the next. */
typedef struct doti_sprite {
    const doti_chunk_place *places;
    const uint8_t *pixels;
    uint32_t pairs;
    uint32_t step; /* the bytes from one pair's pixels to the next */
} doti_sprite;

/* The least step. */
DOTI_INLINE uint32_t doti_pair_bytes(doti_sprite_kind kind) {
    return 2 * DOTI_CHUNK * (kind == DOTI_ALPHAS ? 1U : kind == DOTI_WEIGHTS ? 2U : 4U);
}

/* How a glyph is made into a sprite. Scales and phases are in quarters: source column i shows at
 * the sprite's columns from (phase_x + i * scale_x) / 4 on, and rows likewise. */
typedef struct doti_sprite_form {
    uint32_t kind, scale_x, scale_y, phase_x, phase_y;
    uint32_t orientation; /* that of the surface, by which the scaled glyph is then turned */
} doti_sprite_form;

/* The greatest scale of a prepared glyph. */
#define DOTI_SPRITE_SCALE 8

DOTI_INLINE uint32_t doti_pack_form(doti_sprite_form form) {
    return form.phase_x + (form.phase_y << 2) + (form.kind << 4) + (form.orientation << 6) +
           (form.scale_x << 10) + (form.scale_y << 16);
}

DOTI_INLINE doti_sprite_form doti_unpack_form(uint32_t form) {
    return (doti_sprite_form){form >> 4 & 3, form >> 10 & 63, form >> 16,
                              form & 3,      form >> 2 & 3,   form >> 6 & 3};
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

/* The kinds that a format's kernels blend fastest. All take DOTI_ALPHAS and DOTI_COLORS too. */
DOTI_INLINE doti_sprite_kind doti_opaque_coverage_kind(const doti_pixel_layout *layout) {
    return layout->bits >= 16 && layout->alpha.bits != 4 ? DOTI_WEIGHTS : DOTI_ALPHAS;
}

DOTI_INLINE doti_sprite_kind doti_color_kind(const doti_pixel_layout *layout) {
    return layout->bits <= 16 && layout->model != DOTI_STRAIGHT ? DOTI_SPLIT_COLORS : DOTI_COLORS;
}

/* The W for which (x * W + 16384) >> 15 is x * alpha / 255, rounded, for every x within 255 either
 * way. No formula gives it: it is half of alpha * 257, or one more where the table has a bit. */
DOTI_INLINE uint16_t doti_weight(uint32_t alpha) {
    static const uint32_t one_more[8] = {0x80002082, 0x00220020, 0x0A082200, 0x82020822,
                                         0xA1208A20, 0xB022228A, 0x8A5B8AB6, 0x289A93AC};
    return (uint16_t)(alpha * 257 / 2 + (one_more[alpha / 32] >> alpha % 32 & 1));
}

#endif
