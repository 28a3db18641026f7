/* Surfaces whose pixels exist only while they are locked: DirectDraw's, SDL's, a mapped device.
 * Each port gives a dot_lockable. Only authors of a new port need dot_mapping and the callbacks. */
#ifndef DOTBLIT_LOCK_H
#define DOTBLIT_LOCK_H

#include "surface.h"

#ifdef __cplusplus
extern "C" {
#endif

/* How many times dot_lock asks a busy surface before it gives up. */
#define DOT_LOCK_TRIES 32

/* The pixels of one lock. Any of this may differ at the next. */
typedef struct dot_mapping {
    void *pixels;
    int32_t width, height;
    ptrdiff_t pitch;
    const dot_format *format; /* NULL if dotblit has none like it */
    dot_rect clip;            /* all of the pixels, unless the port narrows it */
    const dot_color *palette; /* for dot_surface_set_palette, if the port knows it */
    size_t palette_size;      /* 0, unless the port sets it */
} dot_mapping;

/* A port's struct starts with this, with its callbacks set and the rest zero. */
typedef struct dot_lockable dot_lockable;
struct dot_lockable {
    /* Tries once to lock, and fills in the mapping. It holds the lock only if it answers DOT_OK. To
     * be tried again, it waits a moment and answers DOT_BUSY. */
    dot_status (*lock)(dot_lockable *target, dot_mapping *mapping);
    /* Unlocks, even if it answers with an error, and shows `changed`, which lies within the pixels
     * or is empty. May be NULL. */
    dot_status (*unlock)(dot_lockable *target, dot_rect changed);
    /* Tries to get the memory back, after either has answered DOT_LOST. May be NULL. */
    void (*restore)(dot_lockable *target);
    bool write_only; /* yours to set between locks; see dot_surface_set_write_only */
    bool painted;    /* dot_repaint's picture is whole; clear it to have everything drawn again */
    bool locked;
};

/* Locks the target, and makes `surface` describe its pixels. Only DOT_OK holds the lock; after
 * anything else `surface` draws nothing.
 *
 *     DOT_BUSY         try again later
 *     DOT_LOST         lock again, and draw everything
 *     DOT_WRONG_MODE   make the surface and the target anew
 *     DOT_BAD_FORMAT   dotblit has no such pixel format
 *     DOT_LOCK_FAILED  it is locked already, or the system refused */
dot_status dot_lock(dot_lockable *target, dot_surface *surface);

/* Unlocks, shows the rectangle `changed` on the screen, and makes `surface` unusable. This too may
 * answer DOT_LOST. Without a lock to release it answers DOT_BAD_ARGUMENT, and leaves the target
 * alone. */
dot_status dot_unlock(dot_lockable *target, dot_surface *surface, dot_rect changed);

/* Draws what has changed since its last call, or all of the picture if `everything` is set, and
 * returns the rectangle that it changed. If it draws on a turned copy of the surface, it returns
 * dot_surface_memory_rect of that copy. */
typedef dot_rect dot_painter(void *context, const dot_surface *surface, bool everything);

/* Locks the target, calls `painter` with `context`, and unlocks; it fails as dot_lock and
 * dot_unlock do. It asks for everything the first time and after a loss, so a failure needs no more
 * than another call at the next frame. */
dot_status dot_repaint(dot_lockable *target, dot_painter *painter, void *context);

#ifdef __cplusplus
}
#endif

#endif
