/* Joins Arabic letters, by exchanging them for their presentation forms. Only with DOT_BIDI. */
#ifndef DOTI_LAYOUT_JOINING_H
#define DOTI_LAYOUT_JOINING_H

#include "layout/shaper.h"

/* Does what doti_shaper_shape does, for text that may run right to left: it joins letters, and
 * kerns them as they will lie. Letters also join to those outside the run, back as far as `start`,
 * the text's first byte. A lam takes its ligature with an alef, whose slot then shows nothing. */
bool doti_shape_joined(doti_shaper *shaper, doti_run *run, size_t limit, const uint8_t *start);

#endif
