/* Opaque 1-bit glyphs for pixels of one or three bytes, which fit no lanes that could hold a
 * window. Here a lane is a byte, with a selector for each of the window's two bytes. */

typedef struct v_odd_lanes {
    v_row first, second, ink, paper;
} v_odd_lanes;

/* The bytes of a stored pixel that `channels`, each below 3, name. */
V_INLINE v_row v_repeat_channels(uint32_t pixel, v_row channels) {
    return ((v_row)(channels == 0) & (uint8_t)pixel) |
           ((v_row)(channels == 1) & (uint8_t)(pixel >> 8)) |
           ((v_row)(channels == 2) & (uint8_t)(pixel >> 16));
}

/* For the `part`th sixteen bytes of a piece. */
V_INLINE v_odd_lanes v_odd_lanes_for(const doti_paint *paint, const v_piece *piece, size_t part,
                                     size_t size) {
    static const v_row pixel_of_byte[3] = {
        {0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5},
        {5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 8, 9, 9, 9, 10, 10},
        {10, 11, 11, 11, 12, 12, 12, 13, 13, 13, 14, 14, 14, 15, 15, 15}};
    static const v_row bit_of_column = {128, 64, 32, 16, 8, 4, 2, 1, 128, 64, 32, 16, 8, 4, 2, 1};
    const v_row pixels = size == 3 ? pixel_of_byte[part] : v_in_order();
    const v_row columns = !piece->columns ? pixels + (uint8_t)piece->skip
                          : size == 3     ? v_pick_bytes(v_load_row(piece->columns), pixels)
                                          : v_load_row(piece->columns);
    const v_row inside =
        v_load_row(v_first_bytes(piece->count * (ptrdiff_t)size - (ptrdiff_t)part * 16));
    const v_row bits = v_pick_bytes(bit_of_column, columns & 7) & inside;
    const v_row in_second = (v_row)((columns & 8) != 0);
    const v_row channels =
        size == 3 ? v_in_order() + (uint8_t)(part * 16) - pixels * 3 : (v_row){0};
    return (v_odd_lanes){bits & ~in_second, bits & in_second,
                         v_repeat_channels(paint->ink, channels),
                         v_repeat_channels(paint->paper, channels)};
}

/* Paints `width` pixels, 8 or 16, of each row. */
V_INLINE void v_stamp_odd_rows(const doti_paint *paint, v_piece piece, size_t width,
                               v_stamp_form form) {
    const size_t bytes = width * form.size;
    v_odd_lanes lanes[3];
    DOTI_UNROLL(3)
    for (size_t part = 0; part * 16 < bytes; part++)
        lanes[part] = v_odd_lanes_for(paint, &piece, part, form.size);
    for (v_walk row = {0, 0, 0}; row.y < piece.height; v_step(&row, &piece)) {
        const uint8_t *window = v_window_at(&piece, row, piece.rows);
        const v_row first = (v_row){0} + window[0];
        const v_row second = (v_row){0} + window[piece.two_bytes];
        DOTI_UNROLL(3)
        for (size_t part = 0; part * 16 < bytes; part++) {
            uint8_t *at = piece.target + row.target + part * 16;
            const bool half = bytes - part * 16 == 8;
            const v_odd_lanes *lane = &lanes[part];
            const v_row clear = (v_row)(((first & lane->first) | (second & lane->second)) == 0);
            const v_row behind = form.has_paper ? lane->paper
                                 : half         ? v_load_half_row(at)
                                                : v_load_row(at);
            const v_row pixels = ((behind ^ lane->ink) & clear) ^ lane->ink;
            doti_memcpy(at, &pixels, half ? 8 : 16);
        }
    }
}

/* Whether pieces of 8 and 16 pixels can paint a blit. */
V_INLINE bool v_odd_stamp_fits(const doti_paint *paint, const doti_blit *blit) {
    return paint->has_paper ? (blit->column | (size_t)blit->width) % 8 == 0
                            : v_pieces_fit(paint->surface, blit);
}

V_INLINE void v_stamp_odd(const doti_paint *paint, const doti_blit *blit, v_stamp_form form) {
    for (int32_t x = 0; x < blit->width;) {
        v_piece piece = v_piece_at(paint->surface, blit, x, form.size);
        piece.count = doti_min((int32_t)piece.count, DOTI_WINDOW);
        if (piece.count > 8)
            v_stamp_odd_rows(paint, piece, 16, form);
        else
            v_stamp_odd_rows(paint, piece, 8, form);
        x += (int32_t)piece.count;
    }
}

/* The commonest widths get loops of their own, whose lanes are constants. */
V_INLINE void v_stamp_odd_glyphs(const doti_paint *given, const doti_glyph_list *list,
                                 v_stamp_form form) {
    const dot_surface surface = *given->surface;
    const doti_paint paint = {.surface = &surface, .ink = given->ink, .paper = given->paper};
    for (size_t i = 0; i < list->count; i++) {
        const doti_blit blit = doti_whole_glyph(list, i, 1);
        if (!blit.width || !blit.height)
            continue;
        if (blit.width == 8) {
            v_stamp_odd_rows(&paint, v_piece_at(&surface, &blit, 0, form.size), 8, form);
        } else if (blit.width == 16) {
            v_stamp_odd_rows(&paint, v_piece_at(&surface, &blit, 0, form.size), 16, form);
        } else {
            const doti_blit other = doti_whole_glyph(list, i, 1);
            surface.kernels->blit(given, &other);
        }
    }
}
