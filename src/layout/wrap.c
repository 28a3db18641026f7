/* A line is shaped until it overflows, and only then are characters classified, backwards from
 * there. Where pieces happen to end makes no difference to the result. */
#include "layout/wrap.h"

#include "unicode/breaks.h"

/* The end of what a line would show. */
typedef struct wrap_edge {
    size_t slots;
    int32_t width;
    const dot_span *span; /* of the last slot */
    bool soft_hyphen;     /* is what that holds */
} wrap_edge;

/* What the pieces of a line add up to. */
typedef struct wrap_sum {
    doti_typesetter setter;
    size_t slots, extra;
    doti_height height;
} wrap_sum;

/* The next line would start `slot` slots into the piece that follows `before`. */
typedef struct wrap_break {
    wrap_sum before; /* but its `extra` and height go as far as the break */
    size_t slot;
    wrap_edge edge;
    int32_t hyphen; /* its advance, or -1 for none */
    bool found;
    bool plain; /* that piece has a character for each slot, and no fault or missing glyph */
} wrap_break;

typedef struct line_filler {
    doti_flow *flow;
    int32_t limit;
    dot_wrap rule;
    bool spaces_vanish;
    bool overfull; /* even the first character is too wide, so the first break will do */
    doti_break_state state;
    doti_typesetter setter; /* after the flow's piece */
    wrap_sum sum;           /* before it */
    wrap_edge solid;        /* likewise, less any spaces at the end */
    wrap_break best;
    size_t held_end;
} line_filler;

static bool vanishes(const line_filler *self, size_t slot) {
    return self->spaces_vanish && doti_space_vanishes(self->flow->piece.run.codes[slot]);
}

/* Where the line would end if it broke before `slot`. */
static wrap_edge edge_before(const line_filler *self, size_t slot) {
    const doti_piece *piece = &self->flow->piece;
    while (slot > 0 && vanishes(self, slot - 1))
        slot--;
    if (slot == 0)
        return self->solid;
    return (wrap_edge){self->sum.slots + slot, doti_pen_after(&piece->run, slot - 1), piece->span,
                       piece->run.codes[slot - 1] == DOTI_SOFT_HYPHEN};
}

/* Adds the piece's first `count` slots to a sum's `extra` and height. */
static void add_slots(wrap_sum *sum, const doti_piece *piece, size_t count) {
    doti_piece_grow(piece, count, &sum->height);
    dot_slots extra = DOT_FULL_UNICODE ? piece->run.is.extra : 0;
    for (; extra && count > 0; extra >>= 1, count--)
        sum->extra += extra & 1;
}

/* False, with nothing noted, within a reading's base, or if a hyphen is needed and does not fit. */
static bool note_break(line_filler *self, size_t slot) {
    const doti_piece *piece = &self->flow->piece;
    if (doti_has_ruby(self->flow->block) && doti_mask_has(piece->glued, slot))
        return false;
    const wrap_edge edge = edge_before(self, slot);
    const bool hyphenates = edge.soft_hyphen && edge.slots == self->sum.slots + slot &&
                            (self->rule == DOT_WRAP_WORDS || self->rule == DOT_WRAP_STRICT);
    const int32_t hyphen = hyphenates ? doti_hyphen_advance(self->flow->block, edge.span) : -1;
    if (hyphen >= 0 && edge.width + hyphen > self->limit)
        return false;
    wrap_break *best = &self->best;
    const doti_shaper *shaper = &self->setter.shaper, *before = &self->sum.setter.shaper;
    best->before = self->sum;
    best->slot = slot;
    best->edge = edge;
    best->hyphen = hyphen;
    best->found = true;
    best->plain = DOT_FAST_PATHS && !piece->run.is.extra && !before->part &&
                  shaper->missing == before->missing && shaper->status == before->status;
    if (slot > 0)
        add_slots(&best->before, piece, slot);
    return true;
}

/* Notes the last place to break before any of the piece's first `slots`. */
static void find_break(line_filler *self, size_t slots) {
    const uint32_t *codes = self->flow->piece.run.codes;
    const doti_break_state first = self->state;
    size_t slot = doti_last_break(&self->state, codes, slots, self->rule);
    while (slot < slots && (vanishes(self, slot) || !note_break(self, slot))) {
        doti_break_state state = first;
        slots = slot;
        slot = doti_last_break(&state, codes, slots, self->rule);
    }
}

/* The first slot that must not pass the limit and does, or the count. */
static size_t first_overflow(const line_filler *self) {
    const doti_run *run = &self->flow->piece.run;
    const int32_t limit = self->limit;
    size_t slot = 0;
    if (DOTI_BULK_PATHS && run->steady) {
        for (slot = run->count; slot > 0 && doti_pen_after(run, slot - 1) > limit;)
            slot--;
    }
    for (const size_t count = run->count; slot < count; slot++) {
        if (DOTI_LIKELY(doti_pen_after(run, slot) <= limit))
            continue;
        if (!vanishes(self, slot) &&
            (run->glyphs[slot].advance || !doti_mask_has(run->is.joined, slot)))
            break;
    }
    return slot;
}

/* True if the line ends within the piece: at `best`, if that has been found. */
static bool ends_in_piece(line_filler *self) {
    const doti_run *run = &self->flow->piece.run;
    size_t slot = 0;
    if (!self->overfull) {
        slot = first_overflow(self);
        if (slot == run->count) {
            if (doti_shaper_has_more(&self->setter.shaper))
                find_break(self, slot);
            return false;
        }
        const doti_break_state first = self->state;
        find_break(self, ++slot);
        if (DOT_FAST_PATHS && !self->best.found && self->rule != DOT_WRAP_VERTICAL) {
            /* This piece nearly always has a place to break by force, and spares a second try. */
            self->state = first;
            const dot_wrap rule = self->rule;
            self->rule = DOT_WRAP_VERTICAL;
            find_break(self, slot);
            self->rule = rule;
        }
        if (self->best.found || self->rule != DOT_WRAP_VERTICAL)
            return true;
        self->overfull = true;
    }
    for (; slot < run->count; slot++) {
        if (doti_last_break(&self->state, &run->codes[slot], 1, self->rule) == 0 &&
            !vanishes(self, slot) && note_break(self, slot))
            return true;
    }
    return false;
}

/* Puts the flow's piece in the cache, behind the line's others. */
static void hold_piece(line_filler *self, bool is_last) {
    doti_flow *flow = self->flow;
    const bool first = flow->held == DOTI_HELD_IN_PIECE;
    if (first && flow->cache)
        flow->held = self->held_end = flow->cache->used;
    if (flow->held >= DOTI_HELD_IN_PIECE || !flow->cache->keeper->hold(flow, &self->held_end))
        flow->held = first && is_last ? DOTI_HELD_IN_PIECE : DOTI_NOT_HELD;
}

static void set_line(doti_flow *flow, const wrap_sum *sum, const wrap_edge *edge) {
    const doti_shaper *shaper = &sum->setter.shaper;
    flow->line = (doti_line){.next = shaper->next,
                             .slots = edge->slots,
                             .shown = edge->slots - sum->extra,
                             .count = sum->slots - sum->extra + shaper->line_ended,
                             .missing = shaper->missing,
                             .width = edge->width,
                             .height = sum->height,
                             .is_last = shaper->next == shaper->end && !shaper->line_ended,
                             .status = shaper->status};
#if DOT_BIDI
    flow->line.ends_paragraph = !doti_shaper_has_more(shaper);
#endif
}

/* Whether the best break lies in the last piece, and that is valid UTF-8. Its few characters after
 * the break can then be counted off from its end. */
static bool can_step_back(const line_filler *self) {
    return doti_piece_is_utf8(self->flow->block, &self->flow->piece) &&
           self->best.before.slots == self->sum.slots && !self->setter.shaper.line_ended &&
           !self->setter.shaper.part;
}

/* Ends the line at the best break, having counted only what comes before it. */
static void take_break(line_filler *self) {
    doti_flow *flow = self->flow;
    wrap_break *best = &self->best;
    wrap_sum *sum = &best->before;
    doti_shaper *shaper = &sum->setter.shaper;
    if (best->slot > 0 && best->plain && can_step_back(self)) {
        shaper->next = self->setter.shaper.next;
        for (size_t count = flow->piece.run.count; count > best->slot;)
            count -= (*--shaper->next & 0xC0) != 0x80;
    } else if (best->slot > 0 && best->plain) {
        uint32_t codes[DOTI_RUN_CAPACITY];
        shaper->encoding->decode(&shaper->next, shaper->end, codes, best->slot);
    } else if (best->slot > 0) {
        doti_typeset(&sum->setter, &flow->piece, best->slot);
    }
    flow->piece.run.count =
        sum->slots == self->sum.slots ? best->slot : 0; /* what is worth holding */
    sum->slots += best->slot;
    set_line(flow, sum, &best->edge);
    if (best->hyphen >= 0) {
        flow->line.suffix = '-';
        flow->line.width += best->hyphen;
    }
    flow->likely_count = sum->slots;
}

/* How many slots to shape next: about as many as the line before took, then a few more. */
static size_t batch_size(const line_filler *self) {
    const size_t last = self->flow->likely_count, likely = last + last / 16 + 3;
    const size_t count = self->sum.slots;
    if (!DOT_LARGE_STACK || self->rule == DOT_WRAP_NONE)
        return DOTI_RUN_CAPACITY;
    return count < likely ? likely - count : count / 4 + 4;
}

/* Shapes pieces until the line overflows. False if the text's own line ends first. */
static bool add_pieces(line_filler *self) {
    doti_piece *piece = &self->flow->piece;
    for (;;) {
        const bool shaped = doti_typeset(&self->setter, piece, batch_size(self));
        if (shaped && self->rule != DOT_WRAP_NONE) {
            if (ends_in_piece(self))
                return true;
            self->solid = edge_before(self, piece->run.count);
        }
        add_slots(&self->sum, piece, piece->run.count);
        self->sum.slots += piece->run.count;
        self->sum.setter = self->setter;
        if (!doti_shaper_has_more(&self->setter.shaper))
            return false;
        hold_piece(self, false);
    }
}

/* `may_be_empty` lets even the first character go to the next line. False, with no line, if it
 * overflows and the rule has no place to break it. */
static bool fill_line(line_filler *self, const uint8_t *from, bool may_be_empty) {
    doti_flow *flow = self->flow;
    doti_typesetter_init(&self->setter, flow->block, from, flow->spans.resize);
#if DOT_BIDI
    self->setter.expects_right_to_left |= flow->start.paragraph.mixed;
#endif
    self->sum.setter = self->setter;
    self->sum.slots = self->sum.extra = 0;
    self->sum.height = doti_height_of(flow->block->style.font);
    self->state = (doti_break_state){0, 0};
    self->solid = (wrap_edge){0, 0, NULL, false};
    self->best.found = false;
    self->held_end = 0;
    if (DOT_RICH_BLOCKS && may_be_empty)
        self->best = (wrap_break){.before = self->sum, .hyphen = -1, .found = true};
    flow->held = DOTI_HELD_IN_PIECE;
    const bool overflows = add_pieces(self);
    if (self->setter.shaper.next > flow->seen)
        flow->seen = self->setter.shaper.next;
    if (overflows && !self->best.found)
        return false;
    if (overflows) {
        take_break(self);
    } else {
        /* Spaces that hang over the edge vanish at a line end too. */
        const int32_t pen = self->setter.shaper.pen;
        const wrap_edge whole = {self->sum.slots, pen, NULL, false};
        const bool hanging = self->rule != DOT_WRAP_NONE && pen > self->limit;
        set_line(flow, &self->sum, hanging ? &self->solid : &whole);
    }
#if DOT_BIDI
    flow->line.right_to_left = self->setter.shaper.right_to_left;
#endif
    if (doti_has_ruby(flow->block))
        flow->block->ruby->setter->grow(flow, from);
    if (flow->held != DOTI_HELD_IN_PIECE || flow->keeps)
        hold_piece(self, true);
    return true;
}

size_t doti_wrap_line(doti_flow *flow, const uint8_t *from) {
    line_filler filler;
    filler.flow = flow;
    filler.rule = flow->block->wrap;
    filler.overfull = filler.rule == DOT_WRAP_VERTICAL;
    filler.spaces_vanish = !filler.overfull;
    filler.limit = flow->room.w;
    /* What has no place to break is broken where it is full, between any two clusters. */
    while (!fill_line(&filler, from, false))
        filler.rule = DOT_WRAP_VERTICAL;
    return filler.held_end;
}

size_t doti_cut_line(doti_flow *flow, const uint8_t *from, int32_t width) {
    line_filler filler;
    filler.flow = flow;
    filler.rule = DOT_WRAP_VERTICAL;
    filler.overfull = filler.spaces_vanish = false;
    filler.limit = width;
    fill_line(&filler, from, true);
    return filler.held_end;
}
