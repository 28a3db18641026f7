/* Paints a run at scale 1. */
#include "raster/ready.h"

/* The rows that are painted at a time: as many as a first-level cache usually has ways. */
#define SLICE_ROWS 8

/* Whether the glyphs' rows would evict one another from the processor's cache, as at this pitch
 * they all fall in the same sets. Narrow cells are not worth slicing, and the kernels slice rows of
 * cells themselves. */
DOTI_INLINE bool rows_conflict(const doti_paint *paint, const doti_glyph_list *list) {
    const dot_surface *surface = paint->surface;
    const dot_glyph *first = list->glyphs;
    if (surface->pitch % DOTI_CONFLICTING_PITCH != 0 || list->count < 4 || surface->turning ||
        surface->panel)
        return false;
    return !(paint->has_paper && first->width <= 8) &&
           !(doti_is_stamp(paint, first->depth) && surface->format->layout.bits % 16 == 0 &&
             doti_is_row_cell(first) && doti_same_box(first, first + 1));
}

/* Paints only some rows of the glyphs. `top` and `bottom` count from the baseline. */
DOTI_NOINLINE void paint_slice(const doti_paint *paint, const doti_glyph_list *list, uint8_t depth,
                               int32_t top, int32_t bottom) {
    dot_glyph slices[DOTI_RUN_CAPACITY];
    doti_position x[DOTI_RUN_CAPACITY];
    size_t count = 0;
    for (size_t i = 0; i < list->count; i++) {
        const dot_glyph *glyph = &list->glyphs[i];
        const int32_t first = doti_max(top - glyph->top, 0);
        const int32_t end = doti_min(bottom - glyph->top, glyph->height);
        if (first >= end || !glyph->bits)
            continue;
        slices[count] = *glyph;
        slices[count].bits += (size_t)first * dot_glyph_stride(glyph);
        slices[count].top = (int16_t)(glyph->top + first);
        slices[count].height = (uint16_t)(end - first);
        x[count++] = list->x[i];
    }
    const doti_glyph_list sliced = {slices, x, count, list->origin};
    if (count > 0)
        paint->surface->kernels->glyphs(paint, &sliced, depth);
}

/* Paints together the glyphs from `first` on that have bits of one depth, and that neither side of
 * the clip cuts. Its top and bottom may, as they do for each row of a gradient. Returns where they
 * end. */
static size_t paint_whole_glyphs(doti_raster *raster, const doti_run *run, size_t first,
                                 size_t limit) {
    const doti_bounds clip = raster->clip;
    const uint8_t depth = run->glyphs[first].depth;
    doti_bounds all = DOTI_NO_BOUNDS;
    size_t end = first;
    bool is_cut = false;
    for (; end < limit; end++) {
        const dot_glyph *glyph = &run->glyphs[end];
        doti_bounds area = doti_moved_bounds(raster, run, end);
        /* An empty glyph may stay in the list, as kernels paint nothing for it. They do compute
         * offsets from its bits, though, so those may be NULL only if its size is 0 by 0. */
        if ((glyph->width ? !glyph->height : !raster->paint.has_paper) &&
            (glyph->bits || glyph->width == glyph->height))
            continue;
        if (!glyph->bits || !glyph->width || glyph->depth != depth || area.left < clip.left ||
            area.right > clip.right)
            break;
        if (area.top < clip.top || area.bottom > clip.bottom) {
            is_cut = true;
            area = doti_bounds_intersect(area, clip);
            if (area.top >= area.bottom)
                continue;
        }
        for (; end + 1 < limit && doti_continues_row(run, end + 1) &&
               area.right + (doti_position)glyph->width <= clip.right;
             end++)
            area.right += glyph->width;
        doti_bounds_add(&all, area);
    }
    if (doti_bounds_are_empty(all) || !doti_admit(raster, &all, depth))
        return end;
    const doti_glyph_list list = doti_list_glyphs(raster, run, first, end);
    const bool conflict = rows_conflict(&raster->paint, &list);
    if (!is_cut && !conflict) {
        raster->paint.surface->kernels->glyphs(&raster->paint, &list, depth);
        return end;
    }
    const int32_t baseline = raster->view.y.anchor + run->baseline;
    const int32_t step = conflict ? SLICE_ROWS : all.bottom - all.top;
    for (int32_t y = all.top; y < all.bottom; y += step)
        paint_slice(&raster->paint, &list, depth, y - baseline,
                    doti_min(y + step, all.bottom) - baseline);
    return end;
}

size_t doti_paint_unscaled(doti_raster *raster, const doti_run *run, size_t first, size_t limit) {
    size_t i = first;
    for (; i < limit; i++) {
        const dot_glyph *glyph = &run->glyphs[i];
        if (doti_is_unready(raster, glyph))
            break;
        const doti_bounds area = doti_moved_bounds(raster, run, i);
        const doti_bounds part = doti_bounds_intersect(area, raster->clip);
        if (doti_bounds_are_empty(part))
            continue;
        const dot_surface *surface = raster->paint.surface;
        const size_t end = DOTI_BULK_PATHS ? paint_whole_glyphs(raster, run, i, limit) : i;
        if (end > i) {
            i = end - 1;
        } else if (doti_admit(raster, &part, glyph->depth)) {
            doti_blit blit;
            doti_aim_blit(&blit, surface, &part, glyph->depth);
            doti_blit_from(&blit, glyph, (size_t)(part.top - area.top));
            blit.column = (size_t)(part.left - area.left);
            surface->kernels->blit(&raster->paint, &blit);
        }
    }
    return i;
}
