#include "raster/kernels/portable.h"

DOTI_DEFINE_FORMAT(rgb24, doti_stamp_24, DOTI_VECTOR_KERNELS(24), .bits = 24, .model = DOTI_OPAQUE,
                   .red = {0, 8}, .green = {8, 8}, .blue = {16, 8});
