#include "widget/compose.h"

#include "base/geometry.h"
#include "layout/paint.h"
#include "raster/orientation.h"

#include <dotblit/panel.h>

/* Whether nothing was drawn, not even a box's fill. */
static bool is_refusal(dot_status status) {
    return status == DOT_BAD_ARGUMENT || status == DOT_NOT_BUILT;
}

bool doti_compose_next(doti_pieces *pieces, dot_result *result) {
    if (is_refusal(result->status)) {
        result->changed = (dot_rect){0, 0, 0, 0};
        return false;
    }
    if (pieces->status == DOT_OK || result->status == DOT_READ_FAILED)
        pieces->status = result->status;
    if (doti_next_piece(pieces))
        return true;
    result->status = pieces->status;
    result->changed = *pieces->area;
    return false;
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
    doti_pieces pieces;
    pieces.area = &window.clip;
    if (!doti_first_piece(&pieces, &window, (doti_scratch){NULL, 0}))
        return (dot_result){.status = pieces.status};
    for (;;) {
        dot_surface_clear(&pieces.piece, backdrop);
        dot_result result = painter(context, &pieces.piece);
        if (!doti_compose_next(&pieces, &result))
            return result;
    }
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
    if (extent.status == DOT_READ_FAILED) /* the rectangle may have been too small */
        doti_note_fault(&result.status, DOT_READ_FAILED);
    return result;
}

static dot_result paint_block_piece(const void *block, const dot_surface *piece) {
    return dot_draw_block(piece, block);
}

dot_result dot_panel_draw_block(dot_panel *panel, const dot_block *block, dot_color backdrop) {
    dot_rect bounds;
    const dot_status status = doti_find_block_bounds(block, &bounds);
    dot_result result = dot_panel_paint(panel, bounds, backdrop, paint_block_piece, block);
    if (status == DOT_READ_FAILED)
        doti_note_fault(&result.status, DOT_READ_FAILED);
    return result;
}
