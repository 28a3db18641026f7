/* A translucent stencil. Most of it is usually hidden, so only the rows of squares that have a
 * pixel are visited. */

/* Four squares' rows make a word of bits, so that the loop over them seldom ends. */
V_INLINE uint64_t v_inked_rows(const doti_stencil_blit *blit, size_t first, uint32_t rows) {
    uint64_t inked = 0;
    for (size_t i = 0; i < 4 && first + i < blit->columns; i++)
        inked |= (uint64_t)(doti_inked_rows(&blit->squares[0][first + i]) & rows) << 16 * i;
    return inked;
}

V_INLINE void v_blend_stencil_rows(const doti_stencil_blit *blit, v_source source,
                                   v_family family) {
    const size_t lane = v_lane_size(family), lanes = V_BYTES / lane, size = v_pixel_size(family);
    const ptrdiff_t pitch = blit->pitch;
    const size_t step = blit->selector_step;
    const v_words weight = source.weight;
    struct {
        ptrdiff_t start, end;
    } offsets[DOTI_SQUARE]; /* of the target rows that show each row */
    uint32_t rows = 0;
    for (size_t row = blit->first_row; row < blit->end_row; row++) {
        offsets[row].start = blit->edges[row] * pitch;
        offsets[row].end = blit->edges[row + 1] * pitch;
        rows |= (uint32_t)(blit->edges[row] < blit->edges[row + 1]) << row;
    }
    for (size_t first = 0; first < blit->columns; first += 4) {
        const uint8_t *windows = (const uint8_t *)&blit->squares[0][first];
        const uint16_t *selectors = blit->selectors + first * step;
        uint8_t *target = blit->target + first * DOTI_SQUARE * size;
        for (uint64_t inked = v_inked_rows(blit, first, rows); inked; inked &= inked - 1) {
            const size_t bit = (size_t)__builtin_ctzll(inked), row = bit % DOTI_SQUARE;
            const v_bytes window = v_window(windows + 2 * bit, true);
            const uint16_t *own = selectors + (bit & (step ? 3 * DOTI_SQUARE : 0));
            ptrdiff_t offset = offsets[row].start;
            do {
                DOTI_UNROLL(2)
                for (size_t x = 0; x < DOTI_SQUARE; x += lanes) {
                    const v_bytes clear =
                        v_clear_lanes(window, v_dots_load_selectors(own + x, lane), lane);
                    source.weight = weight & ~(v_words)clear;
                    v_over(target + offset + (bit - row + x) * size, lanes, &source, family, false);
                }
            } while ((offset += pitch) != offsets[row].end);
        }
    }
}

V_INLINE void v_blend_turned_stencil(const doti_stencil_blit *blit, v_source source,
                                     v_family family) {
    const size_t lane = v_lane_size(family), lanes = V_BYTES / lane, size = v_pixel_size(family);
    const ptrdiff_t pitch = blit->pitch;
    const v_words weight = source.weight;
    for (size_t column = 0; column < blit->columns; column++) {
        const doti_square *square = &blit->squares[0][column];
        const uint16_t *selectors = blit->selectors + column * blit->selector_step;
        uint8_t *corner = blit->target + (ptrdiff_t)column * DOTI_SQUARE * pitch;
        for (size_t x = 0; x < DOTI_SQUARE; x += lanes) {
            const v_bytes rows = v_dots_load_selectors(square->rows + x, lane);
            if (v_is_zero(rows))
                continue;
            for (ptrdiff_t y = 0; y < DOTI_SQUARE; y++) {
                const v_bytes bit = v_window((const uint8_t *)&selectors[y], true);
                source.weight = weight & ~(v_words)v_clear_lanes(bit, rows, lane);
                v_over(corner + x * size + y * pitch, lanes, &source, family, false);
            }
        }
    }
}

V_INLINE void v_blend_stencil(const doti_stencil_blit *blit, v_family family) {
    v_source source = v_source_of_ink(blit->inks[0], family);
    source.weight = v_repeat_word(doti_weight(blit->alpha));
    source.is_weighed = true;
    if (blit->turned)
        v_blend_turned_stencil(blit, source, family);
    else
        v_blend_stencil_rows(blit, source, family);
}

V_TARGET void V_KERNELS(blend_stencil)(const doti_stencil_blit *blit) {
    if (blit->layout->bits == 16)
        v_blend_stencil(blit, V_565);
    else if (blit->layout->model == DOTI_OPAQUE)
        v_blend_stencil(blit, V_X888);
    else
        v_blend_stencil(blit, V_8888);
}
