/* Paints 1-bit glyphs at any angle. A line's glyphs gather in a patch of upright pixels, a word to
 * a column, which can be sampled with no test of its edges. Only where DOTI_BULK_PATHS. */
#ifndef DOTI_DRAW_PATCH_H
#define DOTI_DRAW_PATCH_H

#include "draw/oblique.h"

#define DOTI_PATCH_WIDTH 1024
#define DOTI_PATCH_HEIGHT 32
#define DOTI_PATCH_MARGIN 32 /* blank columns on each side, for samples that fall outside */

/* All zero is empty. */
typedef struct doti_patch {
    doti_bounds area; /* of the glyphs in it, in upright target pixels */
    int32_t top;      /* the row in the top bit of each column */
    uint32_t columns[DOTI_PATCH_WIDTH + 2 * DOTI_PATCH_MARGIN];
} doti_patch;

static inline bool doti_suits_patch(const dot_glyph *glyph) {
    return glyph->depth == 1 && glyph->width <= DOTI_PATCH_WIDTH;
}

/* Adds a glyph that suits, has its bits and covers a layout area. Paints what has to make way. */
void doti_patch_add(doti_patch *patch, const doti_turning *turning, const dot_glyph *glyph,
                    doti_bounds area);

/* Likewise for a run of like cells side by side. False, with nothing done, if they must come
 * singly. */
bool doti_patch_add_cells(doti_patch *patch, const doti_turning *turning, const doti_run *run,
                          doti_bounds area);

/* Paints and empties it. Do so before the turning changes. */
void doti_patch_flush(doti_patch *patch, const doti_turning *turning);

#endif
