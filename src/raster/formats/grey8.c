#include "raster/kernels/portable.h"

DOTI_DEFINE_FORMAT(grey8, doti_stamp_8, DOTI_VECTOR_KERNELS(8), .bits = 8, .model = DOTI_GREY,
                   .blue = {0, 8});
