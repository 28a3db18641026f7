/* What a label's cell remembers of a glyph. */
#ifndef DOTI_WIDGET_LABEL_GLYPH_H
#define DOTI_WIDGET_LABEL_GLYPH_H

#include "layout/characters.h"

/* A glyph of a label, with all that decides how it is painted. */
typedef struct doti_label_glyph {
    doti_characters walk;
    dot_pose pose;
    /* How far along the line the glyphs before it have reached. In a mixed line they may lie on
     * either side, so it is where the glyph's piece starts. */
    int32_t from;
} doti_label_glyph;

/* Around all that is painted for it, in target pixels. */
dot_rect doti_label_glyph_area(const doti_label_glyph *at);

/* A hash of its place and paint. A change in any one of them always changes it. */
uint32_t doti_label_glyph_look(const doti_label_glyph *at);

#endif
