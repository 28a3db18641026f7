#include "layout/layer.h"

#include "font/glyph.h"
#include "layout/order.h"
#include "layout/run_effects.h"

/* What the glyphs that are painted in one call have in common. */
typedef struct glyph_look {
    dot_color color;
    int32_t drop;           /* by the hook */
    const dot_font *ringed; /* the font of glyphs whose rings are to be made here, or NULL */
    uint8_t opacity;
    bool fades; /* by the gradient */
    bool own_colors;
} glyph_look;

DOTI_INLINE void fill_layout(doti_painting *self, doti_bounds area, dot_color color) {
    self->coat.color = color;
    self->coat.paper = DOT_TRANSPARENT;
    if (!doti_bounds_are_empty(area) && doti_alpha(color) > 0)
        self->painter->fill(self->painter, &self->coat, &area);
}

void doti_fill_across(doti_painting *self, doti_position left, doti_position right,
                      dot_color color) {
    fill_layout(self, doti_line_area(&self->flow, left, right), color);
}

void doti_fill_behind_piece(doti_painting *self, dot_color color) {
    const doti_flow *flow = &self->flow;
    const doti_run *run = &flow->piece.run;
    if (doti_line_is_mixed(flow))
        doti_fill_across(self, doti_ordered_piece(flow).left, doti_ordered_piece(flow).right,
                         color);
    else
        doti_fill_across(self, run->x[0], doti_pen_after(run, doti_slot_count(run) - 1), color);
}

/* Sets the coat, and the run's baseline, for glyphs that have this look. */
DOTI_INLINE void wear_look(doti_painting *self, doti_run *run, const glyph_look *look) {
    doti_coat *coat = &self->coat;
    const int32_t down = DOT_RICH_BLOCKS ? self->layer.y + look->drop : 0;
    coat->line_top = doti_line_top(&self->flow) + down;
    run->baseline = doti_line_baseline(&self->flow) + down;
    coat->color = DOT_RICH_BLOCKS && look->opacity < 255
                      ? doti_with_opacity(look->color, look->opacity)
                      : look->color;
    if (!DOT_RICH_BLOCKS || self->kind == DOTI_LAYER_TEXT)
        coat->blend =
            (dot_blend)(self->flow.block->blend | (look->own_colors ? DOTI_BLEND_KEEP_COLORS : 0));
    if (DOT_RICH_BLOCKS) {
        self->fades = look->fades;
        self->opacity = look->opacity;
    }
}

DOTI_INLINE glyph_look look_of_piece(const doti_painting *self) {
    const dot_block *block = self->flow.block;
    const dot_span *span = self->flow.piece.span;
    const bool is_text = !DOT_RICH_BLOCKS || self->kind == DOTI_LAYER_TEXT;
    return (glyph_look){
        .color = is_text ? doti_span_color(block, span) : self->layer.color,
        .opacity = 255,
        .fades = DOT_RICH_BLOCKS && is_text && block->gradient.on && !doti_span_has_color(span),
        .own_colors = DOTI_ONE_SLOT && is_text && self->flow.piece.run.is.own_colors};
}

/* Asks the hook about a slot, and changes its look. Returns how far it moves across. */
DOTI_INLINE int32_t pose_slot(doti_painting *self, size_t slot, glyph_look *look) {
    const dot_block *block = self->flow.block;
    const doti_piece *piece = &self->flow.piece;
    dot_pose *pose = &self->posing->pose;
    if (!doti_slot_joins(piece, slot) ||
        self->posing->cursor.index == self->flow.start.characters) {
        pose->code = piece->run.codes[slot];
        pose->offset = doti_text_offset(block, self->posing->cursor.next);
        pose->index = self->posing->cursor.index;
        pose->span = piece->span;
        doti_ask_hook(block, pose);
    }
    if (doti_slot_has_bytes(piece, slot))
        doti_pass_character(block, &self->posing->cursor);
    if (self->kind == DOTI_LAYER_TEXT && pose->color != look->color) {
        look->color = pose->color;
        look->fades = false;
    }
    look->drop = pose->shift.y;
    look->opacity = pose->opacity;
    return pose->shift.x;
}

/* In a layer of rings, the slots of the piece that the block's outline font does not serve. */
DOTI_INLINE dot_slots rings_to_make(const doti_painting *self) {
    const doti_piece *piece = &self->flow.piece;
    const dot_block *block = self->flow.block;
    if (!DOT_RICH_BLOCKS || self->kind != DOTI_LAYER_RINGS)
        return 0;
    if (!doti_outline_font(block) || (piece->span && piece->span->icon) ||
        doti_span_font(block, piece->span) != block->style.font)
        return ~(dot_slots)0;
    return piece->run.is.missing | piece->run.is.joined | piece->run.is.extra | piece->run.is.moved;
}

/* How the glyphs of a run are to be painted. */
typedef enum glyph_way { WAY_HIDDEN, WAY_AS_THEY_ARE, WAY_MADE_RINGS, WAY_IN_PARTS } glyph_way;

/* Readies the coat and a run whose glyphs look alike. */
DOTI_INLINE glyph_way dress_run(doti_painting *self, doti_run *run, const glyph_look *look) {
    wear_look(self, run, look);
    if (DOT_RICH_BLOCKS && self->kind == DOTI_LAYER_RINGS && !look->ringed)
        doti_find_rings(self, run);
    return look->ringed ? WAY_MADE_RINGS : WAY_AS_THEY_ARE;
}

DOTI_INLINE void paint_dressed(doti_painting *self, doti_run *run, glyph_way way) {
    if (DOT_RICH_BLOCKS && way == WAY_MADE_RINGS)
        doti_paint_made_rings(self, run);
    else if (way == WAY_AS_THEY_ARE)
        doti_paint_glyphs(self, run);
}

DOTI_INLINE bool look_alike(glyph_look a, glyph_look b) {
    return a.drop == b.drop && a.ringed == b.ringed && a.opacity == b.opacity &&
           a.color == b.color && a.fades == b.fades && a.own_colors == b.own_colors;
}

DOTI_STEP void paint_part(doti_painting *self, doti_run *part, const glyph_look *look) {
    if (part->count > 0)
        paint_dressed(self, part, dress_run(self, part, look));
    part->count = 0;
}

/* Turns the look of a piece into that of one slot, and moves the slot. False if it shows nothing.
 * `made_rings` are the slots whose rings must be made. */
DOTI_INLINE bool look_at_slot(doti_painting *self, size_t slot, dot_slots made_rings,
                              glyph_look *look) {
    doti_run *run = &self->flow.piece.run;
    if (DOT_RICH_BLOCKS && self->flow.block->hook)
        run->x[slot] += pose_slot(self, slot, look);
    look->own_colors = self->kind == DOTI_LAYER_TEXT && doti_mask_has(run->is.own_colors, slot);
    if (doti_mask_has(made_rings, slot))
        look->ringed = run->glyphs[slot].font;
    return doti_has_pixels(&run->glyphs[slot]) && look->opacity > 0;
}

/* Paints a piece whose glyphs do not all look alike, in stretches that do. */
DOTI_NOINLINE void paint_in_parts(doti_painting *self) {
    const doti_run *run = &self->flow.piece.run;
    const dot_slots made_rings = rings_to_make(self);
    const glyph_look common = look_of_piece(self);
    doti_run part;
    glyph_look last = common;
    part.count = 0;
    part.is = run->is;
    for (size_t i = 0; i < run->count; i++) {
        glyph_look look = common;
        if (!look_at_slot(self, i, made_rings, &look))
            continue;
        /* Where glyphs turn one by one, the rows of neighbours' gradients may cross. A small stack
         * makes one ring at a time. */
        if (!look_alike(look, last) || (look.fades && self->painter->turns_glyphs) ||
            (!DOT_LARGE_STACK && look.ringed))
            paint_part(self, &part, &last);
        last = look;
        if (doti_in_columns(self->flow.block)) { /* their painter needs these */
            doti_mask_put(&part.is.upright, part.count, doti_mask_has(run->is.upright, i));
            doti_mask_put(&part.is.moved, part.count, doti_mask_has(run->is.moved, i));
        }
        doti_run_append(&part, run, i);
    }
    paint_part(self, &part, &last);
}

/* The same for rings that are to be made, where nothing but their fonts could tell them apart.
 * False if those do. */
DOTI_NOINLINE bool paint_rings_of_one_font(doti_painting *self) {
    const doti_run *run = &self->flow.piece.run;
    doti_run inked;
    size_t count = 0;
    /* Spaces come too irregularly to be branched over. */
    for (size_t i = 0; i < run->count; i++) {
        inked.glyphs[count] = run->glyphs[i];
        inked.x[count] = run->x[i];
        count += (run->glyphs[i].width != 0) & (run->glyphs[i].height != 0);
    }
    for (size_t i = 1; i < count; i++)
        if (inked.glyphs[i].font != inked.glyphs[0].font)
            return false;
    if (count == 0)
        return true;
    inked.count = count;
    glyph_look look = look_of_piece(self);
    look.ringed = inked.glyphs[0].font;
    if (look.ringed)
        paint_part(self, &inked, &look);
    return look.ringed;
}

/* Moves the piece for its layer, and gives it its paper. If its glyphs look alike, it also readies
 * the coat for them. */
DOTI_STAGE glyph_way dress_piece(doti_painting *self) {
    const dot_block *block = self->flow.block;
    doti_run *run = &self->flow.piece.run;
    glyph_look look = look_of_piece(self);
    const dot_slots made_rings = rings_to_make(self);
    const bool plain = !(DOT_RICH_BLOCKS && block->hook) && !made_rings;
    const bool alike = plain && !run->is.own_colors && !(look.fades && self->painter->turns_glyphs);
    if (DOT_RICH_BLOCKS)
        doti_run_move(run, self->layer.x);
    if (self->paper) {
        const dot_color color = look.fades ? look.color & block->gradient.bottom : look.color;
        if (alike && (!run->is.moved || doti_in_columns(block)) && doti_alpha(color) == 255)
            self->coat.paper = block->style.background;
        else
            doti_fill_behind_piece(self, block->style.background);
    }
    if (!DOTI_ONE_SLOT && !alike)
        return WAY_IN_PARTS;
    if (DOTI_ONE_SLOT && !plain && !look_at_slot(self, 0, made_rings, &look))
        return WAY_HIDDEN;
    return dress_run(self, run, &look);
}

static void paint_piece_glyphs(doti_painting *self) {
    const dot_block *block = self->flow.block;
    const glyph_way way = dress_piece(self);
    if (DOTI_ONE_SLOT || way != WAY_IN_PARTS)
        paint_dressed(self, &self->flow.piece.run, way);
    else if (!DOTI_BULK_PATHS || self->kind != DOTI_LAYER_RINGS || block->outline.font ||
             block->hook || doti_in_columns(block) || !paint_rings_of_one_font(self))
        paint_in_parts(self);
}

/* Backgrounds and underlines run on from piece to piece, and cover no pixel twice. */
DOTI_STAGE void paint_piece_stripe(doti_painting *self) {
    const doti_flow *flow = &self->flow;
    const dot_underline *underline = &flow->block->underline;
    const dot_span *span = flow->piece.span;
    const bool mixed = doti_line_is_mixed(flow);
    const doti_position from = mixed ? doti_ordered_piece(flow).left : self->covered;
    const doti_position to =
        mixed ? doti_ordered_piece(flow).right : doti_run_reach(&flow->piece.run, from);
    self->covered = to;
    if (self->kind == DOTI_LAYER_UNDERLINE)
        fill_layout(self, doti_underline_area(flow, span, from, to),
                    underline->own_color ? underline->color : doti_span_color(flow->block, span));
    else if (span)
        doti_fill_across(self, from, to, span->background);
}

void doti_paint_piece(doti_painting *self) {
    if (DOT_RICH_BLOCKS &&
        (self->kind == DOTI_LAYER_SPAN_BACKGROUNDS || self->kind == DOTI_LAYER_UNDERLINE))
        paint_piece_stripe(self);
    else
        paint_piece_glyphs(self);
}
