/* The back end that turns a block's rectangles and runs into quads. */
#include "atlas/atlas.h"
#include "base/color.h"
#include "layout/paint.h"
#include "quads/batch.h"
#include "quads/page_textures.h"
#include "quads/polygon.h"
#include "quads/sampling.h"

typedef struct quad_painter {
    doti_painter painter;
    dot_quads *quads;
    const doti_turns *turns; /* NULL for upright text */
    doti_bounds clip, changed;
} quad_painter;

/* A coat, as a device can paint it. */
typedef struct quad_coat {
    /* Devices only multiply, so a colour that is added goes into the atlas with the glyph. */
    dot_color color, added;
    bool additive;
} quad_coat;

/* A rectangle that shows part of a glyph. */
typedef struct quad_texels {
    dot_fixed left, top, right, bottom;
} quad_texels;

typedef struct quad_piece {
    doti_bounds area;   /* in upright target pixels */
    quad_texels texels; /* at its edges, in 16.16 from the glyph's first */
} quad_piece;

/* Where a glyph's pieces go, and what they show. */
typedef struct quad_slot {
    dot_quad *quads; /* NULL after a fault */
    int32_t u, v;
} quad_slot;

/* Rectangles show this glyph, so that they share a batch with the text. */
static const dot_font solid_font = {.render = NULL};
static const uint8_t solid_bits[1] = {0x80};
static const dot_glyph solid_glyph = {solid_bits, &solid_font, 0, 0, 0, 1, 1, 0, 1};

static quad_coat quad_coat_of(const doti_coat *coat) {
    const bool additive = coat->blend & DOT_BLEND_ADD;
    if (coat->blend & DOTI_BLEND_KEEP_COLORS)
        return (quad_coat){coat->color | 0xFFFFFF, 0, additive};
    if (!(coat->blend & DOT_BLEND_COLOR_ADD))
        return (quad_coat){coat->color, 0, additive};
    return (quad_coat){coat->color | 0xFFFFFF, coat->color & 0xFFFFFF, additive};
}

/* NULL, with the fault noted, if it cannot. */
DOTI_NOINLINE doti_entry *add_to_atlas(dot_quads *quads, const dot_glyph *glyph, dot_color added) {
    doti_entry *entry = NULL;
    const dot_status status = doti_atlas_add(quads->atlas, glyph, added, false, &entry);
    return doti_quads_note(quads, status) ? entry : NULL;
}

DOTI_INLINE quad_slot slot_for_entry(dot_quads *quads, doti_entry *entry, bool additive,
                                     size_t count) {
    const doti_shelf *shelf = &quads->atlas->shelves[entry->shelf];
    dot_quad *room = doti_quads_room(quads, shelf->page, additive, count);
    doti_atlas_hold(quads->atlas, entry);
    return (quad_slot){room, entry->x * DOT_ONE, shelf->y * DOT_ONE};
}

DOTI_INLINE quad_slot slot_for(dot_quads *quads, const quad_coat *coat, const dot_glyph *glyph,
                               size_t count) {
    const bool colored = glyph->depth == DOT_DEPTH_COLOR;
    const dot_color added = colored ? coat->added : 0;
    quad_slot slot = {NULL, 0, 0};
    if (colored && quads->device.format == DOT_A8) {
        doti_quads_note(quads, DOT_BAD_FORMAT);
        return slot;
    }
    doti_texel texel;
    doti_entry *entry =
        doti_atlas_find(quads->atlas, doti_atlas_key_of(glyph->font, glyph->id), added);
    if (!entry && !added && doti_quads_find_on_page(quads, glyph, &texel))
        slot = (quad_slot){doti_quads_room(quads, texel.texture, coat->additive, count),
                           texel.x * DOT_ONE, texel.y * DOT_ONE};
    else if (entry || (entry = add_to_atlas(quads, glyph, added)))
        slot = slot_for_entry(quads, entry, coat->additive, count);
    return slot;
}

DOTI_INLINE void emit_upright(dot_quads *quads, const quad_coat *coat, const dot_glyph *glyph,
                              quad_piece piece) {
    const quad_slot slot = slot_for(quads, coat, glyph, 1);
    if (!slot.quads)
        return;
    const dot_corner first = {piece.area.left * DOT_ONE, piece.area.top * DOT_ONE,
                              slot.u + piece.texels.left, slot.v + piece.texels.top};
    const dot_corner last = {piece.area.right * DOT_ONE, piece.area.bottom * DOT_ONE,
                             slot.u + piece.texels.right, slot.v + piece.texels.bottom};
    *slot.quads = (dot_quad){
        {first, {last.x, first.y, last.u, first.v}, last, {first.x, last.y, first.u, last.v}},
        coat->color,
        quads->z};
    quads->batch.count++;
}

static void emit_turned(quad_painter *self, const quad_coat *coat, const dot_glyph *glyph,
                        const doti_side sides[2], const doti_turn *turn) {
    doti_polygon polygon;
    if (!doti_polygon_init(&polygon, turn, &sides[0], &sides[1], self->clip))
        return;
    const quad_slot slot = slot_for(self->quads, coat, glyph, DOTI_MAX_QUADS_A_PIECE);
    if (!slot.quads)
        return;
    const size_t count = doti_polygon_quads(&polygon, slot.u, slot.v, slot.quads);
    for (size_t i = 0; i < count; i++) {
        slot.quads[i].color = coat->color;
        slot.quads[i].z = self->quads->z;
    }
    self->quads->batch.count += count;
    doti_bounds_add(&self->changed, polygon.bounds);
}

static doti_interval columns_in(doti_bounds bounds) {
    return (doti_interval){bounds.left, bounds.right};
}

static doti_interval rows_in(doti_bounds bounds) {
    return (doti_interval){bounds.top, bounds.bottom};
}

/* `turn` may be NULL. */
static void emit_piece(quad_painter *self, const quad_coat *coat, const dot_glyph *glyph,
                       const quad_piece *piece, const doti_turn *turn) {
    if (turn) {
        const quad_texels texels = piece->texels;
        const doti_side sides[2] = {
            doti_side_of(columns_in(piece->area), (doti_interval){texels.left, texels.right}),
            doti_side_of(rows_in(piece->area), (doti_interval){texels.top, texels.bottom})};
        emit_turned(self, coat, glyph, sides, turn);
    } else {
        emit_upright(self->quads, coat, glyph, *piece);
        doti_bounds_add(&self->changed, piece->area);
    }
}

static void fill_with_quads(doti_painter *painter, const doti_coat *coat, doti_bounds *area) {
    quad_painter *self = (quad_painter *)painter;
    const quad_piece piece = {doti_coat_cover(coat, *area),
                              {DOT_ONE / 2, DOT_ONE / 2, DOT_ONE / 2, DOT_ONE / 2}};
    if (doti_bounds_are_empty(piece.area) || !doti_alpha(coat->color))
        return;
    const quad_coat paint = quad_coat_of(coat);
    const doti_turn *turn = self->turns ? &self->turns->block : NULL;
    if (turn && !doti_turn_is_quarter(turn)) {
        const doti_side sides[2] = {
            doti_solid_at_slant(&coat->view.x, columns_in(*area), columns_in(coat->clip)),
            doti_solid_at_slant(&coat->view.y, rows_in(*area), rows_in(coat->clip))};
        emit_turned(self, &paint, &solid_glyph, sides, turn);
    } else {
        emit_piece(self, &paint, &solid_glyph, &piece, turn);
    }
}

/* What the clip leaves of a glyph whose top left is (x, y), at scale 1. */
DOTI_INLINE quad_piece clipped_piece(const dot_glyph *glyph, int64_t x, int64_t y,
                                     doti_bounds clip) {
    const int64_t right = x + glyph->width, bottom = y + glyph->height;
    if (DOTI_LIKELY(x >= clip.left && y >= clip.top && right <= clip.right &&
                    bottom <= clip.bottom))
        return (quad_piece){{(int32_t)x, (int32_t)y, (int32_t)right, (int32_t)bottom},
                            {0, 0, glyph->width * DOT_ONE, glyph->height * DOT_ONE}};
    const doti_bounds area = {
        doti_clamp(x, clip.left, clip.right), doti_clamp(y, clip.top, clip.bottom),
        doti_clamp(right, clip.left, clip.right), doti_clamp(bottom, clip.top, clip.bottom)};
    if (doti_bounds_are_empty(area))
        return (quad_piece){area, {0, 0, 0, 0}};
    return (quad_piece){area,
                        {(int32_t)(area.left - x) * DOT_ONE, (int32_t)(area.top - y) * DOT_ONE,
                         (int32_t)(area.right - x) * DOT_ONE,
                         (int32_t)(area.bottom - y) * DOT_ONE}};
}

/* Most text is upright at scale 1, and needs no multiplication. */
static void run_unscaled(quad_painter *self, const doti_coat *coat, const doti_run *run) {
    const quad_coat paint = quad_coat_of(coat);
    const doti_bounds clip = coat->clip;
    const int64_t line_x = coat->view.x.anchor;
    const int64_t line_y = (int64_t)coat->view.y.anchor + run->baseline;
    doti_bounds changed = self->changed;
    for (size_t i = 0; i < run->count; i++) {
        const dot_glyph *glyph = &run->glyphs[i];
        const quad_piece piece =
            clipped_piece(glyph, line_x + run->x[i] + glyph->left, line_y + glyph->top, clip);
        if (doti_bounds_are_empty(piece.area))
            continue;
        emit_upright(self->quads, &paint, glyph, piece);
        doti_bounds_add(&changed, piece.area);
    }
    self->changed = changed;
}

static void run_transformed(quad_painter *self, const doti_coat *coat, const doti_run *run) {
    const quad_coat paint = quad_coat_of(coat);
    const doti_sampler across = doti_sampler_of(coat->view.x), down = doti_sampler_of(coat->view.y);
    for (size_t i = 0; i < run->count; i++) {
        const doti_bounds cell = doti_run_bounds(run, i);
        const doti_bounds area = doti_coat_cover(coat, cell);
        if (doti_bounds_are_empty(area))
            continue;
        doti_turn turn = {.sin = 0}; /* upright */
        if (self->turns)
            turn = doti_turn_glyph(self->turns, coat, run->x[i]);
        if (!doti_turn_is_quarter(&turn)) {
            const doti_side sides[2] = {
                doti_glyph_at_slant(&across, columns_in(cell), columns_in(coat->clip)),
                doti_glyph_at_slant(&down, rows_in(cell), rows_in(coat->clip))};
            emit_turned(self, &paint, &run->glyphs[i], sides, &turn);
            continue;
        }
        const doti_interval u = doti_sample_edges(&across, columns_in(cell), columns_in(area));
        const doti_interval v = doti_sample_edges(&down, rows_in(cell), rows_in(area));
        const quad_piece piece = {area, {u.start, v.start, u.end, v.end}};
        emit_piece(self, &paint, &run->glyphs[i], &piece, self->turns ? &turn : NULL);
    }
}

static void run_with_quads(doti_painter *painter, const doti_coat *coat, const doti_run *run) {
    quad_painter *self = (quad_painter *)painter;
    if (!doti_alpha(coat->color))
        return;
    if (!self->turns && coat->view.x.scale == DOT_ONE && coat->view.y.scale == DOT_ONE)
        run_unscaled(self, coat, run);
    else
        run_transformed(self, coat, run);
}

static dot_result paint_quads(dot_quads *quads, const dot_block *block, const doti_turns *turns) {
    if (!quads || !quads->atlas || !block)
        return (dot_result){.status = DOT_BAD_ARGUMENT};
    const doti_bounds target = {0, 0, DOT_QUADS_MAX_TARGET, DOT_QUADS_MAX_TARGET};
    const doti_bounds clip = doti_bounds_intersect(doti_bounds_of(quads->clip), target);
    quad_painter self = {{.fill = fill_with_quads,
                          .run = run_with_quads,
                          .visible = clip,
                          .turns_glyphs = turns && turns->each_glyph},
                         quads,
                         turns,
                         clip,
                         DOTI_NO_BOUNDS};
    if (turns && !doti_bounds_are_empty(clip))
        self.painter.visible = doti_turns_visible(turns, block, clip);

    /* The result tells of this text's faults, and the next flush of the first since the last. */
    const dot_status earlier = quads->status;
    quads->status = DOT_OK;
    dot_result result = doti_paint_block(block, &self.painter);
    result.changed = doti_rect_of(self.changed);
    if (quads->status)
        result.status = quads->status;
    if (earlier)
        quads->status = earlier;
    return result;
}

dot_result dot_quads_draw_block(dot_quads *quads, const dot_block *block) {
    return paint_quads(quads, block, NULL);
}

dot_result dot_quads_draw(dot_quads *quads, const dot_style *style, int32_t x, int32_t y,
                          dot_text text) {
    if (!style)
        return (dot_result){.status = DOT_BAD_ARGUMENT};
    const dot_block block = dot_block_at(style, x, y, text);
    return paint_quads(quads, &block, NULL);
}

dot_result dot_quads_draw_rotated(dot_quads *quads, const dot_block *block, dot_rotation rotation) {
    if (!block || (!rotation.angle && !rotation.glyph_angle))
        return paint_quads(quads, block, NULL);
    const doti_turns turns = doti_turns_of(block, rotation);
    dot_result result = paint_quads(quads, block, &turns);
    result.pen = doti_turn_point(&turns.block, result.pen);
    return result;
}
