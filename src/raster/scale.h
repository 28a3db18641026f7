/* Cuts a scaled glyph into tiles, and works out which source pixel each target pixel shows. */
#ifndef DOTI_RASTER_SCALE_H
#define DOTI_RASTER_SCALE_H

#include "raster/kernels.h"

/* The last stretch along an axis. At most scales the next glyph needs the same one. */
typedef struct doti_stretch_cache {
    int64_t phase;
    int32_t count;
    doti_stretch stretch;
} doti_stretch_cache;

typedef struct doti_scaler {
    doti_stretch_cache across, down;
} doti_scaler;

static inline void doti_scaler_init(doti_scaler *scaler) {
    scaler->across.count = scaler->down.count = 0;
}

/* The target pixels within low..high that show the layout pixels from..to. */
DOTI_INLINE void doti_visible_range(const doti_axis *axis, int32_t from, int32_t to, int32_t low,
                                    int32_t high, int32_t *first, int32_t *end) {
    *first = doti_clamp(doti_edge(axis, from), low, high);
    *end = doti_clamp(doti_edge(axis, to), low, high);
}

/* `blit` holds the whole glyph, which lies at `area` in the layout, and its visible rectangle. */
void doti_paint_scaled(const doti_raster *raster, doti_scaler *scaler, const doti_bounds *area,
                       doti_blit *blit);

#endif
