/* Clips glyphs and rectangles, and hands them to the kernels. */
#include "base/fault.h"
#include "font/deliver.h"
#include "raster/scale.h"

/* How many rendered glyphs wait to be painted together. */
#define RENDERED_BATCH (DOTI_ROOMY ? DOTI_RUN_CAPACITY : 1)

bool doti_raster_init(doti_raster *raster, const dot_surface *surface) {
    raster->changed = DOTI_NO_BOUNDS;
    raster->paint.surface = surface;
    if (!surface || !surface->kernels) {
        raster->status = DOT_BAD_SURFACE;
        return false;
    }
    const dot_rect *clip = &surface->clip;
    raster->clip = (doti_bounds){clip->x, clip->y, clip->x + clip->w, clip->y + clip->h};
    raster->status = DOT_OK;
    return true;
}

void doti_raster_set_color(doti_raster *raster, dot_color color, dot_blend blend) {
    doti_paint *paint = &raster->paint;
    paint->color = color;
    paint->blend = blend;
    paint->opaque = doti_alpha(color) == 255 && !(blend & DOT_BLEND_ADD);
    paint->has_paper = false;
    /* A mask is white, which no added colour changes. */
    paint->ink = doti_format_pack(paint->surface->format,
                                  blend & DOT_BLEND_COLOR_ADD ? DOT_WHITE : color | DOT_BLACK);
}

bool doti_raster_set_paper(doti_raster *raster, dot_color paper) {
    doti_paint *paint = &raster->paint;
    paint->has_paper = paint->opaque && doti_alpha(paper) == 255;
    paint->paper = doti_format_pack(paint->surface->format, paper);
    return paint->has_paper;
}

DOTI_INLINE bool is_unscaled(const doti_raster *raster) {
    return raster->view.x.scale == DOT_ONE && raster->view.y.scale == DOT_ONE;
}

/* Whether the surface allows it to be painted. If so, counts the part, in target pixels, as
 * changed. */
DOTI_INLINE bool admit_part(doti_raster *raster, const doti_bounds *part, uint8_t depth) {
    const dot_surface *surface = raster->paint.surface;
    if (surface->write_only && !doti_is_stamp(&raster->paint, depth) &&
        !doti_is_thresholded(&surface->format->layout)) {
        doti_note_fault(&raster->status, DOT_WRITE_ONLY);
        return false;
    }
    doti_bounds_add(&raster->changed, *part);
    return true;
}

/* The target pixels that show an area and that the clip lets through. False if there are none. */
DOTI_INLINE bool find_visible(const doti_raster *raster, doti_bounds area, doti_bounds *part) {
    doti_visible_range(&raster->view.x, area.left, area.right, raster->clip.left,
                       raster->clip.right, &part->left, &part->right);
    doti_visible_range(&raster->view.y, area.top, area.bottom, raster->clip.top,
                       raster->clip.bottom, &part->top, &part->bottom);
    return !doti_bounds_are_empty(*part);
}

DOTI_INLINE doti_bounds span_bounds(const doti_span *span, size_t index) {
    const dot_glyph *glyph = &span->glyphs[index];
    const int32_t left = span->x[index] + glyph->left;
    const int32_t top = span->origin.y + glyph->top;
    return (doti_bounds){left, top, left + glyph->width, top + glyph->height};
}

/* Paints the visible part of an area: with a glyph that has its bits, or with none, solid. */
static void paint_area(doti_raster *raster, const doti_bounds *area, const dot_glyph *glyph,
                       doti_scaler *scaler) {
    const uint8_t depth = glyph ? glyph->depth : DOTI_DEPTH_SOLID;
    doti_bounds part;
    if (!find_visible(raster, *area, &part) || !admit_part(raster, &part, depth))
        return;
    const dot_surface *surface = raster->paint.surface;
    const size_t stride = glyph ? dot_glyph_stride(glyph) : 0;
    doti_blit blit = {NULL,
                      NULL,
                      stride,
                      0,
                      NULL,
                      NULL,
                      part.left - surface->origin.x,
                      part.top - surface->origin.y,
                      part.right - part.left,
                      part.bottom - part.top,
                      depth};
    if (glyph) {
        blit.source = glyph->bits;
        blit.source_end = glyph->bits + stride * glyph->height;
        if (!is_unscaled(raster)) {
            doti_paint_scaled(raster, scaler, area, &blit);
            return;
        }
        blit.source += (size_t)(part.top - raster->view.y.anchor - area->top) * stride;
        blit.column = (size_t)(part.left - raster->view.x.anchor - area->left);
    }
    surface->kernels->blit(&raster->paint, &blit);
}

void doti_raster_fill(doti_raster *raster, doti_bounds area) {
    if (doti_alpha(raster->paint.color))
        paint_area(raster, &area, NULL, NULL);
}

/* Paints one glyph that has its bits or is empty. */
DOTI_INLINE void paint_glyph(doti_raster *raster, const doti_span *span, size_t index,
                             doti_scaler *scaler) {
    const dot_glyph *glyph = &span->glyphs[index];
    doti_bounds area = span_bounds(span, index);
    if (glyph->width || !raster->paint.has_paper) {
        paint_area(raster, &area, glyph, scaler);
        return;
    }
    /* A blank cell is all paper. */
    const uint32_t ink = raster->paint.ink;
    raster->paint.ink = raster->paint.paper;
    area.right += glyph->advance;
    paint_area(raster, &area, NULL, NULL);
    raster->paint.ink = ink;
}

/* At scale 1, paints in one call the glyphs from `first` on that have bits of one depth and lie
 * wholly within the clip. Returns how many that was. */
static size_t paint_whole_glyphs(doti_raster *raster, const doti_span *span, size_t first) {
    const dot_point anchor = {raster->view.x.anchor, raster->view.y.anchor};
    const doti_bounds clip = {doti_saturate((int64_t)raster->clip.left - anchor.x),
                              doti_saturate((int64_t)raster->clip.top - anchor.y),
                              doti_saturate((int64_t)raster->clip.right - anchor.x),
                              doti_saturate((int64_t)raster->clip.bottom - anchor.y)};
    const uint8_t depth = span->glyphs[first].depth;
    doti_bounds all = DOTI_NO_BOUNDS;
    size_t end = first;
    for (; end < span->count; end++) {
        const dot_glyph *glyph = &span->glyphs[end];
        const doti_bounds area = span_bounds(span, end);
        if (!glyph->width && !raster->paint.has_paper)
            continue;
        if (!glyph->bits || glyph->depth != depth || area.left < clip.left || area.top < clip.top ||
            area.right > clip.right || area.bottom > clip.bottom)
            break;
        doti_bounds_add(&all, area);
    }
    if (doti_bounds_are_empty(all))
        return end - first;
    all = (doti_bounds){all.left + anchor.x, all.top + anchor.y, all.right + anchor.x,
                        all.bottom + anchor.y};
    const dot_surface *surface = raster->paint.surface;
    const doti_span whole = {
        span->glyphs + first,
        span->x + first,
        end - first,
        {doti_saturate((int64_t)anchor.x - surface->origin.x),
         doti_saturate((int64_t)anchor.y + span->origin.y - surface->origin.y)}};
    if (admit_part(raster, &all, depth))
        surface->kernels->glyphs(&raster->paint, &whole, depth);
    return end - first;
}

/* Paints glyphs from `index` until one needs rendering, and returns where that is. */
DOTI_INLINE size_t paint_ready(doti_raster *raster, const doti_span *span, size_t index,
                               doti_scaler *scaler) {
    const bool batched =
        DOTI_ROOMY && raster->paint.surface->kernels->glyphs && is_unscaled(raster);
    while (index < span->count && !doti_needs_render(&span->glyphs[index])) {
        const size_t whole = batched ? paint_whole_glyphs(raster, span, index) : 0;
        if (whole)
            index += whole;
        else
            paint_glyph(raster, span, index++, scaler);
    }
    return index;
}

/* Paints the glyphs from `index` on, rendering those that are visible. As many wait in a batch as
 * their fonts and the room can hold at once. */
DOTI_NOINLINE void render_and_paint(doti_raster *raster, const doti_span *span, size_t index,
                                    doti_scaler *scaler) {
    uint8_t room[DOTI_ROOM_SIZE];
    dot_glyph pieces[RENDERED_BATCH];
    int32_t x[RENDERED_BATCH];
    doti_span batch = {pieces, x, 0, span->origin};
    dot_render request = {room, sizeof room, 0, false};
    while (index < span->count || batch.count) {
        dot_status status = DOT_BUSY;
        if (index < span->count && batch.count < RENDERED_BATCH) {
            const dot_glyph *glyph = &span->glyphs[index];
            dot_glyph *piece = &pieces[batch.count];
            doti_bounds part;
            x[batch.count] = span->x[index];
            if (!doti_needs_render(glyph)) {
                *piece = *glyph;
                status = DOT_OK;
            } else if (!find_visible(raster, span_bounds(span, index), &part)) {
                index++;
                continue;
            } else {
                status = doti_deliver(glyph, &request, piece);
            }
            if (status == DOT_OK) {
                if (piece->bits == request.room) {
                    const size_t used = dot_glyph_stride(piece) * piece->height;
                    request.room += used;
                    request.room_size -= used;
                }
                request.holding = true;
                batch.count++;
                request.first_row = (uint16_t)(request.first_row + piece->height);
                if (request.first_row < glyph->height)
                    continue;
            }
        }
        if (status != DOT_OK && batch.count) {
            paint_ready(raster, &batch, 0, scaler);
            batch.count = 0;
            request = (dot_render){room, sizeof room, request.first_row, false};
            continue;
        }
        doti_note_fault(&raster->status, status);
        request.first_row = 0;
        index++;
    }
}

void doti_raster_run(doti_raster *raster, const doti_run *run) {
    if (doti_alpha(raster->paint.color) == 0)
        return;
    const doti_span span = {run->glyphs, run->x, run->count, {0, run->baseline}};
    doti_scaler scaler;
    doti_scaler_init(&scaler);
    const size_t ready = paint_ready(raster, &span, 0, &scaler);
    if (ready < run->count)
        render_and_paint(raster, &span, ready, &scaler);
}
