/* Finds room for a glyph: on a shelf that has some, or in place of those least recently used. */
#include "atlas/atlas.h"
#include "font/glyph.h"

typedef struct shelf_need {
    uint32_t bytes;
    uint16_t width, bands;
} shelf_need;

/* Neighbouring shelves of one page, that could become a new one. */
typedef struct shelf_range {
    doti_shelf *first; /* NULL for none */
    uint16_t bands;
    uint32_t age; /* since any of them was used */
} shelf_range;
#define EMPTY_SHELF_AGE UINT32_MAX

static uint32_t bytes_in_band(const dot_atlas *atlas) {
    return (uint32_t)atlas->shape.width / 8 * atlas->shape.depth * DOTI_BAND_ROWS;
}

static uint16_t bands_in_page(const dot_atlas *atlas) {
    return atlas->shape.height / DOTI_BAND_ROWS;
}

static const doti_shelf *end_of_shelves(const dot_atlas *atlas) {
    return atlas->shelves + (size_t)bands_in_page(atlas) * atlas->shape.pages;
}

/* False if no page can hold the glyph. */
static bool measure_need(const dot_atlas *atlas, const dot_glyph *glyph, shelf_need *need) {
    if (glyph->width > atlas->shape.width || glyph->height > atlas->shape.height)
        return false;
    const uint32_t bytes = doti_glyph_bytes(glyph);
    /* The last row of a shelf is its gutter, which a shelf as high as the page does without. */
    uint32_t bands = glyph->height / DOTI_BAND_ROWS + (glyph->height < atlas->shape.height);
    if (bytes > bands * bytes_in_band(atlas))
        bands = (bytes - 1) / bytes_in_band(atlas) + 1;
    *need = (shelf_need){bytes, glyph->width, (uint16_t)bands};
    return bands <= bands_in_page(atlas);
}

static bool shelf_has_room(const dot_atlas *atlas, const doti_shelf *shelf, shelf_need need) {
    return shelf->entries && shelf->bands >= need.bands &&
           shelf->x + need.width <= atlas->shape.width &&
           shelf->filled + need.bytes <= shelf->bands * bytes_in_band(atlas);
}

static doti_shelf *lowest_shelf_with_room(const dot_atlas *atlas, shelf_need need) {
    const doti_shelf *end = end_of_shelves(atlas);
    doti_shelf *best = NULL;
    for (doti_shelf *shelf = atlas->shelves; shelf < end; shelf += shelf->bands)
        if (shelf_has_room(atlas, shelf, need) && (!best || shelf->bands < best->bands))
            best = shelf;
    return best;
}

/* The shelves from `first` on that make up `bands`, if none is locked. */
static shelf_range range_from(const dot_atlas *atlas, doti_shelf *first, uint16_t bands) {
    const shelf_range none = {NULL, 0, 0};
    if (first->y / DOTI_BAND_ROWS + bands > bands_in_page(atlas))
        return none;
    shelf_range range = {first, 0, EMPTY_SHELF_AGE};
    while (range.bands < bands) {
        const doti_shelf *shelf = first + range.bands;
        if (shelf->locks)
            return none;
        /* The mask keeps a shelf that is in use younger than an empty one. */
        const uint32_t age = (atlas->clock - shelf->used) & (EMPTY_SHELF_AGE >> 1);
        if (shelf->entries && age < range.age)
            range.age = age;
        range.bands = (uint16_t)(range.bands + shelf->bands);
    }
    return range;
}

static shelf_range oldest_range(const dot_atlas *atlas, uint16_t bands, bool may_be_empty) {
    const doti_shelf *end = end_of_shelves(atlas);
    shelf_range best = {NULL, 0, 0};
    for (doti_shelf *shelf = atlas->shelves; shelf < end; shelf += shelf->bands) {
        const shelf_range range = range_from(atlas, shelf, bands);
        if (range.first && (may_be_empty || shelf->entries) &&
            (!best.first || range.age > best.age))
            best = range;
    }
    return best;
}

/* Takes an entry out of the index and the changes, and keeps the record for reuse. */
static void discard_entry(dot_atlas *atlas, doti_entry *entry) {
    if (entry->key.font) {
        doti_entry **link = doti_atlas_bucket(atlas, entry->key, entry->added);
        while (*link != entry)
            link = &(*link)->next_in_bucket;
        *link = entry->next_in_bucket;
        atlas->evicted++;
    }
    if (entry->texture_state == DOTI_LISTED_AS_CHANGE) {
        doti_entry **link = &atlas->changes;
        while (*link != entry)
            link = &(*link)->next_change;
        *link = entry->next_change;
    }
    entry->next_on_shelf = atlas->spare;
    atlas->spare = entry;
}

static void empty_shelf(dot_atlas *atlas, doti_shelf *shelf) {
    while (shelf->entries) {
        doti_entry *entry = shelf->entries;
        shelf->entries = entry->next_on_shelf;
        discard_entry(atlas, entry);
    }
    shelf->filled = 0;
    shelf->x = shelf->bands = 0;
}

/* Makes an empty shelf of `bands` from a range, and another of what is left. */
static dot_status clear_range(dot_atlas *atlas, shelf_range range, uint16_t bands, bool holding) {
    if (range.age != EMPTY_SHELF_AGE) {
        const bool held = atlas->held && range.age <= atlas->clock - atlas->held_since;
        if (holding || (held && !atlas->flush))
            return DOT_BUSY;
        if (held)
            atlas->flush(atlas->context);
    }
    for (doti_shelf *shelf = range.first, *next; shelf < range.first + range.bands; shelf = next) {
        next = shelf + shelf->bands;
        empty_shelf(atlas, shelf);
    }
    range.first->bands = bands;
    if (range.bands > bands)
        range.first[bands].bands = (uint16_t)(range.bands - bands);
    return DOT_OK;
}

static dot_status choose_shelf(dot_atlas *atlas, shelf_need need, bool holding,
                               doti_shelf **shelf) {
    *shelf = lowest_shelf_with_room(atlas, need);
    if (*shelf && (*shelf)->bands <= need.bands + need.bands / 2 + 1)
        return DOT_OK;
    /* A shelf that is much too high wastes room, but is better than evicting. */
    const shelf_range range = oldest_range(atlas, need.bands, true);
    if (*shelf && range.age != EMPTY_SHELF_AGE)
        return DOT_OK;
    *shelf = range.first;
    if (!range.first)
        return DOT_NO_ROOM;
    return clear_range(atlas, range, need.bands, holding);
}

static doti_entry *take_entry(dot_atlas *atlas) {
    doti_entry *entry = atlas->spare;
    if (!entry)
        return &atlas->entries[atlas->fresh++];
    atlas->spare = entry->next_on_shelf;
    return entry;
}

dot_status doti_atlas_reserve(dot_atlas *atlas, const dot_glyph *glyph, bool holding,
                              doti_entry **entry) {
    shelf_need need;
    if (!measure_need(atlas, glyph, &need))
        return DOT_GLYPH_TOO_LARGE;
    dot_status status = DOT_OK;
    if (!atlas->spare && atlas->fresh == atlas->capacity) {
        const shelf_range range = oldest_range(atlas, 1, false);
        status = range.first ? clear_range(atlas, range, range.bands, holding) : DOT_NO_ROOM;
    }
    /* Glyphs of a height go to one shelf until it is full, so that searches are rare. */
    uint16_t *open = &atlas->open[need.bands % DOTI_COUNT(atlas->open)];
    doti_shelf *shelf = &atlas->shelves[*open];
    if (!status && !shelf_has_room(atlas, shelf, need))
        status = choose_shelf(atlas, need, holding, &shelf);
    if (status)
        return status;

    *open = (uint16_t)(shelf - atlas->shelves);
    *entry = take_entry(atlas);
    **entry = (doti_entry){.bits = atlas->bits + (*open * bytes_in_band(atlas) + shelf->filled),
                           .shelf = *open,
                           .x = shelf->x,
                           .width = glyph->width,
                           .height = glyph->height,
                           .depth = glyph->depth,
                           .next_on_shelf = shelf->entries};
    shelf->entries = *entry;
    shelf->filled += need.bytes;
    shelf->x = (uint16_t)(shelf->x + need.width + 1);
    return DOT_OK;
}
