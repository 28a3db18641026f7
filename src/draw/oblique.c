/* Each target pixel's centre is turned back, and sampled. */
#include "draw/oblique.h"

#define OBLIQUE_TILE 64 /* pixels across: a 1-bit row is gathered in one word */
#define OBLIQUE_ROOM (DOT_LARGE_STACK ? 2048 : 256) /* bytes for a tile */

doti_bounds doti_turned_cover(const doti_turning *turning, doti_bounds area) {
    const doti_bounds upright = doti_coat_cover(turning->coat, area);
    if (doti_bounds_are_empty(upright))
        return upright;
    return doti_bounds_intersect(doti_turn_bounds(&turning->turn, upright), turning->target);
}

void doti_narrow_steps(doti_steps *steps, int32_t step, int64_t from, int64_t to) {
    if (step < 0) {
        const int64_t mirrored = 1 - to;
        to = 1 - from;
        from = mirrored;
        step = -step;
    }
    const int64_t first = (int64_t)steps->first * step, last = (int64_t)(steps->end - 1) * step;
    if (to <= first || from > last) {
        steps->end = 0;
        return;
    }
    if (from > first)
        steps->first = (int32_t)((from + step - 1) / step);
    if (to <= last)
        steps->end = (int32_t)((to + step - 1) / step);
}

/* Narrows a row's pixels to those whose samples, from `start`, lie within two upright edges. */
static void narrow_row(doti_steps *row, int64_t start, int32_t step, int32_t low, int32_t high) {
    doti_narrow_steps(row, step, low * DOTI_TURN_ONE - start, high * DOTI_TURN_ONE - start);
}

void doti_oblique_fill(const doti_turning *turning, doti_bounds area) {
    const doti_turn *turn = &turning->turn;
    const doti_bounds upright = doti_coat_cover(turning->coat, area);
    const doti_bounds box = doti_turned_cover(turning, area);
    if (doti_bounds_are_empty(box))
        return;
    const doti_coat coat = doti_coat_over(turning->coat, box);
    const int32_t width = box.right - box.left, height = box.bottom - box.top;
    if (doti_turn_is_quarter(turn)) {
        doti_coat_fill(turning->raster, &coat, (doti_bounds){0, 0, width, height});
        return;
    }
    for (int32_t row = 0; row < height; row++) {
        const doti_fine_point start = doti_centre_turned_back(turn, box.left, box.top + row);
        doti_steps span = {0, width};
        narrow_row(&span, start.x, turn->cos, upright.left, upright.right);
        narrow_row(&span, start.y, -turn->sin, upright.top, upright.bottom);
        if (span.first < span.end)
            doti_coat_fill(turning->raster, &coat,
                           (doti_bounds){span.first, row, span.end, row + 1});
    }
}

void doti_oblique_paper(const doti_turning *turning, doti_bounds area) {
    doti_coat paper = *turning->coat;
    paper.color = paper.paper;
    doti_turning behind = *turning;
    behind.coat = &paper;
    doti_oblique_fill(&behind, area);
}

/* Finds which of a glyph's columns, or rows, an upright pixel shows. Neighbouring samples lie
 * close together, so it steps from the last instead of dividing. */
typedef struct glyph_axis {
    doti_axis view;
    int32_t first, position; /* in layout pixels: the glyph's first, and the last sample's */
    int32_t low;             /* the first upright pixel that shows the glyph */
    uint32_t size;           /* and how many do */
    uint32_t hidden;         /* of the glyph's own before `low`, at scale 1 */
} glyph_axis;

static glyph_axis glyph_axis_of(doti_axis view, int32_t first, int32_t low, int32_t high) {
    const uint32_t hidden = (uint32_t)(low - doti_edge(&view, first));
    return (glyph_axis){view, first, first, low, (uint32_t)high - (uint32_t)low, hidden};
}

DOTI_INLINE size_t glyph_place(glyph_axis *axis, int64_t fine, bool scaled) {
    const uint32_t from_low = (uint32_t)(fine >> DOTI_TURN_BITS);
    const uint32_t unscaled = axis->hidden + from_low;
    if (!scaled)
        return (size_t)unscaled;
    axis->position = doti_step_to_pixel(&axis->view, axis->position, (int64_t)axis->low + from_low);
    return (size_t)(axis->position - axis->first);
}

/* Fine positions count from each axis's `low`. */
DOTI_INLINE bool is_inside(doti_fine_point fine, const glyph_axis *across, const glyph_axis *down) {
    return (uint64_t)fine.x < (uint64_t)across->size << DOTI_TURN_BITS &&
           (uint64_t)fine.y < (uint64_t)down->size << DOTI_TURN_BITS;
}

typedef struct glyph_sampler {
    const dot_glyph *glyph;
    const doti_turn *turn;
    glyph_axis across, down;
} glyph_sampler;

DOTI_INLINE void copy_sample(uint8_t *out, size_t x, const uint8_t *row, size_t column,
                             unsigned depth) {
    if (depth == DOT_DEPTH_COLOR) {
        doti_memcpy(out + x * 4, row + column * 4, 4);
        return;
    }
    const size_t from = column * depth, to = x * depth;
    const unsigned value = (unsigned)row[from / 8] >> (8 - depth - from % 8) & ((1U << depth) - 1);
    out[to / 8] = (uint8_t)(out[to / 8] | value << (8 - depth - to % 8));
}

/* Fills a cleared tile, of the glyph's depth, whose corner is the target pixel `at`. */
DOTI_INLINE void sample_tile_as(const glyph_sampler *sampler, const dot_glyph *tile, uint8_t *out,
                                dot_point at, unsigned depth, bool scaled) {
    glyph_axis across = sampler->across, down = sampler->down;
    const uint8_t *bits = sampler->glyph->bits;
    const size_t stride = dot_glyph_stride(sampler->glyph), pitch = dot_glyph_stride(tile);
    const size_t width = tile->width;
    const int32_t cos = sampler->turn->cos, sin = sampler->turn->sin;
    doti_fine_point start = doti_centre_turned_back(sampler->turn, at.x, at.y);
    start.x -= across.low * DOTI_TURN_ONE;
    start.y -= down.low * DOTI_TURN_ONE;
    for (size_t rows = tile->height; rows > 0; rows--, out += pitch) {
        /* The glyph is convex, so a row enters it once and leaves it once. */
        doti_fine_point fine = start;
        uint64_t dots = 0;
        size_t x = 0;
        for (; x < width && !is_inside(fine, &across, &down); x++)
            fine = (doti_fine_point){fine.x + cos, fine.y - sin};
        for (; x < width && is_inside(fine, &across, &down); x++) {
            const size_t column = glyph_place(&across, fine.x, scaled);
            const uint8_t *row = bits + glyph_place(&down, fine.y, scaled) * stride;
            if (depth == 1)
                dots = dots << 1 | ((unsigned)row[column / 8] >> (~column & 7) & 1U);
            else
                copy_sample(out, x, row, column, depth);
            fine = (doti_fine_point){fine.x + cos, fine.y - sin};
        }
        dots <<= (OBLIQUE_TILE - x) % OBLIQUE_TILE;
        for (size_t i = 0; depth == 1 && i < pitch; i++, dots <<= 8)
            out[i] = (uint8_t)(dots >> 56);
        start = (doti_fine_point){start.x + sin, start.y + cos};
    }
}

static void sample_tile(const glyph_sampler *sampler, const dot_glyph *tile, uint8_t *out,
                        dot_point at) {
    const bool scaled =
        sampler->across.view.scale != DOT_ONE || sampler->down.view.scale != DOT_ONE;
    doti_memset(out, 0, dot_glyph_stride(tile) * tile->height);
    if (DOTI_BULK_PATHS && !scaled && tile->depth == 8)
        sample_tile_as(sampler, tile, out, at, 8, false);
    else
        sample_tile_as(sampler, tile, out, at, tile->depth, scaled);
}

void doti_oblique_glyph(const doti_turning *turning, const dot_glyph *glyph, doti_bounds area) {
    const doti_view *view = &turning->coat->view;
    const doti_bounds upright = doti_coat_cover(turning->coat, area);
    const doti_bounds box = doti_turned_cover(turning, area);
    if (doti_bounds_are_empty(box))
        return;
    const glyph_sampler sampler = {glyph, &turning->turn,
                                   glyph_axis_of(view->x, area.left, upright.left, upright.right),
                                   glyph_axis_of(view->y, area.top, upright.top, upright.bottom)};
    uint8_t room[OBLIQUE_ROOM];
    doti_run tiles;
    tiles.count = 1;
    tiles.baseline = tiles.x[0] = 0;
    dot_glyph *tile = &tiles.glyphs[0];
    *tile = (dot_glyph){.bits = room, .depth = glyph->depth};
    for (int32_t x = box.left; x < box.right; x += tile->width) {
        tile->width = (uint16_t)doti_min(box.right - x, OBLIQUE_TILE);
        const int32_t rows = doti_min((int32_t)(sizeof room / dot_glyph_stride(tile)), 1024);
        for (int32_t y = box.top; y < box.bottom; y += tile->height) {
            tile->height = (uint16_t)doti_min(box.bottom - y, rows);
            sample_tile(&sampler, tile, room, (dot_point){x, y});
            const doti_coat coat = doti_coat_over(
                turning->coat, (doti_bounds){x, y, x + tile->width, y + tile->height});
            doti_coat_run(turning->raster, &coat, &tiles);
        }
    }
}
