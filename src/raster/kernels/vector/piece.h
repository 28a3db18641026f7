/* The vector kernels paint a blit in upright pieces, each from one window of the source. */

/* The selectors of pixels 0 to 15 of a window, with room to read on past them. */
static const uint16_t v_unscaled_selectors[DOTI_WINDOW + DOTI_TILE_SLACK] = {
    0x80,   0x40,   0x20,   0x10,   0x8,   0x4,   0x2,   0x1,
    0x8000, 0x4000, 0x2000, 0x1000, 0x800, 0x400, 0x200, 0x100};

#define V_EIGHT_FROM(n) (n), (n) + 1, (n) + 2, (n) + 3, (n) + 4, (n) + 5, (n) + 6, (n) + 7
static const uint8_t v_unscaled_rows[DOTI_TILE_ROWS] = {
    V_EIGHT_FROM(0),  V_EIGHT_FROM(8),  V_EIGHT_FROM(16), V_EIGHT_FROM(24),
    V_EIGHT_FROM(32), V_EIGHT_FROM(40), V_EIGHT_FROM(48), V_EIGHT_FROM(56)};

/* An unscaled blit from row `y` on, with no more rows than a tile. */
V_INLINE doti_blit v_band_at(const doti_blit *blit, int32_t y) {
    doti_blit band = *blit;
    band.source += (size_t)y * blit->stride;
    band.size -= (size_t)y * blit->stride;
    band.y += y;
    band.height = doti_min(blit->height - y, DOTI_TILE_ROWS);
    return band;
}

typedef struct v_piece {
    uint8_t *target;
    ptrdiff_t pitch;
    const uint8_t *window; /* in the first source row */
    size_t stride;
    const uint8_t *rows, *columns; /* if scaled, the source's for each of the target's */
    size_t height;
    ptrdiff_t count; /* the pixels that are left of the blit, or of the window if that is less */
    const uint16_t *selectors;
    size_t skip;    /* at scale 1, the pixels of the window before the first */
    bool two_bytes; /* at depth 1, whether the row goes on past the window's first byte */
} v_piece;

/* The piece that starts `x` pixels into a blit. */
V_INLINE v_piece v_piece_of_depth(const dot_surface *surface, const doti_blit *blit, int32_t x,
                                  size_t size, unsigned depth) {
    const size_t column = blit->column + (blit->across ? 0 : (size_t)x);
    const size_t byte = column * depth / 8;
    const size_t skip = depth == 1   ? column % 8
                        : depth == 2 ? column % 4
                        : depth == 4 ? column % 2
                                     : 0;
    const int32_t left = blit->width - x;
    return (v_piece){doti_row_at(surface, blit->y) + (size_t)(blit->x + x) * size,
                     surface->pitch,
                     blit->source + byte,
                     blit->stride,
                     blit->across ? blit->down : NULL,
                     blit->across ? blit->across->sources + x : NULL,
                     (size_t)blit->height,
                     blit->across ? left : doti_min(left, DOTI_WINDOW - (int32_t)skip),
                     blit->across ? blit->across->selectors + x : v_unscaled_selectors + skip,
                     skip,
                     byte + 1 < blit->stride};
}

V_INLINE v_piece v_piece_at(const dot_surface *surface, const doti_blit *blit, int32_t x,
                            size_t size) {
    return v_piece_of_depth(surface, blit, x, size, blit->depth);
}

/* A row of a piece. It holds offsets, as pointers may not step past the last row. */
typedef struct v_walk {
    size_t y, source;
    ptrdiff_t target;
} v_walk;

V_INLINE void v_step(v_walk *row, const v_piece *piece) {
    *row = (v_walk){row->y + 1, row->source + piece->stride, row->target + piece->pitch};
}

V_INLINE const uint8_t *v_window_at(const v_piece *piece, v_walk row, bool scaled) {
    return piece->window + (scaled ? piece->rows[row.y] * piece->stride : row.source);
}

/* Of a piece that has its `rows`. */
V_INLINE size_t v_source_height(const v_piece *piece) {
    return piece->rows[piece->height - 1] + 1U;
}

/* Lets two bytes be read at each window of a 1-bit piece, from a copy if its rows end sooner. */
V_INLINE void v_widen_windows(v_piece *piece, uint16_t copy[DOTI_TILE_ROWS]) {
    if (piece->two_bytes)
        return;
    for (size_t y = 0, height = v_source_height(piece); y < height; y++)
        copy[y] = piece->window[y * piece->stride];
    piece->window = (const uint8_t *)copy;
    piece->stride = sizeof *copy;
}

/* Whether the clip leaves room for a blit's last piece, of 8 or 16 pixels. */
V_INLINE bool v_pieces_fit(const dot_surface *surface, const doti_blit *blit) {
    /* A first piece that skips part of its window puts the others out of step. */
    const bool skips = blit->depth < 8 && blit->column % 8;
    return blit->x + (skips ? blit->width + 7 : (blit->width + 7) & ~7) <= doti_clip_right(surface);
}
