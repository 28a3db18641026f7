/* A scene is strings in one style, which dotblit and every peer then draw in their own way. */
#ifndef BENCH_SCENE_H
#define BENCH_SCENE_H

#include "bench.h"

#define SCENE_COLOR DOT_RGB(255, 224, 96)
#define SCENE_PAPER DOT_RGB(0, 0, 168)

typedef struct scene_string {
    int32_t x, y;
    dot_text text;
} scene_string;

typedef struct scene {
    dot_style style;
    dot_size size; /* zero for 640x480 */
    size_t count;  /* strings a page */
    const scene_string *pages[BENCH_PAGES];
} scene;

typedef dot_text scene_prose(size_t columns, size_t rows, int page);

/* Whole pages of prose, in SCENE_COLOR. */
scene scene_of_pages(const dot_font *font, scene_prose *prose, size_t columns, size_t rows);

/* `count` strings of `length` characters, scattered so that some cross the surface's edges. */
scene scene_of_labels(const dot_font *font, scene_prose *prose, size_t length, size_t count);

/* The characters on a page, on average. */
double scene_glyphs(const scene *drawn);

/* A bench_entry's `run`, with the scene as context. */
void scene_draw(void *context, const dot_surface *surface, int page);

/* Runs a row of dotblit beside every peer that can draw the scene, and a plain fill of its area. */
void scene_against_peers(const char *name, const scene *drawn, const dot_format *format,
                         double target);

/* The same, where `ours` gives the scene's pixels in some other way. */
void scene_by_entry_against_peers(const char *name, const scene *drawn, const dot_format *format,
                                  double target, bench_entry ours);

/* scene_against_peers for RGB565, and then XRGB8888. */
void scene_on_both_depths(const char *name, const scene *drawn, double target16, double target32);

#endif
