#include "raster/compose.h"

#include "raster/kernels.h"
#include "raster/orientation.h"

#include <dotblit/panel.h>

/* Every piece repeats the layout, and reads the glyphs that it cuts. So where the scratch holds
 * fewer whole rows than this, it takes narrower and taller pieces. */
#define FEWEST_ROWS 8
#define STRIP_ROWS 16

/* Rounds the start down and the end up to a multiple of `unit`, a power of two. */
static bool grow_axis(int32_t *start, int32_t *size, int32_t unit, int32_t limit) {
    const int32_t before = *size;
    const int32_t end = doti_min((*start + *size + unit - 1) & -unit, limit);
    *start &= -unit;
    *size = end - *start;
    return *size != before;
}

bool doti_grow_to_bytes(const dot_surface *surface, dot_rect *part) {
    const doti_pixel_layout *layout = &surface->format->layout;
    const int32_t unit = (int32_t)doti_pixels_in_byte(layout);
    const dot_size size = doti_memory_size(surface);
    return unit > 1 && (layout->downward ? grow_axis(&part->y, &part->h, unit, size.h)
                                         : grow_axis(&part->x, &part->w, unit, size.w));
}

/* The largest piece of an area that `bytes` hold. A line is the rows that share a pitch. */
static dot_size piece_size(const dot_surface *surface, dot_size area, size_t bytes) {
    const doti_pixel_layout *layout = &surface->format->layout;
    const size_t lines = doti_line_count(layout, (size_t)area.h);
    size_t width = (size_t)area.w;
    size_t held = bytes / doti_least_pitch(layout, width);
    if (held >= lines)
        return area;
    const size_t in_byte = doti_pixels_in_byte(layout);
    const size_t line_rows = layout->downward ? in_byte : 1;
    const size_t unit = in_byte / line_rows, units = bytes / doti_least_pitch(layout, 1);
    if (surface->orientation % 2 && units / lines * unit >= FEWEST_ROWS) {
        /* The memory's columns are the text's rows. */
        return (dot_size){(int32_t)(units / lines * unit), area.h};
    }
    if (held * line_rows < FEWEST_ROWS) {
        const size_t wanted = lines < STRIP_ROWS / line_rows ? lines : STRIP_ROWS / line_rows;
        width = (units < wanted ? 1 : units / wanted) * unit;
        held = bytes / doti_least_pitch(layout, width);
    }
    return (dot_size){(int32_t)width, (int32_t)((held < lines ? held : lines) * line_rows)};
}

/* Makes `piece` a surface like the target, for a rectangle of the target's memory. */
static void place_piece(dot_surface *piece, const dot_surface *target, const dot_rect *part) {
    dot_rect at = *part;
    doti_to_upright(target, &at);
    piece->pitch = (ptrdiff_t)doti_least_pitch(&target->format->layout, (size_t)part->w);
    piece->width = at.w;
    piece->height = at.h;
    piece->origin = (dot_point){target->origin.x + at.x, target->origin.y + at.y};
    piece->clip = (dot_rect){piece->origin.x, piece->origin.y, at.w, at.h};
}

/* Copies a piece's bytes from its place in the target's memory, or to it. */
static void copy_piece_bytes(const dot_surface *target, const dot_surface *piece,
                             const dot_rect *part, bool to_target) {
    const doti_pixel_layout *layout = &target->format->layout;
    const int32_t first = (int32_t)doti_line_count(layout, (size_t)part->y);
    const int32_t lines = (int32_t)doti_line_count(layout, (size_t)part->h);
    const size_t skip = doti_least_pitch(layout, (size_t)part->x);
    for (int32_t line = 0; line < lines; line++) {
        uint8_t *there = doti_row_at(target, first + line) + skip;
        uint8_t *here = doti_row_at(piece, line);
        doti_memcpy(to_target ? there : here, to_target ? here : there, (size_t)piece->pitch);
    }
}

DOTI_INLINE size_t piece_bytes(const dot_surface *piece, const dot_rect *part) {
    return doti_line_count(&piece->format->layout, (size_t)part->h) * (size_t)piece->pitch;
}

/* The part of a panel's buffer that is not being sent. */
DOTI_INLINE uint8_t *free_buffer(const dot_panel *panel) {
    return (uint8_t *)panel->setup.buffer + (panel->second_half ? panel->setup.buffer_size : 0);
}

DOTI_INLINE void swap_halves(dot_panel *panel) {
    panel->second_half = panel->setup.asynchronous && !panel->second_half;
}

bool doti_send_small_fill(const dot_surface *surface, const dot_rect *area, uint32_t pixel) {
    dot_panel *panel = surface->panel;
    const dot_panel_setup *setup = &panel->setup;
    const size_t pixel_size = surface->format->layout.bits / 8U;
    const size_t size = (size_t)area->w * (size_t)area->h * pixel_size;
    uint8_t *bytes = free_buffer(panel);
    for (uint8_t *at = bytes; at != bytes + size; at += pixel_size)
        doti_store_pixel(at, pixel, pixel_size);
    dot_rect window = {area->x - surface->origin.x, area->y - surface->origin.y, area->w, area->h};
    doti_to_memory(surface, &window);
    if (!setup->window(setup->context, window))
        return false;
    swap_halves(panel);
    return setup->write(setup->context, bytes, size);
}

/* Pieces run down upright strips, and each strip is one window. */
static bool send_piece(dot_panel *panel, const doti_pieces *self) {
    const dot_panel_setup *setup = &panel->setup;
    const dot_rect *part = &self->part;
    if (part->y == self->top &&
        !setup->window(setup->context,
                       (dot_rect){part->x, part->y, part->w, self->bottom - self->top}))
        return false;
    swap_halves(panel);
    return setup->write(setup->context, self->piece.pixels, piece_bytes(&self->piece, part));
}

/* Readies the piece at the corner of `part`, and no wider than that. */
static inline void open_piece(doti_pieces *self) {
    const dot_surface *target = self->target;
    const dot_panel *panel = target->panel;
    dot_surface *piece = &self->piece;
    dot_rect *part = &self->part;
    part->w = doti_min(part->w, self->right - part->x);
    part->h = doti_min(self->most_rows, self->bottom - part->y);
    if (panel)
        piece->pixels = free_buffer(panel);
    place_piece(piece, target, part);
    if (target->format->layout.bits >= 8)
        return;
    /* Its bytes may hold other pixels, or the padding past the surface's edge. */
    if (panel) {
        doti_memset(piece->pixels, 0, piece_bytes(piece, part));
    } else {
        copy_piece_bytes(target, piece, part, false);
        dot_surface_set_clip(piece, *self->area);
    }
}

bool doti_first_piece(doti_pieces *pieces, const dot_surface *surface, doti_scratch scratch) {
    const dot_panel *panel = surface->panel;
    dot_rect *all = &pieces->part; /* until the first part is cut from it */
    *all = *pieces->area;
    all->x -= surface->origin.x;
    all->y -= surface->origin.y;
    doti_to_memory(surface, all);
    if (surface->format->layout.bits < 8 && doti_grow_to_bytes(surface, all) && panel) {
        pieces->status = DOT_WRITE_ONLY;
        return false;
    }
    pieces->status = DOT_OK;
    pieces->target = surface;
    pieces->top = all->y;
    pieces->right = all->x + all->w;
    pieces->bottom = all->y + all->h;
    const dot_size most = piece_size(surface, (dot_size){all->w, all->h},
                                     panel ? panel->setup.buffer_size : scratch.size);
    pieces->part.w = most.w;
    pieces->most_rows = most.h;
    dot_surface *piece = &pieces->piece;
    piece->format = surface->format; /* field by field, as a copy would call memcpy */
    piece->kernel_set = surface->kernel_set;
    piece->orientation = surface->orientation;
    piece->turning = surface->turning;
    piece->palette = surface->palette;
    piece->palette_size = surface->palette_size;
    piece->pixels = scratch.bytes;
    piece->panel = NULL;
    piece->write_only = false;
    piece->is_band = true;
    piece->kernels = doti_memory_kernels(piece);
    open_piece(pieces);
    return true;
}

bool doti_next_piece(doti_pieces *pieces) {
    const dot_surface *target = pieces->target;
    dot_rect *part = &pieces->part;
    if (!target->panel) {
        copy_piece_bytes(target, &pieces->piece, part, true);
    } else if (!send_piece(target->panel, pieces)) {
        pieces->status = DOT_DEVICE_FAILED;
        return false;
    }
    part->y += part->h;
    if (part->y == pieces->bottom) {
        part->y = pieces->top;
        part->x += part->w;
        if (part->x == pieces->right)
            return false;
    }
    open_piece(pieces);
    return true;
}
