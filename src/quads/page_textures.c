#include "quads/page_textures.h"

#include "base/geometry.h"
#include "quads/batch.h"
#include "quads/textures.h"

#include <dotblit/pages.h>

/* A font's page gives up its texture to another once it has been idle for this many flushes. */
#define PAGE_IDLE_FLUSHES 256U

typedef struct dot_page_texture page_texture;

static void draw_page(const dot_surface *tile, const void *subject) {
    const page_texture *held = subject;
    const dot_page_tables *tables = &dot_font_pages(held->font)->tables;
    const dot_rect bounds = dot_surface_bounds(tile);
    for (uint32_t i = 0; i < tables->glyph_count; i++) {
        const dot_page_glyph *record = &tables->glyphs[i];
        const dot_rect ink = dot_page_ink(record);
        if (record->page != held->page || record->channel ||
            dot_rect_is_empty(dot_rect_intersect(ink, bounds)))
            continue;
        /* Glyphs may share pixels, which must not be blended twice. */
        dot_surface_fill(tile, ink, DOTI_CLEAR_TEXEL);
        doti_draw_texels(tile, &record->glyph, ink.x - record->glyph.left,
                         ink.y - record->glyph.top);
    }
}

/* Old devices take no other sizes. */
static int32_t power_of_two_from(int32_t least) {
    int32_t power = 1;
    while (power < least)
        power *= 2;
    return power;
}

static dot_status upload_page(dot_quads *quads, const page_texture *held, dot_size page) {
    const unsigned texture = quads->atlas->shape.pages + (unsigned)(held - quads->page_textures);
    /* With no quads waiting, their memory can hold a tile too. */
    doti_quads_submit(quads);
    const dot_status status = quads->device.create(quads->device.context, texture, held->size);
    if (status)
        return status;
    const doti_texture_part part = {texture, {0, 0, page.w, page.h}, draw_page, held};
    return doti_upload_part(quads, part,
                            DOT_QUADS_STAGING_BYTES + quads->capacity * sizeof(dot_quad));
}

static page_texture *add_page_texture(dot_quads *quads, const dot_font *font, uint16_t page) {
    const dot_size size = dot_font_pages(font)->tables.pages[page];
    const int32_t limit = doti_min(quads->device.max_texture_size, DOT_QUADS_MAX_TARGET);
    if (size.w > limit || size.h > limit)
        return NULL;
    for (page_texture *held = quads->page_textures;
         held < quads->page_textures + DOT_QUADS_MAX_BAKED; held++) {
        if (held->font && quads->flushes - held->used < PAGE_IDLE_FLUSHES)
            continue;
        const dot_size texture = {doti_min(power_of_two_from(size.w), limit),
                                  doti_min(power_of_two_from(size.h), limit)};
        *held = (page_texture){font, font->stamp, quads->flushes, texture, page};
        if (doti_quads_note(quads, upload_page(quads, held, size)))
            return held;
        held->font = NULL;
        break;
    }
    return NULL;
}

bool doti_quads_find_on_page(dot_quads *quads, const dot_glyph *glyph, doti_texel *texel) {
    const dot_page_glyph *record = dot_glyph_page(glyph);
    if (!record || record->channel)
        return false;
    const dot_font *font = glyph->font;
    page_texture *held = quads->page_textures, *end = held + DOT_QUADS_MAX_BAKED;
    while (held < end &&
           (held->font != font || held->page != record->page || held->stamp != font->stamp))
        held++;
    if (held == end)
        held = add_page_texture(quads, font, record->page);
    if (!held)
        return false;
    held->used = quads->flushes;
    const dot_rect ink = dot_page_ink(record);
    *texel = (doti_texel){quads->atlas->shape.pages + (unsigned)(held - quads->page_textures),
                          ink.x, ink.y};
    return true;
}
