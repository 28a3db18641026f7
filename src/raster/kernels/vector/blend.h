/* Everything that reads the target to mix with it. A piece is 8 or 16 pixels wide; those past the
 * glyph get alpha 0. */

typedef enum v_kind {
    V_SOLID,
    V_BITS,
    V_BYTES_IN_ORDER,  /* 8-bit coverage at scale 1 */
    V_STRETCHED_BYTES, /* 8-bit coverage, scaled */
    V_LEVELS,          /* coverage of any depth above 1, at any scale */
    V_COLOR
} v_kind;

/* The arguments that specialise a blend: constants wherever it is inlined. */
typedef struct v_blend_form {
    v_family family;
    v_kind kind;
    bool additive;
    size_t width; /* of a piece */
} v_blend_form;

V_INLINE size_t v_vectors_across(v_blend_form form) {
    return (form.width * v_pixel_size(form.family) + V_BYTES - 1) / V_BYTES;
}

V_INLINE void v_put_over(const v_piece *piece, v_walk row, size_t part, const v_source *source,
                         v_blend_form form) {
    const size_t bytes = form.width * v_pixel_size(form.family);
    v_over(piece->target + row.target + part * V_BYTES, bytes < V_BYTES ? bytes : V_BYTES, source,
           form.family, form.additive);
}

/* One colour, everywhere or where a glyph's bits are set. */
V_INLINE void v_blend_flat(const doti_paint *paint, v_piece piece, v_blend_form form) {
    const size_t size = v_pixel_size(form.family);
    const v_bytes alpha = (v_bytes){0} + (uint8_t)doti_alpha(paint->color);
    v_source source = v_source_of_ink(paint->ink, form.family);
    v_bytes selectors[4];
    DOTI_UNROLL(4)
    for (size_t part = 0; part < v_vectors_across(form); part++) {
        const ptrdiff_t done = (ptrdiff_t)(part * V_BYTES / size);
        selectors[part] = v_selectors(piece.selectors + done, piece.count - done, size);
    }
    source.alpha = alpha;
    for (v_walk row = {0, 0, 0}; row.y < piece.height; v_step(&row, &piece)) {
        const v_bytes bits = form.kind == V_BITS
                                 ? v_window(v_window_at(&piece, row, piece.rows), piece.two_bytes)
                                 : alpha;
        DOTI_UNROLL(4)
        for (size_t part = 0; part < v_vectors_across(form); part++) {
            if (form.kind == V_BITS)
                source.alpha = alpha & ~v_clear_lanes(bits, selectors[part], size);
            v_put_over(&piece, row, part, &source, form);
        }
    }
}

V_INLINE void v_blend_coverage(const doti_paint *paint, const doti_blit *blit, v_piece piece,
                               v_blend_form form) {
    const unsigned depth = form.kind == V_LEVELS ? blit->depth : 8;
    const bool scaled = form.kind == V_STRETCHED_BYTES || (form.kind == V_LEVELS && piece.rows);
    const uint32_t alpha = doti_alpha(paint->color);
    const v_unpacking unpacking = v_unpacking_for(&piece, depth);
    v_source source = v_source_of_ink(paint->ink, form.family);
    v_tail tail;
    v_copy_tail(&tail, blit, DOTI_WINDOW);
    for (v_walk row = {0, 0, 0}; row.y < piece.height; v_step(&row, &piece)) {
        const v_row window = v_load_row(v_safe_window(&tail, v_window_at(&piece, row, scaled)));
        v_row coverage = form.kind == V_BYTES_IN_ORDER ? window & unpacking.bits
                                                       : v_unpack(window, &unpacking, depth);
        if (!DOTI_LIKELY(alpha == 255))
            coverage = v_mul_row(coverage, alpha);
        DOTI_UNROLL(4)
        for (size_t part = 0; part < v_vectors_across(form); part++) {
            source.alpha = v_pixel_size(form.family) == 2 ? (v_bytes)v_row_twos(coverage, part)
                                                          : v_row_quads(coverage, part);
            v_put_over(&piece, row, part, &source, form);
        }
    }
}

V_INLINE void v_blend_color_rows(v_piece piece, bool red_is_low, v_blend_form form) {
    /* A vector of 16-bit pixels takes two of colours, if the piece is that wide. */
    const size_t loads = v_pixel_size(form.family) == 2 && form.width * 4 > V_BYTES ? 2 : 1;
    for (v_walk row = {0, 0, 0}; row.y < piece.height; v_step(&row, &piece)) {
        const uint8_t *window = v_window_at(&piece, row, piece.rows);
        DOTI_UNROLL(4)
        for (size_t part = 0; part < v_vectors_across(form); part++) {
            const uint8_t *first = window + part * loads * V_BYTES;
            const uint8_t *last = first + (loads - 1) * V_BYTES;
            const v_source source =
                v_source_of_colors((v_pixels)v_load(first, V_BYTES),
                                   (v_pixels)v_load(last, V_BYTES), red_is_low, form.family);
            v_put_over(&piece, row, part, &source, form);
        }
    }
}

V_INLINE void v_blend_colors(const doti_paint *paint, const doti_blit *blit, v_piece piece,
                             v_blend_form form) {
    v_colors colors;
    if (!v_colors_are_ready(paint, &piece, (ptrdiff_t)form.width)) {
        v_piece prepared = piece;
        v_prepare_colors(&colors, paint, blit, &prepared, form.width);
        piece.window = prepared.window;
        piece.stride = prepared.stride;
    }
    const bool red_is_low = paint->surface->format->layout.red.shift == 0;
    const v_blend_form mixing = {form.family, V_COLOR, false, form.width};
    if (form.additive)
        v_blend_color_rows(piece, red_is_low, form);
    else if (red_is_low)
        v_blend_color_rows(piece, true, mixing);
    else
        v_blend_color_rows(piece, false, mixing);
}

V_INLINE void v_blend_piece(const doti_paint *paint, const doti_blit *blit, const v_piece *piece,
                            v_blend_form form) {
    if (form.kind == V_COLOR)
        v_blend_colors(paint, blit, *piece, form);
    else if (form.kind > V_BITS)
        v_blend_coverage(paint, blit, *piece, form);
    else
        v_blend_flat(paint, *piece, form);
}

/* `form` has no width yet. */
V_INLINE void v_blend(const doti_paint *paint, const doti_blit *blit, v_blend_form form) {
    for (int32_t x = 0; x < blit->width;) {
        v_piece piece = v_piece_at(paint->surface, blit, x, v_pixel_size(form.family));
        piece.count = doti_min((int32_t)piece.count, DOTI_WINDOW);
        if (piece.count > 8)
            v_blend_piece(paint, blit, &piece,
                          (v_blend_form){form.family, form.kind, form.additive, 16});
        else
            v_blend_piece(paint, blit, &piece,
                          (v_blend_form){form.family, form.kind, form.additive, 8});
        x += (int32_t)piece.count;
    }
}

/* In bands, so that the pieces find their lines in the cache, and prepared colours have room. */
V_INLINE void v_blend_bands(const doti_paint *paint, const doti_blit *blit, v_blend_form form) {
    const int32_t rows = blit->across ? DOTI_TILE : form.kind == V_SOLID ? 16 : DOTI_TILE_ROWS;
    doti_blit band = *blit;
    for (int32_t y = 0; y < blit->height; y += rows) {
        band.source = blit->source + (size_t)y * blit->stride;
        band.size = blit->size - (size_t)y * blit->stride;
        band.y = blit->y + y;
        band.height = doti_min(blit->height - y, rows);
        v_blend(paint, &band, form);
    }
}
