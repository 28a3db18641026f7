/* Copies a part of a bit strip into a stencil. Only where DOTI_BULK_PATHS. */
#ifndef DOTI_STRIP_CUT_H
#define DOTI_STRIP_CUT_H

#include "strip/bit_strip.h"

typedef struct doti_strip_cut {
    dot_point shift;  /* from the strip to the stencil */
    dot_point origin; /* of the stencil's first square */
    doti_bounds area; /* within both the stencil and the moved picture's bounds */
    doti_square *squares;
    /* Both NULL, or else the cut leaves out `hidden`, and sets the area of `twice` to the pixels
     * that it finds in `squares` already. */
    const doti_square *hidden;
    doti_square *twice;
} doti_strip_cut;

/* Adds one of the strip's pictures to the squares. True if `twice` may have a pixel. */
bool doti_cut_strip(const doti_bit_strip *strip, const uint16_t *picture,
                    const doti_strip_cut *cut);

#endif
