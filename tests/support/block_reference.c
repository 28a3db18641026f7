#include "support/block_reference.h"

#include "support/column_reference.h"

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
    const naive_layout *layout;
} naive;

/* A rectangle of layout pixels: solid, or a glyph's. */
typedef struct naive_shape {
    dot_rect area;
    const dot_glyph *glyph;
    dot_color color;
    dot_blend blend;
    int32_t ring; /* the radius, if it is the glyph's outline */
    bool own_colors;
    int32_t fading_rows; /* the line's height, if it has the gradient */
    uint8_t clarity;     /* 255 less the hook's opacity */
    dot_point cell;      /* where it starts on its line's top, or its column's right */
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

static dot_color faded(const naive *self, dot_color top, int32_t row, int32_t last) {
    const uint32_t amount = (row < 0 ? 0 : row > last ? last : row) * 255 / last;
    dot_color color = 0;
    for (int shift = 0; shift < 32; shift += 8)
        color |= mix(self->block->gradient.bottom >> shift & 255, top >> shift & 255, amount)
                 << shift;
    return color;
}

static uint32_t coverage_at(const dot_glyph *glyph, int32_t x, int32_t y) {
    const bool inside = x >= 0 && y >= 0 && x < glyph->width && y < glyph->height;
    return inside ? dot_glyph_pixel(glyph, x, y) >> 24 : 0;
}

static dot_color shape_pixel(const naive_shape *shape, int32_t x, int32_t y) {
    const int32_t r = shape->ring;
    if (r == 0)
        return shape->glyph ? dot_glyph_pixel(shape->glyph, x, y) : DOT_WHITE;
    uint32_t most = 0;
    for (int32_t dy = -r; dy <= r; dy++) {
        for (int32_t dx = -r; dx <= r; dx++) {
            const uint32_t coverage = coverage_at(shape->glyph, x - r + dx, y - r + dy);
            most = dx * dx + dy * dy <= r * r + r && coverage > most ? coverage : most;
        }
    }
    return (most - coverage_at(shape->glyph, x - r, y - r)) << 24 | 0xFFFFFF;
}

/* `row` counts from the line's top, or the column's right. */
static dot_color paint_of(const naive *self, const naive_shape *shape, int32_t row) {
    const dot_color color =
        shape->fading_rows ? faded(self, shape->color, row, shape->fading_rows - 1) : shape->color;
    return mul(color >> 24, 255 - shape->clarity) << 24 |
           (shape->own_colors ? 0xFFFFFF : color & 0xFFFFFF);
}

/* Target pixels further than this from a shape's middle cannot show it, however it turns. */
static dot_rect box_around(const naive *self, const naive_shape *shape, naive_turn turn) {
    const double width = (double)shape->area.w * self->scale_x / DOT_ONE;
    const double height = (double)shape->area.h * self->scale_y / DOT_ONE;
    const double u =
        self->anchor.x + (double)shape->area.x * self->scale_x / DOT_ONE + width / 2 - turn.from_x;
    const double v =
        self->anchor.y + (double)shape->area.y * self->scale_y / DOT_ONE + height / 2 - turn.from_y;
    const int32_t reach = (int32_t)(hypot(width, height) / 2) + 4;
    return (dot_rect){(int32_t)(turn.to_x + u * cos(turn.radians) - v * sin(turn.radians)) - reach,
                      (int32_t)(turn.to_y + u * sin(turn.radians) + v * cos(turn.radians)) - reach,
                      2 * reach, 2 * reach};
}

static void paint_shape(const naive *self, naive_shape shape) {
    const naive_turn turn = turn_for(self, &shape);
    const double c = cos(turn.radians), s = sin(turn.radians);
    const dot_rect clip = dot_rect_intersect(self->canvas->clip, box_around(self, &shape, turn));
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
            const dot_color own = shape_pixel(&shape, column - shape.area.x, row - shape.area.y);
            const dot_color color =
                paint_of(self, &shape,
                         self->block->writing ? shape.cell.x - 1 - column : row - shape.cell.y);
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

static bool has_own_color(const dot_span *span) {
    return span &&
           (span->color || (!span->background && !span->font && !span->icon && !span->underline));
}

static dot_color color_of(const dot_block *block, const naive_glyph *at) {
    return has_own_color(at->span) ? at->span->color : block->style.color;
}

static int32_t within(int32_t value, int32_t reach) {
    return value < -reach ? -reach : value > reach ? reach : value;
}

static dot_pose pose_of(const dot_block *block, const naive_glyph *at) {
    at = at->base ? at->base : at;
    while (at->joined)
        at--;
    dot_pose pose = {at->code, at->offset, at->index, at->span, {0, 0}, color_of(block, at), 255};
    if (block->hook)
        block->hook(block->hook_context, &pose);
    pose.shift.x = within(pose.shift.x, block->hook_reach);
    pose.shift.y = within(pose.shift.y, block->hook_reach);
    return pose;
}

/* The text itself if `shadow` is NULL; else its glyph or ring, moved and in one colour. */
static void paint_glyph(const naive *self, const naive_glyph *at, int32_t ring,
                        const dot_shadow *shadow) {
    const dot_block *block = self->block;
    const naive_line *line = &self->layout->lines[at->line];
    uint8_t room[8192], turned[8192];
    dot_glyph glyph = at->glyph;
    if (!at->revealed || glyph.width == 0 || glyph.height == 0 ||
        dot_glyph_render(&glyph, room, sizeof room) != DOT_OK)
        return;
    dot_point cell = {at->pen, line->top};
    dot_rect box = {cell.x + at->box.x, cell.y + line->ascent + at->box.y, at->box.w, at->box.h};
    if (block->writing) {
        glyph = reference_column_picture(at, &glyph, turned);
        cell = (dot_point){-cell.y, cell.x};
        box = turned_clockwise(box);
    }
    const dot_pose pose = pose_of(block, at);
    const dot_point shift = {pose.shift.x + (shadow ? shadow->x : 0),
                             pose.shift.y + (shadow ? shadow->y : 0)};
    naive_shape shape = {.area = {box.x + shift.x - ring, box.y + shift.y - ring, box.w + 2 * ring,
                                  box.h + 2 * ring},
                         .glyph = &glyph,
                         .color = shadow ? shadow->color : pose.color,
                         .ring = ring,
                         .clarity = 255 - pose.opacity,
                         .cell = {cell.x + shift.x, cell.y + shift.y}};
    if (!shadow) {
        shape.own_colors = at->own_colors;
        shape.blend = block->blend & (at->own_colors ? DOT_BLEND_ADD : 255);
        if (block->gradient.on && !has_own_color(at->span) && pose.color == block->style.color)
            shape.fading_rows = line->ascent + line->descent;
    }
    paint_shape(self, shape);
}

/* A line's readings come before its text. */
static void paint_glyphs(const naive *self, int32_t ring, const dot_shadow *shadow) {
    const naive_layout *layout = self->layout;
    const naive_glyph *reading = layout->readings;
    for (const naive_glyph *at = layout->glyphs; at < layout->glyphs + layout->count; at++) {
        for (; reading < layout->readings + layout->reading_count && reading->line == at->line;
             reading++)
            paint_glyph(self, reading, ring, shadow);
        paint_glyph(self, at, ring, shadow);
    }
}

typedef enum stripe_kind { LINE_BACKGROUNDS, SPAN_BACKGROUNDS, UNDERLINES } stripe_kind;

static naive_shape stripe_of(const naive *self, const naive_glyph *at, stripe_kind kind) {
    const dot_block *block = self->block;
    const naive_line *line = &self->layout->lines[at->line];
    naive_shape shape = {.area = {0, line->top, 0, line->ascent + line->descent}};
    if (kind != UNDERLINES) {
        shape.color = kind == LINE_BACKGROUNDS ? block->style.background
                      : at->span               ? at->span->background
                                               : 0;
        return shape;
    }
    const dot_font_metrics *metrics = &block->style.font->metrics;
    const dot_underline *rule = &block->underline;
    shape.area.h = rule->thickness < 1 && at->span && at->span->underline ? 1 : rule->thickness;
    shape.area.y +=
        line->ascent + metrics->line_height - metrics->baseline + rule->offset - shape.area.h;
    shape.color = rule->own_color ? rule->color : color_of(block, at);
    shape.blend = block->blend & DOT_BLEND_ADD;
    return shape;
}

/* A line's background ends at its last pen. The others go glyph by glyph, and never back. */
static void paint_stripes(const naive *self, stripe_kind kind) {
    const naive_layout *layout = self->layout;
    int32_t from = 0;
    for (size_t i = 0; i < layout->count; i++) {
        const naive_glyph *at = &layout->glyphs[i];
        const bool is_last = i + 1 == layout->count || at[1].line != at->line || !at[1].revealed;
        if (i == 0 || at[-1].line != at->line)
            from = layout->lines[at->line].left;
        if (!at->revealed || (kind == LINE_BACKGROUNDS && !is_last))
            continue;
        naive_shape shape = stripe_of(self, at, kind);
        shape.area.x = from;
        shape.area.w = at->pen + at->glyph.advance - from;
        from += shape.area.w > 0 ? shape.area.w : 0;
        shape.area = self->block->writing ? turned_clockwise(shape.area) : shape.area;
        if (shape.color)
            paint_shape(self, shape);
    }
}

static void paint_text(const naive *self) {
    const dot_block *block = self->block;
    const dot_font *rings = block->outline.font;
    const int32_t radius =
        rings ? ((const dot_effect_font *)rings)->effect.amount : block->outline.radius;
    paint_stripes(self, LINE_BACKGROUNDS);
    paint_stripes(self, SPAN_BACKGROUNDS);
    for (size_t i = 0; i < DOT_MAX_SHADOWS; i++) {
        if (block->shadows[i].color && radius > 0)
            paint_glyphs(self, radius, &block->shadows[i]);
        if (block->shadows[i].color)
            paint_glyphs(self, 0, &block->shadows[i]);
    }
    if (radius > 0)
        paint_glyphs(self, radius, &(dot_shadow){0, 0, block->outline.color});
    paint_glyphs(self, 0, NULL);
    paint_stripes(self, UNDERLINES);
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
    static naive_layout layout;
    reference_lay_out(&layout, block);
    self.layout = &layout;
    self.anchor = layout.anchor;
    self.scale_x = block->style.scale_x;
    self.scale_y = block->style.scale_y;
    if (block->overflow == DOT_OVERFLOW_CLIP || block->overflow == DOT_OVERFLOW_SCROLL)
        self.window = layout.inner;
    paint_text(&self);
}
