#include "ruby/place.h"

#include "layout/line_reader.h"
#include "ruby/readings.h"
#include "ruby/words.h"

/* A base, as far as the line has been read. */
typedef struct placed_base {
    const dot_reading *reading; /* NULL between bases */
    int32_t left, right;
    size_t last;   /* the index of its last cluster */
    dot_pose pose; /* of its first, before the hook is asked */
} placed_base;

/* The glyphs of readings that look alike gather in a piece, which is painted as the text's are. */
typedef struct reading_placer {
    doti_flow *flow;
    doti_painting *painting; /* or NULL, to add to `ink` */
    doti_bounds *ink;
    const dot_reading *next, *end; /* that may be still to come */
    placed_base base;
    int32_t rise; /* of their baseline over the text's */
    doti_piece batch;
    doti_words words;
} reading_placer;

/* Copies no more than the slots that are in use. */
static void copy_run_piece(doti_piece *to, const doti_piece *from) {
    const size_t count = from->run.count;
    doti_memcpy(to, from, offsetof(doti_piece, run) + offsetof(doti_run, glyphs));
    doti_memcpy(to->run.glyphs, from->run.glyphs, count * sizeof *to->run.glyphs);
    doti_memcpy(to->run.x, from->run.x, count * sizeof *to->run.x);
    doti_memcpy(to->run.codes, from->run.codes, count * sizeof *to->run.codes);
}

/* Paints the readings gathered so far, and overwrites the flow's piece to do so. All slots are
 * marked as joined, so that the hook is not asked again and no ring comes from the outline's
 * font. */
static void flush_readings(reading_placer *self) {
    doti_run *run = &self->batch.run;
    if (run->count > 0 && self->painting) {
        run->is.joined = (doti_mask)-1;
        copy_run_piece(&self->flow->piece, &self->batch);
        if (self->flow->block->hook)
            self->painting->posing->cursor.index = SIZE_MAX;
        doti_paint_piece(self->painting);
    } else if (run->count > 0) {
        doti_piece_add_ink(&self->batch, self->ink);
    }
    run->count = 0;
    run->is = (doti_masks){0};
}

/* The same while the line is being read, when the piece may hold slots that are still to come. */
DOTI_NOINLINE void flush_readings_midway(reading_placer *self) {
    const doti_piece text = self->flow->piece;
    flush_readings(self);
    self->flow->piece = text;
}

static void batch_reading_glyphs(void *context, const doti_run *from, size_t first, size_t end,
                                 int32_t shift) {
    reading_placer *self = context;
    doti_run *to = &self->batch.run;
    if (to->count + (end - first) > DOTI_RUN_CAPACITY)
        flush_readings_midway(self);
    const size_t count = to->count;
    if (from->is.upright | from->is.own_colors) {
        const dot_slots taken = ((dot_slots)2 << (end - first - 1)) - 1;
        const dot_slots stops = from->is.moved & from->is.upright;
        to->is.upright = (doti_mask)(to->is.upright | (from->is.upright >> first & taken) << count);
        to->is.moved = (doti_mask)(to->is.moved | (stops >> first & taken) << count);
        to->is.own_colors =
            (doti_mask)(to->is.own_colors | (from->is.own_colors >> first & taken) << count);
    }
    const int32_t rise = self->rise;
    for (size_t i = first, slot = count; i < end; i++, slot++) {
        to->glyphs[slot] = from->glyphs[i];
        to->glyphs[slot].top = (int16_t)(from->glyphs[i].top - rise);
        to->codes[slot] = from->codes[i];
        to->x[slot] = from->x[i] + shift;
    }
    to->count += end - first;
}

/* A reading shows once all of its base does, and is painted as the first cluster of that is. */
static void close_base(reading_placer *self) {
    const dot_block *block = self->flow->block;
    doti_painting *painting = self->painting;
    placed_base *base = &self->base;
    if (base->reading && (!painting || base->last < block->reveal)) {
        if (painting && (block->hook || base->pose.span != self->batch.span)) {
            flush_readings_midway(self);
            self->batch.span = base->pose.span;
        }
        if (painting && block->hook) {
            painting->posing->pose = base->pose;
            doti_ask_hook(block, &painting->posing->pose);
        }
        /* Painting from within the reading's own layout would take the stack of both. */
        if (DOT_LARGE_STACK && self->batch.run.count + base->reading->text.size > DOTI_RUN_CAPACITY)
            flush_readings_midway(self);
        if (!doti_place_reading(&self->words, base->reading, base->left, base->right,
                                batch_reading_glyphs, self))
            self->flow->setter.shaper.status = DOT_READ_FAILED;
    }
    base->reading = NULL;
}

/* Takes in a slot that starts a cluster. */
static void pass_cluster(reading_placer *self, size_t slot, size_t offset, size_t index) {
    const doti_piece *piece = &self->flow->piece;
    placed_base *base = &self->base;
    if (base->reading && !doti_base_ends_after(base->reading, offset))
        close_base(self);
    base->last = index;
    while (self->next != self->end && !doti_base_ends_after(self->next, offset))
        self->next++;
    if (base->reading || self->next == self->end || self->next->offset > offset)
        return;
    base->reading = self->next;
    base->left = INT32_MAX;
    base->right = INT32_MIN;
    base->pose = (dot_pose){
        .code = piece->run.codes[slot], .offset = offset, .index = index, .span = piece->span};
}

/* Right-to-left text has been reordered, so a base lies between its outermost cells. */
static void find_bases(reading_placer *self) {
    doti_flow *flow = self->flow;
    const doti_piece *piece = &flow->piece;
    placed_base *base = &self->base;
    doti_text_cursor cursor = doti_line_cursor(flow);
    doti_line_reader reader;
    for (doti_read_line(&reader, flow, SIZE_MAX); doti_read_piece(&reader) && !piece->is_suffix;) {
        size_t offsets[DOTI_RUN_CAPACITY];
        doti_find_slot_offsets(flow->block, piece, &cursor.next, offsets);
        for (size_t i = 0, count = piece->run.count; i < count; i++) {
            if (DOTI_BULK_PATHS && !base->reading && !piece->run.is.extra) {
                const size_t next = doti_slot_of_base(offsets, i, count, self->next, self->end);
                cursor.index += next - i;
                i = next;
                if (i == count)
                    break;
            }
            if (!doti_slot_joins(piece, i))
                pass_cluster(self, i, offsets[i], cursor.index);
            base->left = doti_min(base->left, piece->run.x[i]);
            base->right = doti_max(base->right, doti_pen_after(&piece->run, i));
            cursor.index += doti_slot_has_bytes(piece, i);
        }
    }
    close_base(self);
}

/* Unless the line's order is kept whole, this puts the levels back afterwards. Otherwise, reading
 * the line again would resolve them again from its paragraph's first line. */
DOTI_NOINLINE void find_bases_in_mixed_line(reading_placer *self) {
#if DOT_BIDI
    doti_order *order = &self->flow->order;
    const uint8_t *paragraph = order->paragraph, *line = order->line;
    const doti_levels levels = order->levels;
    find_bases(self);
    if (order->whole_line)
        return;
    order->paragraph = paragraph;
    order->line = line;
    order->levels = levels;
#else
    (void)self;
#endif
}

DOTI_NOINLINE void place_readings(doti_flow *flow, doti_painting *painting, doti_bounds *ink) {
    const dot_block *block = flow->block;
    reading_placer self;
    self.next = doti_reading_between(block, doti_text_offset(block, flow->start.next),
                                     doti_text_offset(block, flow->line.next));
    if (!self.next)
        return;
    self.end = doti_readings_end(block);
    self.flow = flow;
    self.painting = painting;
    self.ink = ink;
    self.base = (placed_base){0};
    self.batch.span = NULL;
    self.batch.is_suffix = true;
    self.batch.drop = 0;
    self.batch.run.count = 0;
    self.batch.run.is = (doti_masks){0};
    self.batch.run.steady = false;
    self.batch.run.baseline = doti_line_baseline(flow);
    self.rise = flow->line.height.ascent - doti_ruby_font(block)->metrics.baseline;
    doti_words_init(&self.words, block, doti_text_offset(block, flow->line.next));
    const bool holds_line = flow->held == DOTI_HELD_IN_PIECE;
    doti_piece unread;
    if (holds_line)
        copy_run_piece(&unread, &flow->piece);
    if (DOT_BIDI && doti_line_is_mixed(flow))
        find_bases_in_mixed_line(&self);
    else
        find_bases(&self);
    flush_readings(&self);
    if (holds_line)
        copy_run_piece(&flow->piece, &unread);
}

void doti_paint_readings(doti_painting *painting) {
    if (painting->kind != DOTI_LAYER_SPAN_BACKGROUNDS && painting->kind != DOTI_LAYER_UNDERLINE)
        place_readings(&painting->flow, painting, NULL);
}

void doti_add_readings_ink(doti_flow *flow, doti_bounds *ink) {
    place_readings(flow, NULL, ink);
}
