/* Fills textures, by drawing glyphs into tiles of the textures' own format. */
#include "atlas/atlas.h"
#include "quads/batch.h"
#include "raster/raster.h"

#include <dotblit/pages.h>

/* White, so that an engine that filters sees no dark fringe. */
#define CLEAR_TEXEL DOT_RGBA(255, 255, 255, 0)
/* A baked page gives up its texture to another once it has been idle for this many flushes. */
#define BAKED_IDLE_FLUSHES 256U

/* A rectangle of a texture, and how to draw what it shows. */
typedef struct texture_part {
    unsigned texture;
    dot_rect rect;
    void (*draw)(const dot_surface *tile, const void *subject);
    const void *subject;
} texture_part;

static dot_status upload_part(dot_quads *quads, texture_part part, size_t staging_size) {
    const dot_device *device = &quads->device;
    const uint32_t room = (uint32_t)doti_clamp((int64_t)staging_size, 0, INT32_MAX) /
                          (dot_format_bits(device->format) / 8);
    const int32_t columns = doti_min(part.rect.w, (int32_t)room), rows = (int32_t)room / columns;
    dot_status status = DOT_OK;
    for (int32_t y = 0; y < part.rect.h && !status; y += rows)
        for (int32_t x = 0; x < part.rect.w && !status; x += columns) {
            const int32_t width = doti_min(columns, part.rect.w - x);
            dot_surface tile;
            dot_surface_init(&tile, quads->staging, width, doti_min(rows, part.rect.h - y),
                             (ptrdiff_t)dot_format_pitch(device->format, width), device->format);
            dot_surface_set_origin(&tile, (dot_point){part.rect.x + x, part.rect.y + y});
            dot_surface_clear(&tile, CLEAR_TEXEL);
            part.draw(&tile, part.subject);
            quads->uploads++;
            status = device->upload(device->context, part.texture, &tile);
        }
    return status;
}

/* Draws a glyph with its left and top counted from (x, y). */
static void draw_texels(const dot_surface *tile, const dot_glyph *glyph, int32_t x, int32_t y) {
    doti_raster raster;
    doti_raster_init(&raster, tile);
    raster.view = doti_view_at(0, 0, DOT_ONE, DOT_ONE);
    doti_raster_set_color(&raster, DOT_WHITE, DOT_BLEND_ALPHA);
    doti_run run;
    run.count = 1;
    run.glyphs[0] = *glyph;
    run.x[0] = x;
    run.baseline = y;
    doti_raster_run(&raster, &run);
}

static void draw_change(const dot_surface *tile, const void *glyph) {
    draw_texels(tile, glyph, 0, 0);
}

static dot_status upload_change(dot_quads *quads, const dot_atlas_change *change) {
    const unsigned page = change->spot.page;
    if (!(quads->created >> page & 1)) {
        const dot_size size = {quads->atlas->shape.width, quads->atlas->shape.height};
        const dot_status status = quads->device.create(quads->device.context, page, size);
        if (status)
            return status;
        quads->created |= (uint32_t)1 << page;
    }
    return upload_part(quads, (texture_part){page, change->spot.rect, draw_change, &change->glyph},
                       DOT_QUADS_STAGING_BYTES);
}

dot_status doti_quads_upload_changes(dot_quads *quads) {
    dot_status status = DOT_OK;
    for (dot_atlas_change change; !status && dot_atlas_next_change(quads->atlas, &change);)
        status = upload_change(quads, &change);
    return status;
}

doti_entry *doti_quads_add(dot_quads *quads, const dot_glyph *glyph, dot_color added) {
    doti_entry *entry = NULL;
    const dot_status status = doti_atlas_add(quads->atlas, glyph, added, false, &entry);
    return doti_quads_note(quads, status) ? entry : NULL;
}

typedef struct dot_baked_texture baked_texture;

static void draw_baked_page(const dot_surface *tile, const void *subject) {
    const baked_texture *baked = subject;
    const dot_page_tables *tables = &dot_font_pages(baked->font)->tables;
    const dot_rect bounds = dot_surface_bounds(tile);
    for (uint32_t i = 0; i < tables->glyph_count; i++) {
        const dot_page_glyph *record = &tables->glyphs[i];
        const dot_rect ink = dot_page_ink(record);
        if (record->page != baked->page || record->channel ||
            dot_rect_is_empty(dot_rect_intersect(ink, bounds)))
            continue;
        /* Glyphs may share pixels, which must not be blended twice. */
        dot_surface_fill(tile, ink, CLEAR_TEXEL);
        draw_texels(tile, &record->glyph, ink.x - record->glyph.left, ink.y - record->glyph.top);
    }
}

/* Old devices take no other sizes. */
static int32_t power_of_two_from(int32_t least) {
    int32_t power = 1;
    while (power < least)
        power *= 2;
    return power;
}

static dot_status upload_baked(dot_quads *quads, const baked_texture *baked, dot_size page) {
    const unsigned texture = quads->atlas->shape.pages + (unsigned)(baked - quads->baked);
    /* With no quads waiting, their memory can hold a tile too. */
    doti_quads_submit(quads);
    const dot_status status = quads->device.create(quads->device.context, texture, baked->size);
    if (status)
        return status;
    const texture_part part = {texture, {0, 0, page.w, page.h}, draw_baked_page, baked};
    return upload_part(quads, part, DOT_QUADS_STAGING_BYTES + quads->capacity * sizeof(dot_quad));
}

static baked_texture *add_baked(dot_quads *quads, const dot_font *font, uint16_t page) {
    const dot_size size = dot_font_pages(font)->tables.pages[page];
    const int32_t limit = doti_min(quads->device.max_texture_size, DOT_QUADS_MAX_TARGET);
    if (size.w > limit || size.h > limit)
        return NULL;
    for (baked_texture *baked = quads->baked; baked < quads->baked + DOT_QUADS_MAX_BAKED; baked++) {
        if (baked->font && quads->flushes - baked->used < BAKED_IDLE_FLUSHES)
            continue;
        const dot_size texture = {doti_min(power_of_two_from(size.w), limit),
                                  doti_min(power_of_two_from(size.h), limit)};
        *baked = (baked_texture){font, font->stamp, quads->flushes, texture, page};
        if (doti_quads_note(quads, upload_baked(quads, baked, size)))
            return baked;
        baked->font = NULL;
        break;
    }
    return NULL;
}

bool doti_quads_find_baked(dot_quads *quads, const dot_glyph *glyph, doti_texel *texel) {
    const dot_page_glyph *record = dot_glyph_page(glyph);
    if (!record || record->channel)
        return false;
    const dot_font *font = glyph->font;
    baked_texture *baked = quads->baked, *end = baked + DOT_QUADS_MAX_BAKED;
    while (baked < end &&
           (baked->font != font || baked->page != record->page || baked->stamp != font->stamp))
        baked++;
    if (baked == end)
        baked = add_baked(quads, font, record->page);
    if (!baked)
        return false;
    baked->used = quads->flushes;
    const dot_rect ink = dot_page_ink(record);
    *texel =
        (doti_texel){quads->atlas->shape.pages + (unsigned)(baked - quads->baked), ink.x, ink.y};
    return true;
}
