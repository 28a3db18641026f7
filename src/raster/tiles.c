/* Paints a scaled run in tiles, telling the kernels which source pixel each target pixel shows. */
#include "raster/ready.h"

/* Entries are written this many at a time, each group over the end of the one before. */
#define STRETCH_GROUP 8

/* Scales in quarters put a tile at one of four phases, so each keeps its last stretch. */
#define KEPT_PHASES 4

/* How one axis is cut into tiles. */
typedef struct tile_axis {
    dot_fixed scale;
    int32_t window_size; /* in source pixels */
    struct {
        int32_t phase, count;
    } kept[KEPT_PHASES];
} tile_axis;

/* Both axes, and the stretches that they keep. */
typedef struct tiling {
    tile_axis across, down;
    doti_stretch columns[KEPT_PHASES];
    doti_sources rows[KEPT_PHASES];
} tiling;

/* Steps along one axis of a glyph, a window at a time. */
typedef struct tile_walk {
    int64_t phase;  /* where the window starts, from `at`, in 16.16 */
    int32_t window; /* its first source pixel */
    int32_t at, count, end;
} tile_walk;

/* `selectors` may be NULL. */
static void fill_stretch(uint8_t *sources, uint16_t *selectors, dot_fixed scale, int32_t phase,
                         int32_t count) {
    for (int32_t at = 0, source = 0; at < count; source++) {
        phase += scale;
        const int32_t next = doti_max(phase >> 16, 0);
        const uint16_t selector = doti_selector((unsigned)source);
        do {
            doti_memset(sources + at, (int)source, STRETCH_GROUP);
            for (int32_t i = 0; selectors && i < STRETCH_GROUP; i++)
                selectors[at + i] = selector;
            at += STRETCH_GROUP;
        } while (at < next);
        at = next;
    }
}

/* For a glyph that starts at layout `position` and shows at target pixels `at` to `end`. */
DOTI_INLINE tile_walk start_tiles(const doti_axis *axis, int32_t position, int32_t at,
                                  int32_t end) {
    const int64_t start = (int64_t)position * axis->scale + axis->bias;
    return (tile_walk){start - ((int64_t)at - axis->anchor) * DOT_ONE, 0, at, 0, end};
}

/* Moves to the next window that shows, and makes its stretch the blit's. False after the last. */
DOTI_INLINE bool next_tile(tile_walk *walk, tiling *tiles, bool across, doti_blit *blit) {
    tile_axis *axis = across ? &tiles->across : &tiles->down;
    walk->at += walk->count;
    if (walk->at == walk->end)
        return false;
    walk->phase -= (int64_t)walk->count * DOT_ONE;
    const int32_t window_length = axis->window_size * axis->scale;
    for (; walk->phase + window_length < DOT_ONE; walk->window += axis->window_size)
        walk->phase += window_length;
    const int32_t phase = (int32_t)walk->phase;
    walk->count = doti_min((phase + window_length) >> 16, walk->end - walk->at);
    const size_t slot = (uint16_t)phase / (DOT_ONE / KEPT_PHASES);
    doti_stretch *columns = &tiles->columns[slot];
    if (walk->count > axis->kept[slot].count || phase != axis->kept[slot].phase) {
        axis->kept[slot].phase = phase;
        axis->kept[slot].count = walk->count;
        fill_stretch(across ? columns->sources : tiles->rows[slot],
                     across ? columns->selectors : NULL, axis->scale, phase, walk->count);
    }
    if (across)
        blit->across = columns;
    else
        blit->down = tiles->rows[slot];
    return true;
}

static void start_axis(tile_axis *axis, dot_fixed scale, int32_t window_size) {
    axis->scale = scale;
    axis->window_size = window_size;
    for (size_t i = 0; i < KEPT_PHASES; i++)
        axis->kept[i].phase = axis->kept[i].count = 0;
}

/* Glyphs that are cut into the very same tiles, each `step` target pixels after the last. */
typedef struct tiled_row {
    const dot_glyph *glyphs;
    size_t count;
    int32_t step;
    doti_bounds area, part; /* the first one's, in the layout and as it shows */
} tiled_row;

/* Cells of a whole number of target pixels repeat their tiles, for as long as none is clipped. */
DOTI_INLINE void extend_row(tiled_row *row, const doti_raster *raster, const doti_run *run,
                            size_t first, size_t limit) {
    const int64_t width = (int64_t)row->glyphs->width * raster->view.x.scale;
    row->step = row->part.right - row->part.left;
    if (width != (int64_t)row->step * DOT_ONE)
        return;
    for (int32_t room = raster->clip.right - row->part.right;
         room >= row->step && first + row->count < limit &&
         doti_continues_row(run, first + row->count);
         room -= row->step)
        row->count++;
}

DOTI_INLINE void paint_tiled_row(const doti_raster *raster, const tiled_row *row, tiling *tiles) {
    const dot_surface *surface = raster->paint.surface;
    doti_blit blit;
    blit.depth = row->glyphs->depth;
    for (tile_walk rows =
             start_tiles(&raster->view.y, row->area.top, row->part.top, row->part.bottom);
         next_tile(&rows, tiles, false, &blit);) {
        doti_blit_from(&blit, row->glyphs, (size_t)rows.window);
        blit.y = rows.at - surface->origin.y;
        blit.height = rows.count;
        for (tile_walk columns =
                 start_tiles(&raster->view.x, row->area.left, row->part.left, row->part.right);
             next_tile(&columns, tiles, true, &blit);) {
            blit.column = (size_t)columns.window;
            blit.x = columns.at - surface->origin.x;
            blit.width = columns.count;
            for (size_t i = 0; i < row->count; i++, blit.x += row->step) {
                blit.source = row->glyphs[i].bits + (size_t)rows.window * blit.stride;
                surface->kernels->blit(&raster->paint, &blit);
            }
        }
    }
}

/* doti_find_visible, without its calls. */
DOTI_INLINE bool find_tiled_part(const doti_raster *raster, doti_bounds *area) {
    const doti_bounds *clip = &raster->clip;
    area->left = doti_clamp(doti_edge(&raster->view.x, area->left), clip->left, clip->right);
    area->right = doti_clamp(doti_edge(&raster->view.x, area->right), clip->left, clip->right);
    area->top = doti_clamp(doti_edge(&raster->view.y, area->top), clip->top, clip->bottom);
    area->bottom = doti_clamp(doti_edge(&raster->view.y, area->bottom), clip->top, clip->bottom);
    return !doti_bounds_are_empty(*area);
}

size_t doti_paint_tiles(doti_raster *raster, const doti_run *run, size_t first, size_t limit) {
    const dot_fixed scale_y = raster->view.y.scale;
    tiling tiles;
    start_axis(&tiles.across, raster->view.x.scale, DOTI_WINDOW);
    start_axis(&tiles.down, scale_y,
               scale_y <= DOTI_TILE / DOTI_TILE_ROWS * DOT_ONE ? DOTI_TILE_ROWS : DOTI_WINDOW);
    size_t i = first;
    while (i < limit && !doti_is_unready(raster, &run->glyphs[i])) {
        const doti_bounds area = doti_run_bounds(run, i);
        tiled_row row = {&run->glyphs[i], 1, 0, area, area};
        if (find_tiled_part(raster, &row.part)) {
            extend_row(&row, raster, run, i, limit);
            doti_bounds all = row.part;
            all.right += (int32_t)(row.count - 1) * row.step;
            if (doti_admit(raster, &all, row.glyphs->depth))
                paint_tiled_row(raster, &row, &tiles);
        }
        i += row.count;
    }
    return i;
}
