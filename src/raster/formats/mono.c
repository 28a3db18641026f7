#include "raster/kernels/portable.h"

DOTI_DEFINE_FORMAT(mono, doti_stamp_bit_rows, NULL, .bits = 1, .model = DOTI_BIT_ROWS);
