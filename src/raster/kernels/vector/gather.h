/* Makes a piece into a sprite: unpacks and stretches its rows, and clears what lies past the glyph.
 * A piece has at most DOTI_TILE_ROWS rows here, each of one chunk or of two. */

typedef union v_gathered {
    uint8_t bytes[(DOTI_TILE_ROWS + 1) * DOTI_WINDOW * 4];
    uint16_t windows[DOTI_TILE_ROWS];
    v_bytes alignment;
} v_gathered;

// clang-format off
#define V_ROW_PLACES(y) {0, y}, {DOTI_CHUNK, y}
#define V_COLUMN_PLACE(y) {0, y}
// clang-format on
#define V_FOUR(each, y) each(y), each((y) + 1), each((y) + 2), each((y) + 3)
#define V_SIXTEEN(each, y)                                                                         \
    V_FOUR(each, y), V_FOUR(each, (y) + 4), V_FOUR(each, (y) + 8), V_FOUR(each, (y) + 12)
#define V_ALL_ROWS(each)                                                                           \
    V_SIXTEEN(each, 0), V_SIXTEEN(each, 16), V_SIXTEEN(each, 32), V_SIXTEEN(each, 48)

/* Whether the sprite starts with a clear chunk. */
V_INLINE bool v_has_odd_chunks(const v_piece *piece) {
    return piece->count <= DOTI_CHUNK && piece->height % 2;
}

V_INLINE doti_sprite v_sprite_for(const v_piece *piece, const uint8_t *pixels, size_t step) {
    static const doti_chunk_place wide[] = {V_ALL_ROWS(V_ROW_PLACES)};
    static const doti_chunk_place narrow[] = {{0, 0}, V_ALL_ROWS(V_COLUMN_PLACE)};
    const uint32_t height = (uint32_t)piece->height;
    if (piece->count > DOTI_CHUNK)
        return (doti_sprite){wide, pixels, height, (uint32_t)step};
    return (doti_sprite){narrow + !v_has_odd_chunks(piece), pixels, (height + 1) / 2,
                         (uint32_t)step};
}

/* Where the rows go. That of a narrow piece may be written 16 pixels wide, under the next. */
typedef struct v_gathering {
    uint8_t *at;
    size_t step;
} v_gathering;

V_INLINE v_gathering v_start_gathering(v_gathered *gathered, const v_piece *piece, size_t size) {
    const size_t chunk = DOTI_CHUNK * size;
    doti_memset(gathered->bytes, 0, chunk);
    return (v_gathering){gathered->bytes + (v_has_odd_chunks(piece) ? chunk : 0),
                         piece->count > DOTI_CHUNK ? 2 * chunk : chunk};
}

/* With `bytes`, the depth is 8. */
V_INLINE void v_gather_rows(v_gathering to, const v_tail *tail, const v_piece *piece,
                            const v_unpacking *how, const v_levels *levels, bool bytes) {
    v_row alphas = {0};
    for (size_t y = 0, last = SIZE_MAX; y < piece->height; y++, to.at += to.step) {
        if (piece->rows[y] != last) {
            last = piece->rows[y];
            v_row window = v_load_row(v_safe_window(tail, piece->window + last * piece->stride));
            if (bytes && piece->columns)
                window = v_pick_bytes(window, how->bytes);
            alphas = bytes ? v_fade(window & how->bits, levels->alpha)
                           : v_unpack_fractions(window, how, levels);
        }
        doti_memcpy(to.at, &alphas, sizeof alphas);
    }
}

/* At depths 2, 4 and 8. The result is faded by the paint's alpha already. */
V_INLINE void v_gather_coverage(v_gathered *gathered, const doti_paint *paint,
                                const doti_blit *blit, v_piece piece) {
    const v_levels levels = v_levels_for(paint, blit->depth);
    const v_unpacking how = v_unpacking_for(&piece, levels.depth);
    v_gathering to = v_start_gathering(gathered, &piece, 1);
    v_tail tail;
    v_copy_tail(&tail, blit, DOTI_WINDOW);
    if (levels.depth < 8)
        v_gather_rows(to, &tail, &piece, &how, &levels, false);
    else
        v_gather_rows(to, &tail, &piece, &how, &levels, true);
}

/* Where the pixels of one vector come from. When enlarged, they are near enough for one load. */
typedef enum v_reach { V_IN_ORDER, V_NEAR, V_FAR } v_reach;

#define V_PIXELS (V_BYTES / 4)

/* Where in the window that load starts. */
V_INLINE uint32_t v_first_source(const v_piece *piece, size_t part) {
    return (uint32_t)doti_min(piece->columns[part * V_PIXELS], DOTI_WINDOW - V_PIXELS);
}

V_INLINE bool v_sources_are_near(const v_piece *piece, size_t part) {
    const int32_t end = doti_min((int32_t)piece->count, (int32_t)(part + 1) * V_PIXELS);
    return piece->columns[end - 1] - v_first_source(piece, part) < V_PIXELS;
}

/* The `part`th vector of each row. */
V_INLINE void v_gather_column(v_gathering to, const v_tail *restrict tail, v_piece piece,
                              size_t part, v_reach reach) {
    const v_pixels inside =
        (v_pixels)v_load(v_first_bytes(piece.count * 4 - (ptrdiff_t)part * V_BYTES), V_BYTES);
    const bool stretched = reach != V_IN_ORDER;
    const uint32_t first = reach == V_NEAR ? v_first_source(&piece, part) : 0;
    const v_pixels sources =
        stretched ? ((v_pixels)v_row_quads(v_load_row(piece.columns), part) - first) & 15 : inside;
    const size_t start = stretched ? first * 4 : part * V_BYTES;
    for (v_walk row = {0, 0, 0}; row.y < piece.height; v_step(&row, &piece), to.at += to.step) {
        const uint8_t *window = v_safe_window(tail, v_window_at(&piece, row, stretched)) + start;
        const v_pixels pixels = stretched ? v_pick_pixels(window, sources, reach == V_NEAR)
                                          : (v_pixels)v_load(window, V_BYTES);
        v_store(to.at + part * V_BYTES, (v_bytes)(pixels & inside), V_BYTES);
    }
}

V_FUNCTION void v_gather_colors(v_gathered *gathered, const doti_blit *blit, const v_piece *piece) {
    const v_gathering to = v_start_gathering(gathered, piece, 4);
    v_tail tail;
    v_copy_tail(&tail, blit, (size_t)DOTI_WINDOW * 4);
    for (size_t part = 0; part * V_BYTES < to.step; part++) {
        if (!piece->columns)
            v_gather_column(to, &tail, *piece, part, V_IN_ORDER);
        else if (v_sources_are_near(piece, part))
            v_gather_column(to, &tail, *piece, part, V_NEAR);
        else
            v_gather_column(to, &tail, *piece, part, V_FAR);
    }
}
