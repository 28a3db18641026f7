/* Copies glyphs into a bit strip. Only where DOTI_BULK_PATHS. */
#ifndef DOTI_STRIP_GLYPHS_H
#define DOTI_STRIP_GLYPHS_H

#include "strip/bit_strip.h"

/* Adds some of a run's glyphs, which are 1 bit deep and reach into the strip's ink, to one of its
 * pictures. False if one cannot be rendered. */
bool doti_add_to_picture(const doti_bit_strip *strip, uint16_t *picture, const doti_run *run,
                         dot_slots slots);

#endif
