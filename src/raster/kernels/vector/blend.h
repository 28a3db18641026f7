/* Everything that reads the target to mix with it. A piece is 8 or 16 pixels wide; those past the
 * glyph get alpha 0. */

/* The plain kinds are at scale 1, in a colour that changes nothing. */
typedef enum v_kind {
    V_SOLID,
    V_BITS,
    V_PLAIN_COVERAGE,
    V_COVERAGE,
    V_PLAIN_COLOR,
    V_COLOR
} v_kind;

/* The arguments that specialise a blend: constants wherever it is inlined. */
typedef struct v_blend_form {
    v_family family;
    v_kind kind;
    size_t width; /* of a piece */
} v_blend_form;

/* Loads of whole windows would run past a glyph's last rows, so those read from a copy. */
typedef struct v_tail {
    const uint8_t *start;
    uint8_t copy[2 * DOTI_WINDOW * 4];
} v_tail;

V_INLINE void v_copy_tail(v_tail *tail, const doti_blit *blit, size_t load) {
    const size_t size = (size_t)(blit->source_end - blit->source);
    doti_memset(tail->copy, 0, 2 * load);
    tail->start = size >= load ? blit->source_end - load : blit->source;
    if (size >= load)
        doti_memcpy(tail->copy, tail->start, load);
    else
        for (size_t i = 0; i < size; i++)
            tail->copy[i] = tail->start[i];
}

V_INLINE const uint8_t *v_safe_window(const v_tail *tail, const uint8_t *window) {
    const uintptr_t past = (uintptr_t)window - (uintptr_t)tail->start;
    return (const uint8_t *)((intptr_t)past >= 0 ? (uintptr_t)tail->copy + past
                                                 : (uintptr_t)window);
}

/* How each lane gets its coverage out of a window's bytes. */
typedef struct v_unpacking {
    v_row bytes; /* which byte */
    v_row bits;  /* which bits of it; none past the glyph */
} v_unpacking;

V_INLINE v_unpacking v_unpacking_for(const v_piece *piece, const uint8_t *sources, unsigned depth) {
    const v_row in_order = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    const v_row columns = (sources ? v_load_row(sources) : in_order + (uint8_t)piece->skip) & 15;
    const v_row inside = v_load_row(v_first_bytes(piece->count));
    const v_row odd = (v_row)((columns & 1) != 0);
    const v_row later = (v_row)((columns & 2) != 0);
    if (depth == 4)
        return (v_unpacking){columns >> 1, inside & (odd ^ 0xF0)};
    if (depth == 2)
        return (v_unpacking){columns >> 2, inside & (later ^ 0xF0) & (odd ^ 0xCC)};
    return (v_unpacking){columns, inside};
}

/* Repeating a level through its byte multiplies it by 17 or 85. */
V_INLINE v_row v_unpack(v_row window, const v_unpacking *how, unsigned depth, bool in_order) {
    v_row levels = (in_order ? window : v_pick_bytes(window, how->bytes)) & how->bits;
    if (depth < 8)
        levels |= levels >> 4 | levels << 4;
    if (depth < 4)
        levels |= (levels >> 2 & 0x33) | (levels << 2 & 0xCC);
    return levels;
}

/* What stays the same down a piece. */
typedef struct v_blending {
    v_source ink;
    v_bytes tint; /* the text colour for colour glyphs, else its alpha in the form of v_source's */
    v_bytes lanes[4]; /* for each vector: its selectors, or which of its bytes are in the glyph */
    v_unpacking unpacking;
    const uint8_t *sources; /* NULL at scale 1 */
    bool tinted, red_first;
} v_blending;

V_INLINE v_pixels v_colors_at(const v_blending *how, const uint8_t *window, size_t part,
                              bool plain) {
    v_pixels colors = !plain && how->sources
                          ? v_pick_pixels(window, how->sources + part * (V_BYTES / 4))
                          : (v_pixels)v_load(window + part * V_BYTES, V_BYTES);
    if (!plain && how->tinted)
        colors = (v_pixels)v_mul_bytes((v_bytes)colors, how->tint);
    return how->red_first ? v_swap_red_blue(colors) : colors;
}

/* The source for the `part`th vector of a row. */
V_INLINE v_source v_source_at(const v_blending *how, const uint8_t *window, v_row coverage,
                              size_t part, v_blend_form form) {
    const size_t size = v_pixel_size(form.family);
    v_source source = how->ink;
    if (form.kind >= V_PLAIN_COLOR) {
        const bool plain = form.kind == V_PLAIN_COLOR;
        const v_pixels first = v_colors_at(how, window, part * 4 / size, plain);
        const bool two = size == 2 && form.width * 4 > V_BYTES;
        source = v_source_of_colors(
            first, two ? v_colors_at(how, window, part * 2 + 1, plain) : first, form.family);
        source.alpha &= how->lanes[part];
    } else if (form.kind >= V_PLAIN_COVERAGE) {
        source.alpha =
            size == 2 ? (v_bytes)v_row_words(coverage, part) : v_row_quads(coverage, part);
        if (form.kind == V_COVERAGE && how->tinted)
            source.alpha = v_mul_bytes(source.alpha, how->tint);
    } else {
        source.alpha = how->tint & how->lanes[part];
    }
    return source;
}

V_INLINE v_blending v_blending_for(const doti_paint *paint, const doti_blit *blit, int32_t x,
                                   const v_piece *piece, v_blend_form form) {
    const size_t size = v_pixel_size(form.family);
    const bool colored = form.kind >= V_PLAIN_COLOR;
    const uint32_t alpha = doti_alpha(paint->color);
    v_blending how;
    how.ink = v_source_of_ink(paint->ink, form.family);
    how.tint = colored ? v_repeat(paint->color, 4)
                       : v_repeat(size == 2 ? alpha : alpha * 0x01010101, size);
    how.sources = blit->across ? blit->across->sources + x : NULL;
    how.unpacking = v_unpacking_for(piece, how.sources, blit->depth);
    how.tinted = colored ? paint->color != DOT_WHITE : alpha != 255;
    how.red_first = paint->surface->format->layout.red.shift == 0;
    DOTI_UNROLL(4)
    for (size_t part = 0; part * V_BYTES < form.width * size; part++) {
        const ptrdiff_t done = (ptrdiff_t)(part * V_BYTES / size);
        how.lanes[part] =
            form.kind == V_BITS
                ? v_selectors(piece->selectors + done, piece->count - done, size)
                : v_load(v_first_bytes((piece->count - done) * (ptrdiff_t)size), V_BYTES);
    }
    return how;
}

V_INLINE void v_blend_piece(const doti_paint *paint, const doti_blit *blit, int32_t x,
                            const v_piece *piece, v_blend_form form) {
    const v_kind kind = form.kind;
    const size_t size = v_pixel_size(form.family);
    const size_t bytes = form.width * size;
    const bool covered = kind == V_PLAIN_COVERAGE || kind == V_COVERAGE;
    const v_blending how = v_blending_for(paint, blit, x, piece, form);
    const unsigned depth = blit->depth;
    v_tail tail;
    if (kind >= V_PLAIN_COVERAGE)
        v_copy_tail(&tail, blit, covered ? DOTI_WINDOW : DOTI_WINDOW * 4);
    for (size_t y = 0; y < piece->height; y++) {
        uint8_t *at = piece->target + (ptrdiff_t)y * piece->pitch;
        const uint8_t *window = v_piece_row(piece, y, piece->rows != NULL);
        if (kind >= V_PLAIN_COVERAGE)
            window = v_safe_window(&tail, window);
        const v_row coverage = covered ? v_unpack(v_load_row(window), &how.unpacking, depth,
                                                  depth == 8 && !how.sources)
                                       : (v_row){0};
        const v_bytes bits = kind == V_BITS ? v_window(window, piece->two_bytes) : (v_bytes){0};
        DOTI_UNROLL(4)
        for (size_t part = 0; part * V_BYTES < bytes; part++) {
            v_source source = v_source_at(&how, window, coverage, part, form);
            if (kind == V_BITS)
                source.alpha = how.tint & ~v_clear_lanes(bits, how.lanes[part], size);
            v_over(at + part * V_BYTES, bytes < V_BYTES ? bytes : V_BYTES, &source, form.family);
        }
    }
}

/* Whether the clip leaves room for a blit's last piece. */
V_INLINE bool v_blend_fits(const dot_surface *surface, const doti_blit *blit) {
    /* A first piece that skips part of its window puts the others out of step. */
    const bool skips = blit->depth < 8 && blit->column % 8;
    return blit->x + (skips ? blit->width + 7 : (blit->width + 7) & ~7) <= doti_clip_right(surface);
}

V_INLINE void v_blend(const doti_paint *paint, doti_blit blit, v_family family, v_kind kind) {
    if (kind == V_PLAIN_COVERAGE || kind == V_PLAIN_COLOR) {
        blit.depth = kind == V_PLAIN_COLOR ? DOT_DEPTH_COLOR : 8;
        blit.across = blit.down = NULL;
    }
    for (int32_t x = 0; x < blit.width;) {
        v_piece piece = v_piece_at(paint->surface, &blit, x, v_pixel_size(family));
        piece.count = doti_min((int32_t)piece.count, DOTI_WINDOW);
        if (piece.count > 8)
            v_blend_piece(paint, &blit, x, &piece, (v_blend_form){family, kind, 16});
        else
            v_blend_piece(paint, &blit, x, &piece, (v_blend_form){family, kind, 8});
        x += (int32_t)piece.count;
    }
}
