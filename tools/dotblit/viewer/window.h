/* A window that shows a scene, through its surface or through a renderer. */
#ifndef VIEWER_WINDOW_H
#define VIEWER_WINDOW_H

#include "scene.h"

#include <dotblit/sdl2.h>
#include <dotblit/sdl2_renderer.h>

typedef struct scene_window {
    const text_scene *scene;
    struct SDL_Window *frame;
    dot_sdl2 screen;
    /* These three are NULL while the CPU draws. */
    struct SDL_Renderer *renderer;
    dot_atlas *atlas;
    dot_sdl2_renderer *port;
} scene_window;

/* These report their own failures. The window needs closing either way. */
bool window_open(scene_window *window, const text_scene *scene, dot_rect place, bool gpu);
bool window_switch(scene_window *window);
bool window_draw(scene_window *window);
void window_close(scene_window *window);

#endif
