/* Codes 1-bit glyphs pixel by pixel. The pixels are counted once, in the largest context, and the
 * counts of every smaller one follow from those. */
#include "io/save/dotf/coder.h"

#include "io/save/dotf/range.h"

#include <stdlib.h>
#include <string.h>

static const doti_dotf_template largest = {4, 7, 5};
#define LARGEST_CONTEXTS ((size_t)1 << 16)

/* A row is held with its first pixel at this bit, so that a window may hang over either end. */
#define FIRST_PIXEL_BIT 47

/* A model that makes a reader need a buffer must save this share of the bytes. */
#define BUFFER_HANDICAP 16

typedef struct tally {
    uint32_t of[2]; /* clear and set pixels */
} tally;

typedef struct dot_counts {
    tally all[LARGEST_CONTEXTS];
    tally merged[(size_t)1 << DOTF_MAX_DOTS_CONTEXT];
    uint16_t seen[LARGEST_CONTEXTS]; /* the contexts of `all` that occur */
    size_t seen_count;
    uint16_t costs[256];
} dot_counts;

static size_t contexts_of(doti_dotf_template shape) {
    return (size_t)1 << (shape.left + shape.above + shape.two_above);
}

static size_t low_bits(uint64_t bits, unsigned count) {
    return (size_t)bits & (((size_t)1 << count) - 1);
}

/* From three rows, each shifted so that its window ends at bit 0. */
static size_t join_windows(doti_dotf_template shape, uint64_t left, uint64_t above,
                           uint64_t two_above) {
    const size_t upper =
        low_bits(two_above, shape.two_above) << shape.above | low_bits(above, shape.above);
    return upper << shape.left | low_bits(left, shape.left);
}

/* Counts a glyph's pixels into `tallies`, or else encodes them by `chances`. */
static inline void walk_dots(const dot_glyph *glyph, doti_dotf_template shape, tally *tallies,
                             doti_encoder *encoder, const uint8_t *chances) {
    const size_t stride = dot_glyph_stride(glyph);
    uint64_t above = 0, two_above = 0;
    for (size_t y = 0; y < glyph->height; y++) {
        uint64_t row = 0;
        for (size_t i = 0; i < stride; i++)
            row |= (uint64_t)glyph->bits[y * stride + i] << (FIRST_PIXEL_BIT - 7 - i * 8);
        for (unsigned at = FIRST_PIXEL_BIT; at + glyph->width > FIRST_PIXEL_BIT; at--) {
            const size_t context =
                join_windows(shape, row >> (at + 1), above >> (at - shape.above / 2),
                             two_above >> (at - shape.two_above / 2));
            if (tallies)
                tallies[context].of[row >> at & 1]++;
            else
                doti_encode_bit(encoder, row >> at & 1, chances[context]);
        }
        two_above = above;
        above = row;
    }
}

static uint8_t chance_of(tally count) {
    const uint64_t all = (uint64_t)count.of[0] + count.of[1];
    const uint64_t chance = all ? ((uint64_t)count.of[0] * 256 + all / 2) / all : 128;
    return (uint8_t)(chance < 1 ? 1 : chance > 255 ? 255 : chance);
}

/* Fills `merged` for a template, and returns what its table and the pixels would cost. */
static uint64_t merge_counts(dot_counts *counts, doti_dotf_template shape) {
    const size_t contexts = contexts_of(shape);
    memset(counts->merged, 0, contexts * sizeof *counts->merged);
    for (size_t i = 0; i < counts->seen_count; i++) {
        const size_t full = counts->seen[i];
        const size_t above = full >> largest.left;
        const size_t two_above = above >> largest.above;
        tally *into =
            &counts
                 ->merged[join_windows(shape, full, above >> (largest.above / 2 - shape.above / 2),
                                       two_above >> (largest.two_above / 2 - shape.two_above / 2))];
        into->of[0] += counts->all[full].of[0];
        into->of[1] += counts->all[full].of[1];
    }
    uint64_t cost = (uint64_t)contexts * DOTI_BYTE_COST;
    for (const tally *at = counts->merged; at < counts->merged + contexts; at++) {
        const uint8_t chance = chance_of(*at);
        cost += (uint64_t)at->of[0] * counts->costs[chance] +
                (uint64_t)at->of[1] * counts->costs[256 - chance];
    }
    return cost;
}

/* No template pays that sees more of the far row than of the near one. */
static uint8_t choose_context(const doti_coded *coded, dot_counts *counts) {
    uint64_t least = UINT64_MAX;
    uint8_t best = 0;
    for (unsigned context = 0; context <= UINT8_MAX; context++) {
        const doti_dotf_template shape = doti_dotf_template_of((uint8_t)context);
        if (shape.two_above > largest.two_above || shape.two_above > shape.above ||
            contexts_of(shape) > DOTI_COUNT(counts->merged) ||
            contexts_of(shape) > least / DOTI_BYTE_COST / 4)
            continue;
        uint64_t cost = merge_counts(counts, shape) +
                        doti_model_surcharge(coded, contexts_of(shape)) * DOTI_BYTE_COST;
        if (coded->for_reader && contexts_of(shape) > DOTF_SMALL_MODEL)
            cost += cost / BUFFER_HANDICAP;
        best = cost < least ? (uint8_t)context : best;
        least = cost < least ? cost : least;
    }
    return best;
}

void doti_code_dots(doti_coded *coded) {
    dot_counts *counts = calloc(1, sizeof *counts);
    coded->model.failed = !counts;
    if (!counts)
        return;
    doti_list_costs(counts->costs);
    for (size_t i = 0; i < coded->count; i++)
        walk_dots(&coded->glyphs[i], largest, counts->all, NULL, NULL);
    for (size_t context = 0; context < LARGEST_CONTEXTS; context++)
        if (counts->all[context].of[0] || counts->all[context].of[1])
            counts->seen[counts->seen_count++] = (uint16_t)context;
    coded->context = choose_context(coded, counts);
    const doti_dotf_template shape = doti_dotf_template_of(coded->context);
    merge_counts(counts, shape);
    uint8_t *chances = doti_bytes_extend(&coded->model, contexts_of(shape));
    for (size_t context = 0; chances && context < contexts_of(shape); context++)
        chances[context] = chance_of(counts->merged[context]);
    free(counts);
    for (size_t i = 0; chances && i < coded->count; i++) {
        doti_encoder encoder = doti_encoder_into(&coded->data);
        walk_dots(&coded->glyphs[i], shape, NULL, &encoder, chances);
        if (doti_has_pixels(&coded->glyphs[i]))
            doti_encoder_finish(&encoder);
        coded->lengths[i] = (uint32_t)(coded->data.size - encoder.start);
    }
}
