/* The atlas keeps rendered glyphs in the caller's memory, for the CPU and the GPU at once. They are
 * packed on shelves, a pixel apart; when it is full, the shelves least recently used are emptied.
 * An atlas serves one thread at a time, unless all that use it are fonts from dotblit-io. */
#ifndef DOTBLIT_ATLAS_H
#define DOTBLIT_ATLAS_H

#include "base.h"
#include "font.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The least and greatest side of a page, in pixels, and the most pages. */
#define DOT_ATLAS_MIN_SIZE 16
#define DOT_ATLAS_MAX_SIZE 4096
#define DOT_ATLAS_MAX_PAGES 32
/* An atlas holds at most one glyph for every this many pixels of its pages. */
#define DOT_ATLAS_PIXELS_A_GLYPH 128

/* How large an atlas is. */
typedef struct dot_atlas_shape {
    uint16_t width, height; /* of a page: multiples of 8 */
    uint8_t pages;
    /* Bits of memory for each pixel: 1, 2, 4, 8 or DOT_DEPTH_COLOR. Glyphs keep their own depth,
     * and those deeper than this take more than their share of a page. */
    uint8_t depth;
} dot_atlas_shape;

/* The memory that an atlas of this shape needs, at any alignment. */
#define DOT_ATLAS_BYTES(width, height, pages, depth)                                               \
    ((uint32_t)(width) * (height) / 8 * (pages) * (depth) +                                        \
     (uint32_t)(width) * (height) * (pages) / DOT_ATLAS_PIXELS_A_GLYPH *                           \
         (7 * sizeof(void *) + 32) +                                                               \
     (uint32_t)(height) / 4 * (pages) * (sizeof(void *) + 16) + 8)

/* A cache of rendered glyphs. Cached fonts and quads point to it, so it must not move. */
typedef struct dot_atlas {
    dot_atlas_shape shape;
    uint32_t added, evicted; /* counts of glyphs, since dot_atlas_init */
    /* NULL, or called with `context` when glyphs that dot_atlas_place holds must be evicted. It
     * must draw whatever refers to them, and then call dot_atlas_release. */
    void (*flush)(void *context);
    void *context;
    /* The rest is private. */
    struct dot_atlas_entry **buckets, *entries, *spare, *changes, *newest;
    struct dot_atlas_shelf *shelves;
    uint8_t *bits, *filling;
    uint32_t capacity, fresh, clock, held_since, serial;
    uint16_t open[16];
    uint8_t shift;
    bool held, has_pairs;
} dot_atlas;

/* Makes an empty atlas in `memory`, which it borrows. DOT_NO_ROOM if `size` is less than
 * DOT_ATLAS_BYTES, DOT_TOO_LARGE if the shape is past the limits, and DOT_BAD_ARGUMENT for any
 * other bad shape. */
dot_status dot_atlas_init(dot_atlas *atlas, dot_atlas_shape shape, void *memory, size_t size);

/* A font that renders each glyph of its source once, and then serves it from an atlas. Draw with
 * &cached.font. The source is not even asked to find a glyph that the atlas holds, or to kern a
 * pair again. Glyphs that the source holds in memory pass through, and one too large for a page is
 * rendered each time. Any number may share an atlas, also one inside another. */
typedef struct dot_cached_font {
    dot_font font;
    const dot_font *source;
    dot_atlas *atlas;
    dot_glyph blank; /* private: the last one found, which takes no place in the atlas */
} dot_cached_font;

/* Makes `cached` serve the source's glyphs from the atlas, and borrows both. Call it again if the
 * source changes. DOT_BAD_ARGUMENT if either is NULL, or the atlas's init has failed. */
dot_status dot_cached_font_init(dot_cached_font *cached, const dot_font *source, dot_atlas *atlas);

/* What follows is for those who keep the pages in textures; dot_quads does it for you. */

/* A rectangle on one page. */
typedef struct dot_atlas_spot {
    uint16_t page;
    dot_rect rect;
} dot_atlas_spot;

/* Stores in *spot where a glyph of any font lies, adding it first if it is new, and holds it there
 * until dot_atlas_release. A glyph with no pixels gets an empty spot. DOT_BUSY if held glyphs fill
 * the atlas and there is no `flush`; DOT_GLYPH_TOO_LARGE if no page can hold it; or whatever
 * rendering the glyph fails with. */
dot_status dot_atlas_place(dot_atlas *atlas, const dot_glyph *glyph, dot_atlas_spot *spot);

/* Lets every glyph that dot_atlas_place has held be evicted again. */
void dot_atlas_release(dot_atlas *atlas);

/* A rectangle to upload to a page's texture: one glyph, with transparent pixels around it. */
typedef struct dot_atlas_change {
    dot_atlas_spot spot; /* the glyph and its gutter */
    dot_glyph glyph;     /* with its bits, and no font; left and top are its place on the page */
} dot_atlas_change;

/* Stores in *change the next upload that dot_atlas_place has made necessary. False when there are
 * no more. */
bool dot_atlas_next_change(dot_atlas *atlas, dot_atlas_change *change);

/* Call this after the textures are lost. Each glyph is then uploaded again when it is next
 * placed. */
void dot_atlas_forget_textures(dot_atlas *atlas);

#ifdef __cplusplus
}
#endif

#endif
