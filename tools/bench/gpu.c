/* The atlas, quad building, and the cost of handing quads to SDL. */
#include "workloads.h"

#include <SDL.h>
#include <dotblit/sdl2_renderer.h>
#include <dotblit/vertices.h>

#define MOST_QUADS 4096

typedef struct quad_bench {
    dot_quads quads;
    scene drawn;
    dot_rotation rotation;
    uint8_t memory[DOT_QUADS_BYTES(MOST_QUADS)];
} quad_bench;

static dot_atlas *new_atlas(uint16_t side) {
    dot_atlas *atlas = dot_atlas_new((dot_atlas_shape){side, side, 1, 8}, NULL);
    bench_require(atlas, "there is no memory for an atlas");
    return atlas;
}

static dot_status create_nothing(void *context, unsigned texture, dot_size size) {
    (void)context, (void)texture, (void)size;
    return DOT_OK;
}

static dot_status upload_nothing(void *context, unsigned texture, const dot_surface *pixels) {
    (void)context, (void)texture, (void)pixels;
    return DOT_OK;
}

static dot_status draw_nothing(void *context, const dot_batch *batch) {
    (void)context, (void)batch;
    return DOT_OK;
}

static void build_quads(void *context, const dot_surface *surface, int page) {
    quad_bench *bench = context;
    bench->quads.clip = surface->clip;
    for (size_t i = 0; i < bench->drawn.count; i++) {
        const scene_string *string = &bench->drawn.pages[page][i];
        const dot_block block =
            dot_block_at(&bench->drawn.style, string->x, string->y, string->text);
        dot_quads_draw_rotated(&bench->quads, &block, bench->rotation);
    }
    bench_require(dot_quads_flush(&bench->quads) == DOT_OK, "the quads could not be built");
}

static void quads_row(const char *name, scene drawn, dot_angle angle, uint16_t side,
                      double target) {
    if (!bench_wants(name))
        return;
    static quad_bench bench;
    const dot_device device = {DOT_RGBA32,     4096,           NULL,
                               create_nothing, upload_nothing, draw_nothing};
    dot_atlas *atlas = new_atlas(side);
    dot_quads_init(&bench.quads, &device, atlas, bench.memory, sizeof bench.memory);
    bench.drawn = drawn;
    bench.rotation = (dot_rotation){angle, {320, 240}, 0};
    bench_run(&(bench_row){.name = name,
                           .format = DOT_XRGB8888,
                           .units = scene_glyphs(&drawn),
                           .target = target,
                           .entries = {{"quads", BENCH_OURS, build_quads, &bench, false, 0},
                                       {"cpu", BENCH_BASELINE, scene_draw, &drawn, false, 0}}});
    dot_atlas_free(atlas);
}

/* The same glyphs, straight from their font and through a cache. */
static void cache_row(const char *name, uint16_t side) {
    if (!bench_wants(name))
        return;
    static uint8_t memory[DOT_EFFECT_BYTES(16, 16, 1)];
    scene plain = workload_page16(), uncached = plain, cached = plain;
    dot_effect_font copy;
    dot_cached_font cache;
    dot_atlas *atlas = new_atlas(side);
    dot_effect_font_init(&copy, plain.style.font, dot_smooth(1), memory, sizeof memory);
    dot_cached_font_init(&cache, &copy.font, atlas);
    uncached.style.font = &copy.font;
    cached.style.font = &cache.font;
    bench_run(&(bench_row){.name = name,
                           .format = DOT_XRGB8888,
                           .units = scene_glyphs(&plain),
                           .entries = {{"cached", BENCH_OURS, scene_draw, &cached, false, 0},
                                       {"in memory", BENCH_BASELINE, scene_draw, &plain, true, 0},
                                       {"uncached", BENCH_FLOOR, scene_draw, &uncached, true, 0}}});
    dot_atlas_free(atlas);
}

typedef struct renderer_bench {
    SDL_Renderer *renderer;
    dot_sdl2_renderer *port;
    scene drawn;
    /* For the peer, which is spared layout and look-up: a texture, and each page's rectangles. */
    SDL_Texture *texture;
    SDL_Rect from[BENCH_PAGES][MOST_QUADS], to[BENCH_PAGES][MOST_QUADS];
    size_t counts[BENCH_PAGES];
    int page;
} renderer_bench;

static dot_status upload_for_peer(void *context, unsigned texture, const dot_surface *pixels) {
    (void)texture;
    const SDL_Rect rect = {pixels->origin.x, pixels->origin.y, pixels->width, pixels->height};
    SDL_UpdateTexture(((renderer_bench *)context)->texture, &rect, pixels->pixels,
                      (int)pixels->pitch);
    return DOT_OK;
}

static dot_status record_for_peer(void *context, const dot_batch *batch) {
    renderer_bench *bench = context;
    for (size_t i = 0; i < batch->count; i++) {
        const dot_corner first = batch->quads[i].corners[0], last = batch->quads[i].corners[2];
        const int width = (last.x - first.x) / DOT_ONE, height = (last.y - first.y) / DOT_ONE;
        bench->from[bench->page][i] =
            (SDL_Rect){first.u / DOT_ONE, first.v / DOT_ONE, width, height};
        bench->to[bench->page][i] = (SDL_Rect){first.x / DOT_ONE, first.y / DOT_ONE, width, height};
    }
    bench->counts[bench->page] = batch->count;
    return DOT_OK;
}

static void prepare_peer(renderer_bench *bench, dot_atlas *atlas) {
    static uint8_t memory[DOT_QUADS_BYTES(MOST_QUADS)];
    bench->texture = SDL_CreateTexture(bench->renderer, SDL_PIXELFORMAT_RGBA32, 0, 1024, 1024);
    SDL_SetTextureBlendMode(bench->texture, SDL_BLENDMODE_BLEND);
    const dot_device device = {DOT_RGBA32,      1024,           bench, create_nothing,
                               upload_for_peer, record_for_peer};
    dot_quads quads;
    dot_quads_init(&quads, &device, atlas, memory, sizeof memory);
    for (bench->page = 0; bench->page < BENCH_PAGES; bench->page++) {
        dot_quads_draw(&quads, &bench->drawn.style, 0, 0, bench->drawn.pages[bench->page]->text);
        dot_quads_flush(&quads);
    }
    dot_quads_close(&quads);
}

static void submit_by_port(void *context, const dot_surface *surface, int page) {
    const renderer_bench *bench = context;
    (void)surface;
    dot_sdl2_renderer_draw(bench->port, &bench->drawn.style, 0, 0, bench->drawn.pages[page]->text);
    bench_require(dot_sdl2_renderer_flush(bench->port) == DOT_OK, "SDL refused the quads");
    SDL_RenderFlush(bench->renderer);
}

static void submit_by_copies(void *context, const dot_surface *surface, int page) {
    const renderer_bench *bench = context;
    (void)surface;
    for (size_t i = 0; i < bench->counts[page]; i++)
        SDL_RenderCopy(bench->renderer, bench->texture, &bench->from[page][i], &bench->to[page][i]);
    SDL_RenderFlush(bench->renderer);
}

static void renderer_row(const char *name, const char *batching) {
    if (!bench_wants(name))
        return;
    static renderer_bench bench;
    SDL_Window *window;
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, batching);
    bench_require(!SDL_VideoInit("offscreen") &&
                      !SDL_CreateWindowAndRenderer(640, 480, 0, &window, &bench.renderer),
                  "SDL has no offscreen OpenGL renderer");
    dot_atlas *atlas = new_atlas(1024);
    bench.drawn = workload_page16();
    prepare_peer(&bench, atlas);
    dot_sdl2_renderer_new(&bench.port, bench.renderer, atlas, DOT_RGBA32);
    bench_run(&(bench_row){
        .name = name,
        .units = scene_glyphs(&bench.drawn),
        .target = 3,
        .entries = {{"dotblit", BENCH_OURS, submit_by_port, &bench, false, 0},
                    {"SDL_RenderCopy", BENCH_PEER, submit_by_copies, &bench, false, 0}}});
    dot_sdl2_renderer_free(bench.port);
    dot_atlas_free(atlas);
    SDL_DestroyRenderer(bench.renderer);
    SDL_VideoQuit();
}

void bench_gpu(void) {
    const scene page = workload_page16();
    cache_row("atlas warm", 1024);
    cache_row("atlas 64x64, evicting", 64);
    quads_row("quads page16", page, 0, 1024, 1);
    quads_row("quads scale1.5", workload_scaled(&page, bench_chinese, DOT_ONE * 3 / 2), 0, 1024, 0);
    quads_row("quads labels", scene_of_labels(page.style.font, bench_chinese, 12, 200), 0, 1024, 0);
    if (bench_wants("quads font pages"))
        quads_row("quads font pages", workload_aa(), 0, 1024, 0);
    quads_row("quads at 30 degrees", page, DOT_DEGREES(30), 1024, 0);
    quads_row("quads 64x64, uploading", page, 0, 64, 0);
    renderer_row("SDL_Renderer, SDL batching", "1");
    renderer_row("SDL_Renderer, no batching", "0");
}
