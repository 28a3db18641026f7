#include "layout/run_effects.h"

#include "effect/ring_font.h"
#include "font/glyph.h"
#include "font/host.h"
#include "layout/merge.h"
#include "raster/clip.h"

#define SMALL_RING_BYTES 60 /* around 16x16 pixels of 1 bit, up to a radius of 2 */

static dot_color mix_colors(dot_color from, dot_color to, uint32_t amount) {
    dot_color color = 0;
    for (unsigned shift = 0; shift < 32; shift += 8)
        color |= doti_mix(to >> shift & 255, from >> shift & 255, amount) << shift;
    return color;
}

/* What reaches above or below the line has the nearest row's. */
static dot_color gradient_color(const doti_painting *self, int32_t row) {
    const dot_block *block = self->flow.block;
    const int32_t last = doti_height_total(self->flow.line.height) - 1;
    const int32_t amount = last > 0 ? doti_min(doti_max(row, 0), last) * 255 / last : 0;
    return mix_colors(block->style.color, block->gradient.bottom, (uint32_t)amount);
}

/* Moves the coat's clip and colour on to the rows that show a row of the line, which end no lower
 * than `bottom`. False if there are none. */
DOTI_STAGE bool dress_for_row(doti_painting *self, doti_position row, doti_position bottom) {
    doti_coat *coat = &self->coat;
    const doti_position edge = row + 1 < doti_height_total(self->flow.line.height)
                                   ? doti_map_position(&coat->view.y, coat->line_top + row + 1)
                                   : bottom;
    coat->clip.bottom = (doti_position)doti_min(doti_max(edge, coat->clip.top), bottom);
    if (coat->clip.top == coat->clip.bottom)
        return false;
    coat->color = doti_with_opacity(gradient_color(self, row), self->opacity);
    return true;
}

/* One coat for each row of the line. */
void doti_paint_gradient(doti_painting *self, const doti_run *run) {
#if DOTI_BULK_PATHS
    if (self->opacity == 255 && doti_merge_gradient(self, run, gradient_color))
        return;
#endif
    doti_bounds *clip = &self->coat.clip;
    const doti_position top = clip->top, bottom = clip->bottom;
    for (doti_position row = 0; clip->top < bottom; row++, clip->top = clip->bottom)
        if (dress_for_row(self, row, bottom))
            self->painter->run(self->painter, &self->coat, run);
    clip->top = top;
}

void doti_find_rings(doti_painting *self, doti_run *run) {
    const dot_block *block = self->flow.block;
    doti_shaper shaper = doti_shaper_for(block->outline.font, block->text.encoding);
    dot_lookup lookup = {.codes = run->codes,
                         .glyphs = run->glyphs,
                         .wanted = ((dot_slots)2 << (run->count - 1)) - 1};
    doti_look_up(&shaper, &lookup);
    for (dot_slots rest = lookup.wanted; rest; rest &= rest - 1)
        run->glyphs[dot_first_slot(rest)] = (dot_glyph){.depth = 1};
    doti_note_fault(&self->status, shaper.status);
}

/* Exchanges glyphs of one font, from `first` on, for the rings that it keeps. Returns how many. */
DOTI_INLINE size_t find_kept_rings(const doti_painting *self, doti_run *run, size_t first) {
#if DOTI_BULK_PATHS
    doti_font_host *host = first < run->count ? doti_host_of(run->glyphs[first].font) : NULL;
    if (host && self->painter->takes_strips)
        return host->find_rings(host, run->glyphs + first, run->count - first,
                                doti_outline_radius(self->flow.block));
#endif
    (void)self, (void)run, (void)first;
    return 0;
}

/* Exchanges the run's glyphs for rings, which `rings` will render. */
DOTI_STAGE void grow_to_rings(const doti_painting *self, doti_run *run, doti_ring_font *rings) {
    const int32_t radius = doti_outline_radius(self->flow.block);
    doti_ring_font_init(rings, DOT_LARGE_STACK ? &self->flow.piece.run : run, run->glyphs[0].font,
                        radius);
    for (size_t i = 0; (i += find_kept_rings(self, run, i)) < doti_slot_count(run); i++) {
        doti_grow_to_ring(&run->glyphs[i], radius);
        run->glyphs[i].font = &rings->font;
    }
}

DOTI_STAGE bool is_small_and_shown(const doti_coat *coat, const doti_run *run) {
    doti_bounds area = doti_run_bounds(run, 0);
    return doti_glyph_bytes(run->glyphs) <= SMALL_RING_BYTES &&
           doti_clip_edges(&coat->view.x, &coat->clip.left, &area.left) &&
           doti_clip_edges(&coat->view.y, &coat->clip.top, &area.top);
}

/* NOLINTBEGIN(clang-analyzer-core.StackAddressEscape): callers are done with the run */

/* Renders a run's one ring before the painter has it. Otherwise the painter would take a room for
 * any glyph, and the stack of rendering on top of its own. */
DOTI_NOINLINE void paint_small_ring(doti_painting *self, doti_run *run, dot_font *font) {
    uint8_t room[SMALL_RING_BYTES];
    dot_glyph *ring = run->glyphs;
    if (font->render(font, ring, &(dot_render){room, sizeof room, 0, false}) != DOT_OK)
        ring->bits = NULL; /* the painter tries again, and reports it */
    else if (ring->depth == 1)
        font->support = NULL;
    doti_paint_glyphs(self, run);
}

void doti_paint_made_rings(doti_painting *self, doti_run *run) {
    doti_ring_font rings;
    grow_to_rings(self, run, &rings);
    if (!DOT_LARGE_STACK && is_small_and_shown(&self->coat, run))
        paint_small_ring(self, run, &rings.font);
    else
        doti_paint_glyphs(self, run);
}

/* NOLINTEND(clang-analyzer-core.StackAddressEscape) */
