#include "raster/prepared.h"

#include "raster/clip.h"
#include "raster/kernels/vector_set.h"
#include "raster/orientation.h"

#define QUARTER (DOT_ONE / 4)

/* One direction of a view, in quarters of a pixel, and of the surface's memory. */
typedef struct quarter_axis {
    int64_t origin; /* of the pen's positions, from the edge of the sprites' clip */
    uint32_t scale;
    uint32_t room;  /* the pixels in that clip */
    ptrdiff_t step; /* the bytes from one of them to the next */
    bool mirrored;  /* the memory runs the other way */
} quarter_axis;

/* At a scale in quarters a glyph starts at one of four fractions of a pixel, its phases. Other
 * scales would need too many sprites. */
DOTI_INLINE bool is_in_quarters(dot_fixed scale) {
    return scale % QUARTER == 0 && scale <= DOTI_SPRITE_SCALE * DOT_ONE;
}

DOTI_INLINE quarter_axis in_quarters(const doti_axis *axis, int32_t pen, int32_t edge,
                                     int32_t room) {
    const int32_t scale = axis->scale / QUARTER;
    return (quarter_axis){.origin = ((int64_t)axis->anchor - edge) * 4 + (int64_t)pen * scale +
                                    axis->bias / QUARTER,
                          .scale = (uint32_t)scale,
                          .room = (uint32_t)room};
}

/* Where a glyph lies along one axis, in pixels from the clip's edge. Before that edge, they wrap
 * round to great numbers. */
typedef struct sprite_extent {
    uint64_t start, end;
    uint32_t phase;
} sprite_extent;

DOTI_INLINE sprite_extent extent_along(const quarter_axis *axis, int32_t position, uint16_t size,
                                       bool scaled) {
    const uint64_t at = (uint64_t)(axis->origin + (int64_t)position * (scaled ? axis->scale : 4));
    const uint32_t phase = scaled ? (uint32_t)at % 4 : 0;
    const uint32_t pixels = scaled ? (phase + size * axis->scale) / 4 : size;
    return (sprite_extent){at / 4, at / 4 + pixels, phase};
}

/* The bytes from the clip's first pixel in memory to the sprite's, along one axis. */
DOTI_INLINE ptrdiff_t offset_along(const quarter_axis *axis, sprite_extent extent, bool general) {
    return (ptrdiff_t)(general && axis->mirrored ? axis->room - extent.end : extent.start) *
           axis->step;
}

/* The sprites of neighbouring glyphs, to be blended in one call. */
typedef struct sprite_batch {
    quarter_axis across, down;
    doti_bounds clip; /* for sprites */
    uint8_t *corner;  /* its first pixel in memory */
    doti_sprite_form form;
    doti_bounds area; /* from the clip's top left */
    size_t count;
    doti_placed_sprite list[DOTI_RUN_CAPACITY];
} sprite_batch;

/* False if the clip has no room for a sprite, or shows only one row of layout, as for a gradient.
 */
DOTI_INLINE bool start_sprites(sprite_batch *batch, const doti_raster *raster, int32_t baseline) {
    const dot_surface *surface = raster->paint.surface;
    const unsigned turn = surface->orientation;
    doti_bounds clip = raster->clip;
    /* A chunk may hang over the glyph, to the right as it lies in memory. */
    const int32_t overhang = DOTI_CHUNK - 1;
    if (doti_bounds_are_empty(clip) || clip.bottom - clip.top <= raster->view.y.scale / DOT_ONE ||
        (turn % 2 ? clip.bottom - clip.top : clip.right - clip.left) <= overhang)
        return false;
    clip.right -= turn == DOT_UPRIGHT ? overhang : 0;
    clip.top += turn == DOT_TURNED_90 ? overhang : 0;
    clip.left += turn == DOT_TURNED_180 ? overhang : 0;
    clip.bottom -= turn == DOT_TURNED_270 ? overhang : 0;
    dot_rect part = {clip.left - surface->origin.x, clip.top - surface->origin.y,
                     clip.right - clip.left, clip.bottom - clip.top};
    quarter_axis *across = &batch->across, *down = &batch->down;
    *across = in_quarters(&raster->view.x, 0, clip.left, part.w);
    *down = in_quarters(&raster->view.y, baseline, clip.top, part.h);
    const ptrdiff_t size = surface->format->layout.bits / 8;
    across->step = turn % 2 ? surface->pitch : size;
    down->step = turn % 2 ? size : surface->pitch;
    across->mirrored = turn == DOT_TURNED_180 || turn == DOT_TURNED_270;
    down->mirrored = turn == DOT_TURNED_90 || turn == DOT_TURNED_180;
    doti_to_memory(surface, &part);
    batch->clip = clip;
    batch->corner = doti_row_at(surface, part.y) + part.x * size;
    batch->form =
        (doti_sprite_form){.scale_x = across->scale, .scale_y = down->scale, .orientation = turn};
    return true;
}

/* Takes the glyphs of `slots` for as long as they are of one font, lie within the clip, and have
 * sprites of the batch's kind. Returns the slots that are left. Only a `general` batch may be
 * scaled or turned. */
DOTI_INLINE dot_slots gather_sprites(sprite_batch *restrict batch, const doti_run *run,
                                     dot_slots slots, bool general) {
    const dot_glyph *first = &run->glyphs[dot_first_slot(slots)];
    const dot_font *font = first->font;
    const uint8_t depth = first->depth;
    const doti_memo_reader table = doti_memo_read(&doti_host_of(font)->sprites);
    const uint32_t common = doti_pack_form(batch->form);
    doti_bounds area = DOTI_NO_BOUNDS;
    doti_placed_sprite *placed = batch->list;
    for (; slots; slots &= slots - 1) {
        const size_t i = dot_first_slot(slots);
        const dot_glyph *glyph = &run->glyphs[i];
        const sprite_extent x =
            extent_along(&batch->across, run->x[i] + glyph->left, glyph->width, general);
        const sprite_extent y = extent_along(&batch->down, glyph->top, glyph->height, general);
        if (x.end > batch->across.room || y.end > batch->down.room || glyph->depth != depth)
            break;
        const uint32_t form =
            common + doti_pack_form((doti_sprite_form){.phase_x = x.phase, .phase_y = y.phase});
        /* Another font's glyph has other bits, and so is not found. */
        const doti_sprite *sprite = doti_find_sprite(table, glyph, form);
        if (!sprite) {
            if (placed == batch->list)
                doti_host_of(font)->lacks_sprite(doti_host_of(font), glyph, form);
            break;
        }
        *placed++ =
            (doti_placed_sprite){sprite, batch->corner + offset_along(&batch->across, x, general) +
                                             offset_along(&batch->down, y, general)};
        doti_bounds_add(&area, (doti_bounds){(int32_t)x.start, (int32_t)y.start, (int32_t)x.end,
                                             (int32_t)y.end});
    }
    batch->area = area;
    batch->count = (size_t)(placed - batch->list);
    return slots;
}

DOTI_NOINLINE dot_slots gather_batch(sprite_batch *batch, const doti_run *run, dot_slots slots) {
    return batch->across.scale == 4 && batch->down.scale == 4 && !batch->form.orientation
               ? gather_sprites(batch, run, slots, false)
               : gather_sprites(batch, run, slots, true);
}

static void blend_batch(doti_raster *raster, const sprite_batch *batch) {
    const doti_paint *paint = &raster->paint;
    const doti_bounds *clip = &batch->clip;
    const doti_bounds area = {batch->area.left + clip->left, batch->area.top + clip->top,
                              batch->area.right + clip->left, batch->area.bottom + clip->top};
    const doti_sprites sprites = {batch->list, batch->count, paint->surface->pitch,
                                  doti_multiplier(paint), (doti_sprite_kind)batch->form.kind};
    if (doti_admit(raster, &area, 8))
        doti_vector_kernels_of(paint->surface)->sprites(paint, &sprites);
}

/* A bit for each glyph that is not blank. Spaces come too irregularly to be branched over. */
DOTI_INLINE dot_slots inked_slots(const doti_run *run, size_t first) {
    dot_slots inked = 0;
    DOTI_UNROLL(4)
    for (size_t i = run->count; i-- > first;)
        inked = inked * 2 + (run->glyphs[i].width != 0);
    return inked << first;
}

DOTI_INLINE doti_sprite_kind sprite_kind(const doti_paint *paint, uint8_t depth) {
    const doti_pixel_layout *layout = &paint->surface->format->layout;
    if (depth == DOT_DEPTH_COLOR)
        return doti_color_kind(layout);
    return paint->opaque ? doti_opaque_coverage_kind(layout) : DOTI_ALPHAS;
}

DOTI_INLINE bool may_have_sprite(const doti_raster *raster, const dot_glyph *glyph) {
    const doti_font_host *host = doti_host_of(glyph->font);
    if (!host || glyph->depth == 1 || !doti_blends_sprites(&raster->paint, glyph->depth))
        return false;
    const dot_surface *surface = raster->paint.surface;
    if (glyph->depth == DOT_DEPTH_COLOR || surface->orientation ||
        raster->view.x.scale != DOT_ONE || raster->view.y.scale != DOT_ONE)
        return true;
    /* Unscaled coverage is blended well from its bits at 16 and 32 bits. Only so can it be painted
     * a few rows at a time, where all of a glyph's rows fall in the same sets of the cache. */
    return surface->pitch % DOTI_CONFLICTING_PITCH != 0 &&
           !(surface->format->layout.bits % 16 == 0 && DOTI_ACQUIRE(host->has_many_glyphs));
}

size_t doti_paint_prepared(doti_raster *raster, const doti_run *run, size_t first,
                           doti_run_painter *plainly) {
    const doti_paint *paint = &raster->paint;
    sprite_batch batch;
    if (!doti_vector_kernels_of(paint->surface) || paint->has_paper ||
        !is_in_quarters(raster->view.x.scale) || !is_in_quarters(raster->view.y.scale) ||
        !may_have_sprite(raster, doti_first_inked(run, first)) ||
        !start_sprites(&batch, raster, run->baseline))
        return plainly(raster, run, first, run->count);
    for (dot_slots slots = inked_slots(run, first); slots;) {
        const size_t next = dot_first_slot(slots);
        const dot_glyph *glyph = &run->glyphs[next];
        if (doti_needs_render(glyph))
            break;
        dot_slots rest = slots;
        if (may_have_sprite(raster, glyph)) {
            batch.form.kind = sprite_kind(paint, glyph->depth);
            rest = gather_batch(&batch, run, slots);
        }
        if (rest == slots) {
            slots &= slots - 1;
            continue;
        }
        if (first < next)
            plainly(raster, run, first, next);
        blend_batch(raster, &batch);
        slots = rest;
        first = rest ? dot_first_slot(rest) : run->count;
    }
    return first < run->count ? plainly(raster, run, first, run->count) : first;
}
