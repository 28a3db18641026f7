#include "raster/kernels/portable.h"

DOTI_DEFINE_FORMAT(grey8, doti_stamp_8, NULL, .bits = 8, .model = DOTI_GREY, .blue = {0, 8});
