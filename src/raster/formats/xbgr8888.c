#include "raster/kernels/portable.h"

DOTI_DEFINE_FORMAT(xbgr8888, doti_stamp_32, DOTI_VECTOR_KERNELS(x888), .bits = 32,
                   .model = DOTI_OPAQUE, .red = {0, 8}, .green = {8, 8}, .blue = {16, 8},
                   .alpha = {24, 8});
