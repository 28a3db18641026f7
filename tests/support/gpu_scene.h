/* Random blocks to draw on a GPU and on the CPU, and how the two must agree. */
#ifndef TESTS_SUPPORT_GPU_SCENE_H
#define TESTS_SUPPORT_GPU_SCENE_H

#include "support/gpu_fonts.h"
#include "support/soft_gpu.h"

typedef enum scene_kind {
    SCENE_OPAQUE,  /* opaque 1-bit text, at sixteenths and quarter turns */
    SCENE_BLENDED, /* any glyphs, colours and blends, likewise */
    SCENE_SLANTED, /* opaque 1-bit text at any angle and scale: an edge may move by a pixel */
    SCENE_KINDS
} scene_kind;

/* It must not move. */
typedef struct gpu_scene {
    scene_kind kind;
    dot_size size;
    dot_rect clip; /* within the size */
    dot_color clear;
    dot_block block;
    dot_rotation rotation;
    dot_span spans[2];
    uint8_t text[4096];
} gpu_scene;

/* With only such glyphs as textures of this format hold exactly. */
void gpu_scene_random(gpu_scene *scene, scene_kind kind, uint32_t seed, const gpu_fonts *fonts,
                      const dot_format *format);

/* 640x480, with up to 1,200 different hanzi. */
void gpu_scene_page(gpu_scene *scene, size_t first, size_t count);

/* Draws on the CPU, into SOFT_GPU_WIDTH pixels a row. */
dot_result gpu_scene_on_cpu(const gpu_scene *scene, dot_color *pixels);

/* Draws and flushes. A fault of either is in the result. */
dot_result gpu_scene_on_soft_gpu(const gpu_scene *scene, soft_gpu *gpu);

/* Whether a picture is the CPU's, within `steps` for each of a pixel's `layers`. It prints the
 * first pixel that is not. */
bool gpu_scene_matches(const gpu_scene *scene, const dot_color *pixels, const uint8_t *layers,
                       int steps);

#endif
