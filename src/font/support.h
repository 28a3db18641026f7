/* The steps of drawing that only some fonts need. The smallest build reaches them through the font,
 * so that a program links only those that its fonts name. Other builds call them directly. */
#ifndef DOTI_FONT_SUPPORT_H
#define DOTI_FONT_SUPPORT_H

#include "base/run.h"

/* Whether a font's `support` selects the drawing code. */
#define DOTI_FONTS_SELECT DOTI_ONE_SLOT

struct doti_drawing;
struct doti_raster;
struct doti_shaper;

/* A step is NULL where the fonts that name this support do not need it. draw/drawing.c defines the
 * supports. */
struct dot_font_support {
    void (*paint_run)(struct doti_drawing *drawing);
    void (*grow_line)(struct doti_drawing *drawing);
    bool (*choose_paper)(struct doti_drawing *drawing);
    void (*finish_run)(struct doti_shaper *shaper, doti_run *run);
    /* For blocks, which have no doti_drawing: paints the run in the raster's colours. */
    void (*paint_glyph)(struct doti_raster *raster, const doti_run *run);
};

/* One of those, from a `support` that may be NULL. */
#define DOTI_SUPPORT_STEP(support, step) ((support) ? (support)->step : NULL)

/* What a font needs that renders another's glyphs anew, in the same kind of pixels. */
static inline const struct dot_font_support *doti_support_for_remaking(const dot_font *source) {
    return DOTI_SUPPORT_STEP(source->support, paint_glyph) ? source->support
                                                           : &dot_support_rendering;
}

#endif
