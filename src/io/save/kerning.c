/* Finds a font's kerning by asking for pairs, among the glyphs that it says may be in one. */
#include "io/save/stock.h"

#include "io/error.h"

#include <stdlib.h>

typedef struct kerner {
    doti_stock *stock;
    const dot_font *font;
    dot_error *error;
    uint32_t *places; /* of the candidates among the glyphs */
    size_t count;
    doti_bytes pairs;
} kerner;

static bool fail_kerning(const kerner *self, dot_status status) {
    return doti_fail(self->error, status, (doti_where){NULL, 0}, "cannot bake the kerning: %s",
                     dot_status_message(status));
}

/* Full-width cells are never kerned, and skipping them reaches the glyphs that they hide. */
static bool choose_candidates(kerner *self) {
    for (size_t i = 0; i < self->stock->count; i++) {
        const doti_stock_glyph *taken = &self->stock->glyphs[i];
        if (taken->wide || taken->code == DOT_CODE_FALLBACK || !taken->glyph.font->metrics.kerned)
            continue;
        dot_glyph glyph;
        dot_lookup lookup = {.codes = &taken->code,
                             .glyphs = &glyph,
                             .wanted = 1,
                             .skip_wide = true,
                             .skip_unpaired = true};
        self->font->find(self->font, &lookup);
        if (lookup.status != DOT_OK)
            return fail_kerning(self, lookup.status);
        if (!lookup.wanted)
            self->places[self->count++] = (uint32_t)i;
    }
    return true;
}

static bool add_pair(kerner *self, uint32_t first, uint32_t second, int32_t amount) {
    if (amount < INT16_MIN || amount > INT16_MAX ||
        self->pairs.size / sizeof(doti_stock_pair) == DOT_BAKE_MAX_PAIRS)
        return fail_kerning(self, DOT_TOO_LARGE);
    const doti_stock_pair pair = {first, second, (int16_t)amount};
    doti_bytes_add(&self->pairs, &pair, sizeof pair);
    self->stock->glyphs[first].paired = self->stock->glyphs[second].paired = true;
    return !self->pairs.failed || doti_fail_memory(self->error);
}

/* Asks for the text "a b a c a ...", which tries `a` on both sides of each of the others. */
static bool probe_pairs(kerner *self, uint32_t a, const uint32_t *others, size_t count) {
    uint32_t places[DOTI_PROBE_SIZE];
    uint32_t codes[DOTI_PROBE_SIZE];
    dot_glyph glyphs[DOTI_PROBE_SIZE];
    int32_t kerning[DOTI_PROBE_SIZE] = {0};
    const size_t length = count * 2 + 1;
    for (size_t i = 0; i < length; i++) {
        places[i] = i % 2 ? others[i / 2] : a;
        codes[i] = self->stock->glyphs[places[i]].code;
    }
    dot_lookup lookup = {.codes = codes,
                         .glyphs = glyphs,
                         .kerning = kerning,
                         .wanted = ((dot_slots)1 << length) - 1,
                         .skip_wide = true};
    self->font->find(self->font, &lookup);
    if (lookup.status != DOT_OK)
        return fail_kerning(self, lookup.status);
    for (size_t i = 1; i < length; i++) {
        const bool repeated = i % 2 == 0 && places[i - 1] == a;
        if (kerning[i] && !repeated && !add_pair(self, places[i - 1], places[i], kerning[i]))
            return false;
    }
    return true;
}

static bool probe_all_pairs(kerner *self, const dot_bake_options *options) {
    const size_t step = (DOTI_PROBE_SIZE - 1) / 2;
    for (size_t i = 0; i < self->count; i++) {
        for (size_t j = 0; j <= i; j += step)
            if (!probe_pairs(self, self->places[i], self->places + j,
                             i + 1 - j < step ? i + 1 - j : step))
                return false;
        doti_bake_progress(options, "kerning", (i + 1) * (i + 1) / self->count, self->count);
    }
    return true;
}

static int compare_pairs(const void *left, const void *right) {
    const doti_stock_pair *a = left;
    const doti_stock_pair *b = right;
    return a->first != b->first ? (int)a->first - (int)b->first : (int)a->second - (int)b->second;
}

bool doti_stock_kern(doti_stock *stock, const dot_font *font, const dot_bake_options *options,
                     dot_error *error) {
    if (!font->metrics.kerned || stock->count == 0)
        return true;
    uint32_t *places = malloc(stock->count * sizeof *places);
    if (!places)
        return doti_fail_memory(error);
    kerner self = {.stock = stock, .font = font, .error = error, .places = places};
    const bool done = choose_candidates(&self) && probe_all_pairs(&self, options);
    free(places);
    stock->pairs = (void *)self.pairs.data;
    stock->pair_count = self.pairs.size / sizeof *stock->pairs;
    if (stock->pairs)
        qsort(stock->pairs, stock->pair_count, sizeof *stock->pairs, compare_pairs);
    return done;
}
