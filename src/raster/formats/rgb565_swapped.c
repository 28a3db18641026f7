#include "raster/kernels/portable.h"

DOTI_DEFINE_FORMAT(rgb565_swapped, doti_stamp_16, DOTI_VECTOR_KERNELS(565_swapped), .bits = 16,
                   .model = DOTI_OPAQUE, .swapped = true, .red = {11, 5}, .green = {5, 6},
                   .blue = {0, 5});
