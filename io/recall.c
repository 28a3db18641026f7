#include "io/recall.h"

#include "atlas/atlas.h"
#include "base/fault.h"
#include "font/glyph.h"
#include "font/wrapper_ids.h"
#include "io/owner.h"

#include <stdlib.h>

/* What an entry costs in a memo's tables, the outgrown ones included, at most. */
#define ENTRY_BYTES 192
/* Makes any amount of kerning a memo's value, which is never 0. */
#define KERNING_BIAS 0x10000

enum { RECALLED_TALL = 1, RECALLED_OWN_COLORS = 2, RECALLED_PAIRED = 4, RECALLED_LACKING = 8 };

typedef struct recalled_glyph {
    dot_glyph glyph;     /* its id is as for any font that wraps another */
    const uint8_t *bits; /* once rendered; read and written atomically */
    unsigned traits;
} recalled_glyph;

/* The caller holds the lock. */
static bool spend(doti_recall *self, size_t bytes) {
    if (bytes > DOT_FONT_CACHE_BYTES - self->used_bytes)
        return false;
    self->used_bytes += bytes;
    return true;
}

static dot_lookup lookup_of(const uint32_t *codes, dot_glyph *glyphs, dot_slots wanted,
                            uint32_t id) {
    return (dot_lookup){
        .codes = codes, .glyphs = glyphs, .wanted = wanted, .skip_wide = id & DOTI_SKIPPED_WIDE};
}

static bool may_be_paired(const dot_font *source, uint32_t id) {
    const uint32_t code = id & ~DOTI_SKIPPED_WIDE;
    dot_glyph glyph;
    dot_lookup lookup = lookup_of(&code, &glyph, 1, id);
    lookup.skip_unpaired = true;
    source->find(source, &lookup);
    return !lookup.wanted;
}

static void remember_glyph(doti_recall *self, const recalled_glyph *found) {
    doti_mutex_lock(&self->mutex);
    if (!doti_memo_get(doti_memo_read(&self->glyphs), found->glyph.id) &&
        spend(self, sizeof *found + ENTRY_BYTES)) {
        const void *kept = doti_memo_copy(&self->glyphs, found, sizeof *found);
        if (kept)
            (void)doti_memo_set(&self->glyphs, found->glyph.id, (uintptr_t)kept);
    }
    doti_mutex_unlock(&self->mutex);
}

/* Fills `found` for an id that no memo has. */
DOTI_NOINLINE void ask_source(doti_recall *self, const dot_font *font, uint32_t id,
                              recalled_glyph *found, dot_status *status) {
    const uint32_t code = id & ~DOTI_SKIPPED_WIDE;
    const uint32_t bit = (code == id ? 1U : 2U) << code % 16 * 2;
    uint32_t *lacked = code <= DOT_CODE_INVALID ? &self->lacked[code / 16] : NULL;
    *found = (recalled_glyph){.traits = RECALLED_LACKING};
    if (lacked && __atomic_load_n(lacked, __ATOMIC_RELAXED) & bit)
        return;
    dot_lookup lookup = lookup_of(&code, &found->glyph, 1, id);
    self->source->find(self->source, &lookup);
    doti_note_fault(status, lookup.status);
    if (lookup.wanted && lacked && !lookup.status)
        __atomic_fetch_or(lacked, bit, __ATOMIC_RELAXED);
    if (lookup.wanted)
        return;
    found->glyph.font = font;
    found->glyph.id = id;
    found->traits =
        (lookup.tall ? RECALLED_TALL : 0U) | (lookup.own_colors ? RECALLED_OWN_COLORS : 0U) |
        (font->metrics.kerned && may_be_paired(self->source, id) ? RECALLED_PAIRED : 0U);
    remember_glyph(self, found);
}

DOTI_NOINLINE int32_t ask_kerning(doti_recall *self, const uint32_t codes[2], uint32_t flags,
                                  uint64_t key, dot_status *status) {
    int32_t amounts[2] = {0, 0};
    dot_glyph glyphs[2];
    dot_lookup lookup = lookup_of(codes, glyphs, 3, flags);
    lookup.kerning = amounts;
    self->source->find(self->source, &lookup);
    doti_note_fault(status, lookup.status);
    doti_mutex_lock(&self->mutex);
    if (!lookup.status && spend(self, ENTRY_BYTES))
        (void)doti_memo_set(&self->pairs, key, (uint32_t)(amounts[1] + KERNING_BIAS));
    doti_mutex_unlock(&self->mutex);
    return amounts[1];
}

static void recall_kerning(doti_recall *self, dot_lookup *lookup, dot_slots seconds) {
    const doti_memo_reader known = doti_memo_read(&self->pairs);
    const uint32_t flags = doti_wrapped_flags(lookup);
    for (; seconds; seconds &= seconds - 1) {
        const size_t slot = dot_first_slot(seconds);
        const uint32_t *pair = lookup->codes + slot - 1;
        const uint64_t key = (uint64_t)pair[0] << 32 | pair[1] | flags;
        const uintptr_t amount = doti_memo_get(known, key);
        lookup->kerning[slot] = amount ? (int32_t)amount - KERNING_BIAS
                                       : ask_kerning(self, pair, flags, key, &lookup->status);
    }
}

/* Whether the source marks what it lacks as tall, for the fonts that follow it in a chain. */
static bool makes_others_tall(const dot_font *source) {
    const uint32_t code = DOT_CODE_INVALID;
    dot_glyph glyph;
    dot_lookup lookup = lookup_of(&code, &glyph, 1, 0);
    source->find(source, &lookup);
    return lookup.tall;
}

void doti_recall_find(doti_recall *self, const dot_font *font, dot_lookup *lookup) {
    const doti_memo_reader known = doti_memo_read(&self->glyphs);
    const uint32_t flags = doti_wrapped_flags(lookup), *codes = lookup->codes;
    dot_glyph *glyphs = lookup->glyphs;
    dot_slots lacking = 0, paired = 0;
    for (dot_slots rest = lookup->wanted; rest; rest &= rest - 1) {
        const size_t slot = dot_first_slot(rest);
        const recalled_glyph *found = doti_memo_pointer(known, codes[slot] | flags);
        recalled_glyph asked;
        if (!DOTI_LIKELY(found)) {
            ask_source(self, font, codes[slot] | flags, &asked, &lookup->status);
            found = &asked;
        }
        const dot_slots bit = (dot_slots)1 << slot;
        if (found->traits & RECALLED_LACKING) {
            lacking |= bit;
            continue;
        }
        glyphs[slot] = found->glyph;
        glyphs[slot].bits = __atomic_load_n(&found->bits, __ATOMIC_ACQUIRE);
        paired |= found->traits & RECALLED_PAIRED ? bit : 0;
        if (found->traits & (RECALLED_TALL | RECALLED_OWN_COLORS)) {
            lookup->tall |= found->traits & RECALLED_TALL ? bit : 0;
            lookup->own_colors |= found->traits & RECALLED_OWN_COLORS ? bit : 0;
        }
    }
    lookup->wanted = lacking;
    if (lacking && makes_others_tall(self->source))
        lookup->tall |= lacking;
    if (lookup->kerning && paired)
        recall_kerning(self, lookup, paired & paired << 1);
}

/* Decodes all of the source's glyph into the memo. NULL if it is not kept. */
static const uint8_t *remember_bits(doti_recall *self, recalled_glyph *found,
                                    const dot_glyph *source) {
    const size_t size = doti_glyph_bytes(source);
    doti_mutex_lock(&self->mutex);
    uint8_t *bits = !found->bits && spend(self, size + ENTRY_BYTES) ? malloc(size) : NULL;
    if (bits && doti_gather_rows(source, bits, false, NULL) == DOT_OK)
        __atomic_store_n(&found->bits, doti_memo_copy(&self->glyphs, bits, size), __ATOMIC_RELEASE);
    const uint8_t *kept = found->bits;
    doti_mutex_unlock(&self->mutex);
    free(bits);
    return kept;
}

dot_status doti_recall_render(doti_recall *self, dot_glyph *glyph, const dot_render *request) {
    recalled_glyph *found = doti_memo_pointer(doti_memo_read(&self->glyphs), glyph->id);
    const uint8_t *bits = found ? __atomic_load_n(&found->bits, __ATOMIC_ACQUIRE) : NULL;
    dot_glyph source;
    dot_status status = bits ? DOT_OK : doti_find_wrapped(self->source, glyph->id, &source);
    if (status)
        return status;
    if (found && !bits)
        bits = remember_bits(self, found, &source);
    if (bits) {
        glyph->bits = bits + request->first_row * dot_glyph_stride(glyph);
        glyph->height = (uint16_t)(glyph->height - request->first_row);
        return DOT_OK;
    }
    status = self->source->render(self->source, &source, request);
    glyph->bits = source.bits;
    glyph->height = source.height;
    return status;
}

typedef struct recalling_font {
    dot_font font;
    doti_recall recall;
    uint32_t lacked[DOTI_RECALL_LACKED_WORDS];
} recalling_font;

static void find_recalled(const dot_font *font, dot_lookup *lookup) {
    doti_recall_find(&((recalling_font *)font)->recall, font, lookup);
}

static dot_status render_recalled(const dot_font *font, dot_glyph *glyph,
                                  const dot_render *request) {
    return doti_recall_render(&((recalling_font *)font)->recall, glyph, request);
}

static bool recall_keeps(const dot_font *font, const dot_glyph *glyph) {
    const doti_recall *self = &((const recalling_font *)font)->recall;
    const recalled_glyph *found = doti_memo_pointer(doti_memo_read(&self->glyphs), glyph->id);
    return found && glyph->bits == __atomic_load_n(&found->bits, __ATOMIC_ACQUIRE);
}

static void forget_all(void *recall) {
    doti_recall *self = recall;
    doti_memo_free(&self->glyphs, NULL);
    doti_memo_free(&self->pairs, NULL);
    doti_mutex_destroy(&self->mutex);
}

dot_font *doti_recalling_font_new(dot_font *source, dot_error *error) {
    recalling_font *self = doti_font_new(sizeof *self, error);
    if (!self) {
        dot_font_free(source);
        return NULL;
    }
    self->font =
        (dot_font){.metrics = source->metrics, .find = find_recalled, .render = render_recalled};
    self->recall =
        (doti_recall){.source = source, .mutex = DOTI_MUTEX_INIT, .lacked = self->lacked};
    doti_font_own_font(self, source);
    doti_font_own(self, &self->recall, forget_all);
    const dot_font_info *info = dot_font_describe(source);
    doti_font_describe(self, info->format, info->name, info->detail);
    doti_font_prepare_glyphs(self, recall_keeps);
    return doti_font_finish_over(self, source);
}
