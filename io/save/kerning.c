/* Finds a font's kerning. Each kerned font within it says which pairs it may have, or else has
 * every pair of its glyphs tried. The amounts come from the whole font, since a chain may hide a
 * pair and an effect may scale it. */
#include "io/save/stock.h"

#include "font/baked/find.h"
#include "io/list.h"
#include "io/owner.h"

#include <stdlib.h>

typedef struct kerner {
    doti_stock *stock;
    const dot_font *font;
    const dot_bake_options *options;
    dot_error *error;
    /* The glyphs that may be kerned: their codes, ascending, and their places in the stock. */
    uint32_t *codes, *places;
    size_t count;
    uint32_t batch[DOTI_PROBE_SIZE]; /* text that waits to be tried, as places among those */
    size_t batch_size;
    doti_list pairs;
    bool reported; /* a failure is in `error` */
} kerner;

static bool fail_kerning(kerner *self, dot_status status) {
    self->reported = true;
    return doti_fail(self->error, status, DOTI_NOWHERE, "cannot bake the kerning: %s%s",
                     dot_status_message(status),
                     status == DOT_TOO_LARGE ? "; bake fewer characters, or no kerning" : "");
}

static bool add_pair(kerner *self, uint32_t first, uint32_t second, int32_t amount) {
    if (amount < INT16_MIN || amount > INT16_MAX || self->pairs.count == DOT_BAKE_MAX_PAIRS)
        return fail_kerning(self, DOT_TOO_LARGE);
    doti_stock_pair *pair = doti_list_add(&self->pairs, 1, sizeof *pair, NULL);
    if (!pair)
        return fail_kerning(self, DOT_NO_MEMORY);
    *pair = (doti_stock_pair){first, second, (int16_t)amount};
    self->stock->glyphs[first].paired = self->stock->glyphs[second].paired = true;
    return true;
}

/* Full-width cells are never kerned, and skipping them reaches the glyphs that they hide. */
static bool try_batch(kerner *self) {
    const size_t size = self->batch_size;
    uint32_t codes[DOTI_PROBE_SIZE];
    dot_glyph glyphs[DOTI_PROBE_SIZE];
    int32_t kerning[DOTI_PROBE_SIZE] = {0};
    for (size_t i = 0; i < size; i++)
        codes[i] = self->codes[self->batch[i]];
    dot_lookup lookup = {.codes = codes,
                         .glyphs = glyphs,
                         .kerning = kerning,
                         .wanted = size ? ((dot_slots)2 << (size - 1)) - 1 : 0,
                         .skip_wide = true};
    self->font->find(self->font, &lookup);
    self->batch_size = 0;
    if (lookup.status != DOT_OK)
        return fail_kerning(self, lookup.status);
    for (size_t i = 1; i < size; i += 2)
        if (kerning[i] && !add_pair(self, self->places[self->batch[i - 1]],
                                    self->places[self->batch[i]], kerning[i]))
            return false;
    return true;
}

static bool try_pair(void *context, size_t first, size_t second) {
    kerner *self = context;
    self->batch[self->batch_size++] = (uint32_t)first;
    self->batch[self->batch_size++] = (uint32_t)second;
    return self->batch_size < DOTI_PROBE_SIZE || try_batch(self);
}

/* The place of a value in an ascending list, or `count`. */
static size_t place_among(const uint32_t *values, size_t count, uint32_t value) {
    size_t place = 0;
    for (size_t left = count; left > 1; left -= left / 2)
        place += values[place + left / 2] <= value ? left / 2 : 0;
    return count > 0 && values[place] == value ? place : count;
}

static bool try_page_pairs(kerner *self, const dot_page_tables *tables) {
    for (uint32_t i = 0; i < tables->pair_count; i++) {
        const size_t first = place_among(self->codes, self->count, tables->pairs[i].first);
        const size_t second = place_among(self->codes, self->count, tables->pairs[i].second);
        if (first < self->count && second < self->count && !try_pair(self, first, second))
            return false;
    }
    return true;
}

/* `places` has room for each of the font's ids, and is all zeros. */
static bool try_baked_pairs(kerner *self, const dot_baked_font *font, uint32_t *places) {
    uint8_t bytes[DOTF_LOOKUP_BYTES];
    doti_dotf_stream stream = doti_dotf_stream_of(font, bytes, sizeof bytes);
    const unsigned forms =
        DOTF_FORM_ANY_PLAIN | (doti_dotf_is_compressed(font) ? DOTF_FORM_COMPRESSED : 0);
    const doti_dotf_source source = doti_dotf_checked(&stream);
    for (size_t i = 0; i < self->count; i++) {
        uint8_t flags;
        dot_glyph glyph;
        const uint32_t id =
            doti_dotf_find_glyph(source, 0, &self->codes[i], DOTF_WIDE, &glyph, &flags, forms);
        if (id < font->count)
            places[id] = (uint32_t)i + 1;
    }
    const doti_dotf_pairs pairs = doti_dotf_pairs_of(source);
    for (uint32_t i = 0; i < pairs.count && stream.status == DOT_OK; i++) {
        const uint64_t key = doti_dotf_pair_key(source, &pairs, i);
        const uint32_t first = key >> 32 < font->count ? places[key >> 32] : 0;
        const uint32_t second = (uint32_t)key < font->count ? places[(uint32_t)key] : 0;
        if (first && second && !try_pair(self, first - 1, second - 1))
            return false;
    }
    return stream.status == DOT_OK || fail_kerning(self, stream.status);
}

/* `places` has room for each glyph that may be kerned. */
static bool try_all_pairs(kerner *self, const dot_font *font, uint32_t *places) {
    size_t count = 0;
    for (size_t i = 0; i < self->count; i++) {
        dot_glyph glyph;
        dot_lookup lookup = {.codes = &self->codes[i],
                             .glyphs = &glyph,
                             .wanted = 1,
                             .skip_wide = true,
                             .skip_unpaired = true};
        font->find(font, &lookup);
        if (lookup.status != DOT_OK)
            return fail_kerning(self, lookup.status);
        if (!lookup.wanted)
            places[count++] = (uint32_t)i;
    }
    self->reported = count > DOT_BAKE_MAX_KERNED;
    if (self->reported)
        return doti_fail(self->error, DOT_TOO_LARGE, DOTI_NOWHERE,
                         "%zu glyphs may be kerned, past the limit of %d: bake fewer characters",
                         count, DOT_BAKE_MAX_KERNED);
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < count; j++)
            if (!try_pair(self, places[i], places[j]))
                return false;
        doti_bake_progress(self->options, "kerning", i + 1, count);
    }
    return true;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the font's own `find` */
static bool try_pairs_of(kerner *self, const dot_font *font) {
    font = doti_font_innermost(font);
    if (!font->metrics.kerned)
        return true;
    if (font->find == dot_chain_find) {
        const dot_chain *chain = (const dot_chain *)font;
        for (size_t i = 0; i < chain->count; i++)
            if (!try_pairs_of(self, chain->fonts[i]))
                return false;
        return true;
    }
    if (font->owner && font->owner->list_pairs)
        return font->owner->list_pairs(font, self->codes, self->count, try_pair, self);
    if (dot_font_pages(font))
        return try_page_pairs(self, &dot_font_pages(font)->tables);
    const dot_baked_font *baked = dot_font_baked(font);
    uint32_t *places = calloc((baked ? baked->count : self->count) + 1, sizeof *places);
    const bool done = places && (baked ? try_baked_pairs(self, baked, places)
                                       : try_all_pairs(self, font, places));
    free(places);
    return done;
}

int doti_compare_pairs(const void *left, const void *right) {
    const doti_stock_pair *a = left;
    const doti_stock_pair *b = right;
    return a->first != b->first ? DOTI_ORDER(a->first, b->first) : DOTI_ORDER(a->second, b->second);
}

/* A pair may be listed twice. */
static void keep_each_once(doti_stock *stock, doti_list *found) {
    doti_list_sort(found, sizeof *stock->pairs, doti_compare_pairs);
    doti_stock_pair *pairs = stock->pairs = found->items;
    for (size_t i = 0; i < found->count; i++)
        if (i == 0 || doti_compare_pairs(&pairs[stock->pair_count - 1], &pairs[i]) != 0)
            pairs[stock->pair_count++] = pairs[i];
}

bool doti_stock_kern(doti_stock *stock, const dot_font *font, const dot_bake_options *options,
                     dot_error *error) {
    if (!font->metrics.kerned || stock->count == 0)
        return true;
    uint32_t *codes = malloc(stock->count * 2 * sizeof *codes);
    if (!codes)
        return doti_fail_memory(error);
    kerner self = {.stock = stock,
                   .font = font,
                   .options = options,
                   .error = error,
                   .codes = codes,
                   .places = codes + stock->count};
    for (size_t i = 0; i < stock->count; i++)
        if (!stock->glyphs[i].wide && stock->glyphs[i].code != DOT_CODE_FALLBACK) {
            self.codes[self.count] = stock->glyphs[i].code;
            self.places[self.count++] = (uint32_t)i;
        }
    const bool done = try_pairs_of(&self, font) && try_batch(&self);
    free(codes);
    keep_each_once(stock, &self.pairs);
    return done || (!self.reported && doti_fail_memory(error));
}
