#include "quad_buffers.h"
#include "sdl2/software_renderer.h"

#include <dotblit/sdl2_renderer.h>

/* A scaled quad's corners may lie half a pixel outside its glyph, which is this many texels at a
 * sixteenth. SDL refuses coordinates outside a texture, so each gets a margin. */
#define MARGIN 8

struct dot_sdl2_renderer {
    SDL_Renderer *renderer;
    Uint32 format;
    bool software, drawing;
    dot_status software_status;
    SDL_atomic_t device_was_reset;
    SDL_Texture *textures[DOT_QUADS_MAX_TEXTURES];
    doti_quad_buffers buffers;
};

static Uint32 texture_format_of(const dot_format *format) {
    return format == DOT_RGBA32     ? SDL_PIXELFORMAT_RGBA32
           : format == DOT_ARGB8888 ? SDL_PIXELFORMAT_ARGB8888
           : format == DOT_ABGR8888 ? SDL_PIXELFORMAT_ABGR8888
           : format == DOT_ARGB4444 ? SDL_PIXELFORMAT_ARGB4444
                                    : SDL_PIXELFORMAT_UNKNOWN;
}

static dot_status status_of(int code) {
    return code ? DOT_DEVICE_FAILED : DOT_OK;
}

static void destroy_texture(dot_sdl2_renderer *port, unsigned texture) {
    if (port->textures[texture])
        SDL_DestroyTexture(port->textures[texture]);
    port->textures[texture] = NULL;
}

static dot_status create_texture(void *context, unsigned texture, dot_size size) {
    dot_sdl2_renderer *port = context;
    destroy_texture(port, texture);
    SDL_Texture *made = SDL_CreateTexture(port->renderer, port->format, SDL_TEXTUREACCESS_STATIC,
                                          size.w + 2 * MARGIN, size.h + 2 * MARGIN);
    port->textures[texture] = made;
    return status_of(!made || SDL_SetTextureScaleMode(made, SDL_ScaleModeNearest));
}

static dot_status upload_pixels(void *context, unsigned texture, const dot_surface *pixels) {
    const dot_sdl2_renderer *port = context;
    const SDL_Rect rect = {pixels->origin.x + MARGIN, pixels->origin.y + MARGIN, pixels->width,
                           pixels->height};
    return status_of(
        SDL_UpdateTexture(port->textures[texture], &rect, pixels->pixels, (int)pixels->pitch));
}

static dot_status draw_batch(void *context, const dot_batch *batch) {
    dot_sdl2_renderer *port = context;
    dot_vertex *vertices = port->buffers.vertices;
    dot_batch padded = *batch;
    padded.texture_size.w += 2 * MARGIN;
    padded.texture_size.h += 2 * MARGIN;
    dot_batch_vertices(&padded, vertices);
    const float shift_u = MARGIN / (float)padded.texture_size.w;
    const float shift_v = MARGIN / (float)padded.texture_size.h;
    const int count = (int)batch->count, stride = sizeof *vertices;
    for (dot_vertex *vertex = vertices; vertex < vertices + count * 4; vertex++) {
        const float u = SDL_max(vertex->u + shift_u, 0.0F), v = SDL_max(vertex->v + shift_v, 0.0F);
        vertex->u = SDL_min(u, 1.0F);
        vertex->v = SDL_min(v, 1.0F);
    }
    SDL_Texture *texture = port->textures[batch->texture];
    return status_of(SDL_SetTextureBlendMode(texture, batch->additive ? SDL_BLENDMODE_ADD
                                                                      : SDL_BLENDMODE_BLEND) ||
                     SDL_RenderGeometryRaw(port->renderer, texture, &vertices->x, stride,
                                           (const SDL_Color *)vertices->color, stride, &vertices->u,
                                           stride, count * 4, port->buffers.indices, count * 6,
                                           sizeof(uint16_t)));
}

static int SDLCALL watch_for_reset(void *context, SDL_Event *event) {
    dot_sdl2_renderer *port = context;
    if (event->type == SDL_RENDER_DEVICE_RESET)
        SDL_AtomicSet(&port->device_was_reset, 1);
    return 0;
}

dot_status dot_sdl2_renderer_new(dot_sdl2_renderer **port, SDL_Renderer *renderer, dot_atlas *atlas,
                                 const dot_format *format) {
    if (!port)
        return DOT_BAD_ARGUMENT;
    *port = NULL;
    SDL_RendererInfo info;
    if (!renderer || SDL_GetRendererInfo(renderer, &info))
        return DOT_NO_DEVICE;
    if (texture_format_of(format) == SDL_PIXELFORMAT_UNKNOWN)
        return DOT_BAD_FORMAT;
    dot_sdl2_renderer *made = SDL_calloc(1, sizeof *made);
    if (!made)
        return DOT_NO_MEMORY;
    made->renderer = renderer;
    made->format = texture_format_of(format);
    made->software = info.flags & SDL_RENDERER_SOFTWARE;
    const int limit = SDL_min(info.max_texture_width, info.max_texture_height);
    const dot_device device = {format,        limit ? limit - 2 * MARGIN : INT32_MAX,
                               made,          create_texture,
                               upload_pixels, draw_batch};
    const dot_status status = doti_quad_buffers_init(&made->buffers, &device, atlas);
    if (status) {
        SDL_free(made);
        return status;
    }
    SDL_AddEventWatch(watch_for_reset, made);
    *port = made;
    return DOT_OK;
}

static void destroy_textures(dot_sdl2_renderer *port) {
    dot_quads_reset(&port->buffers.quads);
    for (unsigned texture = 0; texture < DOT_QUADS_MAX_TEXTURES; texture++)
        destroy_texture(port, texture);
}

void dot_sdl2_renderer_free(dot_sdl2_renderer *port) {
    if (!port)
        return;
    SDL_DelEventWatch(watch_for_reset, port);
    destroy_textures(port);
    dot_quads_close(&port->buffers.quads);
    SDL_free(port);
}

dot_result dot_sdl2_renderer_draw_rotated(dot_sdl2_renderer *port, const dot_block *block,
                                          dot_rotation rotation) {
    if (!port || !block)
        return (dot_result){.status = DOT_BAD_ARGUMENT};
    if (!port->drawing && SDL_AtomicSet(&port->device_was_reset, 0))
        destroy_textures(port);
    port->drawing = true;

    dot_quads *quads = &port->buffers.quads;
    const dot_rect clip = quads->clip;
    SDL_Rect viewport;
    SDL_RenderGetViewport(port->renderer, &viewport);
    quads->clip = dot_rect_intersect(clip, (dot_rect){0, 0, viewport.w, viewport.h});
    const dot_result result =
        port->software ? doti_sdl2_draw_in_software(port->renderer, quads->clip, block, rotation)
                       : dot_quads_draw_rotated(quads, block, rotation);
    quads->clip = clip;
    if (port->software && !port->software_status && result.status != DOT_BAD_TEXT)
        port->software_status = result.status;
    return result;
}

dot_result dot_sdl2_renderer_draw_block(dot_sdl2_renderer *port, const dot_block *block) {
    return dot_sdl2_renderer_draw_rotated(port, block, (dot_rotation){0, {0, 0}, 0});
}

dot_result dot_sdl2_renderer_draw(dot_sdl2_renderer *port, const dot_style *style, int32_t x,
                                  int32_t y, dot_text text) {
    if (!style)
        return (dot_result){.status = DOT_BAD_ARGUMENT};
    const dot_block block = dot_block_at(style, x, y, text);
    return dot_sdl2_renderer_draw_block(port, &block);
}

dot_status dot_sdl2_renderer_flush(dot_sdl2_renderer *port) {
    if (!port)
        return DOT_BAD_ARGUMENT;
    const dot_status status = dot_quads_flush(&port->buffers.quads);
    const dot_status in_software = port->software_status;
    port->software_status = DOT_OK;
    port->drawing = false;
    return status ? status : in_software;
}

dot_quads *dot_sdl2_renderer_quads(dot_sdl2_renderer *port) {
    return port ? &port->buffers.quads : NULL;
}
