/* The vector kernels of formats whose pixels share a byte. They unpack part of the target to a byte
 * a pixel, paint it with an 8-bit format's kernels, and pack it again. */
#ifndef DOTI_RASTER_KERNELS_UNPACKED_H
#define DOTI_RASTER_KERNELS_UNPACKED_H

#include "raster/kernels/sets.h"

#if defined(DOTI_HAS_SSE2) || defined(DOTI_HAS_NEON) || defined(DOTI_HAS_SIMD128)
#define DOTI_HAS_UNPACKED

extern const struct dot_kernels doti_unpacked_kernels;

/* A format's entries in its table of kernels: the same for every set after the portable one. */
#define DOTI_UNPACKED_KERNELS                                                                      \
    &doti_unpacked_kernels, &doti_unpacked_kernels, &doti_unpacked_kernels,                        \
        &doti_unpacked_kernels, &doti_unpacked_kernels
#else
#define DOTI_UNPACKED_KERNELS DOTI_NO_VECTORS
#endif

#endif
