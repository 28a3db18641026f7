/* Paints 4-bit coverage into opaque 16-bit formats in upright strips of up to 16 pixels. A strip's
 * row is straight code, entered part of the way through, so nothing is counted along it. */
#ifndef DOTI_RASTER_KERNELS_COVERAGE_STRIPS_H
#define DOTI_RASTER_KERNELS_COVERAGE_STRIPS_H

#include "raster/kernels.h"
#include "raster/kernels/fifteenths.h"

/* `level` is above 0. */
DOTI_INLINE void doti_paint_level(const doti_pixel_layout *layout, doti_spread_ink ink, uint8_t *at,
                                  uint32_t level) {
    const uint32_t uncovered = 15 - level;
    uint32_t pixel = ink.pixel;
    if (DOTI_LIKELY(uncovered))
        pixel = doti_over_fifteenths(layout, ink, doti_load_16(at), uncovered);
    DOTI_KEEP_IN_REGISTER(pixel); /* or gcc narrows it before the store does */
    doti_store_16(at, (uint16_t)pixel);
}

/* The two pixels of a row's `index`th byte. */
DOTI_INLINE void doti_paint_pair(const doti_pixel_layout *layout, doti_spread_ink ink,
                                 uint8_t *line, const uint8_t *row, size_t index) {
    uint32_t levels = row[index];
    DOTI_KEEP_IN_REGISTER(levels); /* or gcc keeps a second copy, as a byte */
    if (levels == 0)
        return;
    if (levels >> 4) {
        doti_paint_level(layout, ink, line + 4 * index, levels >> 4);
        if ((levels &= 15) == 0)
            return;
    }
    doti_paint_level(layout, ink, line + 4 * index + 2, levels);
}

/* Those of its bytes from `last`, which is below 8, down to the first. */
DOTI_INLINE void doti_paint_pairs(const doti_pixel_layout *layout, doti_spread_ink ink,
                                  uint8_t *line, const uint8_t *row, size_t last) {
    switch (last) {
    case 7:
        doti_paint_pair(layout, ink, line, row, 7); /* fall through */
    case 6:
        doti_paint_pair(layout, ink, line, row, 6); /* fall through */
    case 5:
        doti_paint_pair(layout, ink, line, row, 5); /* fall through */
    case 4:
        doti_paint_pair(layout, ink, line, row, 4); /* fall through */
    case 3:
        doti_paint_pair(layout, ink, line, row, 3); /* fall through */
    case 2:
        doti_paint_pair(layout, ink, line, row, 2); /* fall through */
    case 1:
        doti_paint_pair(layout, ink, line, row, 1); /* fall through */
    default:
        doti_paint_pair(layout, ink, line, row, 0);
    }
}

/* The blit must be in an opaque colour, at scale 1, and from the start of a byte. */
DOTI_INLINE void doti_blend_strips(const doti_pixel_layout *layout, const doti_paint *paint,
                                   const doti_blit *blit) {
    const doti_spread_ink ink = doti_spread_ink_of(layout, paint->ink);
    const ptrdiff_t pitch = paint->surface->pitch;
    const size_t stride = blit->stride, width = (size_t)blit->width;
    uint8_t *top = doti_row_at(paint->surface, blit->y) + (size_t)blit->x * 2;
    const uint8_t *first = blit->source + blit->column / 2;
    if (width % 2) {
        size_t from = width / 2;
        ptrdiff_t to = 2 * (ptrdiff_t)(width - 1);
        doti_pixels rows = blit->height;
        do {
            if (first[from] >> 4)
                doti_paint_level(layout, ink, top + to, (uint32_t)first[from] >> 4);
            from += stride, to += pitch;
        } while (--rows);
    }
    for (size_t start = width / 2; start > 0;) {
        const size_t last = (start - 1) % 8;
        start -= last + 1;
        size_t from = start;
        ptrdiff_t to = 4 * (ptrdiff_t)start;
        doti_pixels rows = blit->height;
        do {
            doti_paint_pairs(layout, ink, top + to, first + from, last);
            from += stride, to += pitch;
        } while (--rows);
    }
}

#endif
