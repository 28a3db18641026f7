#include "layout/merge.h"

#include "atlas/atlas.h"
#include "base/color.h"
#include "effect/wrapper.h"
#include "font/host.h"

#if DOTI_BULK_PATHS

/* Paints the rows above `end`, and drops the strips that reach no lower. */
static void paint_down_to(doti_merger *self, int32_t end) {
    doti_bounds *shown = &self->layers.shown, all = DOTI_NO_BOUNDS;
    end = doti_clamp(end, shown->top, shown->bottom);
    for (size_t i = 0; i < self->count; i++)
        doti_bounds_add(&all, doti_bounds_plus(self->strips[i].ink, self->reach));
    all = doti_bounds_intersect(all, (doti_bounds){shown->left, shown->top, shown->right, end});
    for (; all.top < all.bottom; all.top += DOTI_SQUARE)
        doti_paint_band(&self->layers, self->strips, self->count,
                        (doti_bounds){all.left, all.top, all.right,
                                      doti_min(all.top + DOTI_SQUARE, all.bottom)});
    shown->top = end;
    size_t kept = 0;
    for (size_t i = 0; i < self->count; i++)
        if (self->strips[i].ink.bottom + self->reach.bottom > end)
            self->strips[kept++] = self->strips[i];
    self->count = kept;
}

static uint16_t *end_of_strip(const doti_bit_strip *strip) {
    return strip->words + doti_strip_words(strip);
}

/* Room for one more strip, or NULL. */
static uint16_t *find_strip_room(doti_merger *self, size_t wanted) {
    const uint16_t *end = self->words + DOTI_COUNT(self->words);
    uint16_t *free = self->count ? end_of_strip(&self->strips[self->count - 1]) : self->words;
    if (self->count == DOTI_COUNT(self->strips))
        return NULL;
    if (wanted <= (size_t)(end - free))
        return free;
    free = self->words;
    for (doti_bit_strip *strip = self->strips; strip < self->strips + self->count; strip++) {
        strip->words = doti_memmove(free, strip->words, doti_strip_words(strip) * sizeof *free);
        free = end_of_strip(strip);
    }
    return wanted <= (size_t)(end - free) ? free : NULL;
}

/* A width at which there would be room for the lines like this strip's that are needed at once, or
 * 0 if that is too narrow to pay. */
static int32_t width_that_fits(const doti_merger *self, const doti_bit_strip *strip) {
    const size_t margins = 4, least = 4; /* in columns */
    const int32_t rows = strip->ink.bottom - strip->ink.top;
    const size_t lines = 2 + (size_t)((self->margin + self->reach.bottom) / rows);
    const size_t column = doti_strip_words(strip) / strip->size * (strip->stride + 2);
    const size_t columns = DOTI_COUNT(self->words) / lines / column;
    if (columns < margins + least)
        return 0;
    const int64_t squares = (int64_t)(columns - margins) * self->layers.coat.view.x.scale / DOT_ONE;
    return doti_saturate(squares * DOTI_SQUARE);
}

static void add_lying_strip(doti_merger *self, const doti_run *run) {
    doti_strip_plan plan;
    self->outcome.gave_up = !doti_plan_strip(&plan, run, &self->use);
    if (self->outcome.gave_up || doti_bounds_are_empty(plan.strip.ink))
        return;
    uint16_t *words = find_strip_room(self, doti_strip_words(&plan.strip));
    if (!words)
        self->outcome = (doti_merge_outcome){true, width_that_fits(self, &plan.strip)};
    else if (doti_fill_strip(&plan, run, &self->use, words))
        self->strips[self->count++] = plan.strip;
    else
        self->outcome.gave_up = true;
}

DOTI_NOINLINE void add_column_strip(doti_merger *self, const doti_run *run) {
    doti_laid_run laid;
    if (self->painting->flow.block->writing->lay_down(run, &laid))
        add_lying_strip(self, &laid.run);
    else
        self->outcome.gave_up = true;
}

static void add_strip(doti_merger *self, const doti_run *run) {
    if (self->outcome.gave_up)
        return;
    if (doti_in_columns(self->painting->flow.block))
        add_column_strip(self, run);
    else
        add_lying_strip(self, run);
}

static void add_gathered(doti_merger *self) {
    if (self->gathered.count > 0)
        add_strip(self, &self->gathered);
    self->gathered.count = 0;
}

/* A small difference of baselines goes into the glyphs' bearings, but for columns, where those also
 * tell how a glyph stands. */
static void gather_run(doti_merger *self, const doti_run *run) {
    doti_run *gathered = &self->gathered;
    const bool in_columns = doti_in_columns(self->painting->flow.block);
    const int32_t drop = gathered->count > 0 ? run->baseline - gathered->baseline : 0;
    const int32_t most = in_columns ? 0 : INT8_MAX;
    if (gathered->count + run->count > DOTI_RUN_CAPACITY || drop < -most || drop > most)
        add_gathered(self);
    if (gathered->count == 0)
        gathered->baseline = run->baseline;
    for (size_t i = 0; i < run->count; i++) {
        const size_t slot = gathered->count;
        doti_run_append(gathered, run, i);
        gathered->glyphs[slot].top =
            (int16_t)(run->glyphs[i].top + run->baseline - gathered->baseline);
        if (in_columns) {
            doti_mask_put(&gathered->is.upright, slot, doti_mask_has(run->is.upright, i));
            doti_mask_put(&gathered->is.moved, slot, doti_mask_has(run->is.moved, i));
        }
    }
}

static void collect_run(doti_painter *collector, const doti_coat *coat, const doti_run *run) {
    doti_merger *self = (doti_merger *)collector;
    const doti_flow *flow = &self->painting->flow;
    const dot_block *block = flow->block;
    if (doti_line_top(flow) != self->line_top) {
        self->line_top = doti_line_top(flow);
        add_gathered(self);
        if (!self->outcome.gave_up)
            paint_down_to(self, self->line_top - self->margin);
    }
    /* A hook may fade a glyph with all its layers, and a span may let its outline show through. */
    if (doti_alpha(coat->color) < 255 ||
        (self->hides_ink && doti_alpha(doti_span_color(block, flow->piece.span)) < 255))
        self->outcome.gave_up = true;
    if (block->span_count > 0 || block->hook)
        gather_run(self, run);
    else
        add_strip(self, run);
    /* No line lies above this, so the pass ends. */
    if (self->outcome.gave_up)
        self->painting->coat.clip.bottom = INT32_MIN;
}

static bool is_outline_of(const dot_font *rings, const dot_font *font, int32_t radius) {
    /* An effect that dotblit-io has made lies under a cache. */
    const doti_font_host *host = doti_host_of(rings);
    const bool is_cache = host && host->source && !doti_font_effect(rings);
    const dot_effect_font *made = doti_font_effect(is_cache ? host->source : doti_uncached(rings));
    return made && made->source == font && made->effect.kind == dot_outline(radius).kind &&
           made->effect.amount == radius;
}

static void add_layer(doti_strip_layers *layers, dot_shadow look, doti_shape shape) {
    if (doti_alpha(look.color) > 0)
        layers->layers[layers->count++] = (doti_strip_layer){look, shape};
}

static void list_layers(doti_merger *self, const dot_block *block) {
    doti_strip_layers *layers = &self->layers;
    const dot_color outline = block->outline.color;
    for (size_t i = 0; i < DOT_MAX_SHADOWS; i++)
        add_layer(layers, doti_shadow_of(block, i), DOTI_SHAPE_DILATED);
    self->hides_ink = doti_alpha(outline) > 0 && doti_is_opaque_text(block) && !block->hook;
    add_layer(layers, (dot_shadow){0, 0, outline},
              self->hides_ink ? DOTI_SHAPE_DILATED : DOTI_SHAPE_RING);
    if (doti_merges_text(block))
        add_layer(layers, (dot_shadow){0, 0, block->style.color}, DOTI_SHAPE_INK);
}

bool doti_merge_start(doti_merger *self, doti_painting *painting, int32_t margin) {
    const dot_block *block = painting->flow.block;
    const dot_font *rings = doti_outline_font(block);
    const int32_t radius = doti_outline_radius(block);
    doti_painter *painter = painting->painter;
    doti_strip_layers *layers = &self->layers;
    /* Shadows alone are as fast in passes of their own. */
    if (radius == 0 || !painter->takes_strips ||
        (rings && !is_outline_of(rings, block->style.font, radius)) ||
        !doti_start_layers(layers, painter, &painting->coat))
        return false;
    layers->radius = radius;
    list_layers(self, block);
    if (layers->count == 0)
        return false;
    self->reach = doti_reach_of_layers(layers);
    self->use = doti_use_by_layers(layers);
    self->count = self->gathered.count = 0;
    self->gathered.is = (doti_masks){0};
    self->line_top = INT32_MIN;
    self->margin = margin;
    self->outcome = (doti_merge_outcome){false, 0};
    self->painting = painting;
    self->collector = (doti_painter){.run = collect_run, .visible = painter->visible};
    painting->painter = &self->collector;
    return true;
}

doti_merge_outcome doti_merge_finish(doti_merger *self) {
    const doti_strip_layers *layers = &self->layers;
    doti_bounds clip = layers->coat.clip;
    add_gathered(self);
    if (!self->outcome.gave_up)
        paint_down_to(self, layers->shown.bottom);
    clip.top =
        doti_clamp(doti_edge(&layers->coat.view.y, layers->shown.top), clip.top, clip.bottom);
    self->painting->painter = layers->painter;
    self->painting->coat.clip = clip;
    return self->outcome;
}

#endif
