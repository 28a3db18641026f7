/* The ring around ink, which flattening paints too. */
#ifndef DOTI_EFFECT_OUTLINE_H
#define DOTI_EFFECT_OUTLINE_H

#include "effect/plane.h"

/* Fills `ring`, which is clear and larger by the radius on each side, with the dilation of `ink`
 * less the ink. Only its alpha has a meaning. `line` is scratch memory for one of its rows. */
void doti_plane_ring(const doti_plane *ring, const doti_plane *ink, uint32_t *line);

#endif
