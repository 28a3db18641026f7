/* Draws without flicker, by composing tiles in scratch memory and copying them out. */
#ifndef DOTI_WIDGET_COMPOSE_H
#define DOTI_WIDGET_COMPOSE_H

#include <dotblit/block.h>

typedef struct doti_scratch {
    void *bytes;
    size_t size;
} doti_scratch;

/* Covers the surface's clip, which is not empty, with `backdrop` and the block over it. Each pixel
 * is written once, and none is read but on 1-bit surfaces. The scratch may have no size. A
 * failed read is reported before any other fault. */
dot_result doti_compose_block(const dot_surface *surface, const dot_block *block,
                              dot_color backdrop, doti_scratch scratch);

#endif
