/* A line is shaped until it overflows, and only then is a break looked for, backwards from there.
 * Where pieces happen to end makes no difference to the result. Meanwhile the flow's `line` is the
 * line as it would be with the best break so far.
 *
 * Here the rule DOT_WRAP_VERTICAL also means "between any two clusters", for a line that has no
 * better place to break. */
#include "layout/wrap.h"

#include "unicode/breaks.h"

/* The end of what a line would show. */
typedef struct wrap_edge {
    size_t slots;
    const dot_span *span; /* of the last slot */
    doti_position width;
    bool soft_hyphen; /* that slot holds a soft hyphen */
} wrap_edge;

/* Where the best break lies. The line's `next`, `missing` and `status` are still those from before
 * its piece. */
typedef struct wrap_break {
    bool found;
    bool plain;   /* that piece has a character for each slot, and no fault or missing glyph */
    uint8_t slot; /* of that piece, with which the next line would start */
    size_t slots; /* of the line, before that piece */
} wrap_break;

typedef enum piece_fate { PIECE_FITS, PIECE_OVERFLOWS, PIECE_ENDS_TEXT } piece_fate;

typedef struct line_filler {
    doti_flow *flow;
    const uint8_t *from;
    doti_position limit;
    dot_wrap rule;
    bool cuts;
    bool spaces_vanish;
    bool overfull;       /* even the first character is too wide, so the first break will do */
    bool within_cluster; /* the flow's piece starts in the middle of a cluster */
    doti_break_state state;
    doti_line taken; /* all that comes before the flow's piece */
    wrap_edge solid; /* where `taken` ends, less any spaces at its end */
    wrap_break best;
    size_t held_end;
} line_filler;

static bool vanishes(const line_filler *self, size_t slot) {
    return self->spaces_vanish && doti_space_vanishes(self->flow->piece.run.codes[slot]);
}

/* Moves an edge past the piece's first `count` slots, but for any spaces that end them. */
DOTI_INLINE void extend_edge(const line_filler *self, wrap_edge *edge, size_t count) {
    const doti_piece *piece = &self->flow->piece;
    while (count > 0 && vanishes(self, count - 1))
        count--;
    if (count > 0)
        *edge = (wrap_edge){self->taken.slots + count, piece->span,
                            doti_pen_after(&piece->run, count - 1),
                            piece->run.codes[count - 1] == DOTI_SOFT_HYPHEN};
}

/* Adds the piece's first `count` slots to a line's counts and height. */
DOTI_INLINE void add_slots(doti_line *line, const doti_piece *piece, size_t count) {
    doti_piece_grow(piece, count, &line->height);
    line->slots += count;
    line->count += count;
    dot_slots extra = DOT_FULL_UNICODE ? piece->run.is.extra : 0;
    for (; extra && count > 0; extra >>= 1, count--)
        line->count -= extra & 1;
}

/* Notes in a line how far a shaper has read, and what it has met. */
static void add_progress(doti_line *line, const doti_shaper *shaper) {
    line->next = shaper->next;
    line->missing = shaper->missing;
    line->status = shaper->status;
}

/* Makes a line that has all its slots show only its first `slots`. */
DOTI_INLINE void show_slots(doti_line *line, size_t slots, doti_position width) {
    line->shown = DOT_FULL_UNICODE ? line->count - (line->slots - slots) : slots;
    line->slots = slots;
    line->width = width;
}

/* Makes the place before a slot the best break so far. False, with no change, before a space that
 * vanishes, within a reading's base, or if a hyphen is needed and does not fit. */
static bool note_break(line_filler *self, size_t slot) {
    doti_flow *flow = self->flow;
    const doti_piece *piece = &flow->piece;
    const doti_line *taken = &self->taken;
    if (vanishes(self, slot) || (doti_has_ruby(flow->block) && doti_mask_has(piece->glued, slot)))
        return false;
    wrap_edge edge = self->solid;
    extend_edge(self, &edge, slot);
    const bool hyphenates = edge.soft_hyphen && edge.slots == taken->slots + slot &&
                            (self->rule == DOT_WRAP_WORDS || self->rule == DOT_WRAP_STRICT);
    const doti_position hyphen = hyphenates ? doti_hyphen_advance(&flow->setter, edge.span) : -1;
    if (hyphen >= 0 && hyphen > self->limit - edge.width)
        return false;
    flow->line = *taken;
    if (slot > 0)
        add_slots(&flow->line, piece, slot);
    show_slots(&flow->line, edge.slots, hyphen >= 0 ? edge.width + hyphen : edge.width);
    flow->line.suffix = hyphen >= 0 ? '-' : 0;
    const doti_shaper *shaper = &flow->setter.shaper;
    const bool plain = DOT_FAST_PATHS && !piece->run.is.extra && !self->within_cluster &&
                       shaper->missing == taken->missing && shaper->status == taken->status;
    self->best = (wrap_break){true, plain, (uint8_t)slot, taken->slots};
    return true;
}

/* Passes one slot, and notes a break before it if there may be one. */
static bool breaks_at(line_filler *self, size_t slot) {
    return doti_breaks_before(&self->state, self->flow->piece.run.codes[slot], self->rule) &&
           note_break(self, slot);
}

/* Passes the piece's first `slots`, and notes the last place to break before any of them. */
static void find_break(line_filler *self, size_t slots) {
    const uint32_t *codes = self->flow->piece.run.codes;
    const doti_break_state first = self->state;
    size_t slot = doti_last_break(&self->state, codes, slots, self->rule);
    while (slot < slots && !note_break(self, slot)) {
        doti_break_state state = first;
        slots = slot;
        slot = doti_last_break(&state, codes, slots, self->rule);
    }
}

/* The piece's first slot that overflows, or its count if none does. Spaces that vanish, and marks
 * that do not advance, may pass the limit. */
static size_t first_overflow(const line_filler *self) {
    const doti_run *run = &self->flow->piece.run;
    const doti_position limit = self->limit;
    size_t slot = 0;
    if (DOTI_BULK_PATHS && run->steady) {
        for (slot = run->count; slot > 0 && doti_pen_after(run, slot - 1) > limit;)
            slot--;
    }
    for (const size_t count = doti_slot_count(run); slot < count; slot++) {
        if (DOTI_LIKELY(doti_pen_after(run, slot) <= limit))
            continue;
        if (!vanishes(self, slot) &&
            (run->glyphs[slot].advance || !doti_mask_has(run->is.joined, slot)))
            break;
    }
    return slot;
}

/* Whether the line ends, now that it has overflowed. If no rule is left that could find a break
 * before that, it goes on to the first that comes. */
DOTI_INLINE bool ends_at_overflow(line_filler *self) {
    self->overfull = !self->best.found && self->rule == DOT_WRAP_VERTICAL;
    return !self->overfull;
}

/* True if the line ends within the piece: at `best`, if that has been found. */
static bool ends_in_piece(line_filler *self) {
    if (DOTI_ONE_SLOT) {
        breaks_at(self, 0);
        return (self->overfull || first_overflow(self) == 0) && ends_at_overflow(self);
    }
    const size_t count = self->flow->piece.run.count;
    size_t slot = 0;
    if (!self->overfull) {
        slot = first_overflow(self);
        if (slot == count) {
            if (doti_shaper_has_more(&self->flow->setter.shaper))
                find_break(self, slot);
            return false;
        }
        const doti_break_state first = self->state;
        find_break(self, ++slot);
        if (DOT_FAST_PATHS && !self->best.found && self->rule != DOT_WRAP_VERTICAL) {
            /* A forced break is nearly always in this piece, which spares shaping the line
             * again. */
            self->state = first;
            const dot_wrap rule = self->rule;
            self->rule = DOT_WRAP_VERTICAL;
            find_break(self, slot);
            self->rule = rule;
        }
        if (ends_at_overflow(self))
            return true;
    }
    for (; slot < count; slot++)
        if (breaks_at(self, slot))
            return true;
    return false;
}

/* Keeps the flow's piece in the cache, after the line's others, so that painting need not shape it
 * again. */
static void hold_piece(line_filler *self, bool is_last) {
    doti_flow *flow = self->flow;
    if (!DOTI_HOLDS_PIECES)
        return;
    const bool first = flow->held == DOTI_HELD_IN_PIECE;
    if (first && flow->cache)
        flow->held = self->held_end = flow->cache->used;
    if (flow->held >= DOTI_HELD_IN_PIECE || !flow->cache->keeper->hold(flow, &self->held_end))
        flow->held = first && is_last ? DOTI_HELD_IN_PIECE : DOTI_NOT_HELD;
}

static void start_typesetting(doti_flow *flow, const uint8_t *from) {
    doti_typesetter_restart(&flow->setter, from, flow->spans.resize);
#if DOT_BIDI
    flow->setter.expects_right_to_left |= flow->start.mixed;
#endif
}

/* Typesets and discards exactly this many slots. */
static void typeset_slots(doti_flow *flow, size_t slots) {
    while (slots > 0 && doti_typeset(&flow->setter, &flow->piece, slots))
        slots -= flow->piece.run.count;
}

/* Moves the line's `next`, `missing` and `status` from the start of the best break's piece to the
 * break itself. */
static void read_to_break(const line_filler *self) {
    doti_flow *flow = self->flow;
    const wrap_break *best = &self->best;
    const doti_shaper *shaper = &flow->setter.shaper;
    if (!best->plain) { /* only shaping the line again can tell which side each fault lies on */
        start_typesetting(flow, self->from);
        typeset_slots(flow, best->slots);
        typeset_slots(flow, best->slot);
        add_progress(&flow->line, shaper);
        if (flow->piece.run.count != best->slot)
            flow->held = DOTI_NOT_HELD;
    } else if (doti_piece_is_utf8(flow->block, &flow->piece) && best->slots == self->taken.slots &&
               !shaper->line_ended && !shaper->part) {
        /* The piece's few characters after the break are counted off from its end. */
        const uint8_t *next = shaper->next;
        for (size_t count = flow->piece.run.count; count > best->slot;)
            count -= (*--next & 0xC0) != 0x80;
        flow->line.next = next;
    } else {
        uint32_t codes[DOTI_RUN_CAPACITY];
        shaper->encoding->decode(&flow->line.next, shaper->end, codes, best->slot);
    }
}

static void end_at_break(const line_filler *self) {
    doti_flow *flow = self->flow;
    const wrap_break *best = &self->best;
    const size_t slot = DOTI_ONE_SLOT ? 0 : best->slot;
    if (slot > 0)
        read_to_break(self);
    if (DOTI_HOLDS_PIECES) /* what is worth holding */
        flow->piece.run.count = best->slots == self->taken.slots ? slot : 0;
    doti_expect_slots(flow, best->slots + slot);
}

/* Ends the line at a line end in the text, or at the text's end. Spaces that hang over the edge
 * vanish there too. */
static void end_with_text(const line_filler *self) {
    doti_line *line = &self->flow->line;
    const doti_shaper *shaper = &self->flow->setter.shaper;
    const bool hanging = self->rule != DOT_WRAP_NONE && shaper->pen > self->limit;
    *line = self->taken;
    show_slots(line, hanging ? self->solid.slots : line->slots,
               hanging ? self->solid.width : shaper->pen);
    line->count += shaper->line_ended;
    line->is_last = !shaper->line_ended;
#if DOT_BIDI
    line->ends_paragraph = true;
#endif
}

/* How many slots to shape next: about as many as the line before took, then a few more. */
static size_t batch_size(const line_filler *self) {
#if DOT_LARGE_STACK
    const size_t last = self->flow->likely_count, likely = last + last / 16 + 3;
    const size_t count = self->taken.slots;
    if (self->rule != DOT_WRAP_NONE)
        return count < likely ? likely - count : count / 4 + 4;
#endif
    (void)self;
    return DOTI_RUN_CAPACITY;
}

/* Adds the piece that has been `shaped`, unless the line ends within it. */
DOTI_STAGE piece_fate take_piece(line_filler *self, bool shaped) {
    const doti_shaper *shaper = &self->flow->setter.shaper;
    const doti_piece *piece = &self->flow->piece;
    if (shaped && self->rule != DOT_WRAP_NONE) {
        if (ends_in_piece(self))
            return PIECE_OVERFLOWS;
        extend_edge(self, &self->solid, doti_slot_count(&piece->run));
    }
    add_slots(&self->taken, piece, piece->run.count);
    add_progress(&self->taken, shaper);
    if (!doti_shaper_has_more(shaper))
        return PIECE_ENDS_TEXT;
    hold_piece(self, false);
    if (DOT_FAST_PATHS)
        self->within_cluster = shaper->part > 0;
    return PIECE_FITS;
}

/* A line that `cuts` lets even the first character go to the next. */
DOTI_STAGE void start_filling(line_filler *self) {
    doti_flow *flow = self->flow;
    start_typesetting(flow, self->from);
    self->taken =
        (doti_line){.next = self->from, .height = doti_height_of(flow->block->style.font)};
    self->state = (doti_break_state){0, 0};
    self->solid = (wrap_edge){0, NULL, 0, false};
    self->best = (wrap_break){.found = self->cuts};
    if (DOT_FAST_PATHS)
        self->within_cluster = false;
    if (DOT_RICH_BLOCKS && self->cuts)
        flow->line = self->taken;
    self->held_end = 0;
    flow->held = DOTI_HOLDS_PIECES ? DOTI_HELD_IN_PIECE : DOTI_NOT_HELD;
}

/* Ends the line, and returns true. What has no place to break is instead to be filled again, and
 * broken where it is full, between any two clusters. */
DOTI_STAGE bool finish_filling(line_filler *self, bool overflows) {
    doti_flow *flow = self->flow;
    const doti_shaper *shaper = &flow->setter.shaper;
    if (shaper->next > flow->seen)
        flow->seen = shaper->next;
    if (overflows && !self->best.found) {
        self->rule = DOT_WRAP_VERTICAL;
        return false;
    }
#if DOT_BIDI
    self->taken.right_to_left = flow->line.right_to_left = shaper->right_to_left;
#endif
    if (overflows)
        end_at_break(self);
    else
        end_with_text(self);
    if (doti_has_ruby(flow->block))
        flow->block->ruby->setter->grow(flow, self->from);
    if (flow->held != DOTI_HELD_IN_PIECE || flow->keeps)
        hold_piece(self, true);
    return true;
}

/* Wraps a line or, if it `cuts`, takes the longest prefix that fits. */
static size_t fill_line(doti_flow *flow, const uint8_t *from, doti_position limit, bool cuts) {
    line_filler self;
    self.flow = flow;
    self.from = from;
    self.limit = limit;
    self.cuts = cuts = DOT_RICH_BLOCKS && cuts;
    self.rule = cuts ? DOT_WRAP_VERTICAL : flow->block->wrap;
    self.spaces_vanish = self.rule != DOT_WRAP_VERTICAL;
    self.overfull = !self.spaces_vanish && !cuts;
    piece_fate fate;
    do {
        start_filling(&self);
        do
            fate = take_piece(&self, doti_typeset(&flow->setter, &flow->piece, batch_size(&self)));
        while (fate == PIECE_FITS);
    } while (!finish_filling(&self, fate == PIECE_OVERFLOWS));
    return self.held_end;
}

size_t doti_wrap_line(doti_flow *flow, const uint8_t *from) {
    return fill_line(flow, from, flow->room.w, false);
}

size_t doti_cut_line(doti_flow *flow, const uint8_t *from, doti_position width) {
    return fill_line(flow, from, width, true);
}
