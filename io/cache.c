/* The cache that dotblit-io puts in front of outlines and effects, which threads may share.
 *
 * The first glyphs, up to a bound, are kept for good, so they are found with their bits and with no
 * lock. Later ones take turns in an atlas. That may evict while another thread paints, so its
 * glyphs are copied into the caller's room under a lock. */
#include "io/cache.h"

#include "atlas/atlas.h"
#include "font/glyph.h"
#include "font/kind.h"
#include "font/wrapper_ids.h"
#include "io/error.h"
#include "io/memo.h"
#include "io/owner.h"
#include "io/system/system.h"

#include <dotblit/custom_font.h>
#include <stdlib.h>
#include <string.h>

/* What a kept glyph costs beyond its bits, in tables and records, at most. */
#define KEEPING_BYTES 256

typedef struct cache_font {
    dot_font font;
    const dot_font *source;
    doti_bits_kept *tell; /* NULL unless the cache is joint */
    doti_memo kept;       /* bits, by id */
    dot_atlas *atlas;     /* NULL until one is needed; read and written atomically */
    doti_mutex mutex;     /* held while the source renders, and for all that follows */
    size_t spare_bytes;
    uint8_t *last_bits; /* of the last glyph rendered, which may be asked for in pieces */
    uint32_t last_id;
} cache_font;

/* Fonts may share an atlas, and the core has no locks, so each atlas has one of these. */
static doti_mutex *mutex_of(const dot_atlas *atlas) {
#define FOUR(one) one, one, one, one
    static doti_mutex mutexes[] = {FOUR(FOUR(FOUR(DOTI_MUTEX_INIT)))};
    return &mutexes[doti_memo_hash((uintptr_t)atlas) % DOTI_COUNT(mutexes)];
}

static void find_in_cache(const dot_font *font, dot_lookup *lookup) {
    const cache_font *cache = (const cache_font *)font;
    const dot_slots wanted = lookup->wanted;
    cache->source->find(cache->source, lookup);
    /* After a fault, a code may have reached another font of a chain than the one that is kept. */
    const bool faulty = lookup->status != DOT_OK;
    const doti_memo_reader kept = faulty ? doti_empty_memo() : doti_memo_read(&cache->kept);
    const uint32_t flags = doti_wrapped_flags(lookup);
    const uint32_t *codes = lookup->codes;
    dot_glyph *glyphs = lookup->glyphs;
    for (dot_slots found = wanted & ~lookup->wanted; found; found &= found - 1) {
        const size_t slot = dot_first_slot(found);
        dot_glyph *glyph = &glyphs[slot];
        if (glyph->bits || (faulty && glyph->font != cache->source))
            continue;
        glyph->font = font;
        glyph->id = codes[slot] | flags;
        glyph->bits = doti_memo_pointer(kept, glyph->id);
    }
}

static void find_jointly(const dot_font *font, dot_lookup *lookup) {
    const dot_font *source = ((const cache_font *)font)->source;
    source->find(source, lookup);
}

static dot_status point_at_rows(const uint8_t *bits, dot_glyph *glyph, const dot_render *request) {
    glyph->bits = bits + request->first_row * dot_glyph_stride(glyph);
    glyph->height = (uint16_t)(glyph->height - request->first_row);
    return DOT_OK;
}

DOTI_INLINE dot_status copy_rows(const uint8_t *bits, dot_glyph *glyph, const dot_render *request) {
    const size_t stride = dot_glyph_stride(glyph);
    const uint16_t rows = doti_rows_in_room(request, glyph->height, stride);
    if (!rows)
        return DOT_NO_ROOM;
    glyph->bits = memcpy(request->room, bits + request->first_row * stride, rows * stride);
    glyph->height = rows;
    return DOT_OK;
}

/* After a fault in `find`, a glyph may not be the one that its id stands for. */
DOTI_INLINE bool has_shape(const dot_glyph *glyph, uint16_t width, uint16_t height, uint8_t depth) {
    return glyph->width == width && glyph->height == height && glyph->depth == depth;
}

/* Leaves the whole of the source's glyph in `last_bits`. */
static dot_status render_whole(cache_font *cache, const dot_glyph *source, uint32_t id,
                               bool holding) {
    if (cache->last_bits && cache->last_id == id)
        return DOT_OK;
    free(cache->last_bits);
    uint8_t *bits = malloc(doti_glyph_bytes(source));
    const dot_status status = bits ? doti_gather_rows(source, bits, holding, NULL) : DOT_NO_MEMORY;
    if (status)
        free(bits);
    cache->last_bits = status ? NULL : bits;
    cache->last_id = id;
    return status;
}

static dot_status keep_last(cache_font *cache, dot_glyph *glyph, const dot_render *request) {
    const size_t size = doti_glyph_bytes(glyph);
    const uint8_t *bits = doti_memo_copy(&cache->kept, cache->last_bits, size);
    if (!bits || !doti_memo_set(&cache->kept, glyph->id, (uintptr_t)bits))
        return DOT_NO_MEMORY;
    cache->spare_bytes -= size + KEEPING_BYTES;
    if (cache->tell)
        cache->tell(cache->source, glyph->id, bits);
    return point_at_rows(bits, glyph, request);
}

static void free_atlas(void *atlas) {
    dot_atlas_free(atlas);
}

static dot_status make_own_atlas(cache_font *cache) {
    dot_atlas *own = dot_atlas_new(dot_atlas_shape_for(cache->source), NULL);
    if (!own)
        return DOT_NO_MEMORY;
    doti_font_own(cache, own, free_atlas);
    __atomic_store_n(&cache->atlas, own, __ATOMIC_RELEASE);
    return DOT_OK;
}

/* A glyph that the atlas has no place for is left out, unless the caller can make one by painting
 * what it holds: then DOT_BUSY. */
static dot_status offer_last_to_atlas(cache_font *cache, dot_glyph glyph,
                                      const dot_render *request) {
    dot_atlas *atlas = cache->atlas;
    dot_status status = DOT_OK;
    doti_entry *entry;
    glyph.bits = cache->last_bits;
    doti_mutex_lock(mutex_of(atlas));
    if (!doti_atlas_is_filling(atlas, request) &&
        !doti_atlas_find(atlas, doti_atlas_key_of(glyph.font, glyph.id), 0))
        status = doti_atlas_add(atlas, &glyph, 0, request->holding, &entry);
    doti_mutex_unlock(mutex_of(atlas));
    return status == DOT_BUSY && request->holding ? DOT_BUSY : DOT_OK;
}

static dot_status render_and_store(cache_font *cache, const dot_glyph *source, dot_glyph *glyph,
                                   const dot_render *request) {
    const bool fits = doti_glyph_bytes(glyph) + KEEPING_BYTES <= cache->spare_bytes;
    dot_status status = render_whole(cache, source, glyph->id, request->holding);
    if (!status && !fits && !cache->atlas)
        status = make_own_atlas(cache);
    if (!status && cache->atlas)
        status = offer_last_to_atlas(cache, *glyph, request);
    if (status)
        return status;
    return fits ? keep_last(cache, glyph, request) : copy_rows(cache->last_bits, glyph, request);
}

DOTI_NOINLINE dot_status render_anew(cache_font *cache, dot_glyph *glyph,
                                     const dot_render *request) {
    dot_glyph source;
    dot_status status = doti_find_wrapped(cache->source, glyph->id, &source);
    if (status || !has_shape(glyph, source.width, source.height, source.depth))
        return status ? status : DOT_BAD_FONT;
    if (cache->tell)
        source.font = cache->source;
    doti_mutex_lock(&cache->mutex);
    /* It may have been kept since it was found. */
    const uint8_t *kept = doti_memo_pointer(doti_memo_read(&cache->kept), glyph->id);
    status = kept ? point_at_rows(kept, glyph, request)
                  : render_and_store(cache, &source, glyph, request);
    doti_mutex_unlock(&cache->mutex);
    return status;
}

static dot_status render_from_cache(const dot_font *font, dot_glyph *glyph,
                                    const dot_render *request) {
    cache_font *cache = (cache_font *)font;
    dot_atlas *atlas = __atomic_load_n(&cache->atlas, __ATOMIC_ACQUIRE);
    if (!atlas)
        return render_anew(cache, glyph, request);
    doti_mutex *mutex = mutex_of(atlas);
    doti_mutex_lock(mutex);
    const doti_entry *entry = doti_atlas_find(atlas, doti_atlas_key_of(font, glyph->id), 0);
    const bool cached = entry && has_shape(glyph, entry->width, entry->height, entry->depth);
    const dot_status status = cached ? copy_rows(entry->bits, glyph, request) : DOT_OK;
    doti_mutex_unlock(mutex);
    return cached ? status : render_anew(cache, glyph, request);
}

static bool cache_keeps(const dot_font *font, const dot_glyph *glyph) {
    const cache_font *cache = (const cache_font *)font;
    return glyph->bits == doti_memo_pointer(doti_memo_read(&cache->kept), glyph->id);
}

static void empty_cache(void *font) {
    cache_font *cache = font;
    doti_memo_free(&cache->kept, NULL);
    free(cache->last_bits);
    doti_mutex_destroy(&cache->mutex);
}

static size_t bytes_to_keep(const dot_atlas *lent) {
    if (!lent)
        return DOT_FONT_CACHE_BYTES;
    const dot_atlas_shape shape = lent->shape;
    const size_t bytes = DOT_ATLAS_BYTES(shape.width, shape.height, shape.pages, shape.depth);
    return bytes < DOT_FONT_CACHE_BYTES ? bytes : DOT_FONT_CACHE_BYTES;
}

dot_font *dot_cached_font_new(const dot_font *source, dot_atlas *atlas, dot_error *error) {
    if (!source || (atlas && !atlas->buckets)) {
        doti_fail(error, DOT_BAD_ARGUMENT, DOTI_NOWHERE,
                  source ? "the atlas has not been set up" : "there is no font to cache");
        return NULL;
    }
    cache_font *cache = doti_font_new(sizeof *cache, error);
    if (!cache)
        return NULL;
    *cache = (cache_font){.font = {.metrics = source->metrics,
                                   .find = find_in_cache,
                                   .render = render_from_cache,
                                   .support = &dot_support_all},
                          .source = source,
                          .atlas = atlas,
                          .mutex = DOTI_MUTEX_INIT,
                          .spare_bytes = bytes_to_keep(atlas)};
    doti_font_own(cache, cache, empty_cache);
    doti_font_prepare_glyphs(cache, cache_keeps);
    return doti_font_finish_over(cache, source);
}

dot_font *doti_joint_cache_new(const dot_font *source, doti_bits_kept *tell, dot_atlas *atlas,
                               dot_error *error) {
    dot_font *font = dot_cached_font_new(source, atlas, error);
    if (font) {
        font->find = find_jointly;
        ((cache_font *)font)->tell = tell;
    }
    return font;
}
