/* Cuts any blit into pieces for a family's blending loops. All families share this code. */

typedef void v_piece_kernel(const doti_paint *paint, const v_piece *piece);

typedef struct v_blender {
    v_piece_kernel *solid, *bits;
    doti_sprites_kernel *sprites;
    size_t size;   /* of a pixel */
    int32_t lanes; /* the pixels that `bits` paints at a time */
} v_blender;

V_INLINE void v_copy_ends(uint8_t *to, const uint8_t *from, size_t bytes, size_t each) {
    doti_memcpy(to, from, each);
    doti_memcpy(to + bytes - each, from + bytes - each, each);
}

/* Up to 64 bytes of each row. */
V_FUNCTION void v_copy_rows(uint8_t *to, ptrdiff_t to_pitch, const uint8_t *from,
                            ptrdiff_t from_pitch, dot_size size) {
    const size_t bytes = (size_t)size.w;
    for (ptrdiff_t y = 0; y < size.h; y++) {
        uint8_t *out = to + y * to_pitch;
        const uint8_t *in = from + y * from_pitch;
        if (bytes >= 32)
            v_copy_ends(out, in, bytes, 32);
        else if (bytes >= 16)
            v_copy_ends(out, in, bytes, 16);
        else if (bytes >= 8)
            v_copy_ends(out, in, bytes, 8);
        else if (bytes >= 4)
            v_copy_ends(out, in, bytes, 4);
        else if (bytes >= 2)
            v_copy_ends(out, in, bytes, 2);
        else
            *out = *in;
    }
}

/* The piece that starts `at` so many pixels into a blit, of no more than a sprite can hold. */
V_INLINE v_piece v_blended_piece(const dot_surface *surface, const doti_blit *blit, dot_point at,
                                 size_t size, int32_t rows) {
    v_piece piece = v_piece_at(surface, blit, at.x, size);
    piece.count = doti_min((int32_t)piece.count, DOTI_WINDOW);
    piece.height = (size_t)doti_min(blit->height - at.y, rows);
    piece.target += at.y * piece.pitch;
    piece.window += piece.rows ? 0 : (size_t)at.y * piece.stride;
    piece.rows = piece.rows ? piece.rows + at.y : v_unscaled_rows;
    return piece;
}

V_INLINE void v_blend_piece(const doti_paint *paint, const doti_blit *blit, v_piece *piece,
                            const v_blender *blender) {
    v_gathered gathered;
    if (blit->depth == 1) {
        v_widen_windows(piece, gathered.windows);
        blender->bits(paint, piece);
        return;
    }
    const bool has_colors = blit->depth == DOT_DEPTH_COLOR;
    const doti_sprite_kind kind = has_colors ? DOTI_COLORS : DOTI_ALPHAS;
    doti_sprite sprite = v_sprite_for(piece, gathered.bytes, doti_pair_bytes(kind));
    if (!has_colors)
        v_gather_coverage(&gathered, paint, blit, *piece);
    else if (piece->columns || piece->count < DOTI_WINDOW)
        v_gather_colors(&gathered, blit, piece);
    else
        sprite = v_sprite_for(piece, piece->window, piece->stride);
    const doti_placed_sprite placed = {&sprite, piece->target};
    blender->sprites(paint, &(doti_sprites){&placed, 1, piece->pitch,
                                            has_colors ? doti_multiplier(paint) : DOT_WHITE, kind});
}

V_FUNCTION void v_blend_pieces(const doti_paint *paint, const doti_blit *blit,
                               const v_blender *blender) {
    const int32_t room = doti_clip_right(paint->surface) - blit->x;
    const int32_t lanes = blit->depth == 1 ? blender->lanes : DOTI_CHUNK;
    uint8_t copy[DOTI_TILE_ROWS / 4][DOTI_WINDOW * 4]; /* low, to spare the stack */
    const int32_t rows = blit->width + lanes <= room ? DOTI_TILE_ROWS : (int32_t)DOTI_COUNT(copy);
    for (dot_point at = {0, 0}; at.y < blit->height;) {
        v_piece piece = v_blended_piece(paint->surface, blit, at, blender->size, rows);
        const int32_t count = (int32_t)piece.count;
        const dot_size bytes = {count * (int32_t)blender->size, (int32_t)piece.height};
        uint8_t *target = piece.target;
        /* Where the clip leaves no room for a piece's last vector, it is blended in a copy. */
        const bool fits = at.x + ((count + lanes - 1) & -lanes) <= room;
        if (!DOTI_LIKELY(fits)) {
            doti_memset(copy, 0, piece.height * sizeof *copy);
            piece.target = (uint8_t *)copy;
            piece.pitch = sizeof *copy;
            v_copy_rows(piece.target, piece.pitch, target, paint->surface->pitch, bytes);
        }
        v_blend_piece(paint, blit, &piece, blender);
        if (!DOTI_LIKELY(fits))
            v_copy_rows(target, paint->surface->pitch, piece.target, piece.pitch, bytes);
        at.x += count;
        if (at.x == blit->width)
            at = (dot_point){0, at.y + rows};
    }
}

/* Whole 1-bit glyphs. Those of one piece, as most are, go straight to the loop. */
V_FUNCTION void v_blend_bit_glyphs(const doti_paint *paint, const doti_glyph_list *list,
                                   const v_blender *blender) {
    const int32_t right = doti_clip_right(paint->surface);
    uint16_t windows[DOTI_TILE_ROWS];
    for (size_t i = 0; i < list->count; i++) {
        const doti_blit blit = doti_whole_glyph(list, i, 1);
        if (!blit.width || !blit.height)
            continue;
        if (blit.width > DOTI_WINDOW || blit.height > DOTI_TILE_ROWS ||
            blit.x + DOTI_WINDOW > right) {
            const doti_blit other = doti_whole_glyph(list, i, 1);
            v_blend_pieces(paint, &other, blender);
            continue;
        }
        v_piece piece = v_piece_at(paint->surface, &blit, 0, blender->size);
        piece.rows = v_unscaled_rows;
        v_widen_windows(&piece, windows);
        blender->bits(paint, &piece);
    }
}

V_FUNCTION void v_blend_rectangle(const doti_paint *paint, const doti_blit *blit,
                                  const v_blender *blender) {
    static const uint8_t all_set[2] = {255, 255};
    doti_blit rest = *blit;
    rest.source = all_set;
    rest.stride = rest.column = 0;
    rest.depth = 1;
    v_piece whole = v_piece_at(paint->surface, &rest, 0, blender->size);
    whole.count = blit->width & -16;
    blender->solid(paint, &whole);
    rest.x += (int32_t)whole.count;
    for (int32_t left = blit->width % 16; left > 0; left -= 8, rest.x += 8) {
        rest.width = doti_min(left, 8);
        v_blend_pieces(paint, &rest, blender);
    }
}

/* What the vectors do not cover goes to the format's portable kernel. */
V_INLINE void v_blend(const doti_paint *paint, const doti_blit *blit, const v_blender *blender) {
    if (!doti_blends_sprites(paint, blit->depth))
        paint->surface->format->kernels[DOT_KERNELS_PORTABLE]->blit(paint, blit);
    else if (blit->depth == DOTI_DEPTH_SOLID)
        v_blend_rectangle(paint, blit, blender);
    else
        v_blend_pieces(paint, blit, blender);
}
