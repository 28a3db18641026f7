/* The loops that blend with no sprite: for rectangles, bits, and whole glyphs of coverage. */
#include "raster/kernels/stencil.h"

/* The paint's colour, at full coverage. */
V_INLINE v_source v_source_of_paint(const doti_paint *paint, v_family family) {
    v_source source = v_source_of_ink(paint->ink, family);
    source.alpha = (v_bytes){0} + (uint8_t)doti_alpha(paint->color);
    source.weight = v_repeat_word(doti_weight(doti_alpha(paint->color)));
    source.is_weighed = family != V_INDEX && family < V_8888;
    return source;
}

V_INLINE bool v_is_opaque_or_clear(v_bytes target, uint32_t most) {
    const v_pixels below = (v_pixels)target >> 24;
    return v_is_opaque(target, most) || v_is_zero((v_bytes)((below != 0) & (below != most)));
}

/* A box over a translucent target divides for every pixel, so that is in the loop here. */
V_INLINE void v_blend_solid_straight(const v_source *source, v_piece piece, v_family family) {
    const uint32_t most = family == V_4444 ? 15 : 255;
    const size_t lanes = V_BYTES / 4, size = v_pixel_size(family);
    const v_pixels alpha = (v_pixels)source->alpha;
    for (v_walk row = {0, 0, 0}; row.y < piece.height; v_step(&row, &piece)) {
        uint8_t *at = piece.target + row.target, *end = at + (size_t)piece.count * size;
        /* Until the first pixel that is neither opaque nor clear, it takes none. */
        for (; at < end && v_is_opaque_or_clear(v_load_lanes(at, lanes, family), most);
             at += lanes * size)
            v_over(at, lanes, source, family, false);
        for (; at < end; at += lanes * size) {
            const v_pixels target = (v_pixels)v_load_lanes(at, lanes, family);
            v_store_lanes(at, v_over_translucent(source->pixels, target, alpha >> 24, most), lanes,
                          family);
        }
    }
}

/* A piece of any multiple of 16 pixels, with no source. */
V_INLINE void v_blend_solid(const doti_paint *paint, v_piece piece, v_family family) {
    const size_t lanes = V_BYTES / v_lane_size(family);
    const bool additive = paint->blend & DOT_BLEND_ADD;
    const v_source source = v_source_of_paint(paint, family);
    if (family >= V_8888 && !additive) {
        v_blend_solid_straight(&source, piece, family);
        return;
    }
    for (v_walk row = {0, 0, 0}; row.y < piece.height; v_step(&row, &piece))
        for (size_t x = 0; x < (size_t)piece.count; x += lanes)
            v_over(piece.target + row.target + x * v_pixel_size(family), lanes, &source, family,
                   additive);
}

V_INLINE void v_blend_bit_columns(const doti_paint *paint, v_piece piece, v_family family,
                                  bool additive) {
    const size_t size = v_lane_size(family), lanes = V_BYTES / size;
    const v_source full = v_source_of_paint(paint, family);
    v_source source = full;
    for (ptrdiff_t x = 0; x < piece.count; x += (ptrdiff_t)lanes) {
        const v_bytes selectors = v_selectors(piece.selectors + x, piece.count - x, size);
        uint8_t *column = piece.target + (size_t)x * v_pixel_size(family);
        for (v_walk row = {0, 0, 0}; row.y < piece.height; v_step(&row, &piece)) {
            const v_bytes window = v_window(v_window_at(&piece, row, true), true);
            const v_bytes clear = v_clear_lanes(window, selectors, size);
            source.alpha = full.alpha & ~clear;
            source.weight = full.weight & ~(v_words)clear;
            v_over(column + row.target, lanes, &source, family, additive);
        }
    }
}

/* A piece of any width, with its `rows` and windows of two bytes. It is painted in whole vectors.
 */
V_INLINE void v_blend_bits(const doti_paint *paint, const v_piece *piece, v_family family) {
    const bool additive = paint->blend & DOT_BLEND_ADD;
    if (additive && v_is_common(family))
        v_blend_bit_columns(paint, *piece, family, true);
    else
        v_blend_bit_columns(paint, *piece, family, additive && !v_is_common(family));
}

/* The arguments that specialise a blend: constants wherever it is inlined. */
typedef struct v_blend_form {
    v_family family;
    unsigned depth;               /* 4 stands for 2 as well */
    size_t width;                 /* 8 or 16; pixels past the glyph get alpha 0 */
    const doti_ink_picture *inks; /* NULL, or in place of the paint's, from the piece's corner on */
} v_blend_form;

/* For V_565, and pixels of four bytes. */
V_INLINE v_source v_source_of_inks(const uint8_t *inks, size_t count, v_family family) {
    const v_bytes lanes = v_load_lanes(inks, count, family);
    return family == V_565 ? v_channels_of((v_words)lanes, family)
                           : (v_source){.pixels = (v_pixels)lanes};
}

V_INLINE doti_ink_picture v_inks_from(const doti_ink_picture *inks, int32_t x, int32_t y) {
    doti_ink_picture part = *inks;
    part.pixels +=
        (size_t)(x - part.origin.x) * part.across + (size_t)(y - part.origin.y) * part.down;
    return part;
}

V_INLINE void v_blend_glyph_piece(v_source source, const v_tail *tail, v_piece piece,
                                  const v_levels *levels, v_blend_form form) {
    const size_t whole = V_BYTES / v_lane_size(form.family);
    const size_t lanes = form.width < whole ? form.width : whole, parts = form.width / lanes;
    const v_unpacking unpacking = v_unpacking_for(&piece, levels->depth);
    for (v_walk row = {0, 0, 0}; row.y < piece.height; v_step(&row, &piece)) {
        const v_row window = v_load_row(v_safe_window(tail, piece.window + row.source));
        const v_row alphas = form.depth == 8 ? v_fade(window & unpacking.bits, levels->alpha)
                                             : v_unpack_fractions(window, &unpacking, levels);
        DOTI_UNROLL(4)
        for (size_t part = 0; part < parts; part++) {
            const size_t offset = part * lanes * v_pixel_size(form.family);
            if (form.inks)
                source = v_source_of_inks(form.inks->pixels + row.y * form.inks->down + offset,
                                          lanes, form.family);
            source.alpha = v_alpha_lanes(alphas, part, form.family);
            v_over(piece.target + row.target + offset, lanes, &source, form.family, false);
        }
    }
}

/* Such glyphs are mostly small, and so gain by being unpacked on the way. `inks` may be NULL. */
V_INLINE void v_blend_glyphs(const doti_paint *paint, const doti_glyph_list *list, uint8_t depth,
                             v_family family, const doti_ink_picture *inks) {
    const v_levels levels = v_levels_for(paint, depth);
    const v_source source = v_source_of_ink(paint->ink, family);
    for (size_t i = 0; i < list->count; i++) {
        const doti_blit blit = doti_whole_glyph(list, i, depth);
        if (!blit.height || !blit.width)
            continue;
        if (!v_pieces_fit(paint->surface, &blit)) {
            const doti_blit at_the_edge = doti_whole_glyph(list, i, depth);
            paint->surface->kernels->blit(paint, &at_the_edge);
            continue;
        }
        v_tail tail;
        v_copy_tail(&tail, &blit, DOTI_WINDOW);
        for (int32_t x = 0; x < blit.width; x += DOTI_WINDOW) {
            const v_piece piece = v_piece_at(paint->surface, &blit, x & -16, v_pixel_size(family));
            doti_ink_picture own;
            if (inks)
                own = v_inks_from(inks, blit.x + x, blit.y);
            if (piece.count > 8)
                v_blend_glyph_piece(
                    source, &tail, piece, &levels,
                    (v_blend_form){family, depth == 8 ? 8 : 4, 16, inks ? &own : NULL});
            else
                v_blend_glyph_piece(
                    source, &tail, piece, &levels,
                    (v_blend_form){family, depth == 8 ? 8 : 4, 8, inks ? &own : NULL});
        }
    }
}

V_INLINE void v_blend_graded(const doti_paint *paint, const doti_glyph_list *list, uint8_t depth,
                             v_family family, doti_ink_picture inks) {
    if (depth == 8)
        v_blend_glyphs(paint, list, 8, family, &inks);
    else
        v_blend_glyphs(paint, list, depth == 2 ? 2 : 4, family, &inks);
}

V_TARGET void V_KERNELS(blend_graded)(const doti_paint *paint, const doti_glyph_list *list,
                                      uint8_t depth, const doti_ink_picture *inks) {
    const doti_pixel_layout *layout = &paint->surface->format->layout;
    if (layout->bits == 16)
        v_blend_graded(paint, list, depth, V_565, *inks);
    else if (layout->model == DOTI_OPAQUE)
        v_blend_graded(paint, list, depth, V_X888, *inks);
    else
        v_blend_graded(paint, list, depth, V_8888, *inks);
}
