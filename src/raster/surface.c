/* Sets up a surface: its memory, clip and kernels. */
#include "raster/kernels.h"

static bool memory_is_usable(const dot_surface *surface) {
    const size_t step = surface->pitch < 0 ? 0 - (size_t)surface->pitch : (size_t)surface->pitch;
    if (!surface->pixels || !surface->format || surface->width <= 0 || surface->height <= 0 ||
        surface->width > DOT_MAX_SURFACE_SIZE || surface->height > DOT_MAX_SURFACE_SIZE)
        return false;
    /* Row sizes and offsets must fit even a 16-bit machine's types. */
    return surface->width <= (ptrdiff_t)doti_saturate(PTRDIFF_MAX / 4) &&
           step >= dot_format_pitch(surface->format, surface->width) &&
           (uint32_t)dot_format_rows(surface->format, surface->height) <= PTRDIFF_MAX / step;
}

static dot_status choose_kernels(dot_surface *surface) {
    surface->kernels = NULL;
    if (!memory_is_usable(surface))
        return surface->format ? DOT_BAD_SURFACE : DOT_BAD_FORMAT;
    const struct dot_kernels *const *sets = surface->format->kernels;
    surface->kernels = sets[surface->kernel_set] ? sets[surface->kernel_set] : sets[0];
    return DOT_OK;
}

dot_status dot_surface_init(dot_surface *surface, void *pixels, int32_t width, int32_t height,
                            ptrdiff_t pitch, const dot_format *format) {
    dot_kernel_set best = DOT_KERNEL_SET_COUNT - 1;
    while (!doti_has_kernel_set(best))
        best--;
    *surface = (dot_surface){.width = width,
                             .height = height,
                             .clip = {0, 0, width, height},
                             .format = format,
                             .kernel_set = best};
    return dot_surface_set_pixels(surface, pixels, pitch);
}

dot_status dot_surface_set_pixels(dot_surface *surface, void *pixels, ptrdiff_t pitch) {
    surface->pixels = pixels;
    surface->pitch = pitch;
    return choose_kernels(surface);
}

dot_rect dot_surface_bounds(const dot_surface *surface) {
    return (dot_rect){surface->origin.x, surface->origin.y, surface->width, surface->height};
}

void dot_surface_set_clip(dot_surface *surface, dot_rect clip) {
    surface->clip = dot_rect_intersect(clip, dot_surface_bounds(surface));
}

void dot_surface_set_origin(dot_surface *surface, dot_point origin) {
    surface->origin = origin;
    dot_surface_set_clip(surface, dot_surface_bounds(surface));
}

bool dot_surface_set_kernels(dot_surface *surface, dot_kernel_set set) {
    if (!doti_has_kernel_set(set))
        return false;
    surface->kernel_set = set;
    (void)choose_kernels(surface);
    return true;
}

dot_status dot_surface_set_write_only(dot_surface *surface, bool write_only) {
    if (!surface->format || (write_only && surface->format->layout.bits == 1))
        return DOT_BAD_FORMAT;
    surface->write_only = write_only;
    return DOT_OK;
}
