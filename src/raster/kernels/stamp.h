/* Portable kernels that only replace pixels: opaque fills, and opaque 1-bit glyphs with or without
 * paper. They depend on the size of a pixel alone. */
#ifndef DOTI_RASTER_KERNELS_STAMP_H
#define DOTI_RASTER_KERNELS_STAMP_H

#include "raster/kernels/bit_piece.h"

doti_blit_kernel doti_stamp_8, doti_stamp_16, doti_stamp_24, doti_stamp_32;
doti_blit_kernel doti_stamp_bit_pages;

/* The `glyphs` that goes with each of the first four. */
doti_glyphs_kernel doti_stamp_8_glyphs, doti_stamp_16_glyphs, doti_stamp_24_glyphs,
    doti_stamp_32_glyphs;

#endif
