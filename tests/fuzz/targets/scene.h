/* A font, a block and a surface, all of the input's choosing. */
#ifndef TESTS_FUZZ_TARGETS_SCENE_H
#define TESTS_FUZZ_TARGETS_SCENE_H

#include "fuzz/fuzz.h"
#include "support/random_font.h"

#define SCENE_WRAPPERS 3

/* It must not move. */
typedef struct fuzz_scene {
    dot_block block;
    dot_rotation rotation;
    dot_surface surface;
    uint8_t *pixels;
    size_t pixels_size;
    dot_atlas *atlas;
    random_font random;
    dot_chain chain;
    const dot_font *links[3];
    dot_effect_font effects[SCENE_WRAPPERS + 1];
    dot_cached_font cached[SCENE_WRAPPERS];
    void *memory[SCENE_WRAPPERS + 1];
    dot_layers layers;
    dot_span spans[3];
    int16_t tab_stops[2];
    dot_icon icon;
    dot_ruby ruby;
    dot_reading readings[3];
    dot_point shift;
    dot_layout_cache cache;
    uint8_t cache_memory[2000];
} fuzz_scene;

void scene_open(fuzz_scene *scene, fuzz_input *input);
void scene_close(fuzz_scene *scene);

/* Changes one thing about the block. */
void scene_change(fuzz_scene *scene, fuzz_input *input);

dot_point choose_point(fuzz_input *input);
dot_rect choose_rect(fuzz_input *input);
dot_fixed choose_scale(fuzz_input *input);
const dot_format *choose_format(fuzz_input *input);

#endif
