#include "raster/orientation.h"

#include "raster/kernels.h"

void doti_view_memory(dot_surface *memory, const dot_surface *surface) {
    const dot_size size = doti_memory_size(surface);
    memory->pixels = surface->pixels; /* field by field, as a copy would call memcpy */
    memory->pitch = surface->pitch;
    memory->format = surface->format;
    memory->kernel_set = surface->kernel_set;
    memory->write_only = surface->write_only;
    memory->is_band = surface->is_band;
    memory->palette_size = surface->palette_size;
    memory->palette = surface->palette;
    memory->panel = surface->panel;
    memory->width = size.w;
    memory->height = size.h;
    memory->origin = (dot_point){0, 0};
    memory->clip = doti_own_clip(surface);
    doti_turn_rect(&memory->clip, doti_upright_size(surface), surface->orientation);
    memory->orientation = DOT_UPRIGHT;
    memory->turning = NULL;
    memory->kernels =
        surface->kernels && !surface->panel ? doti_format_kernels(surface) : surface->kernels;
}

dot_rect dot_surface_memory_rect(const dot_surface *surface, dot_rect rect) {
    rect = dot_rect_intersect(rect, dot_surface_bounds(surface));
    if (!dot_rect_is_empty(rect)) {
        rect.x -= surface->origin.x;
        rect.y -= surface->origin.y;
        doti_to_memory(surface, &rect);
    }
    return rect;
}

dot_surface dot_surface_memory(const dot_surface *surface) {
    dot_surface whole = *surface, memory;
    whole.clip = dot_surface_bounds(surface);
    doti_view_memory(&memory, &whole);
    return memory;
}
