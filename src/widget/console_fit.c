#include "widget/console_fit.h"

#include "base/color.h"
#include "base/fault.h"
#include "font/render_rows.h"
#include "widget/console_lines.h"

/* How many squeezed pixels of a row are made at once. */
#define SQUEEZED_PIXELS (DOT_LARGE_STACK ? 64 : 8)

/* Maps the `size` pixels from `from` to the `room` from `to`, which is no larger. */
typedef struct cell_fit {
    int32_t from, to;
    uint32_t size, room;
} cell_fit;

static cell_fit fit_between(int32_t start, int32_t end, int32_t low, int32_t high) {
    const int32_t room = doti_min(end - start, high - low);
    return (cell_fit){start, doti_max(low, doti_min(start, high - room)), (uint32_t)(end - start),
                      (uint32_t)room};
}

static int32_t fitted(const cell_fit *axis, int32_t position) {
    return axis->to + (int32_t)((uint32_t)(position - axis->from) * axis->room / axis->size);
}

static doti_bounds glyph_box(const dot_glyph *glyph, int32_t pen, int32_t baseline) {
    const int32_t left = pen + glyph->left, top = baseline + glyph->top;
    return (doti_bounds){left, top, left + glyph->width, top + glyph->height};
}

/* Where pixels fall together the most opaque stays, so that no stroke is lost. */
typedef struct squeezer {
    doti_raster *raster;
    const dot_glyph *glyph;
    doti_bounds box;
    cell_fit x, y;
    uint32_t pixels[SQUEEZED_PIXELS]; /* as dot_glyph_pixel gives them */
    uint8_t room[DOTI_ROOM_SIZE];
} squeezer;

/* Paints and clears the pixels. A 1-bit glyph stays so, and needs no blending. */
static void paint_squeezed_row(squeezer *self, dot_point corner, int32_t width) {
    uint8_t bits[SQUEEZED_PIXELS * 4] = {0};
    dot_glyph row = *self->glyph;
    row.bits = bits;
    row.width = (uint16_t)width;
    row.height = 1;
    row.depth = row.depth == 2 || row.depth == 4 ? 8 : row.depth;
    for (size_t x = 0; x < row.width; x++) {
        const uint32_t pixel = self->pixels[x];
        self->pixels[x] = 0;
        if (row.depth == 1)
            bits[x / 8] |= (uint8_t)(pixel >> 24 & 0x80U >> x % 8);
        else if (row.depth == 8)
            bits[x] = (uint8_t)(pixel >> 24);
        for (size_t byte = 0; row.depth == DOT_DEPTH_COLOR && byte < 4; byte++)
            bits[x * 4 + byte] = (uint8_t)(pixel >> byte * 8);
    }
    doti_paint_glyph_at(self->raster, &row, corner);
}

/* Paints the glyph's columns from `left` up to `right`, which come to a row of `pixels` or less. */
static dot_status squeeze_columns(squeezer *self, int32_t left, int32_t right) {
    const doti_bounds box = self->box;
    const int32_t first = fitted(&self->x, left), width = fitted(&self->x, right - 1) - first + 1;
    dot_render request = {self->room, sizeof self->room, 0, false};
    dot_glyph piece = *self->glyph;
    for (int32_t y = box.top; y < box.bottom; y++) {
        if (!piece.bits || y - box.top == request.first_row + piece.height) {
            request.first_row = (uint16_t)(y - box.top);
            const dot_status status = doti_render_rows(self->glyph, &request, &piece);
            if (status != DOT_OK)
                return status;
        }
        for (int32_t x = left; x < right; x++) {
            const uint32_t pixel = dot_glyph_pixel(&piece, (uint16_t)(x - box.left),
                                                   (uint16_t)(y - box.top - request.first_row));
            uint32_t *kept = &self->pixels[fitted(&self->x, x) - first];
            *kept = pixel > *kept ? pixel : *kept;
        }
        const int32_t row = fitted(&self->y, y);
        if (y + 1 == box.bottom || fitted(&self->y, y + 1) != row)
            paint_squeezed_row(self, (dot_point){first, row}, width);
    }
    return DOT_OK;
}

DOTI_NOINLINE void squeeze_glyph(doti_raster *raster, const dot_glyph *glyph, doti_bounds box,
                                 const cell_fit axes[2]) {
    squeezer self;
    self.raster = raster;
    self.glyph = glyph;
    self.box = box;
    self.x = axes[0];
    self.y = axes[1];
    doti_memset(self.pixels, 0, sizeof self.pixels);
    for (int32_t left = box.left, right = left; left < box.right; left = right) {
        const int32_t first = fitted(&self.x, left);
        while (right < box.right && (uint32_t)(fitted(&self.x, right) - first) < SQUEEZED_PIXELS)
            right++;
        doti_note_fault(&raster->status, squeeze_columns(&self, left, right));
    }
}

void doti_fit_cluster(doti_raster *raster, doti_bounds cells, int32_t baseline,
                      const dot_glyph *glyphs, size_t count, dot_slots own_colors) {
    doti_bounds ink = DOTI_NO_BOUNDS;
    for (size_t i = 0; i < count; i++) {
        if (doti_has_pixels(&glyphs[i]))
            doti_bounds_add(&ink, glyph_box(&glyphs[i], cells.left, baseline));
    }
    if (doti_bounds_are_empty(ink))
        return;
    const dot_color color = raster->paint.color;
    const cell_fit axes[2] = {fit_between(ink.left, ink.right, cells.left, cells.right),
                              fit_between(ink.top, ink.bottom, cells.top, cells.bottom)};
    for (size_t i = 0; i < count; i++) {
        const doti_bounds box = glyph_box(&glyphs[i], cells.left, baseline);
        if (!doti_has_pixels(&glyphs[i]))
            continue;
        doti_raster_set_color(
            raster, color, doti_mask_has(own_colors, i) ? DOTI_BLEND_KEEP_COLORS : DOT_BLEND_ALPHA);
        if (axes[0].room == axes[0].size && axes[1].room == axes[1].size)
            doti_paint_glyph_at(raster, &glyphs[i],
                                (dot_point){fitted(&axes[0], box.left), fitted(&axes[1], box.top)});
        else
            squeeze_glyph(raster, &glyphs[i], box, axes);
    }
    doti_raster_set_color(raster, color, DOT_BLEND_ALPHA);
}

void doti_fit_run(doti_raster *raster, doti_bounds area, doti_run *run) {
    for (size_t i = 0, count = doti_slot_count(run); i < count; i++) {
        dot_glyph *glyph = &run->glyphs[i];
        const doti_bounds box = doti_run_bounds(run, i);
        const doti_bounds cell = {run->x[i], area.top, i + 1 < count ? run->x[i + 1] : area.right,
                                  area.bottom};
        const bool graphic = doti_is_line_or_block(run->codes[i]);
        const bool too_wide = glyph->advance > cell.right - cell.left;
        const bool inside = box.left >= cell.left && box.top >= cell.top &&
                            box.right <= cell.right && box.bottom <= cell.bottom;
        const bool own_colors = doti_mask_has(run->is.own_colors, i);
        if (inside && !graphic && !own_colors)
            continue;
        if (graphic && !too_wide)
            doti_paint_joining(raster, cell, glyph, box, run->codes[i]);
        else if (!doti_paint_box_piece(raster, cell, run->codes[i]))
            doti_fit_cluster(raster, cell, run->baseline, glyph, 1, own_colors);
        glyph->width = 0;
    }
    doti_raster_run(raster, run);
}
