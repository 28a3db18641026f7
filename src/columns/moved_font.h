/* A short-lived font that renders a run's glyphs as a column needs them, with no memory but the
 * stack: on their side, or with their ink in the top right corner. Painters then treat them as they
 * do any glyph that has no bits yet, so an atlas keeps them and hidden ones cost nothing. */
#ifndef DOTI_COLUMNS_MOVED_FONT_H
#define DOTI_COLUMNS_MOVED_FONT_H

#include "base/run.h"

/* A moved glyph has its original's id, so this serves the glyphs of one font at a time. */
typedef struct doti_moved_font {
    dot_font font;
    const dot_font *source;
    const doti_run *run; /* in which it looks for a glyph's original */
    size_t *last;        /* the slot at which it found the last one */
} doti_moved_font;

/* Borrows the run, and `last`, which holds one of its slots. If it is `sideways`, glyphs have their
 * width and height exchanged, and are turned clockwise. Otherwise their ink moves up and right, to
 * where a half turn of the bitmap would put it. */
void doti_moved_font_init(doti_moved_font *moved, const doti_run *run, const dot_font *source,
                          bool sideways, size_t *last);

#endif
