#include "raster/kernels/portable.h"

DOTI_DEFINE_FORMAT(rgb24, doti_stamp_24, NULL, .bits = 24, .model = DOTI_OPAQUE, .red = {0, 8},
                   .green = {8, 8}, .blue = {16, 8});
