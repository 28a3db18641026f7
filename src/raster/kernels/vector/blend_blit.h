/* Cuts any blit into pieces, and blends each as a sprite. All families share this code. */

typedef struct v_blender {
    void (*solid)(const doti_paint *paint, const v_piece *piece);
    doti_sprites_kernel *sprites;
    size_t size; /* of a pixel */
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

/* Where the clip leaves no room for a piece's last chunk, it is blended in a copy. */
V_FUNCTION void v_blend_aside(const doti_paint *paint, const v_piece *piece, doti_sprites one,
                              const v_blender *blender) {
    uint8_t copy[DOTI_TILE_ROWS][DOTI_WINDOW * 4];
    const doti_placed_sprite aside = {one.list->sprite, (uint8_t *)copy};
    const dot_size bytes = {(int32_t)((size_t)piece->count * blender->size),
                            (int32_t)piece->height};
    one.list = &aside;
    one.pitch = sizeof *copy;
    doti_memset(copy, 0, piece->height * sizeof *copy);
    v_copy_rows(aside.target, one.pitch, piece->target, piece->pitch, bytes);
    blender->sprites(paint, &one);
    v_copy_rows(piece->target, piece->pitch, aside.target, one.pitch, bytes);
}

/* The piece that starts `at` so many pixels into a blit, of no more than a sprite can hold. */
V_INLINE v_piece v_blended_piece(const dot_surface *surface, const doti_blit *blit, dot_point at,
                                 size_t size) {
    v_piece piece = v_piece_at(surface, blit, at.x, size);
    piece.count = doti_min((int32_t)piece.count, DOTI_WINDOW);
    piece.height = (size_t)doti_min(blit->height - at.y, DOTI_TILE_ROWS);
    piece.target += at.y * piece.pitch;
    piece.window += piece.rows ? 0 : (size_t)at.y * piece.stride;
    piece.rows = piece.rows ? piece.rows + at.y : v_unscaled_rows;
    return piece;
}

V_FUNCTION void v_blend_pieces(const doti_paint *paint, const doti_blit *blit,
                               const v_blender *blender) {
    const dot_surface *surface = paint->surface;
    const int32_t room = doti_clip_right(surface) - blit->x;
    const bool has_colors = blit->depth == DOT_DEPTH_COLOR;
    v_gathered gathered;
    doti_sprite sprite;
    doti_placed_sprite placed = {&sprite, NULL};
    const doti_sprites one = {&placed, 1, surface->pitch,
                              has_colors ? doti_multiplier(paint) : DOT_WHITE,
                              has_colors ? doti_color_kind(&surface->format->layout) : DOTI_ALPHAS};
    for (dot_point at = {0, 0}; at.y < blit->height;) {
        const v_piece piece = v_blended_piece(surface, blit, at, blender->size);
        if (has_colors)
            v_gather_colors(&gathered, blit, &piece, one.kind);
        else if (blit->depth == 1)
            v_gather_bits(&gathered, paint, piece);
        else
            v_gather_coverage(&gathered, paint, blit, piece);
        sprite = v_sprite_for(&piece, &gathered);
        placed.target = piece.target;
        if (at.x + ((piece.count + 7) & ~7) <= room)
            blender->sprites(paint, &one);
        else
            v_blend_aside(paint, &piece, one, blender);
        at.x += (int32_t)piece.count;
        if (at.x == blit->width)
            at = (dot_point){0, at.y + DOTI_TILE_ROWS};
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
