/* Lays out the atlas's memory and index. */
#include "atlas/atlas.h"

#include "base/align.h"
#include "font/glyph.h"

/* DOT_ATLAS_BYTES allows this much for each record, and two buckets for each entry. */
typedef char doti_entry_fits[sizeof(doti_entry) <= 5 * sizeof(void *) + 32 ? 1 : -1];
typedef char doti_shelf_fits[sizeof(doti_shelf) <= sizeof(void *) + 16 ? 1 : -1];

static bool is_page_side(uint16_t side) {
    return side >= DOT_ATLAS_MIN_SIZE && side % 8 == 0;
}

static dot_status check_atlas_shape(dot_atlas_shape shape) {
    if (!is_page_side(shape.width) || !is_page_side(shape.height) || !shape.pages ||
        !doti_is_depth(shape.depth))
        return DOT_BAD_ARGUMENT;
    if (shape.width > DOT_ATLAS_MAX_SIZE || shape.height > DOT_ATLAS_MAX_SIZE ||
        shape.pages > DOT_ATLAS_MAX_PAGES)
        return DOT_TOO_LARGE;
    return DOT_OK;
}

dot_status dot_atlas_init(dot_atlas *atlas, dot_atlas_shape shape, void *memory, size_t size) {
    if (!atlas)
        return DOT_BAD_ARGUMENT;
    *atlas = (dot_atlas){.shape = shape, .shift = 32};
    const dot_status status = check_atlas_shape(shape);
    if (status)
        return status;
    if (!memory)
        return DOT_BAD_ARGUMENT;
    if (size < DOT_ATLAS_BYTES(shape.width, shape.height, shape.pages, shape.depth))
        return DOT_NO_ROOM;

    atlas->capacity = (uint32_t)shape.width * shape.height * shape.pages / DOT_ATLAS_PIXELS_A_GLYPH;
    size_t buckets = 1;
    for (; buckets <= atlas->capacity; buckets *= 2)
        atlas->shift--;
    const uint16_t bands = shape.height / DOTI_BAND_ROWS;
    const size_t shelves = (size_t)bands * shape.pages;
    atlas->entries = doti_align(memory, 8);
    atlas->shelves = (void *)(atlas->entries + atlas->capacity);
    atlas->buckets = (void *)(atlas->shelves + shelves);
    atlas->bits = (void *)(atlas->buckets + buckets);
    for (size_t i = 0; i < buckets; i++)
        atlas->buckets[i] = NULL;
    for (size_t i = 0; i < shelves; i++)
        atlas->shelves[i] = (doti_shelf){.y = (uint16_t)(i % bands * DOTI_BAND_ROWS),
                                         .bands = i % bands ? 0 : bands,
                                         .page = (uint8_t)(i / bands)};
    return DOT_OK;
}
