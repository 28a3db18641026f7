#include "sdl2/software_renderer.h"

/* The pixels of a rectangle, in the renderer's own coordinates. */
typedef struct patch {
    SDL_Renderer *renderer;
    SDL_Rect rect;
    uint32_t *pixels;
    /* Where the renderer scales: the pixels as they were, so that only the text is copied back. */
    uint32_t *before;
    float scale_x, scale_y;
} patch;

static size_t area_of(SDL_Rect rect) {
    return (size_t)rect.w * (size_t)rect.h;
}

static bool read_output(SDL_Renderer *renderer, SDL_Rect rect, uint32_t *pixels) {
    return SDL_RenderReadPixels(renderer, &rect, SDL_PIXELFORMAT_ARGB8888, pixels, rect.w * 4) == 0;
}

/* Takes the output pixel under the centre of each of the patch's. */
static dot_status read_scaled(const patch *under, SDL_Rect rect) {
    const SDL_Rect output = {
        (int)((float)rect.x * under->scale_x), (int)((float)rect.y * under->scale_y),
        (int)((float)rect.w * under->scale_x) + 1, (int)((float)rect.h * under->scale_y) + 1};
    uint32_t *pixels = SDL_calloc(area_of(output), 4);
    if (!pixels)
        return DOT_NO_MEMORY;
    const bool read = read_output(under->renderer, output, pixels);
    uint32_t *next = under->before;
    for (int y = 0; y < rect.h; y++) {
        const uint32_t *row =
            pixels + (size_t)(((float)y + 0.5F) * under->scale_y) * (size_t)output.w;
        for (int x = 0; x < rect.w; x++)
            *next++ = row[(size_t)(((float)x + 0.5F) * under->scale_x)];
    }
    SDL_free(pixels);
    SDL_memcpy(under->pixels, under->before, area_of(rect) * 4);
    return read ? DOT_OK : DOT_DEVICE_FAILED;
}

static dot_status read_patch(const patch *under) {
    SDL_Rect viewport, rect = under->rect;
    SDL_RenderGetViewport(under->renderer, &viewport);
    rect.x += viewport.x;
    rect.y += viewport.y;
    if (under->before)
        return read_scaled(under, rect);
    return read_output(under->renderer, rect, under->pixels) ? DOT_OK : DOT_DEVICE_FAILED;
}

static dot_status write_patch(const patch *drawn) {
    for (size_t i = 0; drawn->before && i < area_of(drawn->rect); i++)
        if (drawn->pixels[i] == drawn->before[i])
            drawn->pixels[i] = 0;
    SDL_Texture *texture =
        SDL_CreateTexture(drawn->renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                          drawn->rect.w, drawn->rect.h);
    if (!texture)
        return DOT_DEVICE_FAILED;
    const bool failed = SDL_UpdateTexture(texture, NULL, drawn->pixels, drawn->rect.w * 4) ||
                        SDL_SetTextureScaleMode(texture, SDL_ScaleModeNearest) ||
                        SDL_SetTextureBlendMode(texture, drawn->before ? SDL_BLENDMODE_BLEND
                                                                       : SDL_BLENDMODE_NONE) ||
                        SDL_RenderCopy(drawn->renderer, texture, NULL, &drawn->rect);
    SDL_DestroyTexture(texture);
    return failed ? DOT_DEVICE_FAILED : DOT_OK;
}

dot_result doti_sdl2_draw_in_software(SDL_Renderer *renderer, dot_rect clip, const dot_block *block,
                                      dot_rotation rotation) {
    const dot_rect area = dot_rect_intersect(dot_rotated_bounds(block, rotation), clip);
    const bool hidden = dot_rect_is_empty(area);
    patch under = {.renderer = renderer,
                   .rect = {area.x, area.y, hidden ? 1 : area.w, hidden ? 1 : area.h}};
    SDL_RenderGetScale(renderer, &under.scale_x, &under.scale_y);
    const bool scaled = under.scale_x != 1.0F || under.scale_y != 1.0F;
    under.pixels = SDL_calloc(area_of(under.rect), scaled ? 8 : 4);
    if (!under.pixels)
        return (dot_result){.status = DOT_NO_MEMORY};
    under.before = scaled ? under.pixels + area_of(under.rect) : NULL;

    dot_result result = {.status = hidden ? DOT_OK : read_patch(&under)};
    if (!result.status) {
        dot_surface surface;
        dot_surface_init(&surface, under.pixels, under.rect.w, under.rect.h, under.rect.w * 4,
                         DOT_ARGB8888);
        dot_surface_set_origin(&surface, (dot_point){area.x, area.y});
        dot_surface_set_clip(&surface, area);
        result = dot_draw_rotated(&surface, block, rotation);
    }
    const dot_status status = dot_rect_is_empty(result.changed) ? DOT_OK : write_patch(&under);
    if (status)
        result.status = status;
    SDL_free(under.pixels);
    return result;
}
