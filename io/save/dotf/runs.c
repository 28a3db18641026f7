/* Codes glyphs of any depth as levels, and runs of samples like those above or to the left. */
#include "io/save/dotf/coder.h"

#include "io/endian.h"
#include "io/save/dotf/bits.h"

#include <stdlib.h>
#include <string.h>

#define MAX_RUN ((2U << DOTF_MAX_RUN_ORDER) - 1)
#define MIN_RUN 2

/* With no context, decoding takes a fifth less time, so one must save this share of the bytes. */
#define CONTEXT_HANDICAP 16

typedef struct token {
    unsigned symbol;
    unsigned extra, extra_bits;
    size_t length; /* in samples */
} token;

/* A glyph's samples, a byte each, after a row of zeros. */
typedef struct samples {
    const uint8_t *first, *end;
    size_t width;
    unsigned depth;
} samples;

typedef uint32_t symbol_counts[DOTF_SYMBOLS];

typedef struct run_coder {
    doti_coded *coded;
    unsigned depth;
    unsigned context_bits;
    symbol_counts *counts; /* for each context while counting, then NULL */
    doti_bytes room;
} run_coder;

static size_t contexts_of(unsigned bits) {
    return (size_t)1 << bits * 3;
}

/* Empty if memory runs out. */
static samples spread(run_coder *self, const dot_glyph *glyph) {
    const unsigned depth = self->depth;
    const size_t width = (size_t)glyph->width * glyph->depth / depth;
    self->room.size = 0;
    uint8_t *first = doti_bytes_extend(&self->room, width * (glyph->height + 1U));
    if (!first)
        return (samples){0};
    uint8_t *at = first += width;
    for (size_t y = 0; y < glyph->height; y++) {
        const uint8_t *row = glyph->bits + y * dot_glyph_stride(glyph);
        for (size_t bit = 0; bit < width * depth; bit += depth)
            *at++ = (uint8_t)((uint8_t)(row[bit / 8] << bit % 8) >> (8 - depth));
    }
    return (samples){first, at, width, depth};
}

static token run_token(unsigned kind, size_t length) {
    const unsigned order = doti_bits_for(length) - 1;
    return (token){kind + order, (unsigned)length, order, length};
}

/* The token that covers the most samples from `at`, which is in column `x`. */
static token next_token(const samples *of, const uint8_t *at, size_t x) {
    const uint8_t left = x ? at[-1] : 0;
    const uint8_t *over = at - of->width;
    size_t as_above = 0, as_left = 0;
    while (as_above < MAX_RUN && at + as_above < of->end && at[as_above] == over[as_above])
        as_above++;
    while (as_left < MAX_RUN && x + as_left < of->width && at[as_left] == left)
        as_left++;
    if (as_left > MIN_RUN && as_left > as_above + 1)
        return run_token(DOTF_AS_LEFT, as_left);
    if (as_above >= (of->depth == 1 ? 1 : MIN_RUN)) {
        token run = run_token(DOTF_AS_ABOVE, as_above);
        run.length += of->depth == 1 && run.extra_bits < DOTF_MAX_RUN_ORDER;
        return run;
    }
    if (of->depth < 8)
        return (token){of->depth == 1 ? 0 : *at, 0, 0, 1};
    if (*at == 0 || *at == UINT8_MAX)
        return (token){*at ? DOTF_SOLID : DOTF_CLEAR, 0, 0, 1};
    return (token){*at / 16U, *at, 4, 1};
}

/* After a run of samples like those above, the neighbours to the left count as 0. */
static size_t context_at(const samples *of, const uint8_t *at, bool sees_left, unsigned bits) {
    const unsigned dropped = of->depth - bits;
    const uint8_t *over = at - of->width;
    const size_t before =
        sees_left ? (size_t)at[-1] >> dropped << bits | (size_t)over[-1] >> dropped : 0;
    return before << bits | (size_t)*over >> dropped;
}

static void add_token(doti_bit_writer *writer, const uint8_t *model, size_t context, token what) {
    const uint8_t *list = model + doti_little_endian(model + context * 2, 2);
    const unsigned order = *list++;
    unsigned rank = 0;
    while (list[rank] != what.symbol)
        rank++;
    doti_add_bits(writer, (rank * 2 + 1) << (rank >> order), (rank >> order) + 1 + order);
    doti_add_bits(writer, what.extra, what.extra_bits);
}

/* Counts every glyph's symbols, or else encodes them. */
static void walk_runs(run_coder *self) {
    doti_coded *coded = self->coded;
    for (size_t i = 0; i < coded->count; i++) {
        const samples of = spread(self, &coded->glyphs[i]);
        const size_t start = coded->data.size;
        doti_bit_writer writer = {&coded->data, 0};
        size_t x = 0;
        bool after_above = false;
        for (const uint8_t *at = of.first; at < of.end;) {
            const token what = next_token(&of, at, x);
            const size_t context = context_at(&of, at, x > 0 && !after_above, self->context_bits);
            if (self->counts)
                self->counts[context][what.symbol]++;
            else
                add_token(&writer, coded->model.data, context, what);
            after_above = what.symbol / 16 == DOTF_AS_ABOVE / 16 && what.length == what.extra;
            at = what.length < (size_t)(of.end - at) ? at + what.length : of.end;
            for (x += what.length; x >= of.width;)
                x -= of.width;
        }
        coded->lengths[i] = (uint32_t)(coded->data.size - start);
    }
}

/* Adds a context's list, if it occurs: the best order of Rice code, and then the symbols, commonest
 * first. Returns the bits that they take by it. */
static uint64_t add_list(doti_bytes *model, const uint32_t *counts) {
    uint8_t symbols[DOTF_SYMBOLS];
    size_t length = 0;
    for (size_t symbol = 0; symbol < DOTF_SYMBOLS; symbol++) {
        if (!counts[symbol])
            continue;
        size_t at = length++;
        for (; at > 0 && counts[symbols[at - 1]] < counts[symbol]; at--)
            symbols[at] = symbols[at - 1];
        symbols[at] = (uint8_t)symbol;
    }
    if (length == 0)
        return 0;
    uint64_t least = UINT64_MAX;
    unsigned best = 0;
    for (unsigned order = 0; order <= DOTF_MAX_RICE_ORDER; order++) {
        uint64_t bits = 0;
        for (size_t rank = 0; rank < length; rank++)
            bits += (uint64_t)counts[symbols[rank]] * ((rank >> order) + 1 + order);
        if (bits < least && (length - 1) >> order <= DOTF_MAX_RICE_ZEROS) {
            least = bits;
            best = order;
        }
    }
    doti_bytes_add_number(model, best, 1);
    doti_bytes_add(model, symbols, length);
    return least;
}

/* Returns the bits that the model and the symbols take, or UINT64_MAX if it is too large. */
static uint64_t make_model(doti_bytes *model, symbol_counts *counts, size_t contexts) {
    uint64_t bits = 0;
    doti_bytes_extend(model, contexts * 2);
    for (size_t context = 0; context < contexts && !model->failed; context++) {
        if (model->size > UINT16_MAX)
            return UINT64_MAX;
        doti_put_little_endian(model->data + context * 2, model->size, 2);
        bits += add_list(model, counts[context]);
    }
    return bits + model->size * 8;
}

/* Turns the counts for contexts of `bits` bits a neighbour into those for one bit fewer. */
static void coarsen(symbol_counts *counts, unsigned bits) {
    const size_t mask = ((size_t)1 << (bits - 1)) - 1;
    for (size_t context = 1; context < contexts_of(bits); context++) {
        const size_t upper =
            context >> (bits * 2 + 1) << (bits - 1) | (context >> (bits + 1) & mask);
        const size_t coarse = upper << (bits - 1) | (context >> 1 & mask);
        for (size_t symbol = 0; symbol < DOTF_SYMBOLS; symbol++) {
            counts[coarse][symbol] += counts[context][symbol];
            counts[context][symbol] = 0;
        }
    }
}

static void choose_model(run_coder *self) {
    doti_coded *coded = self->coded;
    uint64_t least = UINT64_MAX;
    for (unsigned bits = self->context_bits; !coded->model.failed; coarsen(self->counts, bits--)) {
        doti_bytes model = {0};
        uint64_t cost = make_model(&model, self->counts, contexts_of(bits));
        if (cost < UINT64_MAX)
            cost += doti_model_surcharge(coded, model.size) * 8;
        const bool better = cost - (bits ? 0 : cost / CONTEXT_HANDICAP) <= least || model.failed;
        free(better ? coded->model.data : model.data);
        if (better) {
            least = cost;
            coded->model = model;
            coded->context = (uint8_t)bits;
        }
        if (bits == 0)
            break;
    }
}

void doti_code_runs(doti_coded *coded) {
    const unsigned depth = coded->glyphs[0].depth < 8 ? coded->glyphs[0].depth : 8;
    run_coder self = {
        coded, depth, depth < DOTF_MAX_RUNS_CONTEXT ? depth : DOTF_MAX_RUNS_CONTEXT, NULL, {0}};
    self.counts = calloc(contexts_of(self.context_bits), sizeof *self.counts);
    coded->model.failed = !self.counts;
    if (!self.counts)
        return;
    walk_runs(&self);
    choose_model(&self);
    free(self.counts);
    self.counts = NULL;
    self.context_bits = coded->context;
    if (!coded->model.failed && !self.room.failed)
        walk_runs(&self);
    coded->model.failed |= self.room.failed;
    free(self.room.data);
}
