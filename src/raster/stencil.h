/* Paints stencils with the vector kernels. Only blocks link this. Only where DOTI_BULK_PATHS. */
#ifndef DOTI_RASTER_STENCIL_H
#define DOTI_RASTER_STENCIL_H

#include "base/stencil.h"
#include "raster/state.h"

/* False, with nothing painted, if the surface, the scale or the clip does not suit the kernels. */
bool doti_raster_stencils(doti_raster *raster, const doti_stencils *stencils);

#endif
