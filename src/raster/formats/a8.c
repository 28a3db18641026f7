#include "raster/kernels/portable.h"

DOTI_DEFINE_FORMAT(a8, doti_stamp_8, DOTI_VECTOR_KERNELS(8), .bits = 8, .model = DOTI_ALPHA_ONLY,
                   .alpha = {0, 8});
