#include "widget/compose.h"

#include "base/color.h"
#include "base/geometry.h"
#include "raster/orientation.h"

#include <dotblit/panel.h>
#include <dotblit/query.h>

/* What an area is to show. */
typedef struct composition {
    const dot_surface *surface;
    const dot_rect *area; /* within its clip, and not empty */
    dot_piece_painter *painter;
    const void *context;
    dot_color backdrop;
    const dot_rect *covered; /* NULL, or the painter hides all of this, so it needs no backdrop */
} composition;

/* Whether nothing was drawn, not even a box's fill. */
static bool is_refusal(dot_status status) {
    return status == DOT_BAD_ARGUMENT || status == DOT_NOT_BUILT;
}

/* Not inlined, so that its locals are off the stack while the painter runs. */
DOTI_NOINLINE void lay_backdrop(const composition *job, const dot_surface *piece) {
    if (job->covered) {
        const dot_rect hidden = dot_rect_intersect(*job->covered, piece->clip);
        if (hidden.w == piece->clip.w && hidden.h == piece->clip.h)
            return;
    }
    dot_surface_clear(piece, job->backdrop);
}

static dot_result compose_area(const composition *job, doti_scratch scratch) {
    const dot_rect *area = job->area;
    const dot_point *origin = &job->surface->origin;
    dot_result result = {.status = DOT_OK};
    doti_pieces pieces;
    pieces.area = (dot_rect){area->x - origin->x, area->y - origin->y, area->w, area->h};
    bool more = doti_first_piece(&pieces, job->surface, scratch);
    for (; more; more = doti_next_piece(&pieces)) {
        const dot_status before = result.status;
        lay_backdrop(job, &pieces.piece);
        result = job->painter(job->context, &pieces.piece);
        if (is_refusal(result.status))
            break;
        if (before != DOT_OK && result.status != DOT_READ_FAILED)
            result.status = before;
    }
    if (pieces.status != DOT_OK)
        result.status = pieces.status;
    const bool refused = pieces.status == DOT_WRITE_ONLY || is_refusal(result.status);
    result.changed = refused ? (dot_rect){0, 0, 0, 0} : *job->area;
    return result;
}

static dot_result paint_block_piece(const void *block, const dot_surface *piece) {
    return dot_draw_block(piece, block);
}

#define SPARE_SCRATCH_BYTES (DOT_LARGE_STACK ? 4096 : 128)

/* Not inlined, so that a label with scratch of its own needs no stack for this one. */
DOTI_NOINLINE dot_result compose_on_stack(const composition *job) {
    uint8_t spare[SPARE_SCRATCH_BYTES];
    return compose_area(job, (doti_scratch){spare, sizeof spare});
}

dot_result doti_compose_block(const dot_surface *surface, const dot_rect *area,
                              const dot_block *block, dot_color backdrop, doti_scratch scratch) {
    const dot_box *box = &block->box;
    const bool opaque = doti_alpha(box->fill) == 255 &&
                        (box->border_width <= 0 || doti_alpha(box->border_color) == 255);
    const composition job = {surface, area,     paint_block_piece,
                             block,   backdrop, opaque ? &block->rect : NULL};
    return surface->panel || scratch.size >= SPARE_SCRATCH_BYTES ? compose_area(&job, scratch)
                                                                 : compose_on_stack(&job);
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
    const composition job = {&window, &window.clip, painter, context, backdrop, NULL};
    return compose_area(&job, (doti_scratch){NULL, 0});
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
