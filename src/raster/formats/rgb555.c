#include "raster/kernels/portable.h"

DOTI_DEFINE_FORMAT(rgb555, doti_stamp_16, DOTI_VECTOR_KERNELS(555), .bits = 16,
                   .model = DOTI_OPAQUE, .red = {10, 5}, .green = {5, 5}, .blue = {0, 5});
