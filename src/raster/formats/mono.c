#include "raster/formats/define.h"
#include "raster/kernels/unpacked.h"

DOTI_DEFINE_FORMAT(mono, DOTI_UNPACKED_KERNELS, DOTI_ON_OFF, .bits = 1);
