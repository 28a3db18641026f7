/* Paints anti-aliased text in a gradient. Only blocks link this. Only where DOTI_BULK_PATHS. */
#ifndef DOTI_RASTER_GRADED_H
#define DOTI_RASTER_GRADED_H

#include "base/grades.h"
#include "base/run.h"
#include "raster/state.h"

/* Whether a surface has a kernel for it. */
bool doti_takes_grades(const dot_surface *surface);

/* For such a surface, at scale 1, and with the raster's colour opaque and not added. */
void doti_raster_graded(doti_raster *raster, const doti_run *run, const doti_grades *grades);

#endif
