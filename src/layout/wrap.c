/* A line is shaped until it overflows, and only then are characters classified, backwards from
 * there. Where runs happen to end makes no difference to the result. */
#include "layout/wrap.h"

#include "layout/breaks.h"
#include "layout/typeset.h"

/* The end of what a line would show. */
typedef struct wrap_edge {
    size_t shown;
    int32_t width;
    doti_traits traits; /* of the last character */
} wrap_edge;

typedef struct wrap_break {
    wrap_edge edge;
    size_t count; /* the characters before the next line; 0 until a break is found */
    /* The next line starts `slot` characters into the run that was shaped from here. */
    doti_shaper shaper;
    size_t slot;
    bool faulty; /* that run had missing glyphs or a fault, perhaps after the break */
} wrap_break;

/* The state of one line, as runs are added to it. */
typedef struct line_filler {
    doti_flow *flow;
    dot_wrap wrap;
    int32_t limit;
    doti_traits vanishing; /* DOTI_SPACE, or nothing */
    bool may_be_empty;     /* even the first character may go to the next line */

    const doti_run *run;
    doti_shaper before; /* as it was before the run */
    size_t count;       /* of the characters before the run */
    wrap_edge solid;    /* those, less any spaces at their end */
    wrap_break best;
} line_filler;

/* Where the line would end if it broke before `slot`. */
static wrap_edge edge_before(const line_filler *state, size_t slot) {
    for (; slot > 0; slot--) {
        const doti_traits traits = doti_traits_of(state->run->codes[slot - 1]);
        if (!(traits & state->vanishing))
            return (wrap_edge){state->count + slot, doti_pen_after(state->run, slot - 1), traits};
    }
    return state->solid;
}

static void note_break(line_filler *state, wrap_edge edge, size_t slot) {
    const doti_shaper *after = &state->flow->shaper;
    const bool faulty =
        after->missing != state->before.missing || after->status != state->before.status;
    state->best = (wrap_break){edge, state->count + slot, state->before, slot, faulty};
}

/* Notes the last place to break before any of the run's first `slots`. */
static void find_break(line_filler *state, size_t slots) {
    for (size_t slot = slots; slot-- > 0;) {
        const doti_traits after = doti_traits_of(state->run->codes[slot]);
        if (after & state->vanishing)
            continue;
        const wrap_edge edge = edge_before(state, slot);
        const bool spaced = edge.shown != state->count + slot;
        if (edge.shown > 0 && doti_may_break(edge.traits, after, spaced, state->wrap)) {
            note_break(state, edge, slot);
            return;
        }
    }
}

/* True if the line must break, at `best`, before the run's end. */
static bool overflows(line_filler *state) {
    const doti_run *run = state->run;
    for (size_t slot = 0; slot < run->count; slot++) {
        if (DOTI_LIKELY(doti_pen_after(run, slot) <= state->limit))
            continue;
        const doti_traits traits = doti_traits_of(run->codes[slot]);
        if (traits & state->vanishing)
            continue;
        find_break(state, slot + 1);
        if (state->best.count > 0)
            return true;
        if (state->may_be_empty || (state->count + slot > 0 && !(traits & DOTI_MARK))) {
            note_break(state, edge_before(state, slot), slot);
            return true;
        }
    }
    return false;
}

/* Puts the shaper back at the break, having counted only what comes before it. */
static void take_break(const line_filler *state) {
    doti_flow *flow = state->flow;
    const wrap_break *best = &state->best;
    flow->line.shown = best->edge.shown;
    flow->line.text_width = best->edge.width;
    flow->line.count = best->count;
    flow->likely_count = best->count + best->count / 16 + 3;
    flow->shaper = best->shaper;
    if (best->slot == 0)
        return;
    if (best->faulty) {
        doti_typeset(flow, &flow->shaper, &flow->pieces[0], best->slot);
        flow->line.held = false;
    } else {
        uint32_t codes[DOTI_RUN_CAPACITY];
        flow->shaper.encoding->decode(&flow->shaper.next, flow->shaper.end, codes, best->slot);
    }
}

static bool line_has_more(const doti_shaper *shaper) {
    return !shaper->line_ended && shaper->next != shaper->end;
}

/* How many characters to shape next: about as many as the line before took, then a few more. */
static size_t batch_size(const line_filler *state) {
    const size_t likely = state->flow->likely_count;
    if (state->wrap == DOT_WRAP_NONE)
        return DOTI_RUN_CAPACITY;
    return state->count < likely ? likely - state->count : state->count / 4 + 4;
}

static void fill_line(line_filler *state) {
    doti_flow *flow = state->flow;
    doti_line *line = &flow->line;
    doti_shaper *shaper = &flow->shaper;
    *shaper = line->start;
    line->held = true;
    for (size_t used = 0; line_has_more(shaper); used += line->held) {
        line->held = used < DOTI_HELD_PIECES;
        doti_piece *piece = &flow->pieces[line->held ? used : 0];
        state->before = *shaper;
        if (!doti_typeset(flow, shaper, piece, batch_size(state)))
            break;
        state->run = &piece->run;
        if (state->wrap != DOT_WRAP_NONE) {
            if (overflows(state)) {
                take_break(state);
                return;
            }
            if (line_has_more(shaper))
                find_break(state, piece->run.count);
            state->solid = edge_before(state, piece->run.count);
        }
        state->count += piece->run.count;
    }
    /* Spaces that hang over the edge vanish at a line end too. */
    const bool hanging = state->wrap != DOT_WRAP_NONE && shaper->pen > state->limit;
    line->shown = hanging ? state->solid.shown : state->count;
    line->text_width = hanging ? state->solid.width : shaper->pen;
    line->count = state->count + shaper->line_ended;
}

static void start_filling(line_filler *state, doti_flow *flow, dot_wrap wrap, int32_t limit) {
    state->flow = flow;
    state->wrap = wrap;
    state->limit = limit;
    state->vanishing = 0;
    state->may_be_empty = false;
    state->count = state->best.count = 0;
    state->solid = (wrap_edge){0, 0, 0};
}

void doti_wrap_line(doti_flow *flow) {
    const dot_wrap wrap = flow->block->wrap;
    line_filler state;
    start_filling(&state, flow, wrap, wrap == DOT_WRAP_VERTICAL ? INT32_MIN : flow->room.w);
    state.vanishing = wrap == DOT_WRAP_VERTICAL ? 0 : DOTI_SPACE;
    fill_line(&state);
}

void doti_cut_line(doti_flow *flow, int32_t width) {
    line_filler state;
    start_filling(&state, flow, DOT_WRAP_ANYWHERE, width);
    state.may_be_empty = true;
    fill_line(&state);
}
