/* A translucent stencil. Most of it is usually hidden, so only the rows of squares that have a
 * pixel are visited. */

/* Four squares' rows make a word of bits, so that the loop over them seldom ends. */
V_INLINE uint64_t v_inked_rows(const doti_stencil_blit *blit, size_t first) {
    const uint32_t rows = (1U << blit->end_row) - (1U << blit->first_row);
    uint64_t inked = 0;
    for (size_t i = 0; i < 4 && first + i < blit->columns; i++)
        inked |= (uint64_t)(doti_inked_rows(&blit->squares[0][first + i]) & rows) << 16 * i;
    return inked;
}

V_INLINE void v_blend_stencil(const doti_stencil_blit *given, v_family family) {
    const doti_stencil_blit blit = *given;
    const size_t lanes = V_BYTES / v_lane_size(family), size = v_pixel_size(family);
    const v_bytes alpha = (v_bytes){0} + blit.alpha;
    v_source source = v_source_of_ink(blit.inks[0], family);
    for (size_t first = 0; first < blit.columns; first += 4) {
        for (uint64_t inked = v_inked_rows(given, first); inked; inked &= inked - 1) {
            const size_t bit = (size_t)__builtin_ctzll(inked);
            const size_t column = first + bit / DOTI_SQUARE, row = bit % DOTI_SQUARE;
            const uint16_t *selectors = blit.selectors + column * blit.selector_step;
            const v_bytes window =
                v_window((const uint8_t *)&blit.squares[0][column].rows[row], true);
            for (ptrdiff_t y = blit.edges[row]; y < blit.edges[row + 1]; y++) {
                uint8_t *at = blit.target + y * blit.pitch + column * DOTI_SQUARE * size;
                for (size_t x = 0; x < DOTI_SQUARE; x += lanes) {
                    const v_bytes own = v_dots_load_selectors(selectors + x, v_lane_size(family));
                    source.alpha = alpha & ~v_clear_lanes(window, own, v_lane_size(family));
                    v_over(at + x * size, lanes, &source, family, false);
                }
            }
        }
    }
}

V_TARGET void V_KERNELS(blend_stencil)(const doti_stencil_blit *blit) {
    if (blit->layout->bits == 16)
        v_blend_stencil(blit, V_565);
    else if (blit->layout->model == DOTI_OPAQUE)
        v_blend_stencil(blit, V_X888);
    else
        v_blend_stencil(blit, V_8888);
}
