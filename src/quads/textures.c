#include "quads/textures.h"

#include "raster/raster.h"

dot_status doti_upload_part(dot_quads *quads, doti_texture_part part, size_t staging_size) {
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
            dot_surface_clear(&tile, DOTI_CLEAR_TEXEL);
            part.draw(&tile, part.subject);
            quads->uploads++;
            status = device->upload(device->context, part.texture, &tile);
        }
    return status;
}

void doti_draw_texels(const dot_surface *tile, const dot_glyph *glyph, int32_t x, int32_t y) {
    doti_raster raster;
    doti_raster_init(&raster, tile);
    raster.view = doti_view_at(0, 0, DOT_ONE, DOT_ONE);
    doti_raster_set_color(&raster, DOT_WHITE, DOT_BLEND_ALPHA);
    doti_run run;
    run.count = 1;
    run.glyphs[0] = *glyph;
    run.glyphs[0].font = NULL; /* an outline's or a column's is gone by the time of an upload */
    run.x[0] = x;
    run.baseline = y;
    doti_raster_run(&raster, &run);
}

static void draw_change(const dot_surface *tile, const void *glyph) {
    doti_draw_texels(tile, glyph, 0, 0);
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
    return doti_upload_part(
        quads, (doti_texture_part){page, change->spot.rect, draw_change, &change->glyph},
        DOT_QUADS_STAGING_BYTES);
}

dot_status doti_quads_upload_changes(dot_quads *quads) {
    dot_status status = DOT_OK;
    for (dot_atlas_change change; !status && dot_atlas_next_change(quads->atlas, &change);)
        status = upload_change(quads, &change);
    return status;
}
