#include "base/fault.h"
#include "draw/coat.h"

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

dot_result doti_draw_coats(const dot_block *block, doti_raster_painter *painter) {
    dot_result result = doti_paint_block(block, &painter->painter);
    result.changed = doti_rect_of(painter->raster.changed);
    doti_note_fault(&result.status, painter->raster.status);
    return result;
}

static void upright_fill(doti_painter *painter, const doti_coat *coat, doti_bounds area) {
    doti_coat_fill(&((doti_raster_painter *)painter)->raster, coat, area);
}

static void upright_run(doti_painter *painter, const doti_coat *coat, const doti_run *run) {
    doti_coat_run(&((doti_raster_painter *)painter)->raster, coat, run);
}

dot_result dot_draw_block(const dot_surface *surface, const dot_block *block) {
    doti_raster_painter self;
    if (!doti_raster_init(&self.raster, surface))
        return (dot_result){.status = self.raster.status};
    self.painter = (doti_painter){upright_fill, upright_run, self.raster.clip, true, false};
    return doti_draw_coats(block, &self);
}
