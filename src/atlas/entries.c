/* How a glyph enters the atlas. */
#include "atlas/atlas.h"
#include "base/color.h"

dot_status doti_gather_rows(const dot_glyph *glyph, uint8_t *bits, bool holding, dot_atlas *atlas) {
    const size_t stride = dot_glyph_stride(glyph);
    for (uint16_t row = 0; row < glyph->height;) {
        const uint16_t rows_left = (uint16_t)(glyph->height - row);
        uint8_t *room = bits + row * stride;
        const dot_render request = {room, rows_left * stride, row, holding};
        if (atlas)
            atlas->filling = room;
        dot_glyph part = *glyph;
        const dot_status status =
            part.bits ? DOT_OK : part.font->render(part.font, &part, &request);
        if (status)
            return status;
        if (!part.height || part.height > rows_left)
            return DOT_BAD_FONT;
        if (part.bits != room)
            doti_memmove(room, part.bits, part.height * stride);
        row = (uint16_t)(row + part.height);
    }
    return DOT_OK;
}

static void add_color_to_entry(const doti_entry *entry) {
    const uint8_t *end = entry->bits + (size_t)entry->width * entry->height * 4;
    for (uint8_t *pixel = entry->bits; pixel < end; pixel += 4) {
        const dot_color sum =
            doti_tint(DOT_RGB(pixel[2], pixel[1], pixel[0]), entry->added, DOT_BLEND_COLOR_ADD);
        for (unsigned channel = 0; channel < 3; channel++)
            pixel[channel] = (uint8_t)(sum >> channel * 8);
    }
}

dot_status doti_atlas_add(dot_atlas *atlas, const dot_glyph *glyph, dot_color added, bool holding,
                          doti_entry **entry) {
    dot_status status = doti_atlas_reserve(atlas, glyph, holding, entry);
    if (status)
        return status;

    /* The font may be made from another that is cached here, and that may evict. */
    doti_entry *fresh = *entry;
    doti_shelf *shelf = &atlas->shelves[fresh->shelf];
    atlas->newest = fresh;
    shelf->locks++;
    status = doti_gather_rows(glyph, fresh->bits, holding, atlas);
    shelf->locks--;
    if (status)
        return status;

    fresh->key = doti_atlas_key_of(glyph->font, glyph->id);
    fresh->added = added;
    if (added)
        add_color_to_entry(fresh);
    doti_entry **bucket = doti_atlas_bucket(atlas, fresh->key, added);
    fresh->next_in_bucket = *bucket;
    *bucket = fresh;
    shelf->used = ++atlas->clock;
    atlas->added++;
    return DOT_OK;
}
