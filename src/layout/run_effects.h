/* Hands a run to the painter once the painting's coat is ready for it: as it is, in a gradient, or
 * as its rings. No run here is empty. */
#ifndef DOTI_LAYOUT_RUN_EFFECTS_H
#define DOTI_LAYOUT_RUN_EFFECTS_H

#include "base/color.h"
#include "layout/layer.h"

static inline dot_color doti_with_opacity(dot_color color, uint8_t opacity) {
    return (color & 0xFFFFFF) | doti_mul(doti_alpha(color), opacity) << 24;
}

/* Paints a run in the block's gradient, at the painting's opacity. */
DOTI_APART void doti_paint_gradient(doti_painting *self, const doti_run *run);

/* Paints a run in the coat's colour, or in the gradient if the painting `fades`. */
static inline void doti_paint_glyphs(doti_painting *self, const doti_run *run) {
    if (DOT_RICH_BLOCKS && self->fades)
        doti_paint_gradient(self, run);
    else if (doti_alpha(self->coat.color) > 0)
        self->painter->run(self->painter, &self->coat, run);
}

/* Exchanges a run's glyphs for those of the block's outline font. */
DOTI_APART void doti_find_rings(doti_painting *self, doti_run *run);

/* Makes and paints the rings of glyphs that have pixels, and overwrites the run to do so. With a
 * large stack the glyphs are of one font, and copies of some in the flow's piece. With a small one,
 * there is just one. */
DOTI_APART void doti_paint_made_rings(doti_painting *self, doti_run *run);

#endif
