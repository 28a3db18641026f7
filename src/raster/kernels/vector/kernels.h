/* Chooses among the vector loops, and defines a set's kernels for each family. What they do not
 * cover goes to the format's portable kernel. */
#include "raster/kernels/vector/piece.h"
/* Each builds on those before it. */
// clang-format off
#include "raster/kernels/vector/stamp.h"
#include "raster/kernels/vector/stamp_odd.h"
#include "raster/kernels/vector/over.h"
#include "raster/kernels/vector/source.h"
#include "raster/kernels/vector/blend.h"
// clang-format on

#define V_FUNCTION DOTI_NOINLINE V_TARGET

V_FUNCTION void v_stamp_16(const doti_paint *paint, const doti_blit *blit) {
    v_stamp(paint, blit, 2);
}

V_FUNCTION void v_stamp_32(const doti_paint *paint, const doti_blit *blit) {
    v_stamp(paint, blit, 4);
}

V_FUNCTION void v_stamp_glyphs_16(const doti_paint *paint, const doti_span *span) {
    if (paint->has_paper)
        v_stamp_glyphs(paint, span, (v_stamp_form){2, true, false}, v_stamp_16);
    else
        v_stamp_glyphs(paint, span, (v_stamp_form){2, false, false}, v_stamp_16);
}

V_FUNCTION void v_stamp_glyphs_32(const doti_paint *paint, const doti_span *span) {
    if (paint->has_paper)
        v_stamp_glyphs(paint, span, (v_stamp_form){4, true, false}, v_stamp_32);
    else
        v_stamp_glyphs(paint, span, (v_stamp_form){4, false, false}, v_stamp_32);
}

V_INLINE void v_portable(const doti_paint *paint, const doti_blit *blit) {
    paint->surface->format->kernels[DOT_KERNELS_PORTABLE]->blit(paint, blit);
}

V_INLINE bool v_stamps(const doti_paint *paint, uint8_t depth) {
    return depth == 1 && paint->opaque && (paint->has_paper || !paint->surface->write_only);
}

V_INLINE bool v_blends(const doti_paint *paint, uint8_t depth, v_family family) {
    return family != V_4444 && !doti_is_stamp(paint, depth) &&
           !(depth == DOT_DEPTH_COLOR && (paint->blend & DOT_BLEND_COLOR_ADD));
}

V_INLINE void v_blend_solid(const doti_paint *paint, const doti_blit *blit, v_family family) {
    static const uint8_t no_source = 0;
    doti_blit whole = *blit;
    whole.source = &no_source;
    whole.width &= ~7;
    v_blend_bands(paint, &whole, (v_blend_form){family, V_SOLID, paint->blend & DOT_BLEND_ADD, 0});
    doti_blit rest = *blit;
    rest.x += whole.width;
    rest.width -= whole.width;
    if (rest.width)
        v_portable(paint, &rest);
}

/* Whether to add is here no constant, but a branch that is always predicted. */
V_INLINE void v_blend_any(const doti_paint *paint, const doti_blit *blit, v_family family) {
    const bool additive = paint->blend & DOT_BLEND_ADD;
    if (blit->depth == DOTI_DEPTH_SOLID)
        v_blend_solid(paint, blit, family);
    else if (!v_pieces_fit(paint->surface, blit))
        v_portable(paint, blit);
    else if (blit->depth == 1)
        v_blend(paint, blit, (v_blend_form){family, V_BITS, additive, 0});
    else if (blit->depth == DOT_DEPTH_COLOR)
        v_blend_bands(paint, blit, (v_blend_form){family, V_COLOR, additive, 0});
    else if (blit->depth == 8 && blit->across)
        v_blend(paint, blit, (v_blend_form){family, V_STRETCHED_BYTES, additive, 0});
    else
        v_blend(paint, blit, (v_blend_form){family, V_LEVELS, additive, 0});
}

/* `blend` is v_blend_any for this family. */
V_INLINE void v_blit(const doti_paint *paint, const doti_blit *blit, v_family family,
                     void (*blend)(const doti_paint *, const doti_blit *)) {
    if (v_stamps(paint, blit->depth))
        (v_pixel_size(family) == 2 ? v_stamp_16 : v_stamp_32)(paint, blit);
    else if (v_blends(paint, blit->depth, family))
        blend(paint, blit);
    else
        v_portable(paint, blit);
}

/* Small glyphs gain most by losing the choices above. */
V_INLINE void v_blend_glyphs(const doti_paint *paint, const doti_span *span, uint8_t depth,
                             v_blend_form form) {
    for (size_t i = 0; i < span->count; i++) {
        const doti_blit blit = doti_whole_glyph(span, i, depth);
        if (!blit.height)
            continue;
        if (v_pieces_fit(paint->surface, &blit)) {
            v_blend(paint, &blit, form);
        } else if (blit.width) {
            const doti_blit at_the_edge = doti_whole_glyph(span, i, depth);
            v_portable(paint, &at_the_edge);
        }
    }
}

V_INLINE void v_glyphs(const doti_paint *paint, const doti_span *span, uint8_t depth,
                       v_family family) {
    const bool mixes = v_blends(paint, depth, family) && !(paint->blend & DOT_BLEND_ADD);
    if (v_stamps(paint, depth))
        (v_pixel_size(family) == 2 ? v_stamp_glyphs_16 : v_stamp_glyphs_32)(paint, span);
    else if (mixes && depth == 8)
        v_blend_glyphs(paint, span, 8, (v_blend_form){family, V_BYTES_IN_ORDER, false, 0});
    else if (mixes && depth == 4)
        v_blend_glyphs(paint, span, 4, (v_blend_form){family, V_LEVELS, false, 0});
    else if (mixes && depth == 2)
        v_blend_glyphs(paint, span, 2, (v_blend_form){family, V_LEVELS, false, 0});
    else
        doti_blit_each_glyph(paint, span, depth);
}

#define V_DEFINE_KERNELS(name, family)                                                             \
    V_FUNCTION void v_blend_##name(const doti_paint *paint, const doti_blit *blit) {               \
        v_blend_any(paint, blit, family);                                                          \
    }                                                                                              \
    V_FUNCTION void v_blit_##name(const doti_paint *paint, const doti_blit *blit) {                \
        v_blit(paint, blit, family, v_blend_##name);                                               \
    }                                                                                              \
    V_FUNCTION void v_glyphs_##name(const doti_paint *paint, const doti_span *span,                \
                                    uint8_t depth) {                                               \
        v_glyphs(paint, span, depth, family);                                                      \
    }                                                                                              \
    const struct dot_kernels V_KERNELS(name) = {v_blit_##name, v_glyphs_##name}

V_DEFINE_KERNELS(565, V_565);
V_DEFINE_KERNELS(565_swapped, V_565_SWAPPED);
V_DEFINE_KERNELS(555, V_555);
V_DEFINE_KERNELS(4444, V_4444);
V_DEFINE_KERNELS(x888, V_X888);
V_DEFINE_KERNELS(8888, V_8888);

V_INLINE void v_blit_odd(const doti_paint *paint, const doti_blit *blit, size_t size) {
    if (!v_stamps(paint, blit->depth) || !v_odd_stamp_fits(paint, blit))
        v_portable(paint, blit);
    else if (paint->has_paper)
        v_stamp_odd(paint, blit, (v_stamp_form){size, true, false});
    else
        v_stamp_odd(paint, blit, (v_stamp_form){size, false, false});
}

V_INLINE void v_glyphs_odd(const doti_paint *paint, const doti_span *span, uint8_t depth,
                           size_t size) {
    if (!v_stamps(paint, depth))
        doti_blit_each_glyph(paint, span, depth);
    else if (paint->has_paper)
        v_stamp_odd_glyphs(paint, span, (v_stamp_form){size, true, false});
    else
        v_stamp_odd_glyphs(paint, span, (v_stamp_form){size, false, false});
}

#define V_DEFINE_ODD_KERNELS(bits)                                                                 \
    V_FUNCTION void v_blit_##bits(const doti_paint *paint, const doti_blit *blit) {                \
        v_blit_odd(paint, blit, (bits) / 8);                                                       \
    }                                                                                              \
    V_FUNCTION void v_glyphs_##bits(const doti_paint *paint, const doti_span *span,                \
                                    uint8_t depth) {                                               \
        v_glyphs_odd(paint, span, depth, (bits) / 8);                                              \
    }                                                                                              \
    const struct dot_kernels V_KERNELS(bits) = {v_blit_##bits, v_glyphs_##bits}

V_DEFINE_ODD_KERNELS(8);
V_DEFINE_ODD_KERNELS(24);
