/* SDL2 at its best: a run-length encoded surface for each glyph, and SDL_LowerBlit. */
#include "peers.h"

#include <SDL.h>

static Uint32 sdl2_format(const dot_format *format) {
    return format == DOT_RGB565     ? SDL_PIXELFORMAT_RGB565
           : format == DOT_BGR565   ? SDL_PIXELFORMAT_BGR565
           : format == DOT_RGB555   ? SDL_PIXELFORMAT_RGB555
           : format == DOT_ARGB4444 ? SDL_PIXELFORMAT_ARGB4444
           : format == DOT_XRGB8888 ? SDL_PIXELFORMAT_RGB888
           : format == DOT_XBGR8888 ? SDL_PIXELFORMAT_BGR888
           : format == DOT_ARGB8888 ? SDL_PIXELFORMAT_ARGB8888
           : format == DOT_ABGR8888 ? SDL_PIXELFORMAT_ABGR8888
           : format == DOT_RGBA32   ? SDL_PIXELFORMAT_RGBA32
           : format == DOT_RGB24    ? SDL_PIXELFORMAT_RGB24
           : format == DOT_BGR24    ? SDL_PIXELFORMAT_BGR24
                                    : SDL_PIXELFORMAT_UNKNOWN;
}

static SDL_Surface *wrap_in_sdl2(const dot_surface *surface) {
    SDL_Surface *wrapped = SDL_CreateRGBSurfaceWithFormatFrom(
        surface->pixels, surface->width, surface->height, (int)dot_format_bits(surface->format),
        (int)surface->pitch, sdl2_format(surface->format));
    bench_require(wrapped != NULL, SDL_GetError());
    return wrapped;
}

static SDL_Surface *prepare_for_sdl2(const sprite_scene *sprites, const sprite *image) {
    SDL_Surface *picture = wrap_in_sdl2(&image->picture);
    SDL_Surface *ready = SDL_ConvertSurfaceFormat(
        picture, sdl2_format(sprites->keyed ? sprites->format : DOT_ARGB8888), 0);
    bench_require(ready != NULL, SDL_GetError());
    SDL_FreeSurface(picture);
    SDL_SetSurfaceBlendMode(ready, sprites->keyed ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    if (sprites->keyed && !sprites->solid)
        SDL_SetColorKey(ready, SDL_TRUE, 0);
    SDL_SetSurfaceRLE(ready, !sprites->solid);
    return ready;
}

static void draw_with_sdl2(void *context, const dot_surface *surface, int page) {
    sprite_scene *sprites = context;
    if (!sprites->sdl2_target)
        sprites->sdl2_target = wrap_in_sdl2(surface);
    SDL_Surface *target = sprites->sdl2_target;
    for (const placed_sprite *at = sprites->pages[page], *end = at + sprites->counts[page];
         at < end; at++) {
        SDL_Surface *source = at->image->sdl2;
        SDL_Rect from = {0, 0, source->w, source->h};
        SDL_Rect to = {at->x, at->y, source->w, source->h};
        if (to.x >= 0 && to.y >= 0 && to.x + to.w <= target->w && to.y + to.h <= target->h)
            SDL_LowerBlit(source, &from, target, &to);
        else
            SDL_UpperBlit(source, &from, target, &to);
    }
}

bool peer_sdl2(sprite_scene *sprites, bench_entry *entry) {
    if (sdl2_format(sprites->format) == SDL_PIXELFORMAT_UNKNOWN)
        return false;
    for (sprite *image = sprites->sprites; image; image = image->next)
        image->sdl2 = prepare_for_sdl2(sprites, image);
    *entry =
        (bench_entry){"SDL2", BENCH_PEER, draw_with_sdl2, sprites, true, peer_tolerance(sprites)};
    return true;
}

void peer_sdl2_free(sprite_scene *sprites) {
    SDL_FreeSurface(sprites->sdl2_target);
    for (sprite *image = sprites->sprites; image; image = image->next)
        SDL_FreeSurface(image->sdl2);
}
