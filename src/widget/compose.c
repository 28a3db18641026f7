#include "widget/compose.h"

#include "base/color.h"
#include "base/geometry.h"
#include "raster/orientation.h"

#include <dotblit/panel.h>
#include <dotblit/query.h>

/* What a piece is to show, and what has come of the pieces so far. */
typedef struct composition {
    dot_piece_painter *painter;
    const void *context;
    dot_color backdrop;
    dot_rect covered; /* the painter hides all of this, so it needs no backdrop */
    dot_result result;
} composition;

/* Whether nothing was drawn, not even a box's fill. */
static bool is_refusal(dot_status status) {
    return status == DOT_BAD_ARGUMENT || status == DOT_NOT_BUILT;
}

/* Apart, to keep its frame from under the painter's. */
DOTI_NOINLINE void lay_backdrop(const composition *job, const dot_surface *piece) {
    const dot_rect hidden = dot_rect_intersect(job->covered, piece->clip);
    if (hidden.w != piece->clip.w || hidden.h != piece->clip.h)
        dot_surface_clear(piece, job->backdrop);
}

static bool compose_piece(void *context, const dot_surface *piece) {
    composition *job = context;
    lay_backdrop(job, piece);
    const dot_status before = job->result.status;
    job->result = job->painter(job->context, piece);
    if (is_refusal(job->result.status))
        return false;
    if (before != DOT_OK && job->result.status != DOT_READ_FAILED)
        job->result.status = before;
    return true;
}

/* Covers the surface's clip, which is not empty. */
DOTI_INLINE dot_result compose_clip(const dot_surface *surface, composition *job,
                                    doti_scratch scratch) {
    const dot_rect area = doti_own_clip(surface);
    const dot_status status = doti_compose(surface, &area, scratch, compose_piece, job);
    if (status != DOT_OK)
        job->result.status = status;
    const bool refused = status == DOT_WRITE_ONLY || is_refusal(job->result.status);
    job->result.changed = refused ? (dot_rect){0, 0, 0, 0} : surface->clip;
    return job->result;
}

static dot_result paint_block_piece(const void *block, const dot_surface *piece) {
    return dot_draw_block(piece, block);
}

#define SPARE_SCRATCH_BYTES (DOT_LARGE_STACK ? 4096 : 128)

/* Apart, so that a label with scratch of its own needs no stack for this. */
DOTI_NOINLINE dot_result compose_on_stack(const dot_surface *surface, composition *job) {
    uint8_t spare[SPARE_SCRATCH_BYTES];
    return compose_clip(surface, job, (doti_scratch){spare, sizeof spare});
}

dot_result doti_compose_block(const dot_surface *surface, const dot_block *block,
                              dot_color backdrop, doti_scratch scratch) {
    composition job = {.painter = paint_block_piece, .context = block, .backdrop = backdrop};
    if (doti_alpha(block->box.fill) == 255 &&
        (block->box.border_width <= 0 || doti_alpha(block->box.border_color) == 255))
        job.covered = block->rect;
    return surface->panel || scratch.size >= SPARE_SCRATCH_BYTES
               ? compose_clip(surface, &job, scratch)
               : compose_on_stack(surface, &job);
}

dot_result dot_panel_paint(dot_panel *panel, dot_rect area, dot_color backdrop,
                           dot_piece_painter *painter, const void *context) {
    if (!panel || !panel->surface.kernels)
        return (dot_result){.status = DOT_BAD_SURFACE};
    if (!painter)
        return (dot_result){.status = DOT_BAD_ARGUMENT};
    dot_surface window = panel->surface;
    area = dot_surface_memory_rect(&window, dot_rect_intersect(area, window.clip));
    if (dot_rect_is_empty(area)) {
        /* The painter still has its result to give. */
        window.clip = area;
        return painter(context, &window);
    }
    doti_grow_to_bytes(&window, &area);
    doti_to_upright(&window, &area);
    dot_surface_set_clip(
        &window, (dot_rect){window.origin.x + area.x, window.origin.y + area.y, area.w, area.h});
    composition job = {.painter = painter, .context = context, .backdrop = backdrop};
    return compose_clip(&window, &job, (doti_scratch){NULL, 0});
}

typedef struct placed_text {
    const dot_style *style;
    dot_point at;
    dot_text text;
} placed_text;

static dot_result paint_text_piece(const void *context, const dot_surface *piece) {
    const placed_text *placed = context;
    return dot_draw(piece, placed->style, placed->at.x, placed->at.y, placed->text);
}

dot_result dot_panel_draw(dot_panel *panel, const dot_style *style, dot_point at, dot_text text,
                          dot_color backdrop) {
    const dot_extent extent = dot_measure(style, text);
    const doti_view view = doti_view_at(at.x, at.y, DOT_ONE, DOT_ONE);
    const dot_rect all = dot_rect_union(extent.ink, (dot_rect){0, 0, extent.width, extent.height});
    const placed_text placed = {style, at, text};
    dot_result result =
        dot_panel_paint(panel, doti_rect_of(doti_view_map(&view, doti_bounds_of(all))), backdrop,
                        paint_text_piece, &placed);
    /* The last piece read only the lines that cross it. */
    result.missing = extent.missing;
    return result;
}

dot_result dot_panel_draw_block(dot_panel *panel, const dot_block *block, dot_color backdrop) {
    return dot_panel_paint(panel, dot_block_bounds(block), backdrop, paint_block_piece, block);
}
