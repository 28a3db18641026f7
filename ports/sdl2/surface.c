#include <SDL.h>
#include <dotblit/sdl2.h>

const dot_format *dot_sdl2_format(const SDL_PixelFormat *format) {
    if (format->format == SDL_PIXELFORMAT_INDEX8)
        return DOT_INDEX8;
    if (format->format == SDL_PIXELFORMAT_INDEX1MSB)
        return DOT_MONO;
    const dot_masks masks = {format->Rmask, format->Gmask, format->Bmask, format->Amask};
    return dot_format_from_masks(format->BytesPerPixel * 8U, masks);
}

dot_color dot_sdl2_color(const SDL_Surface *surface, dot_color color) {
    const SDL_Palette *palette = surface->format->palette;
    if (!palette)
        return color;
    dot_color colors[256];
    const size_t count = SDL_min((size_t)palette->ncolors, SDL_arraysize(colors));
    for (size_t i = 0; i < count; i++)
        colors[i] = DOT_RGB(palette->colors[i].r, palette->colors[i].g, palette->colors[i].b);
    /* Keeping the alpha keeps a transparent background transparent. */
    return dot_palette_nearest(colors, count, color) & (color | 0xFFFFFF);
}

static dot_status lock_surface(dot_lockable *target, dot_mapping *mapping) {
    SDL_Surface *surface = ((dot_sdl2 *)target)->surface;
    if (!surface)
        return DOT_BAD_SURFACE;
    /* Asked before locking, since unpacking and packing an RLE surface is not free. */
    const dot_format *format = dot_sdl2_format(surface->format);
    if (!format)
        return DOT_BAD_FORMAT;
    if (SDL_LockSurface(surface) != 0)
        return DOT_LOCK_FAILED;
    const SDL_Rect clip = surface->clip_rect;
    *mapping = (dot_mapping){surface->pixels, surface->w, surface->h,
                             surface->pitch,  format,     {clip.x, clip.y, clip.w, clip.h}};
    return DOT_OK;
}

static dot_status unlock_surface(dot_lockable *target, dot_rect changed) {
    const dot_sdl2 *port = (dot_sdl2 *)target;
    SDL_UnlockSurface(port->surface);
    if (!port->window || dot_rect_is_empty(changed))
        return DOT_OK;
    const SDL_Rect rect = {changed.x, changed.y, changed.w, changed.h};
    return SDL_UpdateWindowSurfaceRects(port->window, &rect, 1) == 0 ? DOT_OK : DOT_DEVICE_FAILED;
}

static dot_status lock_window(dot_lockable *target, dot_mapping *mapping) {
    dot_sdl2 *port = (dot_sdl2 *)target;
    if (!port->window)
        return DOT_NO_DEVICE;
    SDL_Surface *surface = SDL_GetWindowSurface(port->window);
    if (!surface)
        return DOT_LOCK_FAILED;
    /* A new surface often has the address of the old, and may have its size, but has no mark. */
    const bool replaced = port->surface && (surface != port->surface || !surface->userdata);
    if (!surface->userdata)
        surface->userdata = surface;
    port->surface = surface;
    return replaced ? DOT_LOST : lock_surface(target, mapping);
}

dot_sdl2 dot_sdl2_surface(SDL_Surface *surface) {
    return (dot_sdl2){{.lock = lock_surface, .unlock = unlock_surface}, surface, NULL};
}

dot_sdl2 dot_sdl2_window(SDL_Window *window) {
    return (dot_sdl2){{.lock = lock_window, .unlock = unlock_surface}, NULL, window};
}
