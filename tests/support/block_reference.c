#include "support/block_reference.h"

#include <math.h>
#include <string.h>

typedef struct naive_turn {
    double from_x, from_y, to_x, to_y, radians;
} naive_turn;

typedef struct naive {
    const dot_surface *canvas;
    const dot_block *block;
    bool (*doubts)[BLOCK_CANVAS_WIDTH];
    naive_turn turn;
    dot_angle glyph_angle;
    dot_point anchor;
    dot_fixed scale_x, scale_y;
    dot_rect window; /* upright */
    dot_placed characters[BLOCK_MOST_CHARACTERS * 5];
    int32_t line_left[BLOCK_MOST_CHARACTERS + 1];
    size_t count;
} naive;

/* A rectangle of layout pixels: solid, or a glyph's. */
typedef struct naive_shape {
    dot_rect area;
    const dot_glyph *glyph;
    dot_color color;
    dot_blend blend;
    bool fades;
    dot_point cell;
} naive_shape;

static uint32_t mul(uint32_t a, uint32_t b) {
    return (a * b + 127) / 255;
}

static uint32_t mix(uint32_t source, uint32_t target, uint32_t alpha) {
    return (source * alpha + target * (255 - alpha) + 127) / 255;
}

static uint32_t add(uint32_t a, uint32_t b) {
    return a + b > 255 ? 255 : a + b;
}

static dot_color blended(dot_color target, dot_color own, dot_color color, dot_blend blend) {
    const uint32_t alpha = mul(own >> 24, color >> 24);
    dot_color result = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const uint32_t a = own >> shift & 255, b = color >> shift & 255, d = target >> shift & 255;
        const uint32_t s = shift == 24 ? 255 : blend & DOT_BLEND_COLOR_ADD ? add(a, b) : mul(a, b);
        result |= (blend & DOT_BLEND_ADD ? add(d, mul(s, alpha)) : mix(s, d, alpha)) << shift;
    }
    return result;
}

static int32_t layout_pixel(int32_t from_anchor, dot_fixed scale) {
    return (int32_t)floor((from_anchor * 2.0 + 1) * 32768 / scale);
}

/* The first target pixel, from the anchor, that shows a layout pixel or a later one. */
static int32_t target_pixel(int32_t position, dot_fixed scale) {
    int32_t pixel = (int32_t)((int64_t)position * scale / DOT_ONE) - 2;
    while (layout_pixel(pixel, scale) < position)
        pixel++;
    return pixel;
}

static bool holds(dot_rect rect, int32_t x, int32_t y) {
    return x >= rect.x && x < rect.x + rect.w && y >= rect.y && y < rect.y + rect.h;
}

static naive_turn turn_for(const naive *self, const naive_shape *shape) {
    const naive_turn whole = self->turn;
    if (!shape->glyph || self->glyph_angle == 0)
        return whole;
    const double x = self->anchor.x + target_pixel(shape->cell.x, self->scale_x);
    const double y = self->anchor.y + target_pixel(shape->cell.y, self->scale_y);
    const double u = x - whole.from_x, v = y - whole.from_y, angle = whole.radians;
    return (naive_turn){x, y, floor(whole.to_x + u * cos(angle) - v * sin(angle) + 0.5),
                        floor(whole.to_y + u * sin(angle) + v * cos(angle) + 0.5),
                        angle + self->glyph_angle * M_PI / 180 / DOT_ONE};
}

static dot_color faded(const naive *self, dot_color top, int32_t row) {
    const int32_t last = self->block->style.font->metrics.line_height - 1;
    const uint32_t amount = (row < 0 ? 0 : row > last ? last : row) * 255 / last;
    dot_color color = 0;
    for (int shift = 0; shift < 32; shift += 8)
        color |= mix(self->block->gradient.bottom >> shift & 255, top >> shift & 255, amount)
                 << shift;
    return color;
}

static void paint_shape(const naive *self, naive_shape shape) {
    const naive_turn turn = turn_for(self, &shape);
    const double c = cos(turn.radians), s = sin(turn.radians);
    const dot_rect clip = self->canvas->clip;
    for (int32_t y = clip.y; y < clip.y + clip.h && !dot_rect_is_empty(shape.area); y++) {
        for (int32_t x = clip.x; x < clip.x + clip.w; x++) {
            const double dx = x + 0.5 - turn.to_x, dy = y + 0.5 - turn.to_y;
            const double u = turn.from_x + dx * c + dy * s, v = turn.from_y - dx * s + dy * c;
            const int32_t across = (int32_t)floor(u), down = (int32_t)floor(v);
            if (fabs(u - across - 0.5) > 0.49995 || fabs(v - down - 0.5) > 0.49995)
                self->doubts[y][x] = true;
            const int32_t column = layout_pixel(across - self->anchor.x, self->scale_x);
            const int32_t row = layout_pixel(down - self->anchor.y, self->scale_y);
            if (!holds(self->window, across, down) || !holds(shape.area, column, row))
                continue;
            const dot_color own = shape.glyph ? dot_glyph_pixel(shape.glyph, column - shape.area.x,
                                                                row - shape.area.y)
                                              : DOT_WHITE;
            const dot_color color =
                shape.fades ? faded(self, shape.color, row - shape.cell.y) : shape.color;
            uint32_t *pixel = (uint32_t *)(self->canvas->pixels + y * self->canvas->pitch) + x;
            *pixel = blended(*pixel, own, color, shape.blend);
        }
    }
}

static void paint_frame(naive *self) {
    const dot_box *box = &self->block->box;
    const dot_rect rect = self->block->rect;
    const int32_t width = box->border_width;
    const dot_rect inside = {rect.x + width, rect.y + width, rect.w - 2 * width,
                             rect.h - 2 * width};
    paint_shape(self, (naive_shape){.area = inside, .color = box->fill});
    for (int32_t y = rect.y; width > 0 && y < rect.y + rect.h; y++) {
        naive_shape row = {.area = {rect.x, y, rect.w, 1}, .color = box->border_color};
        if (holds(inside, inside.x, y)) {
            row.area.w = width;
            paint_shape(self, row);
            row.area.x = inside.x + inside.w;
        }
        paint_shape(self, row);
    }
}

static const dot_span *span_of(const dot_block *block, const dot_placed *placed) {
    for (size_t i = 0; placed->size > 0 && i < block->span_count; i++) {
        const dot_span *span = &block->spans[i];
        if (placed->offset >= span->offset && placed->offset < span->offset + span->size)
            return span;
    }
    return NULL;
}

static dot_color color_of(const dot_block *block, const dot_placed *placed) {
    const dot_span *span = span_of(block, placed);
    return span ? span->color : block->style.color;
}

static dot_glyph ring_of(const dot_font *rings, const dot_placed *placed) {
    dot_glyph ring = {0};
    if (!dot_font_glyph(rings, placed->code, &ring) && placed->code != ' ' &&
        placed->code != '\t' && !dot_font_glyph(rings, DOT_CODE_FALLBACK, &ring) &&
        !dot_font_glyph(rings, 0xFFFD, &ring))
        dot_font_glyph(rings, '?', &ring);
    return ring;
}

/* The text itself if `shadow` is NULL; else its glyphs or rings, moved and in one colour. */
static void paint_glyphs(const naive *self, const dot_font *rings, const dot_shadow *shadow) {
    const dot_block *block = self->block;
    for (size_t i = 0; i < self->count; i++) {
        const dot_placed *placed = &self->characters[i];
        uint8_t room[8192];
        dot_glyph glyph = rings && placed->glyph.font ? ring_of(rings, placed) : placed->glyph;
        if (glyph.width == 0 || glyph.height == 0 ||
            dot_glyph_render(&glyph, room, sizeof room) != DOT_OK)
            continue;
        const dot_point cell = {placed->cell.x + (shadow ? shadow->x : 0),
                                placed->cell.y + (shadow ? shadow->y : 0)};
        const int32_t top = cell.y + block->style.font->metrics.baseline + glyph.top;
        paint_shape(self, (naive_shape){{cell.x + glyph.left, top, glyph.width, glyph.height},
                                        &glyph,
                                        shadow ? shadow->color : color_of(block, placed),
                                        shadow ? DOT_BLEND_ALPHA : block->blend,
                                        !shadow && block->gradient.on && !span_of(block, placed),
                                        cell});
    }
}

static bool ends_line(const naive *self, size_t i) {
    return i + 1 == self->count || self->characters[i + 1].line != self->characters[i].line;
}

static void paint_backgrounds(const naive *self) {
    for (size_t i = 0; i < self->count; i++) {
        const dot_rect cell = self->characters[i].cell;
        const int32_t left = self->line_left[self->characters[i].line];
        if (ends_line(self, i))
            paint_shape(self, (naive_shape){.area = {left, cell.y, cell.x + cell.w - left, cell.h},
                                            .color = self->block->style.background});
    }
}

/* One stroke for each stretch of a line that has one span, or none, or is an ellipsis. */
static void paint_underlines(const naive *self) {
    const dot_block *block = self->block;
    const dot_underline *line = &block->underline;
    int32_t from = 0;
    for (size_t i = 0; i < self->count; i++) {
        const dot_placed *placed = &self->characters[i];
        if (i == 0 || ends_line(self, i - 1))
            from = self->line_left[placed->line];
        if (!ends_line(self, i) && !placed[1].size == !placed->size &&
            (line->own_color || span_of(block, placed) == span_of(block, placed + 1)))
            continue;
        const int32_t end = placed->cell.x + placed->cell.w;
        const int32_t top = placed->cell.y + placed->cell.h + line->offset - line->thickness;
        paint_shape(self,
                    (naive_shape){.area = {from, top, end - from, line->thickness},
                                  .color = line->own_color ? line->color : color_of(block, placed),
                                  .blend = block->blend & DOT_BLEND_ADD});
        from = end > from ? end : from;
    }
}

static bool collect(void *context, const dot_placed *placed) {
    naive *self = context;
    const size_t reveal = self->block->reveal;
    const bool follows = self->count > 0 && self->characters[self->count - 1].line == placed->line;
    if (placed->index < reveal || (placed->size == 0 && placed->index == reveal && follows))
        self->characters[self->count++] = *placed;
    return true;
}

static int32_t room_for(int32_t pixels, dot_fixed scale) {
    int32_t room = 0;
    while (pixels > 0 && target_pixel(room + 1, scale) <= pixels)
        room++;
    return room;
}

/* Lays the text out at scale 1 about the origin, and notes how that maps to the canvas. */
static void lay_out(naive *self) {
    dot_block plain = *self->block;
    const dot_padding pad = plain.box.padding;
    const int32_t border = plain.box.border_width;
    const dot_rect inner = {plain.rect.x + border + pad.left, plain.rect.y + border + pad.top,
                            plain.rect.w - 2 * border - pad.left - pad.right,
                            plain.rect.h - 2 * border - pad.top - pad.bottom};
    self->anchor = (dot_point){inner.x - plain.scroll.x, inner.y - plain.scroll.y};
    self->scale_x = plain.style.scale_x;
    self->scale_y = plain.style.scale_y;
    if (plain.overflow == DOT_OVERFLOW_CLIP || plain.overflow == DOT_OVERFLOW_SCROLL)
        self->window = inner;
    plain.rect =
        (dot_rect){0, 0, room_for(inner.w, self->scale_x), room_for(inner.h, self->scale_y)};
    plain.box = (dot_box){0};
    plain.scroll = (dot_point){0, 0};
    plain.style.scale_x = plain.style.scale_y = DOT_ONE;
    dot_block_each(&plain, collect, self);
    dot_line lines[BLOCK_MOST_CHARACTERS + 1];
    for (size_t i = dot_block_lines(&plain, lines, BLOCK_MOST_CHARACTERS + 1); i-- > 0;)
        self->line_left[i] = lines[i].advance.x;
}

void reference_draw_block(const dot_surface *canvas, const dot_block *block, dot_rotation rotation,
                          block_doubts doubts) {
    const double x = block->rect.x + rotation.pivot.x, y = block->rect.y + rotation.pivot.y;
    naive self = {.canvas = canvas,
                  .block = block,
                  .doubts = memset(doubts, 0, sizeof(block_doubts)),
                  .turn = {x, y, x, y, rotation.angle * M_PI / 180 / DOT_ONE},
                  .glyph_angle = rotation.glyph_angle,
                  .scale_x = DOT_ONE,
                  .scale_y = DOT_ONE,
                  .window = {-100000, -100000, 200000, 200000}};
    paint_frame(&self);
    lay_out(&self);
    paint_backgrounds(&self);
    for (size_t i = 0; i < DOT_MAX_SHADOWS; i++) {
        if (block->shadows[i].color && block->outline.font)
            paint_glyphs(&self, block->outline.font, &block->shadows[i]);
        if (block->shadows[i].color)
            paint_glyphs(&self, NULL, &block->shadows[i]);
    }
    if (block->outline.font)
        paint_glyphs(&self, block->outline.font, &(dot_shadow){0, 0, block->outline.color});
    paint_glyphs(&self, NULL, NULL);
    paint_underlines(&self);
}
