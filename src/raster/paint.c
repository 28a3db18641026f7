#include "raster/paint.h"

#include "raster/clip.h"

bool doti_raster_init(doti_raster *raster, const dot_surface *surface) {
    /* DOTI_NO_BOUNDS, which an AVR would copy from a constant in its RAM. */
    raster->changed.left = raster->changed.top = DOTI_POSITION_MAX;
    raster->changed.right = raster->changed.bottom = DOTI_POSITION_MIN;
    raster->paint.surface = surface;
    raster->status = DOT_BAD_SURFACE;
    if (!surface || !surface->kernels)
        return false;
    raster->status = DOT_OK;
    const dot_rect *clip = &surface->clip;
    raster->clip.left = (doti_position)clip->x;
    raster->clip.right = raster->clip.left + (doti_position)clip->w;
    raster->clip.top = (doti_position)clip->y;
    raster->clip.bottom = raster->clip.top + (doti_position)clip->h;
    return true;
}

void doti_raster_set_color(doti_raster *raster, dot_color color, dot_blend blend) {
    doti_set_paint(&raster->paint, color, blend);
}

bool doti_raster_set_paper(doti_raster *raster, dot_color paper) {
    doti_paint *paint = &raster->paint;
    paint->has_paper =
        paint->opaque && doti_alpha(paper) == 255 && doti_takes_paper(paint->surface);
    paint->paper = paint->surface->format->pack(paper);
    return paint->has_paper;
}

/* How many pixels a visible edge lies past a layout position, at scale 1. The terms may overflow,
 * but the answer is small. */
DOTI_INLINE size_t pixels_hidden(const doti_axis *axis, doti_position position,
                                 doti_position edge) {
    return (size_t)edge - (size_t)axis->anchor - (size_t)position;
}

typedef enum blit_plan { BLIT_NOTHING, BLIT_READY, BLIT_UNFIT } blit_plan;

DOTI_STEP blit_plan plan_blit(doti_raster *raster, doti_bounds *area, const dot_glyph *glyph,
                              doti_blit *blit) {
    const doti_position left = area->left, top = area->top;
    const uint8_t depth = glyph ? glyph->depth : DOTI_DEPTH_SOLID;
    if (doti_is_clear(raster->paint.color) || !doti_find_visible(raster, area) ||
        !doti_admit(raster, area, depth))
        return BLIT_NOTHING;
    const dot_surface *surface = raster->paint.surface;
    const doti_view *view = &raster->view;
    doti_aim_blit(blit, surface, area, depth);
    if (!glyph)
        return BLIT_READY;
    if (!glyph->bits || view->x.scale != DOT_ONE || view->y.scale != DOT_ONE ||
        (!DOT_FAST_PATHS && depth > surface->format->deepest_blit))
        return BLIT_UNFIT;
    blit->column = pixels_hidden(&view->x, left, area->left);
    doti_blit_from(blit, glyph, pixels_hidden(&view->y, top, area->top));
    return BLIT_READY;
}

bool doti_paint_area(doti_raster *raster, doti_bounds *area, const dot_glyph *glyph) {
    doti_blit blit;
    const blit_plan plan = plan_blit(raster, area, glyph, &blit);
    if (plan == BLIT_UNFIT)
        return false;
    if (plan == BLIT_READY)
        raster->paint.surface->kernels->blit(&raster->paint, &blit);
    return true;
}

void doti_paint_blank_cell(doti_raster *raster, const doti_run *run, size_t index) {
    const uint32_t ink = raster->paint.ink;
    index = DOTI_ONE_SLOT ? 0 : index;
    doti_bounds area = doti_run_bounds(run, index);
    area.right = area.left + run->glyphs[index].advance;
    raster->paint.ink = raster->paint.paper;
    doti_paint_area(raster, &area, NULL);
    raster->paint.ink = ink;
}
