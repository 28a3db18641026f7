/* Blends 4-bit coverage into opaque 16-bit formats. Its alphas are fifteenths, whose sums are small
 * enough for all three channels to share one word, once green has been spread to its high half. */
#ifndef DOTI_RASTER_KERNELS_FIFTEENTHS_H
#define DOTI_RASTER_KERNELS_FIFTEENTHS_H

#include "raster/pixel.h"
#include "raster/words.h"

DOTI_INLINE bool doti_is_opaque_16(const doti_pixel_layout *layout) {
    return layout->bits == 16 && layout->model == DOTI_OPAQUE;
}

/* The bits of a spread pixel's channels. */
DOTI_INLINE uint32_t doti_spread_mask(const doti_pixel_layout *layout) {
    return doti_cut(255, layout->red) | doti_cut(255, layout->blue) |
           doti_cut(255, layout->green) << 16;
}

/* With a pixel in both halves, a rotation by a byte swaps its bytes, and Thumb-2 rotates for free.
 */
DOTI_INLINE uint32_t doti_spread(const doti_pixel_layout *layout, uint32_t pixel) {
    const uint32_t twice = pixel | pixel << 16;
    return (layout->swapped ? doti_rotate_right(twice, 8) : twice) & doti_spread_mask(layout);
}

/* What a loop works out from its ink once. */
typedef struct doti_spread_ink {
    uint32_t pixel, spread;
    uint32_t full; /* the sum at full coverage, with a half for rounding */
} doti_spread_ink;

DOTI_INLINE doti_spread_ink doti_spread_ink_of(const doti_pixel_layout *layout, uint32_t pixel) {
    const uint32_t ones = UINT32_C(1) << layout->red.shift | UINT32_C(1) << layout->blue.shift |
                          UINT32_C(0x10000) << layout->green.shift;
    const uint32_t spread = doti_spread(layout, pixel);
    return (doti_spread_ink){pixel, spread, 15 * spread + 8 * ones};
}

/* doti_over, where `uncovered` fifteenths of the target stay. Only the low half counts. */
DOTI_INLINE uint32_t doti_over_fifteenths(const doti_pixel_layout *layout, doti_spread_ink ink,
                                          uint32_t target, uint32_t uncovered) {
    const uint32_t mask = doti_spread_mask(layout);
    /* The differences may borrow from one another, but the sums pay that back. */
    const uint32_t sum = ink.full + (doti_spread(layout, target) - ink.spread) * uncovered;
    /* A fifteenth is a sixteenth of the sum plus its fifteenth. Two rounds of that are exact. */
    const uint32_t sixteenfold = sum + ((sum + (sum >> 4 & mask)) >> 4 & mask);
    const uint32_t mixed = layout->swapped
                               ? doti_rotate_right(sixteenfold, 12) & doti_rotate_right(mask, 8)
                               : sixteenfold >> 4 & mask;
    return mixed | mixed >> 16;
}

#endif
