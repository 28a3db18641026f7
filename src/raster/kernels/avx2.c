#include "raster/kernels/sets.h"

#ifdef DOTI_HAS_AVX
#define V_TARGET __attribute__((target("avx2")))
#define V_KERNELS(family) doti_avx2_##family
#include "raster/kernels/vector/avx2.h"
#include "raster/kernels/vector/dots.h"
#include "raster/kernels/vector/kernels.h"
#endif
