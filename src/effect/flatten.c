/* Paints what a block would paint for one glyph on a clear surface with alpha. */
#include "effect/ring.h"
#include "effect/wrapper.h"
#include "raster/pixel.h"

static uint32_t flatten_over(uint32_t above, uint32_t below) {
    static const doti_pixel_layout argb = DOTI_ARGB8888_LAYOUT;
    const uint32_t alpha = doti_alpha(above);
    if (alpha == 0 || alpha == 255 || below == 0)
        return alpha ? above : below;
    return doti_over(&argb, above | DOT_BLACK, below, alpha);
}

/* `whiten` is or-ed into each pixel. */
static void flatten_layer(const doti_plane *to, const doti_plane *layer, dot_point at,
                          dot_color color, uint32_t whiten) {
    for (int32_t y = 0; y < layer->height; y++) {
        const uint32_t *from = doti_plane_row(layer, y);
        uint32_t *row = doti_plane_row(to, at.y + y) + at.x;
        for (int32_t x = 0; x < layer->width; x++) {
            if (!from[x])
                continue;
            const uint32_t own = from[x] | whiten;
            row[x] = flatten_over(own == DOT_WHITE ? color : doti_tint(own, color, DOT_BLEND_ALPHA),
                                  row[x]);
        }
    }
}

static void flatten_copy(const doti_effect_job *job, const doti_plane *ring, dot_shadow copy,
                         dot_color ring_color) {
    const int32_t radius = job->font->effect.layers->outline;
    const dot_point at = {copy.x - job->font->growth.left, copy.y - job->font->growth.top};
    if (radius)
        flatten_layer(&job->to, ring, (dot_point){at.x - radius, at.y - radius}, ring_color,
                      UINT32_C(0xFFFFFF));
    flatten_layer(&job->to, &job->from, at, copy.color, 0);
}

static void flatten_paint(const doti_effect_job *job) {
    const dot_layers *layers = job->font->effect.layers;
    const doti_plane ring =
        doti_plane_at(job->spare, (uint16_t)(job->from.width + 2 * layers->outline),
                      (uint16_t)(job->from.height + 2 * layers->outline), false);
    if (layers->outline) {
        const dot_glyph made =
            doti_make_ring((uint8_t *)job->to.words, &job->source, layers->outline);
        doti_plane_unpack(&ring, &made);
        doti_plane_clear(&job->to);
    }
    for (const dot_shadow *it = layers->shadows; it < layers->shadows + DOT_MAX_SHADOWS; it++)
        if (doti_alpha(it->color))
            flatten_copy(job, &ring, *it, it->color);
    flatten_copy(job, &ring, (dot_shadow){0, 0, layers->color}, layers->outline_color);
}

static bool flatten_prepare(dot_effect_font *font) {
    const dot_layers *layers = font->effect.layers;
    if (!layers || !doti_effect_is_size(layers->outline))
        return false;
    doti_bounds reach = {0, 0, 0, 0};
    for (const dot_shadow *it = layers->shadows; it < layers->shadows + DOT_MAX_SHADOWS; it++)
        if (doti_alpha(it->color))
            doti_bounds_add(&reach, (doti_bounds){it->x, it->y, it->x, it->y});
    const int32_t radius = layers->outline;
    font->growth =
        (struct dot_effect_growth){(int16_t)(reach.left - radius), (int16_t)(reach.top - radius),
                                   (int16_t)(reach.right - reach.left + 2 * radius),
                                   (int16_t)(reach.bottom - reach.top + 2 * radius), 0};
    font->least_depth = DOT_DEPTH_COLOR;
    return doti_effect_is_size(-doti_min(reach.left, reach.top)) &&
           doti_effect_is_size(doti_max(reach.right, reach.bottom));
}

dot_effect dot_flatten(const dot_layers *layers) {
    static const struct dot_effect_kind kind = {flatten_prepare, NULL, flatten_paint, false};
    return (dot_effect){&kind, 0, layers};
}
