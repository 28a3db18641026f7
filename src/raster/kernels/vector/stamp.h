/* Opaque 1-bit glyphs, with or without paper. */

/* The arguments that specialise a stamp: constants wherever it is inlined. */
typedef struct v_stamp_form {
    size_t size; /* of a pixel */
    bool has_paper, scaled;
} v_stamp_form;

/* Paints `bytes` of each row: one vector or a part of one, and then perhaps another. */
V_INLINE void v_stamp_rows(const doti_paint *paint, const v_piece *piece, size_t bytes,
                           bool two_bytes, v_stamp_form form) {
    const size_t size = form.size;
    const size_t first = bytes >= V_DOT_BYTES ? V_DOT_BYTES : bytes % 3 ? bytes : bytes / 3 * 2;
    const ptrdiff_t lanes = (ptrdiff_t)(first / size);
    const ptrdiff_t count = doti_min((int32_t)piece->count, (int32_t)(bytes / size));
    const v_dots selectors = v_dots_selectors(piece->selectors, count, size);
    const v_dots next_selectors =
        bytes > first ? v_dots_selectors(piece->selectors + lanes, count - lanes, size) : selectors;
    const v_dots ink = v_dots_repeat(paint->ink, size);
    const v_dots paper = form.has_paper ? v_dots_repeat(paint->paper, size) : ink;
    const v_dots *behind = form.has_paper ? &paper : NULL;
    const v_piece rows = *piece;
    DOTI_UNROLL(4)
    for (v_walk row = {0, 0, 0}; row.y < rows.height; v_step(&row, &rows)) {
        uint8_t *at = rows.target + row.target;
        const v_dots window = v_dots_window(v_window_at(&rows, row, form.scaled), two_bytes, first);
        v_dots_put(at, window, selectors, ink, behind, first, size);
        if (bytes > first)
            v_dots_put(at + first, window, next_selectors, ink, behind, bytes - first, size);
    }
}

V_INLINE size_t v_stamp_bytes(const doti_paint *paint, const v_piece *piece, size_t bytes,
                              v_stamp_form form) {
    if (piece->two_bytes)
        v_stamp_rows(paint, piece, bytes, true, form);
    else
        v_stamp_rows(paint, piece, bytes, false, form);
    return bytes;
}

/* Paints as much of a piece as the widest form within `most` bytes does, and returns its bytes. */
V_INLINE size_t v_stamp_piece(const doti_paint *paint, const v_piece *piece, size_t most,
                              v_stamp_form form) {
    /* At scale 1 a piece has no more pixels than a window. */
    const size_t widest = form.scaled ? 2 * V_DOT_BYTES : DOTI_WINDOW * form.size;
    if (widest >= 2 * V_DOT_BYTES && most >= 2 * V_DOT_BYTES)
        return v_stamp_bytes(paint, piece, 2 * V_DOT_BYTES, form);
    if (widest >= 2 * V_DOT_BYTES && most >= 3 * V_DOT_BYTES / 2)
        return v_stamp_bytes(paint, piece, 3 * V_DOT_BYTES / 2, form);
    if (V_DOT_BYTES >= 64 && widest >= 64 && most >= 64)
        return v_stamp_bytes(paint, piece, 64, form);
    if (V_DOT_BYTES >= 32 && most >= 32)
        return v_stamp_bytes(paint, piece, 32, form);
    if (most >= 16)
        return v_stamp_bytes(paint, piece, 16, form);
    if (most >= 8)
        return v_stamp_bytes(paint, piece, 8, form);
    if (form.size == 4 || most >= 4)
        return v_stamp_bytes(paint, piece, 4, form);
    return v_stamp_bytes(paint, piece, 2, form);
}

V_INLINE void v_stamp_in_form(const doti_paint *paint, const doti_blit *blit, v_stamp_form form) {
    const int32_t room = doti_clip_right(paint->surface) - blit->x;
    for (int32_t x = 0; x < blit->width;) {
        const v_piece piece = v_piece_at(paint->surface, blit, x, form.size);
        /* Without paper a piece may hang over the glyph, as it only rewrites what is there. */
        const int32_t wanted = (int32_t)(form.has_paper ? piece.count : (piece.count + 7) & ~7);
        const size_t most = (size_t)doti_min(wanted, room - x) * form.size;
        x += doti_min((int32_t)(v_stamp_piece(paint, &piece, most, form) / form.size),
                      (int32_t)piece.count);
    }
}

V_INLINE void v_stamp(const doti_paint *paint, const doti_blit *blit, size_t size) {
    doti_blit bits = *blit;
    bits.depth = 1;
    if (bits.across && paint->has_paper)
        v_stamp_in_form(paint, &bits, (v_stamp_form){size, true, true});
    else if (bits.across)
        v_stamp_in_form(paint, &bits, (v_stamp_form){size, false, true});
    else if (paint->has_paper)
        v_stamp_in_form(paint, &bits, (v_stamp_form){size, true, false});
    else
        v_stamp_in_form(paint, &bits, (v_stamp_form){size, false, false});
}

/* A whole glyph, painted to a constant width that needs no more bytes than it has. */
V_INLINE void v_stamp_whole(const doti_paint *paint, doti_blit blit, int32_t width,
                            v_stamp_form form) {
    const int32_t step = doti_min(DOTI_WINDOW, (int32_t)(2 * V_DOT_BYTES / form.size));
    blit.stride = ((size_t)width + 7) / 8;
    DOTI_UNROLL(4)
    for (int32_t x = 0; x < width; x += step) {
        v_piece piece = v_piece_at(paint->surface, &blit, x, form.size);
        piece.count = form.has_paper || x + step < width ? step : blit.width - x;
        v_stamp_bytes(paint, &piece, (size_t)doti_min(width - x, step) * form.size, form);
    }
}

/* Whether a glyph is like the one before it, and 8 pixels on. */
V_INLINE bool v_follows(const doti_span *span, size_t index) {
    return span->x[index] == span->x[index - 1] + 8 &&
           doti_same_box(&span->glyphs[index - 1], &span->glyphs[index]);
}

/* Paints a console's 8x16 glyphs two to a row of stores, from `index` for as long as they come side
 * by side. Returns the last one painted. */
V_INLINE size_t v_stamp_pairs(const doti_paint *paint, const doti_span *span, size_t index,
                              doti_blit blit, v_stamp_form form) {
    v_words both[32 / V_BYTES];
    blit.source = (const uint8_t *)both;
    blit.width = blit.height = 16;
    do {
        const v_row first = v_load_row(span->glyphs[index].bits);
        const v_row second = v_load_row(span->glyphs[index + 1].bits);
        for (size_t part = 0; part < DOTI_COUNT(both); part++)
            both[part] = (v_row_twos(first, part) & 0xFF) | (v_row_twos(second, part) & 0xFF00);
        v_stamp_whole(paint, blit, 16, form);
        blit.x += 16;
        index += 2;
    } while (index + 1 < span->count && v_follows(span, index) && v_follows(span, index + 1));
    return index - 1;
}

/* The commonest widths get loops of their own; `any` paints the rest. */
V_INLINE void v_stamp_glyphs(const doti_paint *given, const doti_span *glyphs, v_stamp_form form,
                             void (*any)(const doti_paint *, const doti_blit *)) {
    /* Copies, which the compiler can keep in registers across stores of pixels. */
    const doti_span span = *glyphs;
    const dot_surface surface = *given->surface;
    const doti_paint paint = {.surface = &surface, .ink = given->ink, .paper = given->paper};
    const int32_t right = doti_clip_right(&surface);
    for (size_t i = 0; i < span.count; i++) {
        doti_blit blit = doti_whole_glyph(&span, i, 1);
        if (!blit.height)
            continue;
        const size_t stride = doti_may_pad(&blit, form.has_paper, right) ? blit.stride : 0;
        if (stride == 2) {
            v_stamp_whole(&paint, blit, 16, form);
        } else if (blit.width == 8 && blit.height == 16 && i + 1 < span.count &&
                   v_follows(&span, i + 1)) {
            i = v_stamp_pairs(&paint, &span, i, blit, form);
        } else if (stride == 1) {
            v_stamp_whole(&paint, blit, 8, form);
        } else if (stride == 3) {
            v_stamp_whole(&paint, blit, 24, form);
        } else if (stride == 4) {
            v_stamp_whole(&paint, blit, 32, form);
        } else if (form.has_paper && blit.width == 6) {
            v_stamp_whole(&paint, blit, 6, form);
        } else if (form.has_paper && blit.width == 12) {
            v_stamp_whole(&paint, blit, 12, form);
        } else if (blit.width) {
            const doti_blit other = doti_whole_glyph(&span, i, 1);
            any(given, &other);
        }
    }
}
