#include "layout/line_reader.h"

#include "layout/order.h"

void doti_read_line(doti_line_reader *reader, doti_flow *flow, size_t limit) {
    const size_t first = flow->start.characters, allowed = limit > first ? limit - first : 0;
    reader->flow = flow;
    reader->pen = flow->left;
    reader->slots = allowed > 0 ? flow->line.slots : 0;
    reader->characters = allowed < flow->line.shown ? allowed : SIZE_MAX;
    if (DOTI_HOLDS_PIECES)
        reader->held = flow->held;
    reader->suffix_glyphs = allowed > 0 ? doti_suffix_glyphs(flow->line.suffix) : 0;
    if (DOT_RICH_BLOCKS || DOT_BIDI) {
        reader->count = 0;
        reader->span_number = reader->span_end = 0;
        reader->next = flow->start.next;
        reader->span = NULL;
    }
    if (!DOTI_HOLDS_PIECES || flow->held == DOTI_NOT_HELD)
        doti_typesetter_restart(&flow->setter, flow->start.next, flow->spans.resize);
    if (DOT_BIDI && doti_line_is_mixed(flow))
        doti_order_line(flow);
}

/* Ends the line before the first cluster that starts past the limit. */
static void cut_at_limit(doti_line_reader *reader, doti_run *run) {
    for (size_t i = 0; i < run->count && i < DOTI_RUN_CAPACITY; i++) {
        const bool extra = DOT_FULL_UNICODE && doti_mask_has(run->is.extra, i);
        if (reader->characters > 0) {
            reader->characters -= !extra;
        } else if (!extra && !doti_mask_has(run->is.joined, i)) {
            run->count = reader->slots = i;
            reader->suffix_glyphs = 0;
        }
    }
}

static bool read_text(doti_line_reader *reader) {
    doti_flow *flow = reader->flow;
    doti_run *run = &flow->piece.run;
    doti_fetch_piece(flow, &reader->held, &flow->setter, reader->slots);
    if (reader->characters != SIZE_MAX)
        cut_at_limit(reader, run);
    reader->slots -= run->count;
    return run->count > 0;
}

static bool read_suffix(doti_line_reader *reader) {
    doti_flow *flow = reader->flow;
    if (reader->suffix_glyphs == 0)
        return false;
    reader->suffix_glyphs--;
    flow->piece.span = DOT_RICH_BLOCKS && flow->line.suffix == '-' ? reader->span : NULL;
    doti_typeset_suffix(&flow->setter, &flow->piece, flow->line.suffix, reader->pen - flow->left);
    return true;
}

/* Passes the characters of the piece's first slots, up to the end of the span. Returns how many
 * slots those are, of `count` that have a character each and do not join. */
static size_t pass_plain_slots(doti_line_reader *reader, size_t count) {
    const dot_block *block = reader->flow->block;
    const uint8_t *from = reader->next;
    if (doti_piece_is_utf8(block, &reader->flow->piece)) {
        const uint8_t *end = doti_text_start(block) + reader->span_end;
        size_t passed = 0;
        for (; passed < count && from < end; passed++)
            from += *from < 0x80 ? 1 : *from < 0xE0 ? 2 : *from < 0xF0 ? 3 : 4;
        reader->next = from;
        return passed;
    }
    uint32_t codes[DOTI_RUN_CAPACITY];
    count = block->text.encoding->decode(&reader->next, doti_text_start(block) + reader->span_end,
                                         codes, count);
    if (codes[count - 1] == DOT_CODE_INVALID) { /* perhaps only because the span ends within it */
        reader->next = from;
        block->text.encoding->decode(&reader->next, doti_text_end(block), codes, count);
    }
    return count;
}

/* The same for any slots. Marks stay with their base. */
static size_t pass_clusters(doti_line_reader *reader, size_t count) {
    const dot_block *block = reader->flow->block;
    const doti_piece *piece = &reader->flow->piece;
    size_t slot = 0;
    for (; slot < count && (doti_slot_joins(piece, slot) ||
                            doti_text_offset(block, reader->next) < reader->span_end);
         slot++) {
        if (doti_slot_has_bytes(piece, slot))
            doti_step(block->text.encoding, &reader->next, doti_text_end(block));
    }
    return slot;
}

static bool splits_at_spans(const doti_flow *flow) {
    return DOT_RICH_BLOCKS && flow->block->span_count > 0 && !flow->piece.is_suffix;
}

/* Sets the piece's span, and passes as many of its next `count` slots as lie in that. */
static size_t pass_span(doti_line_reader *reader, size_t count) {
    const dot_block *block = reader->flow->block;
    doti_piece *piece = &reader->flow->piece;
    const size_t offset = doti_text_offset(block, reader->next);
    if (offset >= reader->span_end && (!doti_slot_joins(piece, 0) || reader->span_end == 0)) {
        reader->span_number =
            doti_first_span(block, reader->span_number + (reader->span != NULL), offset);
        reader->span = doti_span_at(block, reader->span_number, offset, &reader->span_end);
    }
    const bool plain = DOT_FAST_PATHS && !piece->run.is.joined && !piece->run.is.extra;
    count = plain ? pass_plain_slots(reader, count) : pass_clusters(reader, count);
    piece->span = reader->span;
    return count;
}

/* Makes the piece of the shaped run's next slots that have one span and one level. */
DOTI_NOINLINE void split_piece(doti_line_reader *reader) {
    doti_flow *flow = reader->flow;
    doti_run *run = &flow->piece.run;
    if (DOTI_ONE_SLOT) {
        if (DOT_BIDI && doti_line_is_mixed(flow))
            doti_order_limit(flow, 1); /* it may have more of the line to measure */
        if (splits_at_spans(flow))
            pass_span(reader, 1);
        return;
    }
    if (reader->count == 0) {
        reader->first = 0;
        reader->count = (uint8_t)run->count;
    } else {
        doti_masks_drop(&run->is, run->count);
    }
    size_t count = DOT_BIDI && doti_line_is_mixed(flow) ? doti_order_limit(flow, reader->count)
                                                        : reader->count;
    if (!DOT_BIDI || splits_at_spans(flow))
        count = pass_span(reader, count);
    run->count = count;
    for (size_t i = 0, first = reader->first; first > 0 && i < count; i++) {
        run->glyphs[i] = run->glyphs[first + i];
        run->codes[i] = run->codes[first + i];
        run->x[i] = run->x[first + i];
    }
    reader->first = (uint8_t)(reader->first + count);
    reader->count = (uint8_t)(reader->count - count);
}

bool doti_read_piece(doti_line_reader *reader) {
    doti_flow *flow = reader->flow;
    doti_run *run = &flow->piece.run;
    const bool mixed = doti_line_is_mixed(flow);
    if (DOTI_ONE_SLOT || !(DOT_RICH_BLOCKS || DOT_BIDI) || reader->count == 0) {
        if (!(reader->slots > 0 ? read_text(reader) : read_suffix(reader))) {
            reader->pen = mixed ? doti_ordered_piece(flow).pen : reader->pen;
            return false;
        }
        doti_run_move(run, flow->left);
    }
    if (mixed || splits_at_spans(flow))
        split_piece(reader);
    run->baseline = doti_line_baseline(flow);
    reader->pen = doti_pen_after(run, doti_slot_count(run) - 1);
    if (DOT_BIDI && mixed)
        doti_order_piece(flow);
    return true;
}
