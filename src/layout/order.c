#include "layout/order.h"

#if DOT_BIDI

/* The runs that are being measured, between the pens at their starts. */
typedef struct run_measure {
    doti_order *order;
    uint32_t pens[DOTI_LEVEL_RUNS + 2];
    size_t blanks;  /* how many slots at their end are blank, */
    int32_t solid;  /* and the pen before those */
    bool too_mixed; /* they had to end within a change of direction */
} run_measure;

static void pass_levels(doti_levels *levels, size_t count) {
    while (count > 0)
        count -= doti_levels_pass(levels, count);
}

/* Brings the levels to the start of the flow's line. They can only go forwards. */
static void seek_line(doti_flow *flow) {
    doti_order *order = &flow->order;
    const dot_block *block = flow->block;
    const doti_paragraph *paragraph = &flow->at.paragraph;
    const uint8_t *line = flow->start.next;
    if (!order->paragraph || order->paragraph != paragraph->start || order->line > line) {
        /* A password's masks all take the paragraph's level, as what follows its end does. */
        const uint8_t *end = block->password.on ? paragraph->start : doti_text_end(block);
        doti_levels_start(&order->levels, block->text.encoding, paragraph->start, end,
                          paragraph->level);
        order->line = paragraph->start;
    }
    while (order->line != line) {
        uint32_t codes[DOTI_RUN_CAPACITY];
        pass_levels(&order->levels,
                    block->text.encoding->decode(&order->line, line, codes, DOTI_RUN_CAPACITY));
    }
    order->paragraph = NULL; /* until they are at a line's start again */
}

/* Starts a run, unless the last has this level. False if those so far are to be placed first: a
 * line can be parted at its paragraph's level without a change to its order. */
static bool open_run(run_measure *self, uint8_t level, uint8_t paragraph) {
    doti_order *order = self->order;
    if (order->count > 0 && order->runs[order->count - 1].level == level)
        return true;
    if (order->count >= (level == paragraph ? DOTI_LEVEL_RUNS / 4 : DOTI_LEVEL_RUNS)) {
        self->too_mixed = level != paragraph;
        return false;
    }
    self->pens[order->count] = (uint32_t)order->measured;
    order->runs[order->count++] = (doti_level_run){0, 0, level};
    return true;
}

/* Notes the blanks at the end of a piece's slots from `first` to `end`. */
static void note_blanks(run_measure *self, const doti_run *run, size_t first, size_t end) {
    size_t solid = end;
    while (solid > first && doti_bidi_is_blank(doti_bidi_class_of(run->codes[solid - 1])))
        solid--;
    if (solid > first) {
        self->blanks = 0;
        self->solid = doti_pen_after(run, solid - 1);
    }
    self->blanks += end - solid;
}

/* Adds the slots of a piece that have not been passed. False if it stops before their end. */
static bool measure_piece(run_measure *self, const doti_run *run, uint8_t paragraph) {
    doti_order *order = self->order;
    const size_t first = order->passed;
    size_t slot = first;
    while (slot < run->count) {
        size_t count = 1;
        if (order->count == 0 || !doti_mask_has(run->is.extra, slot)) {
            if (!open_run(self, doti_levels_peek(&order->levels), paragraph))
                break;
            count = doti_levels_pass(&order->levels, run->is.extra ? 1 : run->count - slot);
        }
        order->runs[order->count - 1].slots += (uint32_t)count;
        slot += count;
        order->measured = doti_pen_after(run, slot - 1);
    }
    note_blanks(self, run, first, slot);
    order->passed = slot < run->count ? slot : 0;
    return slot == run->count;
}

/* Ends the line's runs. A hyphen stays with its word; an ellipsis, and blanks, take the paragraph's
 * level (rule L1). */
static void end_runs(run_measure *self, const doti_flow *flow) {
    doti_order *order = self->order;
    const doti_line *line = &flow->line;
    if (line->suffix == '-' && order->count > 0) {
        order->runs[order->count - 1].slots++;
    } else if (line->suffix || self->blanks > 0) {
        size_t rest = self->blanks;
        while (order->count > 0 && rest >= order->runs[order->count - 1].slots)
            rest -= order->runs[--order->count].slots;
        if (rest > 0)
            order->runs[order->count - 1].slots -= (uint32_t)rest;
        self->pens[order->count] = (uint32_t)self->solid;
        order->runs[order->count++] = (doti_level_run){
            (uint32_t)self->blanks + doti_suffix_glyphs(line->suffix), 0, flow->at.paragraph.level};
    }
    order->measured = line->width;
    if (line->ends_paragraph)
        return;
    pass_levels(&order->levels, line->count - line->shown);
    order->paragraph = flow->at.paragraph.start;
    order->line = line->next;
}

/* Rule L2. Reversing the runs between pens a and b moves a pen p among them to a + b - p. */
static void reverse_runs(const run_measure *self, uint8_t paragraph, int32_t width) {
    doti_level_run *runs = self->order->runs;
    const size_t count = self->order->count;
    uint8_t deepest = 0;
    for (size_t i = 0; i < count; i++)
        deepest = runs[i].level > deepest ? runs[i].level : deepest;
    for (uint8_t level = deepest; level > paragraph; level--) {
        for (size_t first = 0, end = 0; end < count; first = ++end) {
            while (end < count && runs[end].level >= level)
                end++;
            for (size_t i = first; i < end; i++)
                runs[i].offset = self->pens[first] + self->pens[end] - runs[i].offset;
        }
    }
    for (size_t i = 0; paragraph && i < count; i++)
        runs[i].offset = (uint32_t)width - runs[i].offset;
}

/* Fills the table with the line's next runs. It overwrites the flow's piece, unless that is the
 * line's only one. */
static void measure_runs(doti_flow *flow) {
    doti_order *order = &flow->order;
    const uint8_t paragraph = flow->at.paragraph.level;
    run_measure self;
    self.order = order;
    self.blanks = 0;
    self.solid = order->measured;
    self.too_mixed = false;
    order->run = order->count = 0;
    for (doti_line_place *ahead = &order->ahead; ahead->slots > 0;) {
        const doti_line_place before = *ahead;
        doti_fetch_piece(flow, &ahead->held, &ahead->setter, ahead->slots);
        const doti_run *run = &flow->piece.run;
        ahead->slots -= run->count > 0 ? run->count : ahead->slots;
        if (!measure_piece(&self, run, paragraph)) {
            *ahead = before;
            break;
        }
    }
    if (order->ahead.slots == 0)
        end_runs(&self, flow);
    if (self.too_mixed)
        doti_note_fault(&flow->at.status, DOT_TOO_LARGE);
    self.pens[order->count] = (uint32_t)order->measured;
    reverse_runs(&self, paragraph, flow->line.width);
}

void doti_order_line(doti_flow *flow) {
    doti_order *order = &flow->order;
    order->run = order->placed = 0;
    order->covered = order->shift = 0;
    order->last.pen = flow->left + (doti_line_runs_left(flow) ? flow->line.width : 0);
    if (order->whole_line && order->whole_line == flow->start.next)
        return;
    seek_line(flow);
    order->ahead.slots = flow->line.slots;
    order->ahead.held = flow->held;
    doti_typesetter_init(&order->ahead.setter, flow->block, flow->start.next, flow->spans.resize);
    order->passed = 0;
    order->measured = 0;
    measure_runs(flow);
    order->whole_line = order->ahead.slots == 0 ? flow->start.next : NULL;
}

DOTI_NOINLINE void measure_more_runs(doti_flow *flow) {
    const doti_piece piece = flow->piece;
    measure_runs(flow);
    flow->piece = piece;
}

size_t doti_order_limit(doti_flow *flow, size_t count) {
    doti_order *order = &flow->order;
    if (order->run == order->count && order->ahead.slots > 0)
        measure_more_runs(flow);
    /* A font whose reads fail now and then may give more slots than were measured. */
    if (order->run == order->count) {
        order->whole_line = NULL;
        order->run = 0;
        order->count = 1;
        order->runs[0] = (doti_level_run){(uint32_t)count, 0, 0};
    }
    const uint32_t slots = order->runs[order->run].slots - order->placed;
    return count < slots ? count : (size_t)slots;
}

/* Shows a character as its mirror image, if the font has that. It keeps its own advance. */
DOTI_NOINLINE void mirror_slot(doti_flow *flow, size_t slot) {
    doti_run *run = &flow->piece.run;
    const uint32_t code = doti_mirror_of(run->codes[slot]);
    if (!code || doti_mask_has(run->is.missing | run->is.own_colors | run->is.upright, slot))
        return;
    doti_shaper shaper =
        doti_shaper_for(doti_span_font(flow->block, flow->piece.span), flow->block->text.encoding);
    dot_glyph image, *glyph = &run->glyphs[slot];
    dot_lookup lookup = {.codes = &code, .glyphs = &image, .wanted = 1};
    doti_look_up(&shaper, &lookup);
    doti_note_fault(&flow->at.status, shaper.status);
    if (lookup.wanted)
        return;
    if (image.advance != glyph->advance)
        doti_mask_add(&run->is.moved, slot);
    image.advance = glyph->advance;
    *glyph = image;
    run->codes[slot] = code;
}

/* Where a pen, from the line's start, shows. */
static int32_t shown_pen(const doti_flow *flow, const doti_level_run *level_run, int32_t pen) {
    const uint32_t along = level_run->level & 1 ? 0U - (uint32_t)pen : (uint32_t)pen;
    return (int32_t)((uint32_t)flow->left + level_run->offset + along);
}

/* Marks move with their base, so that they stay over it. */
DOTI_INLINE void move_slots(doti_flow *flow, uint32_t origin, bool runs_left, dot_slots joined) {
    doti_run *run = &flow->piece.run;
    uint32_t shift = (uint32_t)flow->order.shift;
    for (size_t i = 0, count = run->count; i < count; i++) {
        const uint32_t x = (uint32_t)run->x[i], advance = (uint32_t)run->glyphs[i].advance;
        if (advance || !doti_mask_has(joined, i))
            shift = runs_left ? origin - 2 * x - advance : origin;
        run->x[i] = (int32_t)(x + shift);
        if (runs_left && !doti_is_common_right_to_left(run->codes[i]) && run->codes[i] != ' ')
            mirror_slot(flow, i);
    }
    flow->order.shift = (int32_t)shift;
}

void doti_order_piece(doti_flow *flow) {
    doti_order *order = &flow->order;
    doti_run *run = &flow->piece.run;
    const doti_level_run *level_run = &order->runs[order->run];
    const int32_t from = shown_pen(flow, level_run, order->covered);
    order->covered = doti_run_reach(run, flow->left + order->covered) - flow->left;
    const int32_t to = shown_pen(flow, level_run, order->covered);
    order->last.left = doti_min(from, to);
    order->last.right = doti_max(from, to);
    order->last.runs_left = level_run->level & 1;
    order->placed += (uint32_t)run->count;
    if (order->placed == level_run->slots) {
        order->placed = 0;
        order->run++;
    }
    order->last.pen =
        order->run == order->count && order->ahead.slots == 0 ? doti_line_end(flow) : to;
    const uint32_t origin = (uint32_t)shown_pen(flow, level_run, -flow->left);
    if (DOT_FAST_PATHS && !run->is.joined && order->last.runs_left)
        move_slots(flow, origin, true, 0);
    else
        move_slots(flow, origin, order->last.runs_left, run->is.joined);
    run->steady = false;
}

#endif
