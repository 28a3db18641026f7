#include <ddraw.h>
#include <dotblit/ddraw.h>

static const dot_format *format_of(const DDPIXELFORMAT *format) {
    if (format->dwFlags & DDPF_PALETTEINDEXED8)
        return format->dwRGBBitCount == 8 ? DOT_INDEX8 : NULL;
    if (!(format->dwFlags & DDPF_RGB) || format->dwFlags & (DDPF_FOURCC | DDPF_ALPHAPREMULT))
        return NULL;
    const DWORD alpha = format->dwFlags & DDPF_ALPHAPIXELS ? format->dwRGBAlphaBitMask : 0;
    const dot_masks masks = {format->dwRBitMask, format->dwGBitMask, format->dwBBitMask, alpha};
    return dot_format_from_masks(format->dwRGBBitCount, masks);
}

/* The two kinds of description have these fields in common, and no type. */
#define MAPPING_OF(description, whole)                                                             \
    ((dot_mapping){(description).lpSurface, (int32_t)(description).dwWidth,                        \
                   (int32_t)(description).dwHeight, (description).lPitch,                          \
                   format_of(&(description).ddpfPixelFormat), whole})

static DWORD lock_flags(const dot_lockable *target) {
    return DDLOCK_WAIT | (target->write_only ? DDLOCK_WRITEONLY : 0);
}

static dot_status lock_status(dot_ddraw *port, HRESULT result) {
    port->result = result;
    /* DDLOCK_WAIT waits for a blit, but not for another thread's lock. */
    if (result == DDERR_SURFACEBUSY || result == DDERR_WASSTILLDRAWING) {
        Sleep(1);
        return DOT_BUSY;
    }
    return SUCCEEDED(result) ? DOT_OK : result == DDERR_SURFACELOST ? DOT_LOST : DOT_LOCK_FAILED;
}

static dot_status unlock_status(dot_ddraw *port, HRESULT result) {
    port->result = result;
    port->pixels = NULL;
    return SUCCEEDED(result) ? DOT_OK : result == DDERR_SURFACELOST ? DOT_LOST : DOT_DEVICE_FAILED;
}

static dot_status lock_7(dot_lockable *target, dot_mapping *mapping) {
    dot_ddraw *port = (dot_ddraw *)target;
    IDirectDrawSurface7 *surface = port->surface;
    if (!surface)
        return DOT_NO_DEVICE;
    DDSURFACEDESC2 description = {.dwSize = sizeof description};
    const HRESULT result =
        IDirectDrawSurface7_Lock(surface, NULL, &description, lock_flags(target), NULL);
    *mapping = MAPPING_OF(description, mapping->clip);
    port->pixels = mapping->pixels;
    return lock_status(port, result);
}

static dot_status unlock_7(dot_lockable *target, dot_rect changed) {
    (void)changed;
    dot_ddraw *port = (dot_ddraw *)target;
    IDirectDrawSurface7 *surface = port->surface;
    return unlock_status(port, IDirectDrawSurface7_Unlock(surface, NULL));
}

static void restore_7(dot_lockable *target) {
    IDirectDrawSurface7 *owner = ((dot_ddraw *)target)->owner;
    IDirectDrawSurface7_Restore(owner);
}

static dot_status lock_1(dot_lockable *target, dot_mapping *mapping) {
    dot_ddraw *port = (dot_ddraw *)target;
    IDirectDrawSurface *surface = port->surface;
    if (!surface)
        return DOT_NO_DEVICE;
    DDSURFACEDESC description = {.dwSize = sizeof description};
    const HRESULT result =
        IDirectDrawSurface_Lock(surface, NULL, &description, lock_flags(target), NULL);
    *mapping = MAPPING_OF(description, mapping->clip);
    port->pixels = mapping->pixels;
    return lock_status(port, result);
}

static dot_status unlock_1(dot_lockable *target, dot_rect changed) {
    (void)changed;
    dot_ddraw *port = (dot_ddraw *)target;
    IDirectDrawSurface *surface = port->surface;
    return unlock_status(port, IDirectDrawSurface_Unlock(surface, port->pixels));
}

static void restore_1(dot_lockable *target) {
    IDirectDrawSurface *owner = ((dot_ddraw *)target)->owner;
    IDirectDrawSurface_Restore(owner);
}

dot_ddraw dot_ddraw_surface7(IDirectDrawSurface7 *surface, IDirectDrawSurface7 *owner) {
    return (dot_ddraw){.target = {.lock = lock_7, .unlock = unlock_7, .restore = restore_7},
                       .surface = surface,
                       .owner = owner ? owner : surface};
}

dot_ddraw dot_ddraw_surface(IDirectDrawSurface *surface, IDirectDrawSurface *owner) {
    return (dot_ddraw){.target = {.lock = lock_1, .unlock = unlock_1, .restore = restore_1},
                       .surface = surface,
                       .owner = owner ? owner : surface};
}

dot_status dot_ddraw_palette(IDirectDrawPalette *palette, dot_color colors[256]) {
    PALETTEENTRY entries[256];
    if (!palette || FAILED(IDirectDrawPalette_GetEntries(palette, 0, 0, 256, entries)))
        return DOT_BAD_ARGUMENT;
    for (size_t i = 0; i < 256; i++)
        colors[i] = DOT_RGB(entries[i].peRed, entries[i].peGreen, entries[i].peBlue);
    return DOT_OK;
}
