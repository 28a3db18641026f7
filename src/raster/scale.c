#include "raster/scale.h"

/* Entries are written this many at a time, each group over the end of the one before. */
#define STRETCH_GROUP (DOTI_ROOMY ? 8 : 1)
/* The source rows of one tile. */
#define STRETCH_ROWS 128

/* Steps along one axis of a glyph, a tile at a time. */
typedef struct tile_walk {
    int64_t phase;  /* where the window starts, from the tile's first pixel, in 16.16 */
    int32_t window; /* the first source pixel of the window */
    int32_t at, count, end;
} tile_walk;

static tile_walk start_tiles(const doti_axis *axis, int32_t position, int32_t origin, int32_t at,
                             int32_t count) {
    const int64_t first = (int64_t)at + origin - axis->anchor;
    return (tile_walk){(int64_t)position * axis->scale + axis->bias - first * DOT_ONE, 0, at, 0,
                       at + count};
}

static void fill_stretch(doti_stretch *stretch, int64_t phase, dot_fixed scale, int32_t count) {
    for (int32_t at = 0, source = 0; at < count; source++) {
        phase += scale;
        const int32_t next = doti_clamp(phase >> 16, 0, count);
        const uint16_t selector = (uint16_t)(1U << ((source & 15) ^ 7));
        do {
            for (int32_t i = 0; i < STRETCH_GROUP; i++)
                stretch->sources[at + i] = (uint8_t)source;
            for (int32_t i = 0; DOTI_ROOMY && i < STRETCH_GROUP; i++)
                stretch->selectors[at + i] = selector;
            at += STRETCH_GROUP;
        } while (at < next);
        at = next;
    }
}

/* Moves to the next tile and brings its stretch up to date. False after the last. */
DOTI_INLINE bool next_tile(tile_walk *walk, dot_fixed scale, int32_t window_size,
                           doti_stretch_cache *cache) {
    walk->at += walk->count;
    if (walk->at >= walk->end)
        return false;
    walk->phase -= (int64_t)walk->count * DOT_ONE;
    const int64_t window_span = (int64_t)window_size * scale;
    for (; walk->phase + window_span < DOT_ONE; walk->window += window_size)
        walk->phase += window_span;
    walk->count =
        doti_clamp((walk->phase + window_span) >> 16, 1, doti_min(walk->end - walk->at, DOTI_TILE));
    if (walk->count > cache->count || walk->phase != cache->phase) {
        fill_stretch(&cache->stretch, walk->phase, scale, walk->count);
        cache->phase = walk->phase;
        cache->count = walk->count;
    }
    return true;
}

void doti_paint_scaled(const doti_raster *raster, doti_scaler *scaler, const doti_bounds *area,
                       doti_blit *blit) {
    const dot_surface *surface = raster->paint.surface;
    const doti_view *view = &raster->view;
    const uint8_t *const bits = blit->source;
    const tile_walk first_column =
        start_tiles(&view->x, area->left, surface->origin.x, blit->x, blit->width);
    tile_walk rows = start_tiles(&view->y, area->top, surface->origin.y, blit->y, blit->height);
    blit->across = &scaler->across.stretch;
    blit->down = &scaler->down.stretch;
    while (next_tile(&rows, view->y.scale, STRETCH_ROWS, &scaler->down)) {
        blit->source = bits + (size_t)rows.window * blit->stride;
        blit->y = rows.at;
        blit->height = rows.count;
        tile_walk columns = first_column;
        while (next_tile(&columns, view->x.scale, DOTI_WINDOW, &scaler->across)) {
            blit->column = (size_t)columns.window;
            blit->x = columns.at;
            blit->width = columns.count;
            surface->kernels->blit(&raster->paint, blit);
        }
    }
}
