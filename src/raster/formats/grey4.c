#include "raster/formats/define.h"
#include "raster/kernels/unpacked.h"

DOTI_DEFINE_FORMAT(grey4, DOTI_UNPACKED_KERNELS, DOTI_GREY, .bits = 4, .blue = {0, 4});
