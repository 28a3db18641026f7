/* The atlas as textures see it: where glyphs lie, and which rectangles need uploading. */
#include "atlas/atlas.h"
#include "font/glyph.h"

static dot_atlas_spot spot_of_entry(const dot_atlas *atlas, const doti_entry *entry) {
    const doti_shelf *shelf = &atlas->shelves[entry->shelf];
    return (dot_atlas_spot){shelf->page, {entry->x, shelf->y, entry->width, entry->height}};
}

dot_status dot_atlas_place(dot_atlas *atlas, const dot_glyph *glyph, dot_atlas_spot *spot) {
    if (!atlas || !glyph || !spot)
        return DOT_BAD_ARGUMENT;
    *spot = (dot_atlas_spot){0, {0, 0, 0, 0}};
    if (!doti_has_pixels(glyph))
        return DOT_OK;
    if (!atlas->buckets || !glyph->font)
        return DOT_BAD_ARGUMENT;
    doti_entry *entry = doti_atlas_find(atlas, doti_atlas_key_of(glyph->font, glyph->id), 0);
    const dot_status status = entry ? DOT_OK : doti_atlas_add(atlas, glyph, 0, false, &entry);
    if (status)
        return status;
    doti_atlas_hold(atlas, entry);
    *spot = spot_of_entry(atlas, entry);
    return DOT_OK;
}

void dot_atlas_release(dot_atlas *atlas) {
    if (atlas)
        atlas->held = false;
}

bool dot_atlas_next_change(dot_atlas *atlas, dot_atlas_change *change) {
    doti_entry *entry = atlas && change ? atlas->changes : NULL;
    if (!entry)
        return false;
    atlas->changes = entry->next_change;
    entry->texture_state = DOTI_IN_TEXTURE;

    const dot_atlas_spot spot = spot_of_entry(atlas, entry);
    const dot_rect with_gutter = {spot.rect.x - 1, spot.rect.y - 1, spot.rect.w + 2,
                                  spot.rect.h + 2};
    const dot_rect page = {0, 0, atlas->shape.width, atlas->shape.height};
    change->spot = (dot_atlas_spot){spot.page, dot_rect_intersect(with_gutter, page)};
    change->glyph = (dot_glyph){.bits = entry->bits,
                                .id = entry->key.id,
                                .left = (int16_t)spot.rect.x,
                                .top = (int16_t)spot.rect.y,
                                .width = entry->width,
                                .height = entry->height,
                                .depth = entry->depth};
    return true;
}

void dot_atlas_forget_textures(dot_atlas *atlas) {
    if (!atlas)
        return;
    atlas->changes = NULL;
    for (uint32_t i = 0; i < atlas->fresh; i++)
        atlas->entries[i].texture_state = DOTI_NOT_IN_TEXTURE;
}
