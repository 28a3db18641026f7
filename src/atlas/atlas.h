/* The atlas's records. A glyph's bytes lie together in its shelf's share of the page memory, tight
 * and in their own depth, as the kernels want them; its rectangle is where a texture shows it. */
#ifndef DOTI_ATLAS_ATLAS_H
#define DOTI_ATLAS_ATLAS_H

#include "base/compiler.h"

#include <dotblit/atlas.h>
#include <dotblit/custom_font.h>

/* Shelves start and end on multiples of this many rows, which are called bands. */
#define DOTI_BAND_ROWS 4U

typedef enum doti_texture_state {
    DOTI_NOT_IN_TEXTURE,
    DOTI_LISTED_AS_CHANGE,
    DOTI_IN_TEXTURE
} doti_texture_state;

typedef struct doti_atlas_key {
    const dot_font *font;
    uint32_t id, stamp;
} doti_atlas_key;

typedef struct dot_atlas_entry {
    doti_atlas_key key; /* with no font until the bits are whole */
    struct dot_atlas_entry *next_in_bucket;
    uint8_t *bits;
    dot_color added; /* to the red, green and blue of a colour glyph */
    uint16_t shelf, x, width, height;
    uint8_t depth, texture_state;
    /* For a cached font: whether the entry has all that the source's look-up gave, so that the
     * source need not be asked again; and that look-up's flags. */
    bool remembered : 1, own_colors : 1, tall : 1;
    int16_t left, top, advance;
    struct dot_atlas_entry *next_on_shelf, *next_change;
} doti_entry;

/* There is a record for each band; a shelf uses that of its first. Shelves tile every page. */
typedef struct dot_atlas_shelf {
    doti_entry *entries;
    uint32_t used;   /* the clock when a glyph here was last wanted */
    uint32_t filled; /* bytes */
    uint16_t x, y;   /* where the next glyph goes */
    uint16_t bands;  /* 0 in the other records of a shelf */
    uint8_t page;
    uint8_t locks; /* glyphs that are being rendered into it */
} doti_shelf;

DOTI_INLINE doti_atlas_key doti_atlas_key_of(const dot_font *font, uint32_t id) {
    return (doti_atlas_key){font, id, font->stamp};
}

DOTI_INLINE doti_entry **doti_atlas_bucket(const dot_atlas *atlas, doti_atlas_key key,
                                           dot_color added) {
    const uint32_t family = ((uint32_t)(uintptr_t)key.font + key.stamp + added) * 0x85EBCA6BU;
    return &atlas->buckets[(uint32_t)(key.id * 0x9E3779B1U + family) >> atlas->shift];
}

/* The glyph's entry, or NULL. */
DOTI_INLINE doti_entry *doti_atlas_peek(const dot_atlas *atlas, doti_atlas_key key,
                                        dot_color added) {
    for (doti_entry *entry = *doti_atlas_bucket(atlas, key, added); entry;
         entry = entry->next_in_bucket)
        if (DOTI_LIKELY(entry->key.id == key.id && entry->key.font == key.font &&
                        entry->key.stamp == key.stamp && entry->added == added))
            return entry;
    return NULL;
}

/* Likewise, and makes it the most recently used. */
DOTI_INLINE doti_entry *doti_atlas_find(dot_atlas *atlas, doti_atlas_key key, dot_color added) {
    doti_entry *entry = doti_atlas_peek(atlas, key, added);
    if (entry)
        atlas->shelves[entry->shelf].used = ++atlas->clock;
    return entry;
}

/* Makes an entry with room for a glyph's bits, but no key. DOT_BUSY if that would evict while the
 * caller is `holding`, or evict held glyphs that nobody flushes; DOT_NO_ROOM if locks forbid it. */
dot_status doti_atlas_reserve(dot_atlas *atlas, const dot_glyph *glyph, bool holding,
                              doti_entry **entry);

/* Renders or copies a glyph that the atlas lacks into a new entry. */
dot_status doti_atlas_add(dot_atlas *atlas, const dot_glyph *glyph, dot_color added, bool holding,
                          doti_entry **entry);

/* Copies or renders all of a glyph's rows to `bits`, in as many requests as its font needs.
 * `atlas` is the one that `bits` lies in, or NULL. */
dot_status doti_gather_rows(const dot_glyph *glyph, uint8_t *bits, bool holding, dot_atlas *atlas);

/* Whether a request is the atlas's own, for a new entry. A font that is cached there then has only
 * to render the glyph. */
DOTI_INLINE bool doti_atlas_is_filling(const dot_atlas *atlas, const dot_render *request) {
    return request->room && request->room == atlas->filling;
}

/* The source of a cached font; any other font itself. */
const dot_font *doti_uncached(const dot_font *font);

/* Keeps the entry just found or added until dot_atlas_release, and sees that textures get it. */
DOTI_INLINE void doti_atlas_hold(dot_atlas *atlas, doti_entry *entry) {
    if (!atlas->held) {
        atlas->held = true;
        atlas->held_since = atlas->shelves[entry->shelf].used;
    }
    if (entry->texture_state == DOTI_NOT_IN_TEXTURE) {
        entry->texture_state = DOTI_LISTED_AS_CHANGE;
        entry->next_change = atlas->changes;
        atlas->changes = entry;
    }
}

#endif
