/* A stencil is a 1-bit mask, 16 rows high, through which one colour is painted. It is a row of
 * squares. Only where DOTI_BULK_PATHS. */
#ifndef DOTI_BASE_STENCIL_H
#define DOTI_BASE_STENCIL_H

#include "base/geometry.h"
#include "base/lanes.h"

#if DOTI_SSE2
#include <emmintrin.h>
#endif

#define DOTI_SQUARE 16          /* pixels each way */
#define DOTI_STENCIL_SQUARES 40 /* the most in a stencil, side by side */
#define DOTI_MOST_STENCILS 3    /* that are painted together */

/* 16 by 16 pixels of a stencil. The leftmost pixel of a row is in its top bit. */
typedef struct doti_square {
    uint16_t rows[DOTI_SQUARE];
} doti_square;

/* Stencils that lie one over another, the lowest first: opaque ones, or a single translucent one.
 */
typedef struct doti_stencils {
    dot_point origin; /* of the first square, in layout pixels */
    /* What is to be painted. It starts within the first square. Bits above or below it may hold
     * anything; those beside it are clear, or outside the clip. */
    doti_bounds area;
    size_t count;
    const doti_square *squares[DOTI_MOST_STENCILS];
    dot_color colors[DOTI_MOST_STENCILS];
    const dot_color *row_colors; /* NULL, or an opaque one for each row of the only stencil */
    bool turned; /* clockwise about the origin of layout, so that (x, y) shows at (-1 - y, x) */
} doti_stencils;

/* How many squares it takes to reach from `left` to `right`, which is no less. */
DOTI_INLINE size_t doti_squares_across(int32_t left, int32_t right) {
    return ((size_t)(right - left) + DOTI_SQUARE - 1) / DOTI_SQUARE;
}

/* Bit y tells whether row y has any pixel. */
DOTI_INLINE uint32_t doti_inked_rows(const doti_square *square) {
#if DOTI_SSE2
    const __m128i *rows = (const __m128i *)(const void *)square->rows;
    const __m128i bytes = _mm_packs_epi16(_mm_loadu_si128(rows), _mm_loadu_si128(rows + 1));
    return (uint32_t)_mm_movemask_epi8(_mm_cmpeq_epi8(bytes, _mm_setzero_si128())) ^ 0xFFFF;
#else
    uint32_t inked = 0;
    for (unsigned y = 0; y < DOTI_SQUARE; y++)
        inked |= (uint32_t)(square->rows[y] != 0) << y;
    return inked;
#endif
}

/* The layout pixel that a target pixel shows, within half of DOTI_LAYOUT_LIMIT either way. */
DOTI_INLINE int32_t doti_layout_pixel(const doti_axis *axis, int32_t pixel) {
    const int64_t offset = (int64_t)pixel - axis->anchor, fine = offset * DOT_ONE + DOT_ONE / 2;
    return doti_clamp(axis->scale == DOT_ONE ? offset
                                             : fine / axis->scale - (fine % axis->scale < 0),
                      -DOTI_LAYOUT_LIMIT / 2, DOTI_LAYOUT_LIMIT / 2);
}

#endif
