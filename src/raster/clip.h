/* From layout pixels to blits that lie within the clip. */
#ifndef DOTI_RASTER_CLIP_H
#define DOTI_RASTER_CLIP_H

#include "base/fault.h"
#include "base/run.h"
#include "font/render_rows.h"
#include "raster/kernels.h"

/* doti_find_visible in one direction. `clip` and `edges` point at a left or a top edge. */
bool doti_clip_edges(const doti_axis *axis, const doti_position *clip, doti_position *edges);

/* Turns a layout area into the target pixels that show it. False if the clip leaves none. */
DOTI_INLINE bool doti_find_visible(const doti_raster *raster, doti_bounds *area) {
    if (!doti_clip_edges(&raster->view.x, &raster->clip.left, &area->left))
        return false;
    return doti_clip_edges(&raster->view.y, &raster->clip.top, &area->top);
}

/* Whether the surface lets a source of this depth be painted. If so, `part` counts as changed. */
DOTI_INLINE bool doti_admit(doti_raster *raster, const doti_bounds *part, uint8_t depth) {
    const dot_surface *surface = raster->paint.surface;
    if (surface->write_only && !doti_is_stamp(&raster->paint, depth) &&
        !doti_is_thresholded(&surface->format->layout)) {
        doti_note_fault(&raster->status, DOT_WRITE_ONLY);
        return false;
    }
    doti_bounds *changed = &raster->changed;
    if (part->left < changed->left)
        changed->left = part->left;
    if (part->top < changed->top)
        changed->top = part->top;
    if (part->right > changed->right)
        changed->right = part->right;
    if (part->bottom > changed->bottom)
        changed->bottom = part->bottom;
    return true;
}

/* Makes a blit of target pixels, with no source yet. */
DOTI_INLINE void doti_aim_blit(doti_blit *blit, const dot_surface *surface, const doti_bounds *part,
                               uint8_t depth) {
    blit->source = NULL;
    blit->stride = blit->column = 0;
    if (DOTI_BULK_PATHS) {
        blit->size = 0;
        blit->across = NULL;
        blit->down = NULL;
    }
    blit->x = (doti_pixels)(part->left - surface->origin.x);
    blit->y = (doti_pixels)(part->top - surface->origin.y);
    blit->width = (doti_pixels)(part->right - part->left);
    blit->height = (doti_pixels)(part->bottom - part->top);
    blit->depth = depth;
}

/* Gives a blit a glyph's rows from `row` on. */
DOTI_INLINE void doti_blit_from(doti_blit *blit, const dot_glyph *glyph, size_t row) {
    blit->stride = dot_glyph_stride(glyph);
    blit->source = glyph->bits + row * blit->stride;
    if (DOTI_BULK_PATHS)
        blit->size = (glyph->height - row) * blit->stride;
}

/* Whether a glyph is like the one before it and stands against it, as cells do. */
DOTI_INLINE bool doti_continues_row(const doti_run *run, size_t index) {
    const dot_glyph *before = &run->glyphs[index - 1];
    return index < run->count && doti_same_box(before, before + 1) &&
           run->x[index] == run->x[index - 1] + (doti_position)before->width && before[1].bits &&
           before[1].depth == before->depth;
}

/* Whether a glyph is a blank cell, or has no bits yet. */
DOTI_INLINE bool doti_is_unready(const doti_raster *raster, const dot_glyph *glyph) {
    return glyph->width ? doti_needs_render(glyph) : raster->paint.has_paper;
}

#endif
