/* Opaque 1-bit blits, with or without paper, for pixels of two or four bytes. */

/* The arguments that specialise a stamp: constants wherever it is inlined. */
typedef struct v_stamp_form {
    size_t size; /* of a pixel */
    bool has_paper;
} v_stamp_form;

/* Paper needs no masks, so AVX-512 leaves it to AVX2, which is as fast. */
V_INLINE bool v_stamps_paper(const doti_paint *paint) {
    return V_DOT_BYTES < 64 && paint->has_paper;
}

V_INLINE bool v_stamps(const doti_paint *paint, uint8_t depth) {
    return depth == 1 && paint->opaque && (paint->has_paper || !paint->surface->write_only);
}

/* Paints `bytes` of each row: one vector or a part of one, and then perhaps another. A `general`
 * piece has its `rows`, and windows of two bytes. */
V_INLINE size_t v_stamp_rows(const doti_paint *paint, const v_piece *piece, size_t bytes,
                             bool general, v_stamp_form form) {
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
    for (v_walk row = {0, 0, 0}; row.y < rows.height; v_step(&row, &rows)) {
        uint8_t *at = rows.target + row.target;
        const v_dots window =
            v_dots_window(v_window_at(&rows, row, general), general || rows.two_bytes, first);
        v_dots_put(at, window, selectors, ink, behind, first, size);
        if (bytes > first)
            v_dots_put(at + first, window, next_selectors, ink, behind, bytes - first, size);
    }
    return bytes;
}

/* Paints as much of a piece as the widest form within `most` bytes does, and returns its bytes. */
V_INLINE size_t v_stamp_piece(const doti_paint *paint, const v_piece *piece, size_t most,
                              v_stamp_form form) {
    if (most >= 2 * V_DOT_BYTES)
        return v_stamp_rows(paint, piece, 2 * V_DOT_BYTES, true, form);
    if (most >= 3 * V_DOT_BYTES / 2)
        return v_stamp_rows(paint, piece, 3 * V_DOT_BYTES / 2, true, form);
    if (V_DOT_BYTES >= 64 && most >= 64)
        return v_stamp_rows(paint, piece, 64, true, form);
    if (V_DOT_BYTES >= 64 && most >= 48)
        return v_stamp_rows(paint, piece, 48, true, form);
    if (V_DOT_BYTES >= 32 && most >= 32)
        return v_stamp_rows(paint, piece, 32, true, form);
    if (V_DOT_BYTES >= 32 && form.has_paper && most >= 24)
        return v_stamp_rows(paint, piece, 24, true, form);
    if (most >= 16)
        return v_stamp_rows(paint, piece, 16, true, form);
    if (most >= 8)
        return v_stamp_rows(paint, piece, 8, true, form);
    return v_stamp_rows(paint, piece, form.size, true, form);
}

/* From `x` pixels into the blit. */
V_INLINE void v_stamp_pieces(const doti_paint *paint, const doti_blit *blit, int32_t x,
                             v_stamp_form form) {
    const int32_t room = doti_clip_right(paint->surface) - blit->x;
    uint16_t windows[DOTI_TILE_ROWS];
    while (x < blit->width) {
        v_piece piece = v_piece_of_depth(paint->surface, blit, x, form.size, 1);
        piece.rows = piece.rows ? piece.rows : v_unscaled_rows;
        v_widen_windows(&piece, windows);
        /* Without paper a piece may hang over the glyph, as it only rewrites what is there. */
        const int32_t wanted = (int32_t)(form.has_paper ? piece.count : (piece.count + 7) & ~7);
        const size_t most = (size_t)doti_min(wanted, room - x) * form.size;
        x += doti_min((int32_t)(v_stamp_piece(paint, &piece, most, form) / form.size),
                      (int32_t)piece.count);
    }
}

/* Paints an unscaled blit's first `count` windows a whole row at a time. That follows memory, and
 * so costs the same at any pitch. */
V_INLINE void v_stamp_along_rows(const doti_paint *paint, const doti_blit *blit, size_t count,
                                 v_stamp_form form) {
    const size_t size = form.size, bytes = DOTI_WINDOW * size;
    const size_t each = bytes < V_DOT_BYTES ? bytes : V_DOT_BYTES, parts = bytes / each;
    const v_piece rows = v_piece_at(paint->surface, blit, 0, size);
    const v_dots ink = v_dots_repeat(paint->ink, size);
    const v_dots paper = form.has_paper ? v_dots_repeat(paint->paper, size) : ink;
    v_dots selectors[4];
    DOTI_UNROLL(4)
    for (size_t part = 0; part < parts; part++)
        selectors[part] =
            v_dots_selectors(v_unscaled_selectors + part * each / size, DOTI_WINDOW, size);
    for (v_walk row = {0, 0, 0}; row.y < rows.height; v_step(&row, &rows)) {
        const uint8_t *source = rows.window + row.source;
        uint8_t *at = rows.target + row.target;
        for (size_t i = 0; i < count; i++) {
            const v_dots window = v_dots_window(source + 2 * i, true, each);
            DOTI_UNROLL(4)
            for (size_t part = 0; part < parts; part++)
                v_dots_put(at + i * bytes + part * each, window, selectors[part], ink,
                           form.has_paper ? &paper : NULL, each, size);
        }
    }
}

/* In columns of `each` bytes, which are no more than the block has. The last overlaps. */
V_INLINE void v_fill_block(uint8_t *at, ptrdiff_t pitch, dot_size bytes, v_bytes ink, size_t each) {
    const size_t last = (size_t)bytes.w - each;
    for (size_t x = 0;; x += each) {
        uint8_t *column = at + (x < last ? x : last);
        DOTI_UNROLL(4)
        for (ptrdiff_t y = 0; y < bytes.h; y++)
            v_store_any(column + y * pitch, ink, each);
        if (x >= last)
            return;
    }
}

/* Where the stretch of equal sources that starts at `at` ends. It is likely `guess` long. */
V_INLINE int32_t v_stretch_end(const uint8_t *sources, int32_t at, int32_t guess, int32_t count) {
    int32_t end = at + guess <= count && sources[at + guess - 1] == sources[at] ? at + guess : at;
    while (end < count && sources[end] == sources[at])
        end++;
    return end;
}

/* At great scales most vectors would hold no ink, so each set bit is filled by itself. */
V_INLINE void v_stamp_blocks(const doti_paint *paint, const doti_blit *blit, size_t size) {
    const v_piece piece = v_piece_at(paint->surface, blit, 0, size);
    const v_bytes ink = v_repeat(paint->ink, size);
    struct {
        int32_t start, bytes;
    } columns[DOTI_WINDOW]; /* by bit of the window */
    unsigned shown = 0;
    for (int32_t x = 0, width = 1; x < blit->width; x += width) {
        width = v_stretch_end(piece.columns, x, width, blit->width) - x;
        shown |= piece.selectors[x];
        columns[__builtin_ctz(piece.selectors[x])].start = x * (int32_t)size;
        columns[__builtin_ctz(piece.selectors[x])].bytes = width * (int32_t)size;
    }
    for (int32_t y = 0, height = 1; y < blit->height; y += height) {
        height = v_stretch_end(piece.rows, y, height, blit->height) - y;
        const uint8_t *window = piece.window + piece.rows[y] * piece.stride;
        unsigned bits = (window[0] | (unsigned)window[piece.two_bytes] << 8) & shown;
        for (; bits; bits &= bits - 1) {
            uint8_t *at = piece.target + y * piece.pitch + columns[__builtin_ctz(bits)].start;
            const dot_size bytes = {columns[__builtin_ctz(bits)].bytes, height};
            if (bytes.w >= V_BYTES)
                v_fill_block(at, piece.pitch, bytes, ink, V_BYTES);
            else if (bytes.w >= V_BYTES / 2)
                v_fill_block(at, piece.pitch, bytes, ink, V_BYTES / 2);
            else
                v_fill_block(at, piece.pitch, bytes, ink, size);
        }
    }
}

/* Whether each source pixel takes most of a vector. */
V_INLINE bool v_suits_blocks(const doti_blit *blit, size_t size) {
    const uint8_t *sources = blit->across->sources;
    const size_t count = (size_t)(sources[blit->width - 1] - sources[0]) + 1;
    return (size_t)blit->width * size >= count * (V_BYTES * 3 / 4);
}

typedef void v_pieces_kernel(const doti_paint *paint, const doti_blit *blit, int32_t x);

/* Skips the clear rows at the top and bottom of a 1-bit blit, as large cells have many. */
V_INLINE void v_trim_rows(doti_blit *blit) {
    const size_t size = (size_t)blit->height * blit->stride;
    size_t start = 0, end = size;
    while (start + 8 <= end && !doti_load_64(blit->source + start))
        start += 8;
    while (start + 8 <= end && !doti_load_64(blit->source + end - 8))
        end -= 8;
    const size_t above = start / blit->stride, below = (size - end) / blit->stride;
    blit->source += above * blit->stride;
    blit->size -= above * blit->stride;
    blit->y += (int32_t)above;
    blit->height -= (int32_t)(above + below);
}

/* At scale 1. */
V_INLINE void v_stamp_bands(const doti_paint *paint, const doti_blit *given, v_stamp_form form,
                            v_pieces_kernel *pieces) {
    doti_blit trimmed = *given;
    const doti_blit *blit = &trimmed;
    if (!form.has_paper && blit->height > 32 && blit->stride)
        v_trim_rows(&trimmed);
    if (!blit->height)
        return;
    const bool is_wide = blit->column % 8 == 0 && blit->width >= 3 * DOTI_WINDOW;
    const int32_t windows = is_wide ? blit->width / DOTI_WINDOW : 0;
    if (is_wide)
        v_stamp_along_rows(paint, blit, (size_t)windows, form);
    for (int32_t y = 0; y < blit->height && windows * DOTI_WINDOW < blit->width;) {
        const doti_blit band = v_band_at(blit, y);
        pieces(paint, &band, windows * DOTI_WINDOW);
        y += band.height;
    }
}

/* Each is a function of its own, as small glyphs would pay for the registers of the others. */
#define V_DEFINE_STAMP(bits)                                                                       \
    V_FUNCTION void v_stamp_pieces_##bits(const doti_paint *paint, const doti_blit *blit,          \
                                          int32_t x) {                                             \
        if (v_stamps_paper(paint))                                                                 \
            v_stamp_pieces(paint, blit, x, (v_stamp_form){(bits) / 8, true});                      \
        else                                                                                       \
            v_stamp_pieces(paint, blit, x, (v_stamp_form){(bits) / 8, false});                     \
    }                                                                                              \
    V_FUNCTION void v_stamp_bands_##bits(const doti_paint *paint, const doti_blit *blit) {         \
        v_stamp_bands(paint, blit, (v_stamp_form){(bits) / 8, v_stamps_paper(paint)},              \
                      v_stamp_pieces_##bits);                                                      \
    }                                                                                              \
    V_FUNCTION void v_stamp_blocks_##bits(const doti_paint *paint, const doti_blit *blit) {        \
        v_stamp_blocks(paint, blit, (bits) / 8);                                                   \
    }                                                                                              \
    V_FUNCTION void v_stamp_##bits(const doti_paint *paint, const doti_blit *blit) {               \
        if (!blit->across)                                                                         \
            v_stamp_bands_##bits(paint, blit);                                                     \
        else if (!paint->has_paper && v_suits_blocks(blit, (bits) / 8))                            \
            v_stamp_blocks_##bits(paint, blit);                                                    \
        else                                                                                       \
            v_stamp_pieces_##bits(paint, blit, 0);                                                 \
    }

V_DEFINE_STAMP(16)
V_DEFINE_STAMP(32)
