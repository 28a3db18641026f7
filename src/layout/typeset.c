#include "layout/typeset.h"

#include "font/stand_in.h"

#define ELLIPSIS_CODE 0x2026

static int32_t next_tab_stop(const dot_block *block, int32_t pen) {
    const dot_spacing *spacing = &block->spacing;
    for (size_t i = 0; i < spacing->tab_stop_count; i++)
        if (spacing->tab_stops[i] > pen)
            return spacing->tab_stops[i];
    const int32_t width =
        spacing->tab_width < 0 ? doti_default_tab_width(block->style.font) : spacing->tab_width;
    return width > 0 ? pen - (pen % width + width) % width + width : pen;
}

/* All spacing goes into the advances, so that no one else needs to know of it. */
DOTI_NOINLINE void space_glyphs(const dot_block *block, doti_run *run, dot_slots tabs,
                                int32_t pen) {
    const dot_spacing *spacing = &block->spacing;
    for (size_t i = 0; i < run->count; i++) {
        int32_t advance = run->glyphs[i].advance;
        pen += run->x[i];
        if (run->codes[i] == ' ' && spacing->space_width >= 0)
            advance = spacing->space_width;
        if (tabs >> i & 1)
            advance = next_tab_stop(block, pen) - pen;
        else if (advance > 0) /* a combining mark stays over its letter */
            advance = doti_max(advance + spacing->tracking, 0);
        run->glyphs[i].advance = (int16_t)doti_min(advance, INT16_MAX);
        pen += run->glyphs[i].advance;
    }
}

static void find_and_place(const dot_block *block, doti_shaper *shaper, doti_run *run) {
    const dot_slots tabs = doti_shaper_find(shaper, run);
    if (tabs || block->spacing.tracking || block->spacing.space_width >= 0)
        space_glyphs(block, run, tabs, shaper->pen);
    doti_shaper_place(shaper, run, 0, 1);
}

bool doti_typeset(const doti_flow *flow, doti_shaper *shaper, doti_piece *piece, size_t limit) {
    doti_run *run = &piece->run;
    piece->from = shaper->next;
    if (!doti_shaper_decode(shaper, run, limit < DOTI_RUN_CAPACITY ? limit : DOTI_RUN_CAPACITY))
        return false;
    piece->to = shaper->next;
    if (flow->block->password.on) {
        for (size_t i = 0; i < run->count; i++)
            run->codes[i] = flow->mask;
    }
    find_and_place(flow->block, shaper, run);
    return true;
}

int32_t doti_typeset_ellipsis(const doti_flow *flow, doti_run *run, int32_t pen) {
    doti_shaper shaper = doti_shaper_for(flow->block->style.font, flow->block->text.encoding);
    const bool whole = dot_font_glyph(shaper.font, ELLIPSIS_CODE, &run->glyphs[0]);
    run->count = whole ? 1 : 3;
    for (size_t i = 0; i < run->count; i++)
        run->codes[i] = whole ? ELLIPSIS_CODE : '.';
    shaper.pen = pen;
    find_and_place(flow->block, &shaper, run);
    return shaper.pen;
}

dot_status doti_typeset_rings(const dot_block *block, doti_run *run) {
    doti_shaper shaper = doti_shaper_for(block->outline.font, block->text.encoding);
    int32_t pens[DOTI_RUN_CAPACITY];
    doti_memcpy(pens, run->x, run->count * sizeof *pens);
    doti_shaper_find(&shaper, run);
    doti_memcpy(run->x, pens, run->count * sizeof *pens);
    /* A hollow box is made for the outline font as for any other, so it is no ring. */
    for (size_t i = 0; shaper.missing > 0 && i < run->count; i++) {
        if (doti_is_hollow_box(&run->glyphs[i]))
            run->glyphs[i].width = 0;
    }
    return shaper.status == DOT_BAD_TEXT ? DOT_OK : shaper.status;
}
