/* The kernels of a panel with no framebuffer. A blit that covers every pixel of its rectangle is
 * composed in the panel's buffer and sent as a window; ink alone goes as small rectangles. */
#include "base/fault.h"
#include "raster/clip.h"
#include "raster/compose.h"
#include "raster/kernels/bit_piece.h"

#include <dotblit/panel.h>

/* Paints what a piece shows of a blit, or with NULL of a rectangle of ink. */
static void compose_blit(const dot_surface *piece, const doti_paint *whole_paint,
                         const doti_blit *whole) {
    doti_paint paint = *whole_paint;
    const dot_point origin = paint.surface->origin;
    paint.surface = piece;
    doti_blit part;
    doti_aim_blit(&part, piece,
                  &(doti_bounds){piece->clip.x, piece->clip.y, piece->clip.x + piece->clip.w,
                                 piece->clip.y + piece->clip.h},
                  DOTI_DEPTH_SOLID);
    if (whole && !DOT_FAST_PATHS) {
        /* This build's other kernels know nothing of paper. */
        paint.ink = paint.paper;
        piece->kernels->blit(&paint, &part);
        paint.ink = whole_paint->ink;
    }
    if (whole) {
        const size_t skipped = (size_t)(piece->origin.y - origin.y - whole->y) * whole->stride;
        part.source = whole->source + skipped;
        part.size = DOTI_BULK_PATHS ? whole->size - skipped : 0;
        part.stride = whole->stride;
        part.column = whole->column + (size_t)(piece->origin.x - origin.x - whole->x);
        part.depth = 1;
    }
    piece->kernels->blit(&paint, &part);
}

/* The area is in the picture's positions. */
static void send_area(const doti_paint *paint, const doti_blit *blit, const dot_rect *area) {
    dot_status *fault = doti_fault_of(paint);
    if (*fault == DOT_DEVICE_FAILED)
        return;
    doti_pieces pieces;
    pieces.area = area;
    bool more = doti_first_piece(&pieces, paint->surface, (doti_scratch){NULL, 0});
    for (; more; more = doti_next_piece(&pieces))
        compose_blit(&pieces.piece, paint, blit);
    if (pieces.status == DOT_DEVICE_FAILED)
        *fault = pieces.status;
    doti_note_fault(fault, pieces.status);
}

/* Pixels of ink, which are whole bytes. */
DOTI_INLINE void send_stroke(const doti_paint *paint, const dot_rect *area) {
    const dot_surface *surface = paint->surface;
    dot_status *fault = doti_fault_of(paint);
    const uint32_t size = (uint32_t)(area->w * area->h) * (surface->format->layout.bits / 8U);
    if (!DOT_FAST_PATHS || size > surface->panel->setup.buffer_size)
        send_area(paint, NULL, area);
    else if (*fault != DOT_DEVICE_FAILED && !doti_send_small_fill(surface, area, paint->ink))
        *fault = DOT_DEVICE_FAILED;
}

/* Moves an empty area right to where a stroke's bits start, and gives it their width. */
DOTI_INLINE void measure_stroke(dot_rect *area, uint32_t stroke) {
#if DOTI_GNU && defined(__ARM_FEATURE_CLZ)
    area->x += __builtin_clz(stroke);
    area->w = 32 - __builtin_clz(stroke) - __builtin_ctz(stroke);
#else
    for (; !(stroke & DOTI_TOP_BIT); stroke <<= 1)
        area->x++;
    for (; stroke; stroke <<= 1)
        area->w++;
#endif
}

/* Whether a row of a piece has all of a stroke's pixels, and neither of those beside them. */
static bool has_stroke(const doti_blit *blit, const doti_bit_piece *piece, size_t y,
                       uint32_t stroke) {
    return y < (size_t)blit->height &&
           (doti_window_bits(piece, doti_source_row(blit, y) + piece->byte) &
            (stroke << 1 | stroke | stroke >> 1)) == stroke;
}

/* A window costs more than a few pixels do, so equal strokes in rows that follow share one. */
static void send_piece_ink(const doti_paint *paint, const doti_blit *blit,
                           const doti_bit_piece *piece, dot_point corner) {
    for (size_t y = 0; y < (size_t)blit->height; y++) {
        uint32_t bits = doti_window_bits(piece, doti_source_row(blit, y) + piece->byte);
        while (bits) {
            /* Adding its lowest bit carries through the rightmost stroke, and so clears it. */
            const uint32_t stroke = bits & ~(bits + (bits & (0 - bits)));
            bits ^= stroke;
            if (has_stroke(blit, piece, y - 1, stroke))
                continue;
            dot_rect area = {corner.x, corner.y + (int32_t)y, 0, 1};
            measure_stroke(&area, stroke);
            while (has_stroke(blit, piece, y + (size_t)area.h, stroke))
                area.h++;
            send_stroke(paint, &area);
        }
    }
}

DOTI_NOINLINE void send_ink(const doti_paint *paint, const doti_blit *blit, const dot_rect *area) {
    for (int32_t x = 0; x < blit->width;) {
        const doti_bit_piece piece = doti_bit_piece_at(blit, x);
        send_piece_ink(paint, blit, &piece, (dot_point){area->x + x, area->y});
        x += piece.width;
    }
}

static void panel_kernel(const doti_paint *paint, const doti_blit *blit) {
    const dot_point *origin = &paint->surface->origin;
    const dot_rect area = {origin->x + blit->x, origin->y + blit->y, blit->width, blit->height};
    const bool covers_all = blit->depth == DOTI_DEPTH_SOLID || paint->has_paper;
    if (!doti_is_stamp(paint, blit->depth) ||
        (!covers_all && paint->surface->format->layout.bits < 8))
        doti_note_fault(doti_fault_of(paint), DOT_WRITE_ONLY);
    else if (covers_all)
        send_area(paint, blit->depth == DOTI_DEPTH_SOLID ? NULL : blit, &area);
    else
        send_ink(paint, blit, &area);
}

dot_status dot_panel_init(dot_panel *panel, const dot_panel_setup *setup) {
    if (!panel)
        return DOT_BAD_ARGUMENT;
    static const struct dot_kernels kernels = {panel_kernel,
                                               DOTI_BULK_PATHS ? doti_blit_each_glyph : NULL};
    *panel = (dot_panel){0};
    if (!setup || !setup->window || !setup->write || !setup->buffer)
        return DOT_BAD_ARGUMENT;
    if (setup->buffer_size < 8)
        return DOT_NO_ROOM;
    if (!doti_is_surface_size(setup->width, setup->height))
        return DOT_BAD_SURFACE;
    /* A surface of one pixel, for all that follows from the format. */
    dot_surface *surface = &panel->surface;
    const dot_status status = dot_surface_init(surface, setup->buffer, 1, 1, 4, setup->format);
    if (status != DOT_OK)
        return status;
    surface->pixels = NULL;
    surface->pitch = 0;
    surface->width = surface->clip.w = setup->width;
    surface->height = surface->clip.h = setup->height;
    surface->kernels = &kernels;
    surface->write_only = true;
    surface->panel = panel;
    panel->support = &dot_support_all; /* for cells with their background */
    panel->setup = *setup;
    /* From here on it is the size of one piece. Whole words keep the second half aligned. */
    if (setup->asynchronous)
        panel->setup.buffer_size = setup->buffer_size / 8 * 4;
    return DOT_OK;
}
