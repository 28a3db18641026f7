#include "raster/kernels/portable.h"

DOTI_DEFINE_FORMAT(bgr565, doti_stamp_16, DOTI_VECTOR_KERNELS(565), .bits = 16,
                   .model = DOTI_OPAQUE, .red = {0, 5}, .green = {5, 6}, .blue = {11, 5});
