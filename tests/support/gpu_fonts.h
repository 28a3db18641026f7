/* A font of every kind that reaches a texture by a way of its own. */
#ifndef TESTS_SUPPORT_GPU_FONTS_H
#define TESTS_SUPPORT_GPU_FONTS_H

#include <dotblit/dotblit.h>

#define SHEET_GLYPHS 24
#define SHEET_PAGES 2

/* A page font for 'A' on. Its glyphs touch, and the last shares the pixels of the first. */
typedef struct sheet_font {
    dot_page_font pages;
    dot_page_glyph glyphs[SHEET_GLYPHS];
    dot_size sizes[SHEET_PAGES];
    uint8_t bits[SHEET_GLYPHS][11 * 13 * 4];
    void *index;
} sheet_font;

/* Its pages are `side` square, from 44 up. */
void sheet_font_init(sheet_font *font, uint32_t seed, uint8_t depth, int32_t side);
void sheet_font_free(sheet_font *font);

#define GPU_FONT_DEPTHS 5 /* 1, 2, 4, 8 and colour */

typedef struct gpu_fonts {
    /* By depth: hanzi, 'a' to 'd' rendered on demand, and 'A' on from pages. */
    dot_chain mixed[GPU_FONT_DEPTHS];
    /* The same behind the atlas, and the cached outlines of those. */
    dot_cached_font cached[GPU_FONT_DEPTHS], rings[GPU_FONT_DEPTHS];
    struct gpu_font_parts *parts;
} gpu_fonts;

/* It must not move. */
void gpu_fonts_init(gpu_fonts *fonts, dot_atlas *atlas);
void gpu_fonts_free(gpu_fonts *fonts);

/* Writes `count` of song16's 6,763 hanzi from the `first` on, `per_line` to a line, as GB2312. */
dot_text hanzi_text(uint8_t *bytes, size_t first, size_t count, size_t per_line);

#endif
