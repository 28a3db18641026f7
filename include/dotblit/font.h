/* A font is metrics and two functions. Every kind, from a raw HZK file to a fallback chain, is a
 * struct that starts with a dot_font. What it takes to write a new kind is in custom_font.h.
 * A font whose init has failed has no glyphs, and drawing with it reports DOT_BAD_FONT. */
#ifndef DOTBLIT_FONT_H
#define DOTBLIT_FONT_H

#include "status.h"
#include "text.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The most pixels that a glyph or a line may measure each way. */
#define DOT_MAX_GLYPH_SIZE 4096

typedef struct dot_font dot_font;
typedef struct dot_lookup dot_lookup;
typedef struct dot_render dot_render;

/* A glyph is a bitmap and its metrics. Its rows run from the top, each padded to a whole byte and
 * no further. At depths 1, 2, 4 and 8 a pixel is coverage (opacity), the leftmost in the top bits
 * of its byte; pad bits may hold anything. At DOT_DEPTH_COLOR it is the bytes blue, green, red and
 * straight alpha. */
#define DOT_DEPTH_COLOR 32
typedef struct dot_glyph {
    const uint8_t *bits;    /* NULL until rendered, if the font does not hold them in memory */
    const dot_font *font;   /* which font renders it */
    uint32_t id;            /* unique within that font */
    int16_t left, top;      /* of the first pixel, from the pen on the baseline; up is negative */
    uint16_t width, height; /* with either 0, there is nothing to render */
    int16_t advance;        /* how far it moves the pen */
    uint8_t depth;          /* bits a pixel */
} dot_glyph;

/* The bytes in one row of a glyph's bitmap. */
static inline size_t dot_glyph_stride(const dot_glyph *glyph) {
    if (SIZE_MAX <= 0xFFFF && glyph->depth == DOT_DEPTH_COLOR)
        return (size_t)glyph->width * 4; /* width * depth could overflow */
    return ((size_t)glyph->width * glyph->depth + 7) / 8;
}

/* A font's measures, in its own pixels. Drawing trusts the bounds, so every glyph must keep to
 * them. */
typedef struct dot_font_metrics {
    int16_t line_height;
    int16_t baseline;    /* from the top of the line */
    int16_t top, bottom; /* no glyph reaches outside these rows, counted from the baseline */
    uint16_t max_width;  /* no glyph is wider */
    uint8_t max_depth;   /* none is deeper */
    bool kerned;         /* some pairs of characters have kerning */
    /* A font of cells: every glyph is 1 bit deep, as wide as its advance and as high as the line,
     * and there is no kerning. */
    bool cells;
} dot_font_metrics;

/* What every kind of font starts with. */
struct dot_font {
    dot_font_metrics metrics;
    /* Looks up glyphs without rendering them: see dot_lookup. */
    void (*find)(const dot_font *font, dot_lookup *lookup);
    /* Makes the pixels of a glyph that was found without them. It points glyph->bits at the
     * request's `first_row`, in the request's room or in the font's own memory, and sets
     * glyph->height to how many rows lie there: all that remain, or as many as the room holds. NULL
     * if every glyph is found with its bits. */
    dot_status (*render)(const dot_font *font, dot_glyph *glyph, const dot_render *request);
    /* Caches know a font by its address and this number. It must differ between fonts that come to
     * lie at one address, such as one that is freed and one that is loaded later. */
    uint32_t stamp;
    struct dot_font_owner *owner;           /* what dotblit-io allocated for this font, or NULL */
    const struct dot_font_support *support; /* for authors of a font: see custom_font.h */
};

/* Stores the glyph of one code point in *glyph, without rendering it. False if the font lacks
 * it. */
bool dot_font_glyph(const dot_font *font, uint32_t code, dot_glyph *glyph);

/* Whether a character's glyph keeps its own colours, as emoji do, and takes only the text's alpha.
 * Other colour glyphs are multiplied by the text's colour. */
bool dot_font_keeps_colors(const dot_font *font, uint32_t code);

/* The pixels that the font adds to the advance between two characters; often negative, and 0 for no
 * pair. */
int32_t dot_font_kerning(const dot_font *font, uint32_t first, uint32_t second);

/* Renders a glyph that was found without its bits, and sets glyph->bits. They lie in `room`, which
 * is scratch memory of yours, or in the font's own memory until it next renders. DOT_NO_ROOM if
 * they need the room and `room_size` is less than dot_glyph_stride times the height;
 * DOT_READ_FAILED if the font cannot be read. */
dot_status dot_glyph_render(dot_glyph *glyph, void *room, size_t room_size);

/* The pixel at (x, y), which must lie within a glyph that has its bits, as 0xAARRGGBB. Coverage
 * comes as the alpha of white. */
uint32_t dot_glyph_pixel(const dot_glyph *glyph, uint16_t x, uint16_t y);

/* A fallback chain: each character comes from the first font that has it, on the first font's
 * baseline. A line has the first font's height, unless a later font's glyph needs more. Draw with
 * &chain.font. */
typedef struct dot_chain {
    dot_font font;
    const dot_font *const *fonts;
    size_t count;
} dot_chain;

/* Borrows the array of `count` fonts, and the fonts. DOT_BAD_ARGUMENT if there is none, or one is
 * NULL. */
dot_status dot_chain_init(dot_chain *chain, const dot_font *const *fonts, size_t count);

/* The `find` of a chain, for defining one as a constant. Its `support` is then &dot_support_all. */
void dot_chain_find(const dot_font *font, dot_lookup *lookup);

#ifdef __cplusplus
}
#endif

#endif
