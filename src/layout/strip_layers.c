#include "layout/strip_layers.h"

#include "base/color.h"

#if DOTI_BULK_PATHS

bool doti_start_layers(doti_strip_layers *self, doti_painter *painter, const doti_coat *coat) {
    if (doti_bounds_are_empty(coat->clip))
        return false;
    const doti_view *view = &coat->view;
    const doti_bounds shown = {doti_layout_pixel(&view->x, coat->clip.left),
                               doti_layout_pixel(&view->y, coat->clip.top),
                               doti_layout_pixel(&view->x, coat->clip.right - 1) + 1,
                               doti_layout_pixel(&view->y, coat->clip.bottom - 1) + 1};
    self->painter = painter;
    self->coat = *coat;
    self->shown = shown;
    self->radius = 0;
    self->count = 0;
    self->row_colors = NULL;
    return doti_min(shown.left, shown.top) > -DOTI_LAYOUT_LIMIT / 2 &&
           doti_max(shown.right, shown.bottom) < DOTI_LAYOUT_LIMIT / 2;
}

static doti_bounds reach_of_layer(const doti_strip_layers *self, const doti_strip_layer *layer) {
    const int32_t radius = layer->shape == DOTI_SHAPE_INK ? 0 : self->radius;
    const dot_shadow *look = &layer->look;
    return (doti_bounds){look->x - radius, look->y - radius, look->x + radius, look->y + radius};
}

doti_bounds doti_reach_of_layers(const doti_strip_layers *self) {
    doti_bounds reach = DOTI_NO_BOUNDS;
    for (size_t i = 0; i < self->count; i++)
        doti_bounds_add(&reach, reach_of_layer(self, &self->layers[i]));
    return reach;
}

static bool is_opaque_layer(const doti_strip_layer *layer) {
    return doti_alpha(layer->look.color) == 255;
}

doti_strip_use doti_use_by_layers(const doti_strip_layers *self) {
    const doti_bounds reach = doti_reach_of_layers(self);
    const doti_bounds back = {-reach.right, -reach.bottom, -reach.left, -reach.top};
    doti_strip_use use = {.area = doti_bounds_plus(self->shown, back), .grid = self->shown.left};
    for (const doti_strip_layer *layer = self->layers; layer < self->layers + self->count;
         layer++) {
        const bool is_ink = layer->shape == DOTI_SHAPE_INK, counts = !is_opaque_layer(layer);
        use.radius = is_ink ? use.radius : self->radius;
        use.has_rings = use.has_rings || layer->shape == DOTI_SHAPE_RING;
        use.has_groups = use.has_groups || use.has_rings || counts;
        use.counts_ink = use.counts_ink || (is_ink && counts);
    }
    return use;
}

/* Paints some of a stencil's squares as one glyph, or with row colours as a glyph for each row. */
static void paint_as_glyph(doti_strip_layers *self, const doti_stencils *stencils, size_t index,
                           doti_bounds area) {
    uint8_t bits[DOTI_STENCIL_SQUARES * sizeof(doti_square) + 1];
    const size_t skip = (size_t)(area.left - stencils->origin.x);
    const doti_square *squares = stencils->squares[index] + skip / DOTI_SQUARE;
    const size_t count = doti_squares_across(stencils->origin.x, area.right) - skip / DOTI_SQUARE;
    const size_t stride = ((size_t)(area.right - area.left) + 7) / 8;
    const int32_t step = stencils->row_colors ? 1 : area.bottom - area.top;
    doti_run run;
    run.count = 1;
    run.is = (doti_masks){0};
    run.x[0] = area.left;
    run.glyphs[0] = (dot_glyph){.bits = bits,
                                .width = (uint16_t)(area.right - area.left),
                                .height = (uint16_t)step,
                                .depth = 1};
    for (run.baseline = area.top; run.baseline < area.bottom; run.baseline += step) {
        const size_t first = (size_t)(run.baseline - stencils->origin.y);
        for (size_t y = 0; y < (size_t)step; y++) {
            for (size_t i = 0; 2 * i < stride; i++) {
                const uint32_t next = i + 1 < count ? squares[i + 1].rows[first + y] : 0;
                const uint32_t word = ((uint32_t)squares[i].rows[first + y] << 16 | next)
                                      << skip % DOTI_SQUARE;
                bits[y * stride + 2 * i] = (uint8_t)(word >> 24);
                bits[y * stride + 2 * i + 1] = (uint8_t)(word >> 16);
            }
        }
        self->coat.color =
            stencils->row_colors ? stencils->row_colors[first] : stencils->colors[index];
        self->coat.line_top = run.baseline;
        self->painter->run(self->painter, &self->coat, &run);
    }
}

/* For a painter that takes no stencils. Each stretch of squares that are not blank is a glyph. */
DOTI_NOINLINE void paint_as_glyphs(doti_strip_layers *self, const doti_stencils *stencils,
                                   size_t index) {
    const doti_bounds area = stencils->area;
    const dot_point origin = stencils->origin;
    const uint32_t rows = (UINT32_C(1) << (area.bottom - origin.y)) - (1U << (area.top - origin.y));
    const size_t count = doti_squares_across(origin.x, area.right);
    for (size_t end = 0; end < count; end++) {
        const size_t first = end;
        uint32_t inked = 0;
        for (; end < count && doti_inked_rows(&stencils->squares[index][end]) & rows; end++)
            inked |= doti_inked_rows(&stencils->squares[index][end]) & rows;
        if (!inked)
            continue;
        doti_bounds part = {origin.x + (int32_t)first * DOTI_SQUARE,
                            origin.y + (int32_t)dot_first_slot(inked),
                            origin.x + (int32_t)end * DOTI_SQUARE, origin.y};
        for (; inked; inked >>= 1)
            part.bottom++;
        paint_as_glyph(self, stencils, index, doti_bounds_intersect(part, area));
    }
}

static void paint_stencils(doti_strip_layers *self, const doti_stencils *stencils) {
    if (self->painter->stencils && self->painter->stencils(self->painter, &self->coat, stencils))
        return;
    for (size_t i = 0; i < stencils->count; i++)
        paint_as_glyphs(self, stencils, i);
}

/* As much of a band as a stencil holds. */
typedef struct band_part {
    doti_strip_layers *layers;
    const doti_bit_strip *strips;
    size_t strip_count;
    doti_strip_cut cut;
    doti_bounds area;
    size_t size; /* of a stencil's squares that are in use, in bytes */
    doti_square squares[DOTI_MOST_STENCILS][DOTI_STENCIL_SQUARES];
} band_part;

static void blend_squares(const band_part *part, const doti_square *squares, doti_bounds area,
                          dot_color color) {
    dot_point origin = part->cut.origin;
    const int32_t skipped = (area.left - origin.x) / DOTI_SQUARE;
    origin.x += skipped * DOTI_SQUARE;
    const doti_stencils stencil = {origin, area, 1, {squares + skipped}, {color}, NULL, false};
    paint_stencils(part->layers, &stencil);
}

/* Cuts a layer into the part's squares, and returns the bounds of that. Where a translucent layer
 * covers a pixel again, that is blended on the way: its order within the layer does not matter. */
static doti_bounds cut_layer(band_part *part, const doti_strip_layer *layer) {
    const doti_bounds reach = reach_of_layer(part->layers, layer);
    doti_bounds all = DOTI_NO_BOUNDS;
    doti_strip_cut *cut = &part->cut;
    cut->shift = (dot_point){layer->look.x, layer->look.y};
    doti_memset(cut->squares, 0, part->size);
    for (size_t i = 0; i < part->strip_count; i++) {
        const doti_bit_strip *strip = &part->strips[i];
        cut->area = doti_bounds_intersect(doti_bounds_plus(strip->ink, reach), part->area);
        if (doti_bounds_are_empty(cut->area))
            continue;
        doti_bounds_add(&all, cut->area);
        if (!cut->twice) {
            doti_cut_strip(strip, doti_strip_picture(strip, layer->shape, 0), cut);
            continue;
        }
        const doti_square *twice = cut->twice;
        for (size_t index = 0; index < strip->pictures[layer->shape].count; index++)
            if (doti_cut_strip(strip, doti_strip_picture(strip, layer->shape, index), cut))
                blend_squares(part, twice, cut->area, layer->look.color);
    }
    return all;
}

static void add_squares(doti_square *to, const doti_square *from, size_t count) {
    for (size_t i = 0; i < count; i++)
        for (size_t y = 0; y < DOTI_SQUARE; y += DOTI_LANES)
            doti_lanes_add(to[i].rows + y, doti_lanes_load(from[i].rows + y));
}

/* Paints some translucent layers and the opaque ones right above them. The opaque ones go first,
 * in one pass, so that only what they leave of the others is blended. Returns the next layer. */
static const doti_strip_layer *paint_group(band_part *part, const doti_strip_layer *first) {
    const doti_strip_layer *layer = first, *end = part->layers->layers + part->layers->count;
    doti_square(*squares)[DOTI_STENCIL_SQUARES] = part->squares;
    doti_stencils opaque = {.origin = part->cut.origin,
                            .area = DOTI_NO_BOUNDS,
                            .squares = {squares[0], squares[1], squares[2]},
                            .row_colors = part->layers->row_colors};
    while (layer < end && !is_opaque_layer(layer))
        layer++;
    const doti_strip_layer *translucent_end = layer;
    part->cut.hidden = part->cut.twice = NULL;
    for (; layer < end && is_opaque_layer(layer) && opaque.count < DOTI_MOST_STENCILS; layer++) {
        part->cut.squares = squares[opaque.count];
        opaque.colors[opaque.count] = layer->look.color;
        const doti_bounds area = cut_layer(part, layer);
        if (doti_bounds_are_empty(area))
            continue;
        doti_bounds_add(&opaque.area, area);
        opaque.count++;
    }
    if (opaque.count > 0) {
        opaque.area.left = part->area.left;
        paint_stencils(part->layers, &opaque);
    }
    if (first == translucent_end)
        return layer;
    if (opaque.count == 0)
        doti_memset(squares[0], 0, part->size);
    for (size_t i = 1; i < opaque.count; i++)
        add_squares(squares[0], squares[i], part->size / sizeof(doti_square));
    part->cut.hidden = squares[0];
    part->cut.squares = squares[1];
    part->cut.twice = squares[2];
    for (; first < translucent_end; first++) {
        const doti_bounds area = cut_layer(part, first);
        if (!doti_bounds_are_empty(area))
            blend_squares(part, squares[1], area, first->look.color);
    }
    return layer;
}

void doti_paint_band(doti_strip_layers *self, const doti_bit_strip *strips, size_t count,
                     doti_bounds band) {
    band_part part;
    part.layers = self;
    part.strips = strips;
    part.strip_count = count;
    for (part.area = band; part.area.left < band.right; part.area.left = part.area.right) {
        const int32_t left = part.area.left - (part.area.left - self->shown.left) % DOTI_SQUARE;
        part.area.right = doti_min(left + DOTI_STENCIL_SQUARES * DOTI_SQUARE, band.right);
        part.cut.origin = (dot_point){left, band.top};
        part.size = doti_squares_across(left, part.area.right) * sizeof(doti_square);
        for (const doti_strip_layer *layer = self->layers; layer < self->layers + self->count;)
            layer = paint_group(&part, layer);
    }
}

#endif
