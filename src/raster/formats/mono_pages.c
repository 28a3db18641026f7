#include "raster/kernels/portable.h"

DOTI_DEFINE_FORMAT(mono_pages, doti_stamp_bit_pages, NULL, .bits = 1, .model = DOTI_BIT_PAGES);
