/* A short-lived font that renders the rings of a run's glyphs, with no memory but the stack. It is
 * what a block's outline needs when nobody has made a font for it. */
#ifndef DOTI_EFFECT_RING_FONT_H
#define DOTI_EFFECT_RING_FONT_H

#include "effect/ring.h"

/* A ring has its glyph's id, so this serves the glyphs of one font at a time. */
typedef struct doti_ring_font {
    dot_font font;
    int32_t radius;
#if !DOT_LARGE_STACK
    dot_glyph original;
#else
    const dot_font *source;
    const doti_run *run; /* in which it looks for a ring's original */
    size_t last;         /* the slot at which it found the last one */
#endif
} doti_ring_font;

/* With a large stack it borrows the run. With a small one it serves only the run's first glyph,
 * which it copies. */
void doti_ring_font_init(doti_ring_font *rings, const doti_run *run, const dot_font *source,
                         int32_t radius);

#endif
