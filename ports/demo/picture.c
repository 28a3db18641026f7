/* Saves the scene, once all is still, as a PNG. */
#include "scene.h"

#include <dotblit/io.h>
#include <stdio.h>

int main(int argc, char **argv) {
    if (argc != 2) {
        fprintf(stderr, "usage: %s OUT.png\n", argv[0]);
        return 2;
    }
    scene game;
    scene_start(&game);
    while (scene_tick(&game))
        continue;

    dot_error error;
    dot_surface *surface = dot_surface_new(3 * STAGE_WIDTH, 3 * STAGE_HEIGHT, DOT_XRGB8888, &error);
    if (surface)
        scene_paint(&game, surface, true);
    const bool saved = surface && dot_image_save_png(surface, argv[1], &error);
    dot_surface_free(surface);
    if (!saved)
        fprintf(stderr, "%s\n", error.message);
    return !saved;
}
