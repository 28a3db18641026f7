/* The font in front of an atlas. */
#include "atlas/pairs.h"
#include "font/glyph.h"
#include "font/kind.h"
#include "font/wrapper_ids.h"

/* Finds the glyphs that the cache remembers, as the source may have to read them. */
static void find_remembered(const dot_cached_font *cached, dot_lookup *lookup) {
    const uint32_t flags = doti_wrapped_flags(lookup);
    doti_atlas_key key = doti_atlas_key_of(&cached->font, 0);
    for (dot_slots rest = lookup->wanted; rest; rest &= rest - 1) {
        const size_t slot = dot_first_slot(rest);
        const dot_slots bit = (dot_slots)1 << slot;
        key.id = lookup->codes[slot] | flags;
        const doti_entry *entry = doti_atlas_peek(cached->atlas, key, 0);
        if (entry && entry->remembered) {
            lookup->glyphs[slot] =
                (dot_glyph){NULL,         key.font,      key.id,         entry->left, entry->top,
                            entry->width, entry->height, entry->advance, entry->depth};
            lookup->own_colors |= entry->own_colors ? bit : 0;
            lookup->tall |= entry->tall ? bit : 0;
        } else if (cached->blank.font == key.font && cached->blank.id == key.id) {
            lookup->glyphs[slot] = cached->blank;
        } else {
            continue;
        }
        lookup->wanted ^= bit;
    }
}

/* The pair that ends at a slot. */
static doti_atlas_pair cached_pair_at(const dot_font *font, const dot_lookup *lookup, size_t slot) {
    const uint32_t first = lookup->codes[slot - 1] | doti_wrapped_flags(lookup);
    return (doti_atlas_pair){doti_atlas_key_of(font, first), lookup->codes[slot]};
}

/* Kerns the slots that were `asked` for, where the source will not be. It can kern only a pair
 * whose glyphs it finds both, so those of an unknown pair are wanted again. */
static void recall_kerning(const dot_cached_font *cached, dot_lookup *lookup, dot_slots asked) {
    const dot_slots pairs = asked & asked << 1 & ~(lookup->wanted & lookup->wanted << 1);
    for (dot_slots rest = pairs; rest; rest &= rest - 1) {
        const size_t slot = dot_first_slot(rest);
        if (!doti_atlas_recall_pair(cached->atlas, cached_pair_at(&cached->font, lookup, slot),
                                    &lookup->kerning[slot]))
            lookup->wanted |= (dot_slots)3 << (slot - 1);
    }
    for (dot_slots rest = pairs & lookup->wanted & lookup->wanted << 1; rest; rest &= rest - 1)
        lookup->kerning[dot_first_slot(rest)] = 0;
}

/* Keeps the kerning of the slots that the source was `asked` for, but for glyphs that pass through.
 * A pair with a missing character counts too, so that its other glyph is not asked for again. */
static void keep_kerning(const dot_cached_font *cached, const dot_lookup *lookup, dot_slots asked) {
    for (dot_slots rest = asked & asked << 1; rest; rest &= rest - 1) {
        const size_t slot = dot_first_slot(rest);
        if (lookup->wanted >> (slot - 1) & 3 || !lookup->glyphs[slot - 1].bits ||
            !lookup->glyphs[slot].bits)
            doti_atlas_keep_pair(cached->atlas, cached_pair_at(&cached->font, lookup, slot),
                                 lookup->kerning[slot]);
    }
}

static void find_cached(const dot_font *font, dot_lookup *lookup) {
    dot_cached_font *cached = (dot_cached_font *)font;
    const bool kerns = font->metrics.kerned && lookup->kerning;
    const dot_slots asked = lookup->wanted;
    if (!lookup->skip_unpaired)
        find_remembered(cached, lookup);
    if (kerns)
        recall_kerning(cached, lookup, asked);
    const dot_slots wanted = lookup->wanted;
    if (!wanted)
        return;
    cached->source->find(cached->source, lookup);
    /* After a fault, a code may have reached another font of a chain: keep no such glyph. */
    if (lookup->status != DOT_OK)
        return;
    if (kerns && !lookup->skip_unpaired)
        keep_kerning(cached, lookup, wanted);
    const uint32_t flags = doti_wrapped_flags(lookup);
    for (dot_slots found = wanted & ~lookup->wanted; found; found &= found - 1) {
        const size_t slot = dot_first_slot(found);
        dot_glyph *glyph = &lookup->glyphs[slot];
        if (glyph->bits)
            continue;
        glyph->font = font;
        glyph->id = lookup->codes[slot] | flags;
        if (!doti_has_pixels(glyph) && !((lookup->tall | lookup->own_colors) >> slot & 1))
            cached->blank = *glyph;
    }
}

/* Keeps the source's own answer, as layout may have moved the glyph that is being rendered. Of the
 * caches that an entry's first request passes through, the entry is the first one's. */
static void remember(doti_entry *entry, const dot_render *request, const dot_glyph *glyph,
                     const dot_lookup *lookup) {
    if (entry->remembered || entry->bits != request->room)
        return;
    entry->left = glyph->left;
    entry->top = glyph->top;
    entry->advance = glyph->advance;
    entry->own_colors = lookup->own_colors;
    entry->tall = lookup->tall;
    entry->remembered = true;
}

static dot_status serve_entry(const doti_entry *entry, dot_glyph *glyph, uint16_t first_row) {
    glyph->bits = entry->bits + (first_row ? first_row * dot_glyph_stride(glyph) : 0);
    glyph->height = (uint16_t)(entry->height - first_row);
    return DOT_OK;
}

static dot_status render_uncached(const dot_cached_font *cached, dot_glyph *glyph,
                                  const dot_render *request) {
    dot_glyph source;
    dot_lookup lookup;
    dot_status status = doti_look_up_wrapped(cached->source, glyph->id, &source, &lookup);
    if (!status && doti_atlas_is_filling(cached->atlas, request))
        remember(cached->atlas->newest, request, &source, &lookup);
    if (!status)
        status = source.font->render(source.font, &source, request);
    if (!status) {
        glyph->bits = source.bits;
        glyph->height = source.height;
    }
    return status;
}

DOTI_NOINLINE dot_status render_first_time(const dot_cached_font *cached, dot_glyph *glyph,
                                           const dot_render *request) {
    if (doti_atlas_is_filling(cached->atlas, request))
        return render_uncached(cached, glyph, request);
    doti_entry *entry;
    const dot_status status = doti_atlas_add(cached->atlas, glyph, 0, request->holding, &entry);
    if (status == DOT_GLYPH_TOO_LARGE || status == DOT_NO_ROOM ||
        (status == DOT_BUSY && !request->holding))
        return render_uncached(cached, glyph, request);
    return status ? status : serve_entry(entry, glyph, request->first_row);
}

static dot_status render_cached(const dot_font *font, dot_glyph *glyph, const dot_render *request) {
    const dot_cached_font *cached = (const dot_cached_font *)font;
    const doti_entry *entry = doti_atlas_find(cached->atlas, doti_atlas_key_of(font, glyph->id), 0);
    if (DOTI_LIKELY(entry))
        return serve_entry(entry, glyph, request->first_row);
    return render_first_time(cached, glyph, request);
}

const dot_font *doti_uncached(const dot_font *font) {
    return font->find == find_cached ? ((const dot_cached_font *)font)->source : font;
}

dot_status dot_cached_font_init(dot_cached_font *cached, const dot_font *source, dot_atlas *atlas) {
    if (!cached || !source || source == &cached->font || !atlas || !atlas->buckets)
        return doti_refuse_font(cached, sizeof *cached, DOT_BAD_ARGUMENT);
    const uint32_t stamp = doti_hash_font(doti_hash_word(0, ++atlas->serial), source);
    *cached = (dot_cached_font){
        .font = {source->metrics, find_cached, render_cached, stamp, NULL, &dot_support_all},
        .source = source,
        .atlas = atlas};
    return DOT_OK;
}
