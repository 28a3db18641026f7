/* Decodes DOTF_RUNS, where each row is made by changing a copy of the one above. Each symbol is a
 * Rice code for its rank in a list, and the neighbouring samples choose the list. */
#ifndef DOTI_FONT_BAKED_RUNS_H
#define DOTI_FONT_BAKED_RUNS_H

#include "font/baked/rows.h"
#include "font/baked/source.h"

typedef struct doti_dotf_runs {
    doti_dotf_source source, model;
    uint32_t bit;          /* the next of the glyph */
    unsigned depth;        /* of a sample */
    unsigned context_bits; /* of each neighbour */
    unsigned row_bits;
} doti_dotf_runs;

/* Where the next sample goes. The row still holds the one above from there on. */
typedef struct doti_dotf_pen {
    uint8_t *row;
    unsigned x;      /* in bits */
    unsigned before; /* the part of the context that lies to the left */
} doti_dotf_pen;

DOTI_INLINE unsigned doti_dotf_take_bits(doti_dotf_runs *runs, unsigned count) {
    runs->bit += count;
    return (unsigned)doti_dotf_field(runs->source, runs->bit - count, count);
}

DOTI_INLINE unsigned doti_dotf_take_symbol(doti_dotf_runs *runs, size_t context) {
    const doti_dotf_source list =
        doti_dotf_from(runs->model, doti_dotf_u16(runs->model, context * 2));
    const unsigned order = doti_dotf_u8(list, 0) & (runs->model.stream ? 7U : 255U);
    const uint32_t bits = doti_dotf_peek(runs->source, runs->bit);
    const unsigned zeros = (unsigned)dot_first_slot((dot_slots)bits | 1U << DOTF_MAX_RICE_ZEROS);
    runs->bit += zeros + 1 + order;
    return doti_dotf_u8(list, 1 + (zeros << order) +
                                  (size_t)doti_dotf_low_bits(bits >> 1 >> zeros, order));
}

DOTI_INLINE unsigned doti_dotf_sample_at(const uint8_t *row, unsigned x, unsigned depth) {
    return (unsigned)row[x / 8] >> (~x % 8 & (8 - depth)) & ((1U << depth) - 1);
}

DOTI_INLINE unsigned doti_dotf_context_before(const doti_dotf_runs *runs, unsigned left,
                                              unsigned above_left) {
    const unsigned bits = runs->context_bits, dropped = runs->depth - bits;
    return (left >> dropped << bits | above_left >> dropped) << bits;
}

DOTI_INLINE unsigned doti_dotf_take_level(doti_dotf_runs *runs, unsigned symbol, unsigned above) {
    if (runs->depth < 8)
        return runs->depth == 1 ? above ^ 1 : symbol;
    if (symbol < DOTF_CLEAR)
        return symbol << 4 | doti_dotf_take_bits(runs, 4);
    return symbol == DOTF_CLEAR ? 0 : 255;
}

/* Repeats the sample to the left, up to the end of the row at most. */
DOTI_INLINE void doti_dotf_repeat_left(const doti_dotf_runs *runs, doti_dotf_pen *pen,
                                       unsigned bits) {
    const unsigned depth = runs->depth;
    const unsigned left = pen->x ? doti_dotf_sample_at(pen->row, pen->x - depth, depth) : 0;
    const unsigned end = bits < runs->row_bits - pen->x ? pen->x + bits : runs->row_bits;
    pen->before =
        doti_dotf_context_before(runs, left, doti_dotf_sample_at(pen->row, end - depth, depth));
    const unsigned pattern = left * (depth == 1   ? 0xFFU
                                     : depth == 2 ? 0x55U
                                     : depth == 4 ? 0x11U
                                                  : 1U);
    uint8_t *at = pen->row + pen->x / 8;
    unsigned mask = 0xFFU >> pen->x % 8;
    for (const uint8_t *last = pen->row + (end - 1) / 8; at < last; at++, mask = 0xFF)
        *at ^= (uint8_t)((*at ^ pattern) & mask);
    *at ^= (uint8_t)((*at ^ pattern) & mask & 0xFFU << (0 - end) % 8);
    pen->x = end;
}

DOTI_INLINE uint8_t *doti_dotf_copy_row_down(uint8_t *row, size_t stride) {
    uint8_t *below = row + stride;
    if (DOT_FAST_PATHS && stride >= 4) {
        for (; row < below - 4; row += 4)
            doti_memcpy(row + stride, row, 4);
        doti_memcpy(below + stride - 4, below - 4, 4);
    } else {
        for (; row < below; row++)
            row[stride] = *row;
    }
    return below;
}

/* Takes the symbols that start in one row. Returns whether the last was a run of single bits that
 * has left the row, and so is yet to be ended by a bit that differs. */
DOTI_INLINE bool doti_dotf_decode_row(doti_dotf_runs *runs, doti_dotf_pen *pen, bool differs) {
    const unsigned depth = runs->depth;
    do {
        const unsigned above = doti_dotf_sample_at(pen->row, pen->x, depth);
        const unsigned symbol =
            differs
                ? 0
                : doti_dotf_take_symbol(runs, pen->before | above >> (depth - runs->context_bits));
        differs = false;
        if (DOTI_LIKELY(symbol < DOTF_AS_ABOVE)) {
            const unsigned level = doti_dotf_take_level(runs, symbol, above);
            pen->row[pen->x / 8] ^= (uint8_t)((above ^ level) << (~pen->x % 8 & (8 - depth)));
            pen->x += depth;
            pen->before = doti_dotf_context_before(runs, level, above);
            continue;
        }
        const unsigned order = symbol % 16;
        if (doti_dotf_breaks(runs->model, order <= DOTF_MAX_RUN_ORDER)) {
            pen->x = runs->row_bits;
            break;
        }
        const unsigned bits = (1U << order | doti_dotf_take_bits(runs, order)) * depth;
        if (symbol >= DOTF_AS_LEFT) {
            doti_dotf_repeat_left(runs, pen, bits);
            continue;
        }
        pen->x += bits;
        differs = depth == 1 && order < DOTF_MAX_RUN_ORDER;
        pen->before = 0;
    } while (pen->x < runs->row_bits);
    return differs;
}

DOTI_INLINE void doti_dotf_decode_runs(doti_dotf_runs runs, const doti_dotf_rows *rows) {
    doti_dotf_pen pen = {rows->into, 0, 0};
    doti_memset(pen.row, 0, rows->stride);
    bool differs = false;
    for (unsigned y = 0;;) {
        if (pen.x < runs.row_bits)
            differs = doti_dotf_decode_row(&runs, &pen, differs);
        if (++y == rows->end)
            return;
        if (y > rows->first)
            pen.row = doti_dotf_copy_row_down(pen.row, rows->stride);
        pen.x -= runs.row_bits;
        pen.before = 0;
    }
}

#endif
