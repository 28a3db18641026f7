/* The portable kernels for anti-aliased glyphs in an opaque colour. */
#ifndef DOTI_RASTER_KERNELS_COVERAGE_H
#define DOTI_RASTER_KERNELS_COVERAGE_H

#include "raster/kernels/coverage_strips.h"
#include "raster/kernels/portable.h"

/* Whether a blend in fifteenths is cheap enough to do for every pixel. It is half as long where
 * instructions shift their operands, and there are registers for its constants. */
#if DOTI_BULK_PATHS || defined(__thumb2__)
#define DOTI_CHEAP_FIFTEENTHS 1
#else
#define DOTI_CHEAP_FIFTEENTHS 0
#endif

/* The usual anti-aliased glyph: in an opaque colour, at scale 1, and from the start of a byte. */
DOTI_INLINE bool doti_is_plain_coverage(const doti_pixel_layout *layout, const doti_paint *paint,
                                        const doti_blit *blit) {
    return layout->bits >= 8 && paint->opaque && !doti_is_stretched(blit) &&
           (blit->depth == 4 ? blit->column % 2 == 0 : DOTI_BULK_PATHS && blit->depth == 8);
}

/* What a drawing's pixels have in common. */
typedef struct doti_shades {
    uint32_t ink;
    /* Text mostly lies on one colour, so a processor that blends slowly does each level over that
     * just once. `blended` is NULL where that would not pay. */
    uint32_t behind; /* two pixels of that colour */
    const uint16_t *blended;
} doti_shades;

/* The `index`th pixel of a source byte. */
DOTI_INLINE void doti_blend_level(const doti_pixel_layout *layout, uint8_t *at, uint32_t ink,
                                  uint8_t levels, size_t index, unsigned depth) {
    if (depth == 4 && doti_is_opaque_16(layout)) {
        const uint32_t level = index ? levels & 15U : (uint32_t)levels >> 4;
        if (level)
            doti_store_16(at,
                          (uint16_t)doti_over_fifteenths(layout, doti_spread_ink_of(layout, ink),
                                                         doti_load_16(at), 15 - level));
    } else {
        doti_blend_spot(layout, (doti_spot){at, 0}, ink, doti_row_coverage(&levels, index, depth),
                        false);
    }
}

/* Goes by source bytes, so that clear ones cost little. */
DOTI_INLINE void doti_blend_rows(const doti_pixel_layout *layout, const doti_paint *paint,
                                 const doti_blit *blit, doti_shades shades, unsigned depth) {
    const size_t size = layout->bits / 8U;
    const size_t per_byte = 8 / depth, width = (size_t)blit->width;
    const ptrdiff_t pitch = paint->surface->pitch;
    uint8_t *line = doti_row_at(paint->surface, blit->y) + (size_t)blit->x * size;
    const uint8_t *row = blit->source + blit->column / per_byte;
    for (int32_t rows = blit->height;; line += pitch, row += blit->stride) {
        uint8_t *at = line;
        const uint8_t *source = row;
        for (const uint8_t *end = row + width / per_byte; source != end; at += per_byte * size) {
            const uint8_t levels = *source++;
            if (levels == 0)
                continue;
            if (shades.blended && DOTI_LIKELY(doti_load_32(at) == shades.behind)) {
                doti_store_16(at, shades.blended[levels >> 4]);
                doti_store_16(at + 2, shades.blended[levels & 15]);
                continue;
            }
            DOTI_UNROLL(2)
            for (size_t i = 0; i < per_byte; i++)
                doti_blend_level(layout, at + i * size, shades.ink, levels, i, depth);
        }
        if (width % per_byte)
            doti_blend_level(layout, at, shades.ink, *source, 0, depth);
        if (--rows == 0)
            break;
    }
}

/* Of the target, in a blit's first row, at 16 bits. */
DOTI_INLINE uint32_t doti_top_pixel(const doti_paint *paint, const doti_blit *blit, int32_t x) {
    return doti_load_16(doti_row_at(paint->surface, blit->y) + (size_t)(blit->x + x) * 2);
}

DOTI_INLINE void doti_blend_coverage(const doti_pixel_layout *layout, const doti_paint *paint,
                                     const doti_blit *blit, unsigned depth) {
    const bool in_fifteenths = depth == 4 && doti_is_opaque_16(layout);
    if (in_fifteenths && DOTI_CHEAP_FIFTEENTHS) {
        doti_blend_strips(layout, paint, blit);
        return;
    }
    if (!in_fifteenths || blit->height < 6 ||
        doti_top_pixel(paint, blit, 0) != doti_top_pixel(paint, blit, blit->width - 1)) {
        doti_blend_rows(layout, paint, blit, (doti_shades){paint->ink, 0, NULL}, depth);
        return;
    }
    uint16_t blended[16];
    const uint32_t behind = doti_top_pixel(paint, blit, 0);
    blended[0] = (uint16_t)behind;
    for (uint32_t level = 1; level < 16; level++)
        blended[level] = (uint16_t)doti_over_fifteenths(
            layout, doti_spread_ink_of(layout, paint->ink), behind, 15 - level);
    doti_blend_rows(layout, paint, blit, (doti_shades){paint->ink, behind << 16 | behind, blended},
                    depth);
}

#endif
