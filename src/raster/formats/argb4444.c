#include "raster/kernels/portable.h"

DOTI_DEFINE_FORMAT(argb4444, doti_stamp_16, DOTI_VECTOR_KERNELS(4444), .bits = 16,
                   .model = DOTI_STRAIGHT, .red = {8, 4}, .green = {4, 4}, .blue = {0, 4},
                   .alpha = {12, 4});
