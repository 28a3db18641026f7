/* The painter of upright blocks, and the coats that the turning one paints with too. */
#include "draw/coat.h"
#include "layout/flow.h"
#include "raster/graded.h"
#include "raster/stencil.h"
#include "unicode/breaks.h"
#include "unicode/direction.h"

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
    doti_raster_report(&painter->raster, &result);
    return result;
}

static void upright_fill(doti_painter *painter, const doti_coat *coat, doti_bounds area) {
    doti_coat_fill(&((doti_raster_painter *)painter)->raster, coat, area);
}

static void upright_run(doti_painter *painter, const doti_coat *coat, const doti_run *run) {
    doti_coat_run(&((doti_raster_painter *)painter)->raster, coat, run);
}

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

/* Whether nothing of a block but its style and its wrapping bears on a line from left to right. */
static bool is_bare(const dot_block *block) {
    const dot_box *box = &block->box;
    const dot_padding padding = box->padding;
    const dot_spacing *spacing = &block->spacing;
    return !(padding.top | padding.left | box->border_width | block->scroll.x | block->scroll.y |
             spacing->tracking) &&
           !(box->fill | block->valign | block->overflow | block->blend) &&
           (block->align == DOT_ALIGN_LEFT || block->align == DOT_ALIGN_START) &&
           block->direction != DOT_DIRECTION_RIGHT_TO_LEFT && block->start == 0 &&
           block->reveal == DOT_REVEAL_ALL && !block->cache && spacing->space_width < 0 &&
           spacing->tab_stop_count == 0 && spacing->line == DOT_ONE && !doti_block_is_rich(block);
}

/* Whether dot_draw gives the same, for text so short that setting up a flow would be most of the
 * work. Below the clip a block would stop, and count nothing. */
static bool is_short_and_plain(const dot_surface *surface, const dot_block *block) {
    uint32_t codes[32];
    const dot_text *text = &block->text;
    if (text->size - 1 >= DOTI_COUNT(codes) || !text->bytes || !text->encoding || !is_bare(block) ||
        block->style.scale_x <= 0 || block->style.scale_y <= 0 ||
        block->rect.y >= surface->clip.y + surface->clip.h)
        return false;
    const uint8_t *next = text->bytes;
    const size_t count = text->encoding->decode(&next, next + text->size, codes, DOTI_COUNT(codes));
    for (size_t i = 0; i < count; i++)
        if (codes[i] < ' ' || doti_is_right_to_left(codes[i]))
            return false;
    return block->wrap == DOT_WRAP_NONE || (count == 1 && !doti_space_vanishes(codes[0]));
}

dot_result dot_draw_block(const dot_surface *surface, const dot_block *block) {
    if (DOTI_BULK_PATHS && surface && block && is_short_and_plain(surface, block))
        return dot_draw(surface, &block->style, block->rect.x, block->rect.y, block->text);
    doti_raster_painter self;
    if (!doti_raster_init(&self.raster, surface))
        return (dot_result){.status = self.raster.status};
    self.painter.fill = upright_fill;
    self.painter.run = upright_run;
    self.painter.visible = self.raster.clip;
    self.painter.takes_paper = doti_takes_paper(surface);
    self.painter.turns_glyphs = false;
#if DOTI_BULK_PATHS
    self.painter.takes_strips = true;
    self.painter.stencils = upright_stencils;
    self.painter.graded =
        block && block->gradient.on && doti_takes_grades(surface) ? upright_graded : NULL;
#endif
    return doti_draw_coats(block, &self);
}
