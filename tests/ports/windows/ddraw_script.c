/* An IDirectDrawSurface that answers from a script. */
#include "ddraw_script.h"

#include "../report.h"

#include <ddraw.h>
#include <dotblit/ddraw.h>

typedef struct scripted {
    IDirectDrawSurface surface;
    const HRESULT *answers;
    int restores;
    uint8_t pixels[4];
} scripted;

static HRESULT WINAPI lock(IDirectDrawSurface *surface, RECT *rect, DDSURFACEDESC *description,
                           DWORD flags, HANDLE event) {
    scripted *script = (scripted *)surface;
    if (rect || event || !(flags & DDLOCK_WAIT) || description->dwSize != sizeof *description)
        return DDERR_INVALIDPARAMS;
    *description = (DDSURFACEDESC){
        .lpSurface = script->pixels,
        .dwWidth = 2,
        .dwHeight = 2,
        .lPitch = 2,
        .ddpfPixelFormat = {.dwFlags = DDPF_RGB | DDPF_PALETTEINDEXED8, .dwRGBBitCount = 8}};
    return *script->answers++;
}

static HRESULT WINAPI unlock(IDirectDrawSurface *surface, void *pixels) {
    scripted *script = (scripted *)surface;
    return pixels == script->pixels ? *script->answers++ : DDERR_NOTLOCKED;
}

static HRESULT WINAPI restore(IDirectDrawSurface *surface) {
    ((scripted *)surface)->restores++;
    return DD_OK;
}

void check_scripted_surface(void) {
    static IDirectDrawSurfaceVtbl methods = {.Lock = lock, .Unlock = unlock, .Restore = restore};
    static const HRESULT answers[] = {DDERR_WASSTILLDRAWING, DDERR_SURFACEBUSY, DD_OK,
                                      DDERR_SURFACELOST,     DDERR_SURFACELOST, DDERR_GENERIC};
    scripted back = {.surface = {&methods}, .answers = answers}, primary = {.surface = {&methods}};
    dot_ddraw port = dot_ddraw_surface(&back.surface, &primary.surface);
    dot_surface pixels;
    report("ddraw", "waits for a busy surface", dot_lock(&port.target, &pixels) == DOT_OK);
    report("ddraw", "restores the owner after a loss at Unlock, and at Lock",
           dot_unlock(&port.target, &pixels, pixels.clip) == DOT_LOST &&
               dot_lock(&port.target, &pixels) == DOT_LOST && primary.restores == 2 &&
               back.restores == 0);
    report("ddraw", "reports a failed lock",
           dot_lock(&port.target, &pixels) == DOT_LOCK_FAILED && port.result == DDERR_GENERIC);
}
