#include "raster/paint.h"

#include "raster/clip.h"

bool doti_raster_init(doti_raster *raster, const dot_surface *surface) {
    /* DOTI_NO_BOUNDS, which an AVR would copy from a constant in its RAM. */
    raster->changed.left = raster->changed.top = INT32_MAX;
    raster->changed.right = raster->changed.bottom = INT32_MIN;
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
    paint->ink =
        paint->surface->format->pack(blend & DOT_BLEND_COLOR_ADD ? DOT_WHITE : color | DOT_BLACK);
}

bool doti_raster_set_paper(doti_raster *raster, dot_color paper) {
    doti_paint *paint = &raster->paint;
    paint->has_paper =
        paint->opaque && doti_alpha(paper) == 255 && doti_takes_paper(paint->surface);
    paint->paper = paint->surface->format->pack(paper);
    return paint->has_paper;
}

void doti_paint_area(doti_raster *raster, doti_bounds *area) {
    doti_blit blit;
    if (doti_start_blit(raster, area, DOTI_DEPTH_SOLID, &blit))
        raster->paint.surface->kernels->blit(&raster->paint, &blit);
}

void doti_paint_blank_cell(doti_raster *raster, const doti_run *run, size_t index) {
    const uint32_t ink = raster->paint.ink;
    index = DOTI_ONE_SLOT ? 0 : index;
    doti_bounds area = doti_run_bounds(run, index);
    area.right = area.left + run->glyphs[index].advance;
    raster->paint.ink = raster->paint.paper;
    doti_paint_area(raster, &area);
    raster->paint.ink = ink;
}
