#include "ruby/words.h"

#include "layout/line_reader.h"
#include "ruby/readings.h"
#include "unicode/direction.h"

#define FIRST_CJK_CODE 0x2E80U

/* Unlike kana, words need a space between them. */
static int32_t margin_after(const dot_block *block, uint32_t first_code) {
    return first_code < FIRST_CJK_CODE ? doti_ruby_font(block)->metrics.line_height / 4 : 0;
}

static int32_t centring_shift(int32_t left, int32_t right, int32_t width) {
    return doti_clamp(((int64_t)left + right - width) >> 1, 1 - DOTI_LAYOUT_LIMIT,
                      DOTI_LAYOUT_LIMIT - 1);
}

static void add_faults(doti_shaper *line, size_t missing, dot_status status) {
    line->missing += missing;
    /* They rank as in the shaper. */
    if (line->status == DOT_OK || status == DOT_NOT_BUILT || status == DOT_READ_FAILED)
        line->status = status;
}

#if DOT_BIDI

/* A reading may need ordering, and so is laid out as a block. */
static dot_block block_of_reading(const dot_block *block, dot_text text) {
    const dot_style style = dot_style_default(doti_ruby_font(block));
    dot_block own = dot_block_at(&style, 0, 0, text);
    own.writing = block->writing;
    own.direction = doti_direction_of_readings(block);
    return own;
}

DOTI_NOINLINE int32_t room_for_line(const dot_block *block, const dot_reading *reading,
                                    doti_shaper *line) {
    const dot_block own = block_of_reading(block, reading->text);
    doti_flow flow;
    doti_view view;
    doti_bounds inner;
    doti_flow_lend(&flow, NULL, 0);
    const bool has_line = doti_flow_init(&flow, &own, &view, &inner) && doti_flow_line(&flow);
    add_faults(line, flow.at.missing, flow.at.status);
    if (!has_line || flow.line.shown == 0)
        return 0;
    const uint32_t first = doti_step(own.text.encoding, &flow.start.next, doti_text_end(&own));
    return flow.line.width + margin_after(block, first);
}

DOTI_NOINLINE bool place_as_line(const dot_block *block, const dot_reading *reading, int32_t left,
                                 int32_t right, doti_words_taker *take, void *context) {
    const dot_block own = block_of_reading(block, reading->text);
    doti_flow flow;
    doti_view view;
    doti_bounds inner;
    doti_line_reader reader;
    doti_flow_lend(&flow, NULL, 0);
    if (!doti_flow_init(&flow, &own, &view, &inner) || !doti_flow_line(&flow))
        return true;
    const int32_t shift = centring_shift(left, right, flow.line.width);
    for (doti_read_line(&reader, &flow, SIZE_MAX); doti_read_piece(&reader);)
        take(context, &flow.piece.run, 0, flow.piece.run.count, shift);
    return !doti_flow_read_failed(&flow);
}

#else

/* With nothing to order, a reading needs only a typesetter, and far less stack than a block. */
typedef struct reading_line {
    doti_typesetter setter;
    doti_piece piece;
} reading_line;

static void open_reading(reading_line *self, const dot_block *block, const dot_reading *reading) {
    doti_typesetter_init(&self->setter, block, NULL, false);
    doti_shaper_init(&self->setter.shaper, doti_ruby_font(block), &reading->text);
}

/* Typesets the whole reading, and returns its width. */
static int32_t pass_reading(reading_line *self) {
    while (doti_typeset_reading(&self->setter, &self->piece))
        continue;
    return self->setter.shaper.pen;
}

DOTI_NOINLINE int32_t room_for_line(const dot_block *block, const dot_reading *reading,
                                    doti_shaper *line) {
    reading_line self;
    const doti_shaper *own = &self.setter.shaper;
    open_reading(&self, block, reading);
    const uint8_t *next = own->next;
    const uint32_t first =
        doti_shaper_has_more(own) ? doti_step(own->encoding, &next, own->end) : '\n';
    const int32_t width = pass_reading(&self);
    add_faults(line, own->missing, own->status);
    return first == '\n' ? 0 : width + margin_after(block, first);
}

DOTI_NOINLINE bool place_as_line(const dot_block *block, const dot_reading *reading, int32_t left,
                                 int32_t right, doti_words_taker *take, void *context) {
    reading_line self;
    open_reading(&self, block, reading);
    const int32_t shift = centring_shift(left, right, pass_reading(&self));
    const bool measured = self.setter.shaper.status != DOT_READ_FAILED;
    for (open_reading(&self, block, reading); doti_typeset_reading(&self.setter, &self.piece);)
        take(context, &self.piece.run, 0, self.piece.run.count, shift);
    return measured && self.setter.shaper.status != DOT_READ_FAILED;
}

#endif

#if DOTI_BULK_PATHS

/* Fills the run with the codes of as many whole readings as fit, from `first` on. */
static void decode_readings(doti_words *self) {
    const dot_reading *const last = doti_readings_end(self->block);
    const dot_encoding *encoding = self->first->text.encoding;
    doti_run *run = &self->piece.run;
    size_t count = 0, readings = 0;
    for (self->end = self->first; self->end != last && self->end->offset <= self->limit;
         self->end++) {
        const dot_text *text = &self->end->text;
        if (count == DOTI_RUN_CAPACITY || text->size == 0 || !text->bytes ||
            text->encoding != encoding)
            break;
        const uint8_t *next = text->bytes, *const end = next + text->size;
        const size_t more =
            encoding->decode(&next, end, run->codes + count, DOTI_RUN_CAPACITY - count);
        if (next != end || run->codes[count + more - 1] == '\n')
            break;
        self->starts[readings++] = (uint8_t)count;
        count += more;
    }
    self->starts[readings] = (uint8_t)count;
    run->count = count;
}

/* False if any of them has a mark, a tab, a missing character or right-to-left text. */
static bool shape_decoded(doti_words *self) {
    const dot_block *block = self->block;
    doti_piece *piece = &self->piece;
    doti_run *run = &piece->run;
    const dot_font *font = doti_ruby_font(block);
    doti_typesetter setter = {.shaper = doti_shaper_for(font, self->first->text.encoding),
                              .block = block};
    doti_shaper_find(&setter.shaper, run);
    if (run->is.missing || run->is.joined || run->is.tabs || setter.shaper.status != DOT_OK)
        return false;
#if DOT_BIDI
    if (setter.shaper.right_to_left)
        return false;
#else
    for (size_t i = 0; i < run->count; i++)
        if (doti_is_hebrew_or_arabic(run->codes[i]))
            return false;
#endif
    for (size_t i = 0; font->metrics.kerned && i < (size_t)(self->end - self->first); i++)
        run->x[self->starts[i]] = 0;
    if (block->writing) {
        piece->span = NULL;
        block->writing->stand(&setter, piece);
    }
    doti_shaper_place(&setter.shaper, run);
    return true;
}

DOTI_NOINLINE void shape_together(doti_words *self, const dot_reading *first) {
    self->first = first;
    decode_readings(self);
    self->together = self->end != first && shape_decoded(self);
    self->end += self->end == first;
}

/* Where a reading starts in the piece, and then where it ends; or NULL if it is not there. */
DOTI_INLINE const uint8_t *slots_of(doti_words *self, const dot_reading *reading) {
    if (reading >= self->end)
        shape_together(self, reading);
    return self->together ? self->starts + (reading - self->first) : NULL;
}

DOTI_INLINE int32_t width_of_slots(const doti_run *run, const uint8_t *slots) {
    return doti_pen_after(run, slots[1] - 1U) - run->x[slots[0]];
}

#endif

int32_t doti_room_for_reading(doti_words *words, const dot_reading *reading, doti_shaper *line) {
#if DOTI_BULK_PATHS
    const doti_run *run = &words->piece.run;
    const uint8_t *slots = slots_of(words, reading);
    if (slots)
        return width_of_slots(run, slots) + margin_after(words->block, run->codes[slots[0]]);
#endif
    return room_for_line(words->block, reading, line);
}

bool doti_place_reading(doti_words *words, const dot_reading *reading, int32_t left, int32_t right,
                        doti_words_taker *take, void *context) {
#if DOTI_BULK_PATHS
    const doti_run *run = &words->piece.run;
    const uint8_t *slots = slots_of(words, reading);
    if (slots) {
        take(context, run, slots[0], slots[1],
             centring_shift(left, right, width_of_slots(run, slots)) - run->x[slots[0]]);
        return true;
    }
#endif
    return place_as_line(words->block, reading, left, right, take, context);
}
