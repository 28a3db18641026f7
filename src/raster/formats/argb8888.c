#include "raster/kernels/portable.h"

DOTI_DEFINE_FORMAT(argb8888, doti_stamp_32, DOTI_VECTOR_KERNELS(8888), .bits = 32,
                   .model = DOTI_STRAIGHT, .red = {16, 8}, .green = {8, 8}, .blue = {0, 8},
                   .alpha = {24, 8});
