/* Page fonts: those whose glyphs come in images, called pages, as BMFont, HGE, Ogre and sheets have
 * them. dot_font_load makes them from files. Each glyph is kept on its own, cut to its ink, and
 * remembers where it came from, so a GPU can use the pages as an atlas that never changes. */
#ifndef DOTBLIT_PAGES_H
#define DOTBLIT_PAGES_H

#include "base.h"
#include "font.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A glyph, and where on the pages it came from. */
typedef struct dot_page_glyph {
    uint32_t code;
    /* As the font's file has them. */
    uint16_t page;
    uint8_t channel;   /* 0; or in a packed page, 1 blue, 2 green, 4 red or 8 alpha */
    dot_rect rect;     /* on the page */
    dot_point bearing; /* of that rectangle, from the pen on the baseline */
    /* What is drawn, with the advance: all of the rectangle, or a part that holds its ink. */
    dot_glyph glyph;
} dot_page_glyph;

/* What is added to the pen between two characters. */
typedef struct dot_kerning_pair {
    uint32_t first, second; /* codes */
    int16_t amount;
} dot_kerning_pair;

/* All that a page font is made from. */
typedef struct dot_page_tables {
    int16_t line_height, baseline;
    const dot_page_glyph *glyphs;  /* in rising order of code; a glyph's id is its place here */
    const dot_kerning_pair *pairs; /* in rising order of first, then second */
    const dot_size *pages;         /* none for a font that had no images, such as a BDF file */
    uint32_t glyph_count, pair_count, page_count;
    bool wide; /* all its glyphs are full-width CJK cells */
} dot_page_tables;

/* A font made from such tables. It never changes, and must not move. Draw with its `font`. */
typedef struct dot_page_font {
    dot_font font;
    dot_page_tables tables;
    /* The rest is private. */
    struct dot_page_entry *entries;
    uint32_t *ids;
    uint16_t *buckets;
    int16_t *ascii_kerning;
    uint32_t bucket_count;
} dot_page_font;

/* The bytes of memory that dot_page_font_init needs for its index of these tables. */
uint32_t dot_page_font_bytes(const dot_page_tables *tables);

/* Makes a font of the tables, and builds its index in `memory`, at any alignment. Borrows that, the
 * tables' arrays and the glyphs' bits. DOT_NO_ROOM if `size` is less than dot_page_font_bytes.
 * DOT_BAD_FONT if an array is out of order, or a glyph lacks its bits or is outside its page.
 * Caches know the font by the address of its glyphs: if you reuse that array for other pixels, give
 * font.stamp another value. */
dot_status dot_page_font_init(dot_page_font *font, const dot_page_tables *tables, void *memory,
                              size_t size);

/* The font as a page font, or NULL if it is of another kind. For a glyph that was found in a chain,
 * pass the glyph's own `font`. */
const dot_page_font *dot_font_pages(const dot_font *font);

/* The record of a glyph that was found in any font or chain; NULL if it lies on no page. */
const dot_page_glyph *dot_glyph_page(const dot_glyph *glyph);

/* Where on its page the bits of `record->glyph` belong. Glyphs of one page and channel agree
 * wherever they overlap. */
static inline dot_rect dot_page_ink(const dot_page_glyph *record) {
    const dot_rect ink = {record->rect.x + record->glyph.left - record->bearing.x,
                          record->rect.y + record->glyph.top - record->bearing.y,
                          record->glyph.width, record->glyph.height};
    return ink;
}

/* Texture coordinates, from 0 to DOT_ONE. */
typedef struct dot_uv {
    dot_fixed left, top, right, bottom;
} dot_uv;

/* The texture coordinates of a glyph's rectangle on its page, rounded to the nearest 1/65536. */
dot_uv dot_page_uv(const dot_page_font *font, const dot_page_glyph *record);

#ifdef __cplusplus
}
#endif

#endif
