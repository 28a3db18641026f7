/* usage: sdl2 RENDERER
 * Checks the SDL_Renderer port on the renderer of that name. */
#include "gpu/checks.h"

#include <SDL.h>
#include <dotblit/sdl2_renderer.h>

#define PITCH (SOFT_GPU_WIDTH * 4)

static SDL_Renderer *renderer;
static dot_sdl2_renderer *port;

static dot_quads *open_port(dot_atlas *atlas, const dot_format *format) {
    dot_sdl2_renderer_new(&port, renderer, atlas, format);
    return dot_sdl2_renderer_quads(port);
}

static void close_port(void) {
    dot_sdl2_renderer_free(port);
}

static void clear_to(dot_color color) {
    SDL_SetRenderDrawColor(renderer, color >> 16, color >> 8, color, 255);
    SDL_RenderClear(renderer);
}

static dot_status render(const gpu_scene *scene, dot_color *pixels) {
    clear_to(scene->clear);
    dot_sdl2_renderer_quads(port)->clip = scene->clip;
    dot_sdl2_renderer_draw_rotated(port, &scene->block, scene->rotation);
    const dot_status status = dot_sdl2_renderer_flush(port);
    const SDL_Rect rect = {0, 0, scene->size.w, scene->size.h};
    SDL_RenderReadPixels(renderer, &rect, SDL_PIXELFORMAT_ARGB8888, pixels, PITCH);
    return status;
}

/* These renderers never lose a texture, so the sign of recovery is that all is uploaded again. */
static bool announce_reset(void) {
    SDL_Event event = {.type = SDL_RENDER_DEVICE_RESET};
    return SDL_PushEvent(&event) == 1;
}

static bool reset_uploads_again(const gpu_host *host) {
    static gpu_scene scene;
    const dot_quads *quads = dot_sdl2_renderer_quads(port);
    gpu_scene_page(&scene, 0, 5);
    return draws_exactly(host, &scene) && quads->uploads == 5 && announce_reset() &&
           draws_exactly(host, &scene) && quads->uploads == 10;
}

/* Draws at half the scene's scale and position, for the renderer to make up the rest. */
static dot_status render_in_viewport(const gpu_scene *scene, dot_color *pixels) {
    const dot_rect at = scene->block.rect;
    dot_style style = scene->block.style;
    style.scale_x = style.scale_y = DOT_ONE;
    clear_to(scene->clear);
    SDL_RenderSetViewport(renderer, &(SDL_Rect){at.x, at.y, 400, 300});
    SDL_RenderSetScale(renderer, 2, 2);
    dot_sdl2_renderer_draw(port, &style, 0, 0, scene->block.text);
    const dot_status status = dot_sdl2_renderer_flush(port);
    SDL_RenderSetScale(renderer, 1, 1);
    SDL_RenderSetViewport(renderer, NULL);
    SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_ARGB8888, pixels, PITCH);
    return status;
}

static bool viewport_and_scale_apply(gpu_host host) {
    static gpu_scene scene;
    gpu_scene_page(&scene, 0, 10);
    scene.block.rect = (dot_rect){30, 20, 0, 0};
    scene.block.style.scale_x = scene.block.style.scale_y = 2 * DOT_ONE;
    host.render = render_in_viewport;
    return draws_exactly(&host, &scene);
}

int main(int argc, char **argv) {
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, argv[argc - 1]);
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_Window *window;
    SDL_RendererInfo info;
    if (SDL_VideoInit("offscreen") ||
        SDL_CreateWindowAndRenderer(SOFT_GPU_WIDTH, SOFT_GPU_HEIGHT, 0, &window, &renderer) ||
        SDL_GetRendererInfo(renderer, &info) || SDL_strcmp(info.name, argv[argc - 1]) != 0) {
        printf("# there is no such renderer: %s\n", SDL_GetError());
        return 1;
    }
    char name[64];
    SDL_snprintf(name, sizeof name, "SDL %s:", info.name);
    /* SDL's OpenGL ES shaders are mediump. */
    const bool software = info.flags & SDL_RENDERER_SOFTWARE;
    const int steps = software ? 0 : SDL_strcmp(info.name, "opengles2") == 0 ? 2 : 1;
    const gpu_host host = {name,      {DOT_RGBA32, DOT_ARGB4444, NULL},
                           steps,     software,
                           open_port, close_port,
                           render,    announce_reset};
    check_port(&host);

    const bool opened = open_port(small_atlas(), DOT_ARGB8888);
    if (!software)
        report(host.name, "a reset uploads everything again", opened && reset_uploads_again(&host));
    report(host.name, "the viewport and the scale apply", opened && viewport_and_scale_apply(host));
    close_port();
    report(host.name, "a missing renderer is reported",
           dot_sdl2_renderer_new(&port, NULL, small_atlas(), DOT_RGBA32) == DOT_NO_DEVICE);
    SDL_DestroyRenderer(renderer);
    SDL_Quit();
    return 0;
}
