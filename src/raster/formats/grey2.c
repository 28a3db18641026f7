#include "raster/formats/define.h"
#include "raster/kernels/unpacked.h"

DOTI_DEFINE_FORMAT(grey2, DOTI_UNPACKED_KERNELS, DOTI_GREY, .bits = 2, .blue = {0, 2});
