/* Which vector kernel sets this build has. */
#ifndef DOTI_RASTER_KERNELS_SETS_H
#define DOTI_RASTER_KERNELS_SETS_H

#include "raster/kernels.h"

#define DOTI_HAS_SSE2 0
#define DOTI_HAS_AVX 0
#define DOTI_HAS_NEON 0
#define DOTI_VECTOR_KERNELS(family)

#endif
