/* Makes a format, and its portable kernels, from its layout. */
#ifndef DOTI_RASTER_FORMATS_DEFINE_H
#define DOTI_RASTER_FORMATS_DEFINE_H

#include "raster/kernels/coverage.h"
#include "raster/kernels/portable.h"
#include "raster/kernels/sets.h"
#include "raster/kernels/small_blend.h"
#include "raster/kernels/stamp.h"
#include "raster/kernels/stamp_packed.h"

/* `packed` is doti_stamp_packed for this layout. */
DOTI_INLINE doti_blit_kernel *doti_stamp_for(const doti_pixel_layout *layout,
                                             doti_blit_kernel *packed) {
    return layout->bits == 32   ? doti_stamp_32
           : layout->bits == 24 ? doti_stamp_24
           : layout->bits == 16 ? doti_stamp_16
           : layout->bits == 8  ? doti_stamp_8
           : layout->downward   ? doti_stamp_bit_pages
                                : packed;
}

DOTI_INLINE doti_glyphs_kernel *doti_glyphs_for(const doti_pixel_layout *layout) {
    return layout->bits == 32   ? doti_stamp_32_glyphs
           : layout->bits == 24 ? doti_stamp_24_glyphs
           : layout->bits == 16 ? doti_stamp_16_glyphs
           : layout->bits == 8  ? doti_stamp_8_glyphs
                                : doti_blit_each_glyph;
}

/* The kernels that are made for one format. */
typedef struct doti_own_kernels {
    doti_blit_kernel *stamp_packed, *blend_coverage, *blend_any;
} doti_own_kernels;

DOTI_INLINE void doti_portable_blit(const doti_pixel_layout *layout, doti_own_kernels own,
                                    const doti_paint *paint, const doti_blit *blit) {
    const bool stamps = doti_is_stamp(paint, blit->depth);
    if (!DOT_FAST_PATHS && doti_is_thresholded(layout)) {
        if ((uint8_t)doti_alpha(paint->color) & 128)
            doti_stamp_any(layout, paint, blit);
    } else if (!DOT_FAST_PATHS && stamps)
        doti_stamp_any(layout, paint, blit);
    else if (!DOT_FAST_PATHS && doti_blends_small(layout))
        doti_blend_small(layout, paint, blit);
    else if (!DOT_FAST_PATHS)
        doti_blend_any(layout, paint, blit);
    else if (stamps && doti_is_stretched(blit))
        doti_stamp_scaled(paint, blit, doti_stamp_for(layout, own.stamp_packed));
    else if (stamps)
        doti_stamp_for(layout, own.stamp_packed)(paint, blit);
    else if (DOTI_BULK_PATHS && blit->depth == 1 && doti_is_stretched(blit))
        doti_stamp_scaled(paint, blit, own.blend_any);
    else if (doti_is_plain_coverage(layout, paint, blit))
        own.blend_coverage(paint, blit);
    else
        own.blend_any(paint, blit);
}

/* Defines dot_format_ID from its vector kernels, its doti_model and the rest of its layout. */
#define DOTI_DEFINE_FORMAT(id, vector_kernels, kind, ...)                                          \
    static const doti_pixel_layout id##_layout = {.model = (kind), __VA_ARGS__};                   \
    DOTI_NOINLINE void id##_stamp_packed(const doti_paint *paint, const doti_blit *blit) {         \
        if (id##_layout.bits < 8)                                                                  \
            doti_stamp_packed(&id##_layout, paint, blit);                                          \
    }                                                                                              \
    DOTI_NOINLINE void id##_blend_coverage(const doti_paint *paint, const doti_blit *blit) {       \
        if (DOTI_BULK_PATHS && blit->depth == 8)                                                   \
            doti_blend_coverage(&id##_layout, paint, blit, 8);                                     \
        else                                                                                       \
            doti_blend_coverage(&id##_layout, paint, blit, 4);                                     \
    }                                                                                              \
    DOTI_NOINLINE void id##_blend_any(const doti_paint *paint, const doti_blit *blit) {            \
        if (DOTI_BULK_PATHS && blit->depth == 1)                                                   \
            doti_blend_dots(&id##_layout, paint, blit);                                            \
        else                                                                                       \
            doti_blend_any(&id##_layout, paint, blit);                                             \
    }                                                                                              \
    static void id##_blit(const doti_paint *paint, const doti_blit *blit) {                        \
        const doti_own_kernels own = {id##_stamp_packed, id##_blend_coverage, id##_blend_any};     \
        doti_portable_blit(&id##_layout, own, paint, blit);                                        \
    }                                                                                              \
    static void id##_glyphs(const doti_paint *paint, const doti_glyph_list *list, uint8_t depth) { \
        doti_glyphs_for (&id##_layout)(paint, list, depth);                                        \
    }                                                                                              \
    static uint32_t id##_pack(dot_color color) {                                                   \
        return doti_pack(&id##_layout, color);                                                     \
    }                                                                                              \
    static void id##_read(const dot_surface *surface, size_t x, size_t y, dot_color *colors,       \
                          size_t count) {                                                          \
        doti_read_row(&id##_layout, surface, x, y, colors, count);                                 \
    }                                                                                              \
    static const struct dot_kernels id##_kernels = {id##_blit,                                     \
                                                    DOTI_BULK_PATHS ? id##_glyphs : NULL};         \
    const dot_format dot_format_##id = {.kernels = {&id##_kernels, vector_kernels},                \
                                        .pack = id##_pack,                                         \
                                        .tint = (kind) == DOTI_INDEXED ? doti_tint_to_entry        \
                                                : DOT_FAST_PATHS       ? doti_tint_color           \
                                                                       : NULL,                           \
                                        .read = DOT_FAST_PATHS ? id##_read : NULL,                 \
                                        .layout = {.model = (kind), __VA_ARGS__},                  \
                                        .deepest_blit = (kind) >= DOTI_INDEXED ? 1 : 8,            \
                                        .name = #id}

#endif
