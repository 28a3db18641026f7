/* The kernels that paint stencils and gradients. They are not among a format's own, so that a
 * program with no effects does not link them. */
#ifndef DOTI_RASTER_KERNELS_STENCIL_H
#define DOTI_RASTER_KERNELS_STENCIL_H

#include "base/stencil.h"
#include "raster/kernels.h"
#include "raster/kernels/sets.h"

/* Columns of DOTI_SQUARE target pixels, side by side and all within the clip. Each shows a square
 * of every stencil.
 *
 * If it is `turned`, the columns are squares of target pixels, one below another. A square's rows
 * then go with the target's columns, from the left, and its selectors with the target's rows. */
typedef struct doti_stencil_blit {
    uint8_t *target; /* the first column's pixel in the first row */
    ptrdiff_t pitch;
    size_t columns, count;
    const doti_square *squares[DOTI_MOST_STENCILS];
    /* For each pixel of a column, its bit in the square's rows, or 0 to leave it alone. */
    const uint16_t *selectors;
    size_t selector_step;      /* to the next column's: DOTI_SQUARE, or 0 if all have the same */
    size_t first_row, end_row; /* of the squares; these and `edges` only if it is not turned */
    int32_t edges[DOTI_SQUARE + 1]; /* the target row at which each of those starts */
    uint32_t inks[DOTI_MOST_STENCILS];
    const uint8_t *row_inks; /* NULL, or in place of the first: pixels, as they lie in memory */
    const doti_pixel_layout *layout;
    uint8_t alpha;
    bool turned;
} doti_stencil_blit;

typedef void doti_stencil_kernel(const doti_stencil_blit *blit);

/* Inks, as pixels lie in memory. Those for up to DOTI_WINDOW pixels from the surface's pixel (x, y)
 * on start at `across` times x and `down` times y, both counted from `origin`. */
typedef struct doti_ink_picture {
    const uint8_t *pixels;
    dot_point origin;
    size_t across, down;
} doti_ink_picture;

/* As a doti_glyphs_kernel, for opaque coverage that leaves room for its last 8 pixels. */
typedef void doti_graded_kernel(const doti_paint *paint, const doti_glyph_list *list, uint8_t depth,
                                const doti_ink_picture *inks);

#define DOTI_DECLARE_STENCIL_KERNELS(set)                                                          \
    doti_stencil_kernel doti_##set##_stamp_stencils, doti_##set##_blend_stencil;                   \
    doti_graded_kernel doti_##set##_blend_graded
DOTI_DECLARE_STENCIL_KERNELS(sse2);
DOTI_DECLARE_STENCIL_KERNELS(avx2);
DOTI_DECLARE_STENCIL_KERNELS(neon);
DOTI_DECLARE_STENCIL_KERNELS(simd128);
doti_stencil_kernel doti_avx512_stamp_stencils;

typedef struct doti_effect_kernels {
    doti_stencil_kernel *stamp_stencils; /* opaque ones, at 8 bits or more */
    /* These two only at 32 bits, and in RGB565 and BGR565. */
    doti_stencil_kernel *blend_stencil;
    doti_graded_kernel *blend_graded;
} doti_effect_kernels;

#define DOTI_EFFECT_KERNELS(set)                                                                   \
    (doti_effect_kernels) {                                                                        \
        doti_##set##_stamp_stencils, doti_##set##_blend_stencil, doti_##set##_blend_graded         \
    }

/* Each is NULL if the surface has none. */
DOTI_INLINE doti_effect_kernels doti_effect_kernels_of(const dot_surface *surface) {
    const doti_pixel_layout *layout = &surface->format->layout;
    doti_effect_kernels kernels = {NULL, NULL, NULL};
    if (layout->bits < 8 || surface->turning || surface->panel || surface->write_only)
        return kernels;
#ifdef DOTI_HAS_AVX
    if (surface->kernel_set == DOT_KERNELS_AVX2 || surface->kernel_set == DOT_KERNELS_AVX512)
        kernels = DOTI_EFFECT_KERNELS(avx2);
    if (surface->kernel_set == DOT_KERNELS_AVX512 && layout->bits % 16 == 0)
        kernels.stamp_stencils = doti_avx512_stamp_stencils;
#endif
#if defined(DOTI_HAS_SSE2)
    if (surface->kernel_set == DOT_KERNELS_SSE2)
        kernels = DOTI_EFFECT_KERNELS(sse2);
#elif defined(DOTI_HAS_NEON)
    if (surface->kernel_set == DOT_KERNELS_NEON)
        kernels = DOTI_EFFECT_KERNELS(neon);
#elif defined(DOTI_HAS_SIMD128)
    if (surface->kernel_set == DOT_KERNELS_SIMD128)
        kernels = DOTI_EFFECT_KERNELS(simd128);
#endif
    const bool blends = layout->bits == 32 || (layout->green.bits == 6 && !layout->swapped);
    return blends ? kernels : (doti_effect_kernels){kernels.stamp_stencils, NULL, NULL};
}

#endif
