#include "ruby/widen.h"

#include "ruby/readings.h"
#include "ruby/words.h"
#include "unicode/breaks.h"

#define NO_BREAK_SPACE 0xA0U
#define LOOK_AHEAD_SLOTS 4

/* What a base has, so far. */
typedef struct base_measure {
    const dot_reading *reading;
    size_t clusters;
    int32_t right; /* the pen after it */
} base_measure;

/* The bytes of the next slot that has any. Within a cluster, the shaper is still at its start. */
static const uint8_t *next_slot_bytes(const doti_shaper *shaper) {
    const uint8_t *next = shaper->next;
    for (unsigned part = 0; part < shaper->part && next != shaper->end; part++) {
        const uint8_t *after = next;
        const uint32_t code = doti_step(shaper->encoding, &after, shaper->end);
        if (part > 0 && !doti_is_mark(doti_kind_of(code)))
            break;
        next = after;
    }
    return next;
}

/* Adds a piece's slots from `slot` on, as far as they are the base's. True if all are. */
static bool measure_base(base_measure *base, const doti_piece *piece, const size_t *offsets,
                         size_t slot) {
    for (; slot < piece->run.count; slot++) {
        const bool joins = doti_slot_joins(piece, slot);
        if (!joins && !doti_base_ends_after(base->reading, offsets[slot]))
            return false;
        base->clusters += !joins;
        base->right = doti_pen_after(&piece->run, slot);
    }
    return true;
}

/* Adds what lies past the piece. That was placed before earlier bases moved it by `shift`. */
DOTI_NOINLINE void measure_base_ahead(base_measure *base, const doti_typesetter *setter,
                                      int32_t shift) {
    doti_typesetter ahead = *setter;
    doti_piece piece;
    size_t offsets[DOTI_RUN_CAPACITY];
    const uint8_t *next = next_slot_bytes(&ahead.shaper);
    ahead.shaper.pen += shift;
    base->right += shift;
    while (doti_typeset_text(&ahead, &piece, base->clusters + LOOK_AHEAD_SLOTS)) {
        doti_find_slot_offsets(ahead.block, &piece, &next, offsets);
        if (!measure_base(base, &piece, offsets, 0))
            break;
    }
    base->right -= shift;
}

/* The bases of one piece. */
typedef struct base_widener {
    doti_typesetter *setter;
    doti_piece *piece;
    const dot_reading *reading, *end; /* that may be still to come */
    int32_t shift;                    /* all the padding so far */
    size_t offsets[DOTI_RUN_CAPACITY];
    doti_words words;
} base_widener;

/* False if no base starts at this cluster. */
static bool open_base(base_widener *self, size_t slot) {
    const size_t offset = self->offsets[slot];
    while (self->reading != self->end && !doti_base_ends_after(self->reading, offset))
        self->reading++;
    if (self->reading == self->end || self->reading->offset > offset)
        return false;
    doti_typesetter *setter = self->setter;
    base_measure base = {self->reading, 0, 0};
    if (measure_base(&base, self->piece, self->offsets, slot) &&
        doti_shaper_has_more(&setter->shaper))
        measure_base_ahead(&base, setter, self->shift);
    const int64_t excess =
        (int64_t)doti_room_for_reading(&self->words, base.reading, &setter->shaper) - base.right +
        self->piece->run.x[slot];
    if (excess > DOT_MAX_READING_EXCESS)
        doti_note_fault(&setter->shaper.status, DOT_TOO_LARGE);
    setter->padding = (int16_t)doti_clamp(excess, 0, DOT_MAX_READING_EXCESS);
    setter->clusters = base.clusters;
    return true;
}

/* Gives the first slot of a base's cluster its share, and returns that. A space there must not
 * vanish at the end of a line. */
static int32_t pad_cluster(doti_typesetter *setter, doti_run *run, size_t slot) {
    dot_glyph *glyph = &run->glyphs[slot];
    const size_t padding = (size_t)setter->padding;
    const int32_t share =
        doti_min((int32_t)(setter->clusters > 1 ? padding / setter->clusters : padding),
                 (int32_t)INT16_MAX - glyph->advance);
    setter->clusters--;
    setter->padding = (int16_t)(setter->padding - share);
    setter->padded = (int16_t)(share - share / 2);
    glyph->left = (int16_t)(glyph->left + share / 2);
    glyph->advance = (int16_t)(glyph->advance + share);
    if (share > 0 && !setter->block->writing) /* so that an outline font's ring is not used */
        doti_mask_add(&run->is.moved, slot);
    if (doti_space_vanishes(run->codes[slot]))
        run->codes[slot] = NO_BREAK_SPACE;
    return share;
}

static void widen_bases(base_widener *self) {
    doti_typesetter *setter = self->setter;
    doti_run *run = &self->piece->run;
    for (size_t i = 0, count = run->count; i < count; i++) {
        if (DOTI_BULK_PATHS && setter->clusters == 0 && setter->padded == 0) {
            const size_t next =
                doti_slot_of_base(self->offsets, i, count, self->reading, self->end);
            for (const int32_t shift = self->shift; i < next; i++)
                run->x[i] += shift;
            if (i == count)
                break;
        }
        dot_glyph *glyph = &run->glyphs[i];
        const bool joins = doti_slot_joins(self->piece, i), within = setter->clusters > 0;
        int32_t share = 0;
        if (within)
            doti_mask_add(&self->piece->glued, i);
        if (joins && glyph->advance == 0)
            glyph->left = (int16_t)(glyph->left - setter->padded); /* it stays over its base */
        else if (!joins && (within || open_base(self, i)))
            share = pad_cluster(setter, run, i);
        else
            setter->padded = 0;
        run->x[i] += self->shift;
        self->shift += share;
    }
    setter->shaper.pen += self->shift;
}

bool doti_typeset_bases(doti_typesetter *setter, doti_piece *piece, size_t limit) {
    const dot_block *block = setter->block;
    const doti_typesetter before = *setter;
    piece->glued = 0;
    if (!doti_typeset_text(setter, piece, limit))
        return false;
    const dot_reading *first =
        doti_reading_between(block, doti_text_offset(block, before.shaper.next),
                             doti_text_offset(block, setter->shaper.next) + 1);
    if (!first && setter->padded == 0)
        return true;
    /* A tab's advance depends on the padding before it, so it starts a piece. */
    if (piece->run.is.tabs >> 1) {
        *setter = before;
        doti_typeset_text(setter, piece, dot_first_slot(piece->run.is.tabs >> 1) + 1);
    }
    base_widener self;
    self.setter = setter;
    self.piece = piece;
    self.end = doti_readings_end(block);
    self.reading = first ? first : self.end;
    self.shift = 0;
    doti_words_init(&self.words, block, doti_text_offset(block, setter->shaper.next));
    const uint8_t *next = next_slot_bytes(&before.shaper);
    doti_find_slot_offsets(block, piece, &next, self.offsets);
    widen_bases(&self);
    return true;
}
