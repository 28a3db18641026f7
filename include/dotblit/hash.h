/* A fingerprint of pixels, so that a device can check its own drawing. */
#ifndef DOTBLIT_HASH_H
#define DOTBLIT_HASH_H

#include "surface.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Hashes the part of `rect` that the surface covers; the clip does not apply. Only the size and the
 * colours count: not the position, pitch, byte order or spare bits.
 *
 * It is MurmurHash3 (x86, 32 bits, seed 0) of these little-endian 32-bit words: the width, the
 * height, then row by row each dot_surface_pixel, or 0 where its alpha is 0. */
uint32_t dot_surface_hash_rect(const dot_surface *surface, dot_rect rect);

/* The hash of the whole surface. */
uint32_t dot_surface_hash(const dot_surface *surface);

#ifdef __cplusplus
}
#endif

#endif
