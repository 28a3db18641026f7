/* usage: frame FORMAT WIDTH HEIGHT KEYS OUT.png|OUT.raw
 * The host's picture of the scene at rest after KEYS (d: down, c: choose). It is painted in one
 * go, where the ports paint each step. */
#include "demo/scene.h"

#include <dotblit/io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const dot_format *format_named(const char *name) {
    size_t i = 0;
    while (dot_format_at(i) && strcmp(dot_format_name(dot_format_at(i)), name) != 0)
        i++;
    return dot_format_at(i);
}

int main(int argc, char **argv) {
    if (argc != 6)
        return 2;
    scene game;
    scene_start(&game);
    for (const char *key = argv[4]; *key; key++)
        scene_press(&game, *key == 'd' ? SCENE_DOWN : SCENE_CHOOSE);
    while (scene_tick(&game))
        continue;

    const bool png = strcmp(strrchr(argv[5], '.'), ".png") == 0;
    const dot_format *format = format_named(argv[1]);
    /* A screen shows a palette's colours, not its indices. */
    if (png && format == DOT_INDEX8)
        format = DOT_XRGB8888;
    dot_error error;
    dot_surface *surface = dot_surface_new((int32_t)strtol(argv[2], NULL, 10),
                                           (int32_t)strtol(argv[3], NULL, 10), format, &error);
    if (surface)
        scene_paint(&game, surface, true);
    const bool saved =
        surface && (png ? dot_image_save_png : dot_image_save_raw)(surface, argv[5], &error);
    dot_surface_free(surface);
    if (!saved)
        fprintf(stderr, "%s\n", error.message);
    return !saved;
}
