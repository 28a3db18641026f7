/* The steps of drawing that only some fonts need. The smallest build reaches them through the font,
 * so that a program links only those that its fonts name. Other builds call them directly. */
#ifndef DOTI_FONT_SUPPORT_H
#define DOTI_FONT_SUPPORT_H

#include "base/run.h"

#define DOTI_FONTS_SELECT DOTI_ONE_SLOT

struct doti_drawing;
struct doti_shaper;

/* Each is NULL where its fonts have no need of it. */
struct dot_font_support {
    void (*paint_run)(struct doti_drawing *drawing);
    void (*grow_line)(struct doti_drawing *drawing);
    doti_position (*kerning_before)(struct doti_shaper *shaper, uint32_t code);
    const dot_font *hollow_box;
};

/* One of those, from a `support` that may be NULL. */
#define DOTI_SUPPORT_STEP(support, step) ((support) ? (support)->step : NULL)

#endif
