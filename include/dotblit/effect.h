/* Effects are fonts made from fonts, so they work wherever a font does, and on one another:
 *
 *     static uint8_t memory[DOT_EFFECT_BYTES(17, 16, 1)];
 *     dot_effect_font bold;
 *     dot_effect_font_init(&bold, &dot_font_song16, dot_bold(1), memory, sizeof memory);
 *     style.font = &bold.font;
 *
 * Sizes are in the source font's pixels. A glyph is made each time that it is drawn, unless an
 * atlas stands in front. dot_effect_font_new, in dotblit-io, allocates both. */
#ifndef DOTBLIT_EFFECT_H
#define DOTBLIT_EFFECT_H

#include "block.h"
#include "font.h"

#ifdef __cplusplus
extern "C" {
#endif

#define DOT_MAX_EFFECT_SIZE 64 /* of a weight, a radius or a shadow's offset */

/* What dot_flatten paints, from front to back. */
typedef struct dot_layers {
    dot_color color; /* multiplies the glyph, as a style's does */
    int32_t outline; /* a radius; 0 for none */
    dot_color outline_color;
    dot_shadow shadows[DOT_MAX_SHADOWS]; /* as a block's */
} dot_layers;

/* One effect and its setting, made by the functions below. Only those that are called are
 * linked. */
typedef struct dot_effect {
    const struct dot_effect_kind *kind;
    int32_t amount;
    const dot_layers *layers;
} dot_effect;

/* Strokes and advances grow to the right by `weight` pixels, from 0 to DOT_MAX_EFFECT_SIZE. A gap
 * between two strokes is never closed, so dense hanzi stay legible. */
dot_effect dot_bold(int32_t weight);

/* Leans about the baseline by `slant` pixels a row, from -DOT_ONE to DOT_ONE. Advances stay. */
dot_effect dot_italic(dot_fixed slant);
#define DOT_ITALIC_SLANT (DOT_ONE / 4) /* the usual one */

/* Each glyph becomes its outline alone, called its ring: the pixels within `radius` of it, from 0
 * to DOT_MAX_EFFECT_SIZE, without the glyph itself. Line height, advances and kerning do not
 * change, so text is outlined by drawing it with this font and then with the source. */
dot_effect dot_outline(int32_t radius);

/* Enlarges by a `factor` of 1, 2, 3 or 4 and smooths diagonals, by the Scale2x and Scale3x rules.
 * Right angles stay sharp, so strokes cross cleanly and box-drawing characters join. */
dot_effect dot_smooth(int32_t factor);

/* Shrinks by averaging areas. The scale is from DOT_ONE / 256 to DOT_ONE. */
dot_effect dot_shrink(dot_fixed scale);

/* Each glyph becomes a colour glyph with its outline and shadows painted in, as for baking; draw
 * these in white. Borrows `layers`, which must not change while the font is in use. */
dot_effect dot_flatten(const dot_layers *layers);

/* A font under one effect. Draw with its `font`. It renders into its working memory, so only one
 * thread may draw with it at a time. */
typedef struct dot_effect_font {
    dot_font font;
    const dot_font *source;
    dot_effect effect;
    /* The rest is private. */
    uint32_t *memory;
    size_t area_words;
    dot_fixed scale;
    struct dot_effect_growth {
        int16_t left, top, width, height, advance;
    } growth;
    uint8_t least_depth, most_depth;
} dot_effect_font;

/* The bytes of working memory that an effect needs. No glyph, before or after the effect, may be
 * wider than `width` or have more than `depth` bits a pixel, and all must lie within `height`
 * rows. */
#define DOT_EFFECT_BYTES(width, height, depth)                                                     \
    ((uint32_t)16 * (height) * ((depth) == 1 ? ((width) + 31) / 32 : (width)) + 3)

/* The bytes of working memory for this source and effect, or 0 if dot_effect_font_init would refuse
 * them. */
size_t dot_effect_font_bytes(const dot_font *source, dot_effect effect);

/* Makes `font` show `source` under the effect. Borrows the source, and `size` bytes of working
 * memory at any alignment. DOT_BAD_ARGUMENT if the effect's setting is out of range, DOT_TOO_LARGE
 * if glyphs would pass DOT_MAX_GLYPH_SIZE, and DOT_NO_ROOM if `size` is less than
 * dot_effect_font_bytes. */
dot_status dot_effect_font_init(dot_effect_font *font, const dot_font *source, dot_effect effect,
                                void *memory, size_t size);

#ifdef __cplusplus
}
#endif

#endif
