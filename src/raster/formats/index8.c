#include "raster/kernels/portable.h"

DOTI_DEFINE_FORMAT(index8, doti_stamp_8, DOTI_VECTOR_KERNELS(8), .bits = 8, .model = DOTI_INDEXED,
                   .blue = {0, 8});
