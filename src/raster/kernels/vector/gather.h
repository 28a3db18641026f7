/* Makes a piece into a sprite: unpacks and stretches its rows, and clears what lies past the glyph.
 * A piece has at most DOTI_TILE_ROWS rows here, each of one chunk or of two. */

typedef union v_gathered {
    uint8_t bytes[(DOTI_TILE_ROWS + 1) * DOTI_WINDOW * 4];
    v_bytes alignment;
} v_gathered;

#define V_ROW_PLACES(y)                                                                            \
    {0, y}, {                                                                                      \
        DOTI_CHUNK, y                                                                              \
    }
#define V_COLUMN_PLACE(y)                                                                          \
    { 0, y }
#define V_FOUR(each, y) each(y), each((y) + 1), each((y) + 2), each((y) + 3)
#define V_SIXTEEN(each, y)                                                                         \
    V_FOUR(each, y), V_FOUR(each, (y) + 4), V_FOUR(each, (y) + 8), V_FOUR(each, (y) + 12)
#define V_ALL_ROWS(each)                                                                           \
    V_SIXTEEN(each, 0), V_SIXTEEN(each, 16), V_SIXTEEN(each, 32), V_SIXTEEN(each, 48)

/* Whether the sprite starts with a clear chunk. */
V_INLINE bool v_has_odd_chunks(const v_piece *piece) {
    return piece->count <= DOTI_CHUNK && piece->height % 2;
}

V_INLINE doti_sprite v_sprite_for(const v_piece *piece, const v_gathered *gathered) {
    static const doti_chunk_place wide[] = {V_ALL_ROWS(V_ROW_PLACES)};
    static const doti_chunk_place narrow[] = {{0, 0}, V_ALL_ROWS(V_COLUMN_PLACE)};
    if (piece->count > DOTI_CHUNK)
        return (doti_sprite){wide, gathered->bytes, piece->height};
    return (doti_sprite){narrow + !v_has_odd_chunks(piece), gathered->bytes,
                         (piece->height + 1) / 2};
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

/* The result is faded by the paint's alpha already. */
V_INLINE void v_gather_bits(v_gathered *gathered, const doti_paint *paint, v_piece piece) {
    const v_odd_lanes lanes = v_odd_lanes_for(paint, &piece, 0, 1);
    const v_row alpha = (v_row){0} + (uint8_t)doti_alpha(paint->color);
    v_gathering to = v_start_gathering(gathered, &piece, 1);
    for (size_t y = 0; y < piece.height; y++, to.at += to.step) {
        const uint8_t *window = piece.window + piece.rows[y] * piece.stride;
        const v_row set = (lanes.first & window[0]) | (lanes.second & window[piece.two_bytes]);
        const v_row alphas = alpha & ~(v_row)(set == 0);
        doti_memcpy(to.at, &alphas, sizeof alphas);
    }
}

/* Likewise, at depths 2, 4 and 8. */
V_INLINE void v_gather_coverage(v_gathered *gathered, const doti_paint *paint,
                                const doti_blit *blit, v_piece piece) {
    const v_levels levels = v_levels_for(paint, blit->depth);
    const v_unpacking how = v_unpacking_for(&piece, levels.depth);
    v_gathering to = v_start_gathering(gathered, &piece, 1);
    v_tail tail;
    v_copy_tail(&tail, blit, DOTI_WINDOW);
    for (size_t y = 0; y < piece.height; y++, to.at += to.step) {
        const v_row window =
            v_load_row(v_safe_window(&tail, piece.window + piece.rows[y] * piece.stride));
        const v_row alphas =
            levels.depth < 8
                ? v_unpack_fractions(window, &how, &levels)
                : v_fade((piece.columns ? v_pick_bytes(window, how.bytes) : window) & how.bits,
                         levels.alpha);
        doti_memcpy(to.at, &alphas, sizeof alphas);
    }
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

/* Turns a pair of chunks of DOTI_COLORS into another kind. */
V_INLINE void v_arrange_pair(uint8_t *pair, uint8_t kind) {
    v_pixels pixels[2 * DOTI_CHUNK / V_PIXELS];
    DOTI_UNROLL(4)
    for (size_t i = 0; i < DOTI_COUNT(pixels); i++) {
        pixels[i] = (v_pixels)v_load(pair + i * V_BYTES, V_BYTES);
        if (kind & DOTI_RED_IS_LOW)
            pixels[i] = v_swap_red_blue(pixels[i]);
    }
    DOTI_UNROLL(2)
    for (size_t i = 0; i < DOTI_COUNT(pixels); i += 2) {
        v_words first = (v_words)pixels[i], second = (v_words)pixels[i + 1];
        const bool split = kind & DOTI_SPLIT;
        if (split)
            v_split_pixels(pixels[i], pixels[i + 1], &first, &second);
        uint8_t *at = pair + (split ? i / 2 : i) * V_BYTES;
        v_store(at, (v_bytes)first, V_BYTES);
        v_store(at + (split ? 4 * DOTI_CHUNK : V_BYTES), (v_bytes)second, V_BYTES);
    }
}

V_FUNCTION void v_gather_colors(v_gathered *gathered, const doti_blit *blit, const v_piece *piece,
                                uint8_t kind) {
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
    const size_t pairs = kind == DOTI_COLORS ? 0 : v_sprite_for(piece, gathered).pairs;
    for (size_t i = 0; i < pairs; i++)
        v_arrange_pair(gathered->bytes + i * 2 * DOTI_CHUNK * 4, kind);
}
