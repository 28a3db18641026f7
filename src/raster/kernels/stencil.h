/* The kernels that paint stencils. They are not among a format's own, so that a program with no
 * effects does not link them. */
#ifndef DOTI_RASTER_KERNELS_STENCIL_H
#define DOTI_RASTER_KERNELS_STENCIL_H

#include "base/stencil.h"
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
    const doti_layout *layout;
    uint8_t alpha;
    bool turned;
} doti_stencil_blit;

typedef void doti_stencil_kernel(const doti_stencil_blit *blit);

/* `stamp` paints opaque stencils, at 8 bits or more. `blend` paints a translucent one, at 32 bits
 * or in RGB565 or BGR565.
 */
#define DOTI_DECLARE_STENCIL_KERNELS(set)                                                          \
    doti_stencil_kernel doti_##set##_stamp_stencils, doti_##set##_blend_stencil
DOTI_DECLARE_STENCIL_KERNELS(sse2);
DOTI_DECLARE_STENCIL_KERNELS(avx2);
DOTI_DECLARE_STENCIL_KERNELS(neon);
DOTI_DECLARE_STENCIL_KERNELS(simd128);
doti_stencil_kernel doti_avx512_stamp_stencils;

#endif
