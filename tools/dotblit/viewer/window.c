#include "window.h"

#include "report.h"

#include <SDL.h>

static bool check(dot_status status) {
    if (status == DOT_LOCK_FAILED || status == DOT_DEVICE_FAILED)
        return fail("%s: %s", dot_status_message(status), SDL_GetError());
    return check_status(status);
}

static bool open_renderer(scene_window *window) {
    SDL_RendererInfo info;
    window->renderer = SDL_CreateRenderer(window->frame, -1, 0);
    if (!window->renderer || SDL_GetRendererInfo(window->renderer, &info) != 0)
        return fail("cannot make a renderer: %s", SDL_GetError());
    char title[128];
    snprintf(title, sizeof title, "dotblit: GPU, %s (Tab switches)", info.name);
    SDL_SetWindowTitle(window->frame, title);
    const dot_block *block = &window->scene->block;
    const dot_font *largest = block->outline.font ? block->outline.font : block->style.font;
    dot_error error;
    window->atlas = dot_atlas_new(dot_atlas_shape_for(largest), &error);
    if (!window->atlas)
        return fail_with(&error);
    return check(dot_sdl2_renderer_new(&window->port, window->renderer, window->atlas, DOT_RGBA32));
}

bool window_open(scene_window *window, const text_scene *scene, dot_rect place, bool gpu) {
    *window = (scene_window){.scene = scene};
    window->frame = SDL_CreateWindow("dotblit: CPU (Tab switches)", place.x, place.y, place.w,
                                     place.h, SDL_WINDOW_RESIZABLE);
    if (!window->frame)
        return fail("cannot open a window: %s", SDL_GetError());
    if (gpu)
        return open_renderer(window);
    window->screen = dot_sdl2_window(window->frame);
    return true;
}

/* An SDL window that has had a surface cannot take a renderer, so another takes its place. */
bool window_switch(scene_window *window) {
    dot_rect place;
    SDL_GetWindowPosition(window->frame, &place.x, &place.y);
    SDL_GetWindowSize(window->frame, &place.w, &place.h);
    const bool gpu = !window->renderer;
    window_close(window);
    return window_open(window, window->scene, place, gpu);
}

typedef struct paint_job {
    const text_scene *scene;
    dot_status status;
} paint_job;

static dot_rect paint(void *context, const dot_surface *surface, bool everything) {
    (void)everything;
    paint_job *painting = context;
    painting->status = scene_draw(painting->scene, *surface);
    return dot_surface_bounds(surface);
}

static bool draw_by_cpu(scene_window *window) {
    paint_job painting = {window->scene, DOT_OK};
    const dot_status status = dot_repaint(&window->screen.target, paint, &painting);
    /* A surface is lost to a resize, whose event brings another redraw. */
    return (status == DOT_LOST || check(status)) && check(painting.status);
}

static bool draw_by_gpu(const scene_window *window) {
    const text_scene *scene = window->scene;
    SDL_SetRenderDrawColor(window->renderer, (Uint8)(scene->clear.color >> 16),
                           (Uint8)(scene->clear.color >> 8), (Uint8)scene->clear.color,
                           SDL_ALPHA_OPAQUE);
    SDL_RenderClear(window->renderer);
    dot_sdl2_renderer_quads(window->port)->clip = scene->clip;
    const dot_result drawn =
        dot_sdl2_renderer_draw_rotated(window->port, &scene->block, scene->rotation);
    const dot_status flushed = dot_sdl2_renderer_flush(window->port);
    SDL_RenderPresent(window->renderer);
    return check(drawn.status) && check(flushed);
}

bool window_draw(scene_window *window) {
    return window->renderer ? draw_by_gpu(window) : draw_by_cpu(window);
}

void window_close(scene_window *window) {
    dot_sdl2_renderer_free(window->port);
    dot_atlas_free(window->atlas);
    if (window->renderer)
        SDL_DestroyRenderer(window->renderer);
    if (window->frame)
        SDL_DestroyWindow(window->frame);
}
