#include "gpu/checks.h"

#define SCENES_OF_A_KIND 100

static dot_color picture[SOFT_GPU_HEIGHT * SOFT_GPU_WIDTH];
static gpu_scene scene;

static dot_atlas *atlas_of(uint16_t side, uint8_t pages) {
    static uint8_t memory[DOT_ATLAS_BYTES(1024, 1024, 1, 8)];
    static dot_atlas atlas;
    dot_atlas_init(&atlas, (dot_atlas_shape){side, side, pages, 8}, memory, sizeof memory);
    return &atlas;
}

dot_atlas *small_atlas(void) {
    return atlas_of(64, 1);
}

static bool draws_within(const gpu_host *host, const gpu_scene *subject, const uint8_t *layers) {
    const dot_status status = host->render(subject, picture);
    if (status)
        printf("# %s\n", dot_status_message(status));
    return !status && gpu_scene_matches(subject, picture, layers, host->steps);
}

bool draws_exactly(const gpu_host *host, const gpu_scene *subject) {
    static const uint8_t no_layers[SOFT_GPU_HEIGHT * SOFT_GPU_WIDTH];
    return draws_within(host, subject, no_layers);
}

static bool random_scenes_match(const gpu_host *host, scene_kind kind, const gpu_fonts *fonts,
                                const dot_format *format) {
    /* The naive GPU says which pixels are blended, and how often. */
    soft_gpu *counter = soft_gpu_new(format, (dot_atlas_shape){256, 256, 1, 32}, 256);
    bool passed = true;
    for (uint32_t seed = 0; seed < SCENES_OF_A_KIND && passed; seed++) {
        gpu_scene_random(&scene, kind, seed * SCENE_KINDS + kind, fonts, format);
        passed = kind != SCENE_BLENDED ? draws_exactly(host, &scene)
                                       : !gpu_scene_on_soft_gpu(&scene, counter).status &&
                                             draws_within(host, &scene, counter->layers);
        if (!passed)
            printf("# in scene %u\n", (unsigned)(seed * SCENE_KINDS + kind));
    }
    soft_gpu_free(counter);
    return passed;
}

static void check_random_scenes(const gpu_host *host, const dot_format *format, uint16_t side) {
    static const char *const claims[SCENE_KINDS] = {
        "opaque text is exact", "blends are in tolerance", "slanted text is within a pixel"};
    dot_atlas *atlas = atlas_of(side, 2);
    gpu_fonts fonts;
    gpu_fonts_init(&fonts, atlas);
    const bool opened = host->open(atlas, format);
    for (scene_kind kind = 0; kind < SCENE_KINDS; kind++) {
        char name[96];
        snprintf(name, sizeof name, "%s, %s %ux%u", claims[kind], dot_format_name(format), side,
                 side);
        report(host->name, name, opened && random_scenes_match(host, kind, &fonts, format));
    }
    gpu_scene_random(&scene, SCENE_OPAQUE, 3, &fonts, format);
    report(host->name, "text comes back after a reset",
           opened && draws_exactly(host, &scene) && host->lose() &&
               random_scenes_match(host, SCENE_OPAQUE, &fonts, format));
    host->close();
    gpu_fonts_free(&fonts);
}

static void check_warm_page(const gpu_host *host) {
    const dot_quads *quads = host->open(atlas_of(1024, 1), host->formats[0]);
    gpu_scene_page(&scene, 0, 1200);
    const bool cold = quads && draws_exactly(host, &scene);
    const dot_quads before = cold ? *quads : (dot_quads){.draws = 0};
    report(host->name, "a warm page of 1,200 hanzi is one draw and no upload",
           cold && draws_exactly(host, &scene) && quads->draws == before.draws + 1 &&
               quads->uploads == before.uploads);
    gpu_scene_page(&scene, 1, 1200);
    report(host->name, "a new glyph is one upload",
           cold && draws_exactly(host, &scene) && quads->uploads == before.uploads + 1);
    host->close();
}

static void check_small_atlas(const gpu_host *host) {
    const bool opened = host->open(small_atlas(), host->formats[0]);
    gpu_scene_page(&scene, 3000, 1200);
    report(host->name, "a string of 1,200 hanzi through an atlas of 9",
           opened && draws_exactly(host, &scene));

    dot_effect_font large;
    static uint8_t memory[DOT_EFFECT_BYTES(96, 96, 1)];
    dot_effect_font_init(&large, &dot_font_song24, dot_smooth(3), memory, sizeof memory);
    gpu_scene_page(&scene, 0, 2);
    scene.block.style.font = &large.font;
    if (!host->on_cpu)
        report(host->name, "a glyph larger than a page is reported",
               opened && host->render(&scene, picture) == DOT_GLYPH_TOO_LARGE);
    host->close();
}

void check_port(const gpu_host *host) {
    for (size_t i = 0; i < 3 && host->formats[i]; i++)
        check_random_scenes(host, host->formats[i], i ? 64 : 256);
    check_small_atlas(host);
    if (!host->on_cpu)
        check_warm_page(host);
}
