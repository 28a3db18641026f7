/* The painter of upright blocks, and the coats that the turning one paints with too. */
#include "draw/coat.h"
#include "draw/short_block.h"
#include "raster/graded.h"
#include "raster/plain.h"
#include "raster/stencil.h"

#include <dotblit/panel.h>

static void apply_coat(doti_raster *raster, const doti_coat *coat) {
    raster->view = coat->view;
    raster->clip = coat->clip;
    doti_raster_set_color(raster, coat->color, coat->blend);
}

void doti_coat_fill(doti_raster *raster, const doti_coat *coat, doti_bounds area) {
    apply_coat(raster, coat);
    doti_raster_fill(raster, area);
}

void doti_coat_run(doti_raster *raster, const doti_coat *coat, const doti_run *run) {
    apply_coat(raster, coat);
    if (coat->paper)
        doti_raster_set_paper(raster, coat->paper);
    doti_raster_run(raster, run);
}

DOTI_APART dot_result doti_coats_result(const doti_painting *painting, const doti_raster *raster) {
    return (dot_result){raster->status != DOT_OK ? raster->status : painting->status,
                        doti_changed_rect(raster), painting->pen, painting->flow.at.missing};
}

static void upright_fill(doti_painter *painter, const doti_coat *coat, doti_bounds *area) {
    doti_raster *raster = &((doti_raster_painter *)painter)->raster;
    apply_coat(raster, coat);
    doti_paint_area(raster, area, NULL);
}

#if DOTI_FONTS_SELECT
/* The support for all glyphs, if the block's font or its panel names that. A wrapper font's covers
 * the fonts within it, and a panel's the paper. */
static const struct dot_font_support *full_support(const dot_surface *surface,
                                                   const dot_block *block) {
    if (surface->panel)
        return surface->panel->support;
    const dot_font *font = block ? block->style.font : NULL;
    return font && DOTI_SUPPORT_STEP(font->support, finish_run) ? font->support : NULL;
}

static void upright_run(doti_painter *painter, const doti_coat *coat, const doti_run *run) {
    doti_raster_painter *self = (doti_raster_painter *)painter;
    const dot_glyph *glyph = run->glyphs;
    apply_coat(&self->raster, coat);
    if (coat->paper)
        doti_raster_set_paper(&self->raster, coat->paper);
    const struct dot_font_support *support =
        self->support || !glyph->font ? self->support : glyph->font->support;
    if (DOTI_SUPPORT_STEP(support, paint_glyph))
        support->paint_glyph(&self->raster, run);
    else
        doti_paint_found(&self->raster, run);
}
#else
static void upright_run(doti_painter *painter, const doti_coat *coat, const doti_run *run) {
    doti_coat_run(&((doti_raster_painter *)painter)->raster, coat, run);
}
#endif

#if DOTI_BULK_PATHS
static bool upright_stencils(doti_painter *painter, const doti_coat *coat,
                             const doti_stencils *stencils) {
    doti_raster *raster = &((doti_raster_painter *)painter)->raster;
    raster->view = coat->view;
    raster->clip = coat->clip;
    return doti_raster_stencils(raster, stencils);
}

static void upright_graded(doti_painter *painter, const doti_coat *coat, const doti_run *run,
                           const doti_grades *grades) {
    doti_raster *raster = &((doti_raster_painter *)painter)->raster;
    apply_coat(raster, coat);
    doti_raster_graded(raster, run, grades);
}
#endif

/* False, with the raster's status set, if the surface is unusable. */
DOTI_STAGE bool start_upright(doti_raster_painter *self, const dot_surface *surface,
                              const dot_block *block) {
    if (!doti_raster_init(&self->raster, surface))
        return false;
    self->painter.fill = upright_fill;
    self->painter.run = upright_run;
    self->painter.visible = self->raster.clip;
    self->painter.takes_paper = doti_takes_paper(surface);
    self->painter.turns_glyphs = false;
#if DOTI_FONTS_SELECT
    self->support = full_support(surface, block);
#else
    (void)block;
#endif
    return true;
}

dot_result dot_draw_block(const dot_surface *surface, const dot_block *block) {
    doti_raster_painter self;
    if (!start_upright(&self, surface, block))
        block = NULL; /* which paints nothing; the raster's fault comes first */
#if DOTI_BULK_PATHS
    dot_result result;
    if (doti_draw_short_block(block, &self, &result))
        return result;
    self.painter.takes_strips = true;
    self.painter.stencils = upright_stencils;
    self.painter.graded =
        block && block->gradient.on && doti_takes_grades(surface) ? upright_graded : NULL;
#endif
    return doti_draw_coats(block, &self);
}
