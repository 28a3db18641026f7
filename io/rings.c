#include "io/rings.h"

#include "effect/ring.h"
#include "font/glyph.h"
#include "io/owner.h"
#include "raster/sprite.h"

#include <stdlib.h>

struct doti_kept_rings {
    doti_prepared_glyphs prepared;
    dot_font font; /* that of the rings, through which the raster finds their sprites */
    doti_memo kept;
    size_t used_bytes; /* read and written atomically */
    doti_mutex mutex;  /* for adding a ring */
};

typedef struct kept_ring {
    uint64_t shape; /* its glyph's, with the radius */
    uint8_t bits[];
} kept_ring;

static bool keeps_every_ring(const dot_font *font, const dot_glyph *glyph) {
    (void)font, (void)glyph;
    return true;
}

void doti_kept_rings_free(doti_kept_rings *rings) {
    if (!rings)
        return;
    doti_prepared_free(&rings->prepared);
    doti_memo_free(&rings->kept, NULL);
    doti_mutex_destroy(&rings->mutex);
    free(rings);
}

/* Makes them at the first call. NULL if there is no memory. */
static doti_kept_rings *rings_of(struct dot_font_owner *owner) {
    doti_kept_rings *known = __atomic_load_n(&owner->rings, __ATOMIC_ACQUIRE);
    doti_kept_rings *made = known ? NULL : malloc(sizeof *made);
    if (!made)
        return known;
    *made = (doti_kept_rings){.font.owner = (void *)&made->prepared, .mutex = DOTI_MUTEX_INIT};
    doti_prepared_init(&made->prepared, &made->font);
    made->prepared.keeps = keeps_every_ring;
    if (__atomic_compare_exchange_n(&owner->rings, &known, made, false, __ATOMIC_ACQ_REL,
                                    __ATOMIC_ACQUIRE))
        return made;
    doti_kept_rings_free(made);
    return known;
}

/* NULL if the font may yet change the glyph's bits, or there is no room. */
DOTI_NOINLINE const kept_ring *keep_ring(struct dot_font_owner *owner, doti_kept_rings *rings,
                                         const dot_glyph *glyph, int32_t radius) {
    const dot_glyph measures = doti_ring_around(glyph, radius);
    const size_t size = sizeof(kept_ring) + doti_glyph_bytes(&measures);
    if (__atomic_load_n(&rings->used_bytes, __ATOMIC_RELAXED) + size + DOTI_MEMO_OVERHEAD >
            DOTI_RING_BYTES ||
        !glyph->bits || !owner->prepared.keeps(owner->prepared.font, glyph))
        return NULL;
    const uint64_t shape = doti_sprite_shape(glyph, (uint32_t)radius);
    const uint64_t key = doti_sprite_key(glyph, shape);
    doti_mutex_lock(&rings->mutex);
    kept_ring *ring = doti_memo_pointer(doti_memo_read(&rings->kept), key);
    if (!ring && (ring = doti_memo_allocate(&rings->kept, size)) != NULL) {
        __atomic_add_fetch(&rings->used_bytes, size + DOTI_MEMO_OVERHEAD, __ATOMIC_RELAXED);
        ring->shape = shape;
        doti_make_ring(ring->bits, glyph, radius);
        (void)doti_memo_set(&rings->kept, key, (uintptr_t)ring);
    }
    doti_mutex_unlock(&rings->mutex);
    return ring;
}

size_t doti_find_kept_rings(doti_font_host *host, dot_glyph *glyphs, size_t count, int32_t radius) {
    struct dot_font_owner *owner = (struct dot_font_owner *)host;
    doti_kept_rings *rings = owner->prepared.keeps ? rings_of(owner) : NULL;
    if (!rings)
        return 0;
    const doti_memo_reader table = doti_memo_read(&rings->kept);
    for (size_t i = 0; i < count; i++) {
        dot_glyph *glyph = &glyphs[i];
        const uint64_t shape = doti_sprite_shape(glyph, (uint32_t)radius);
        const kept_ring *ring = doti_memo_pointer(table, doti_sprite_key(glyph, shape));
        ring = ring ? ring : keep_ring(owner, rings, glyph, radius);
        if (!ring || ring->shape != shape)
            return i;
        doti_grow_to_ring(glyph, radius);
        glyph->bits = ring->bits;
        glyph->font = &rings->font;
    }
    return count;
}
