/* Defines a set's kernels for each family. */
/* Each builds on those before it. */
// clang-format off
#include "raster/kernels/vector/piece.h"
#include "raster/kernels/vector/stamp.h"
#include "raster/kernels/vector/stamp_glyphs.h"
#include "raster/kernels/vector/stamp_odd.h"
#include "raster/kernels/vector/family.h"
#include "raster/kernels/vector/over.h"
#include "raster/kernels/vector/source.h"
#include "raster/kernels/vector/gather.h"
#include "raster/kernels/vector/sprites.h"
#include "raster/kernels/vector/blend.h"
#include "raster/kernels/vector/blend_blit.h"
#include "raster/kernels/vector/stencil_dots.h"
#include "raster/kernels/vector/stamp_stencils.h"
#include "raster/kernels/vector/blend_stencil.h"
// clang-format on

#define V_DEFINE_BLENDER(name, family, pixel_size)                                                 \
    V_FUNCTION void v_solid_##name(const doti_paint *paint, const v_piece *piece) {                \
        v_blend_solid(paint, *piece, family);                                                      \
    }                                                                                              \
    V_FUNCTION void v_bits_##name(const doti_paint *paint, const v_piece *piece) {                 \
        v_blend_bits(paint, piece, family);                                                        \
    }                                                                                              \
    V_FUNCTION void v_sprites_##name(const doti_paint *paint, const doti_sprites *sprites) {       \
        v_blend_sprites(paint, sprites, family);                                                   \
    }                                                                                              \
    static const v_blender v_blender_##name = {v_solid_##name, v_bits_##name, v_sprites_##name,    \
                                               pixel_size, V_BYTES / ((family) >= V_X888 ? 4 : 2)}

V_INLINE void v_blit(const doti_paint *paint, const doti_blit *blit, const v_blender *blender,
                     size_t size) {
    if (v_stamps(paint, blit->depth))
        (size == 2 ? v_stamp_16 : v_stamp_32)(paint, blit);
    else
        v_blend(paint, blit, blender);
}

/* Loops for whole glyphs of coverage are large, so the rarer cases have none. */
V_INLINE void v_glyphs(const doti_paint *paint, const doti_glyph_list *list, uint8_t depth,
                       const v_blender *blender, v_family family) {
    const bool mixes = !(paint->blend & DOT_BLEND_ADD);
    if (v_stamps(paint, depth))
        (v_pixel_size(family) == 2 ? v_stamp_glyphs_16 : v_stamp_glyphs_32)(paint, list);
    else if (depth == 1 && !paint->surface->write_only)
        v_blend_bit_glyphs(paint, list, blender);
    else if (mixes && depth == 8 && family != V_4444)
        v_blend_glyphs(paint, list, 8, family, NULL);
    else if (mixes && v_is_common(family) && (depth == 2 || depth == 4))
        v_blend_glyphs(paint, list, depth == 2 ? 2 : 4, family, NULL);
    else
        doti_blit_each_glyph(paint, list, depth);
}

#define V_DEFINE_KERNELS(name, family, pixel_size)                                                 \
    V_DEFINE_BLENDER(name, family, pixel_size);                                                    \
    V_FUNCTION void v_blit_##name(const doti_paint *paint, const doti_blit *blit) {                \
        v_blit(paint, blit, &v_blender_##name, pixel_size);                                        \
    }                                                                                              \
    V_FUNCTION void v_glyphs_##name(const doti_paint *paint, const doti_glyph_list *list,          \
                                    uint8_t depth) {                                               \
        v_glyphs(paint, list, depth, &v_blender_##name, family);                                   \
    }                                                                                              \
    const doti_vector_kernels V_KERNELS(name) = {{v_blit_##name, v_glyphs_##name}, v_sprites_##name}

V_DEFINE_KERNELS(565, V_565, 2);
V_DEFINE_KERNELS(565_swapped, V_565_SWAPPED, 2);
V_DEFINE_KERNELS(555, V_555, 2);
V_DEFINE_KERNELS(4444, V_4444, 2);
V_DEFINE_KERNELS(x888, V_X888, 4);
V_DEFINE_KERNELS(8888, V_8888, 4);

V_DEFINE_BLENDER(332, V_332, 1);
V_DEFINE_BLENDER(grey, V_GREY, 1);
V_DEFINE_BLENDER(alpha, V_ALPHA, 1);
V_DEFINE_BLENDER(index, V_INDEX, 1);
V_DEFINE_BLENDER(24, V_24, 3);

V_INLINE const v_blender *v_odd_blender(const doti_paint *paint, size_t size) {
    const uint8_t model = paint->surface->format->layout.model;
    return size == 3                  ? &v_blender_24
           : model == DOTI_INDEXED    ? &v_blender_index
           : model == DOTI_ALPHA_ONLY ? &v_blender_alpha
           : model == DOTI_GREY       ? &v_blender_grey
                                      : &v_blender_332;
}

V_FUNCTION void v_sprites_8(const doti_paint *paint, const doti_sprites *sprites) {
    v_odd_blender(paint, 1)->sprites(paint, sprites);
}

V_INLINE void v_blit_odd(const doti_paint *paint, const doti_blit *blit, size_t size) {
    if (!v_stamps(paint, blit->depth) || !v_odd_stamp_fits(paint, blit))
        v_blend(paint, blit, v_odd_blender(paint, size));
    else if (paint->has_paper)
        v_stamp_odd(paint, blit, (v_stamp_form){size, true});
    else
        v_stamp_odd(paint, blit, (v_stamp_form){size, false});
}

V_INLINE void v_glyphs_odd(const doti_paint *paint, const doti_glyph_list *list, uint8_t depth,
                           size_t size) {
    if (!v_stamps(paint, depth))
        doti_blit_each_glyph(paint, list, depth);
    else if (paint->has_paper)
        v_stamp_odd_glyphs(paint, list, (v_stamp_form){size, true});
    else
        v_stamp_odd_glyphs(paint, list, (v_stamp_form){size, false});
}

#define V_DEFINE_ODD_KERNELS(bits)                                                                 \
    V_FUNCTION void v_blit_##bits(const doti_paint *paint, const doti_blit *blit) {                \
        v_blit_odd(paint, blit, (bits) / 8);                                                       \
    }                                                                                              \
    V_FUNCTION void v_glyphs_##bits(const doti_paint *paint, const doti_glyph_list *list,          \
                                    uint8_t depth) {                                               \
        v_glyphs_odd(paint, list, depth, (bits) / 8);                                              \
    }                                                                                              \
    const doti_vector_kernels V_KERNELS(bits) = {{v_blit_##bits, v_glyphs_##bits}, v_sprites_##bits}

V_DEFINE_ODD_KERNELS(8);
V_DEFINE_ODD_KERNELS(24);
