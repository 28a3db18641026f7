/* Paints one piece of a block, in one of its layers. */
#ifndef DOTI_LAYOUT_LAYER_H
#define DOTI_LAYOUT_LAYER_H

#include "layout/painter.h"
#include "layout/pose.h"

/* In painting order. Shadows are rings and glyphs too. */
typedef enum doti_layer_kind {
    DOTI_LAYER_BACKGROUND,
    DOTI_LAYER_SPAN_BACKGROUNDS,
    DOTI_LAYER_RINGS,
    DOTI_LAYER_SHADOW, /* the glyphs, all in the layer's colour */
    DOTI_LAYER_TEXT,
    DOTI_LAYER_UNDERLINE
} doti_layer_kind;

/* Where a hook has got to in a line. */
typedef struct doti_posing {
    doti_text_cursor cursor;
    dot_pose pose; /* of the last cluster */
} doti_posing;

/* The state of one block's painting. */
typedef struct doti_painting {
    dot_status status; /* the first fault */
    uint8_t pass;      /* which paints one layer */
    doti_layer_kind kind;
    bool leading;    /* this pass has not yet reached the clip */
    bool paper;      /* the text's glyphs bring the style's background with them */
    bool effects;    /* some layer lies between the background and the text */
    bool fades;      /* the glyphs in hand have the gradient, and not the coat's colour */
    uint8_t opacity; /* of that */

    doti_painter *painter;
    doti_coat coat;
    dot_point pen; /* as the last pass left it: in layout pixels, but at the end in target ones */
    dot_shadow layer; /* its shift and colour */

    int32_t margin;        /* the most rows by which any layer reaches above or below a line */
    doti_position covered; /* how far along the line the pieces so far have reached */
    doti_posing *posing;   /* only with a hook */
    doti_place first;      /* of the first line that may show */
#if DOTI_BULK_PATHS
    int32_t top; /* of the clip, whose upper rows some passes leave out */
#endif
    doti_flow flow;
} doti_painting;

/* These blend a colour over the line's height: between two layout positions, or where the flow's
 * piece lies. */
void doti_fill_across(doti_painting *self, doti_position left, doti_position right,
                      dot_color color);
void doti_fill_behind_piece(doti_painting *self, dot_color color);

/* Paints the flow's piece, which it may overwrite. */
void doti_paint_piece(doti_painting *self);

/* An outline font's glyphs are placed for lines, so columns make the same rings as they are drawn.
 */
static inline const dot_font *doti_outline_font(const dot_block *block) {
    return doti_in_columns(block) ? NULL : block->outline.font;
}

/* A block's shadow, with its shift in layout pixels. Columns turn those, but not the shadow. */
static inline dot_shadow doti_shadow_of(const dot_block *block, size_t index) {
    const dot_shadow shadow = block->shadows[index];
    if (!doti_in_columns(block))
        return shadow;
    return (dot_shadow){shadow.y, (int16_t)-doti_max(shadow.x, -INT16_MAX), shadow.color};
}

/* How far outlines reach past their glyphs; 0 if there are none. A baked font's top is its line's
 * if no glyph is higher, so only their widths may show that two fonts differ. */
static inline int32_t doti_outline_radius(const dot_block *block) {
    const dot_font *rings = block->outline.font;
    if (!rings || block->outline.radius > 0)
        return block->outline.radius;
    const dot_font_metrics *inner = &block->style.font->metrics, *outer = &rings->metrics;
    return doti_clamp((int32_t)inner->top - outer->top, inner->max_width != outer->max_width,
                      DOT_MAX_OUTLINE);
}

#endif
