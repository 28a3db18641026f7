/* Sets up a surface: its memory, clip and kernels. */
#include "raster/kernels/sets.h"
#include "raster/orientation.h"

/* Whether so many lines can be counted in a ptrdiff_t. */
DOTI_INLINE bool lines_fit(size_t lines, size_t step) {
    if (SIZE_MAX <= UINT16_MAX)
        return (uint32_t)lines * step <= PTRDIFF_MAX;
    if (SIZE_MAX <= UINT32_MAX)
        return (uint64_t)lines * step <= PTRDIFF_MAX;
    return PTRDIFF_MAX / step >= lines;
}

/* `size` is the memory's. */
DOTI_INLINE dot_status check_memory(const dot_surface *surface, dot_size size) {
    if (!surface->format)
        return DOT_BAD_FORMAT;
    const doti_pixel_layout *layout = &surface->format->layout;
    const size_t step = surface->pitch < 0 ? 0 - (size_t)surface->pitch : (size_t)surface->pitch;
    if (!surface->pixels || !doti_is_surface_size(size.w, size.h))
        return DOT_BAD_SURFACE;
    size_t lines = (size_t)size.h, least = (size_t)size.w;
    if (layout->downward)
        lines = (lines + 7) / 8;
    else
        least = (size_t)(((uint32_t)least * layout->bits + 7) / 8);
    return step >= least && lines_fit(lines, step) ? DOT_OK : DOT_BAD_SURFACE;
}

DOTI_INLINE void zero_surface(dot_surface *surface) {
    for (uint_fast8_t i = sizeof *surface; i--;) {
        ((uint8_t *)surface)[i] = 0;
        if (!DOT_FAST_PATHS)
            DOTI_KEEP_IN_REGISTER(i); /* or the loop would call memset */
    }
}

dot_status dot_surface_init(dot_surface *surface, void *pixels, int32_t width, int32_t height,
                            ptrdiff_t pitch, const dot_format *format) {
    if (!surface)
        return DOT_BAD_ARGUMENT;
    zero_surface(surface);
    surface->pixels = pixels;
    surface->pitch = pitch;
    surface->width = surface->clip.w = width;
    surface->height = surface->clip.h = height;
    surface->format = format;
    if (DOT_VECTORS)
        surface->kernel_set = doti_best_kernel_set();
    const dot_status status = check_memory(surface, doti_upright_size(surface));
    if (status == DOT_OK)
        surface->kernels = doti_format_kernels(surface);
    return status;
}

dot_status dot_surface_set_pixels(dot_surface *surface, void *pixels, ptrdiff_t pitch) {
    if (!surface)
        return DOT_BAD_ARGUMENT;
    if (surface->panel)
        return DOT_BAD_ARGUMENT;
    surface->pixels = pixels;
    surface->pitch = pitch;
    const dot_status status = check_memory(surface, doti_memory_size(surface));
    surface->kernels = status == DOT_OK ? doti_memory_kernels(surface) : NULL;
    return status;
}

dot_rect dot_surface_bounds(const dot_surface *surface) {
    return (dot_rect){surface->origin.x, surface->origin.y, surface->width, surface->height};
}

void dot_surface_set_clip(dot_surface *surface, dot_rect clip) {
    surface->clip = dot_rect_intersect(clip, dot_surface_bounds(surface));
}

void dot_surface_set_origin(dot_surface *surface, dot_point origin) {
    if (!doti_is_in_reach(origin.x, origin.y))
        surface->kernels = NULL;
    surface->origin = origin;
    dot_surface_set_clip(surface, dot_surface_bounds(surface));
}

void dot_surface_set_band(dot_surface *surface, dot_point origin) {
    dot_surface_set_origin(surface, origin);
    surface->is_band = true;
}

bool dot_surface_set_kernels(dot_surface *surface, dot_kernel_set set) {
    if (!surface)
        return false;
    if (!doti_has_kernel_set(set))
        return false;
    surface->kernel_set = set;
    if (surface->kernels && !surface->panel)
        surface->kernels = doti_memory_kernels(surface);
    return true;
}

dot_status dot_surface_set_write_only(dot_surface *surface, bool write_only) {
    if (!surface)
        return DOT_BAD_ARGUMENT;
    if (!surface->format || (write_only && surface->format->layout.bits < 8))
        return DOT_BAD_FORMAT;
    surface->write_only = write_only || surface->panel;
    return DOT_OK;
}
