/* Whole opaque 1-bit glyphs at scale 1, for pixels of two or four bytes. */

/* A whole glyph, painted to a constant width that needs no more bytes than it has. */
V_INLINE void v_stamp_whole(const doti_paint *paint, doti_blit blit, int32_t width,
                            v_stamp_form form) {
    const int32_t step = doti_min(DOTI_WINDOW, (int32_t)(2 * V_DOT_BYTES / form.size));
    blit.stride = ((size_t)width + 7) / 8;
    DOTI_UNROLL(4)
    for (int32_t x = 0; x < width; x += step) {
        v_piece piece = v_piece_at(paint->surface, &blit, x, form.size);
        piece.count = form.has_paper || x + step < width ? step : blit.width - x;
        v_stamp_rows(paint, &piece, (size_t)doti_min(width - x, step) * form.size, false, form);
    }
}

/* Whether there is a glyph at `index` that is like the one before it, and stands against it. */
V_INLINE bool v_follows(const doti_glyph_list *list, size_t index, int32_t width) {
    return index < list->count && list->x[index] == list->x[index - 1] + width &&
           doti_same_box(&list->glyphs[index - 1], &list->glyphs[index]);
}

/* Glyphs of one size, side by side. Only their bits are read. */
typedef struct v_cells {
    const dot_glyph *glyphs;
    size_t count;
} v_cells;

/* Paints a few rows of all the cells, and then the next few. That follows memory, and so costs the
 * same at any pitch. `first` is the first cell. */
V_INLINE void v_stamp_cells(const doti_paint *paint, v_cells cells, doti_blit first, int32_t width,
                            v_stamp_form form) {
    for (int32_t y = 0; y < first.height; y += DOTI_CELL_ROWS) {
        const int32_t row = doti_min(y, first.height - DOTI_CELL_ROWS);
        doti_blit part = first;
        /* The commonest width is worth the code for each of its rows. */
        part.height = width == 16 ? 1 : DOTI_CELL_ROWS;
        for (size_t i = 0; i < cells.count; i++, part.x += width) {
            const uint8_t *bits = cells.glyphs[i].bits + row * (width / 8);
            DOTI_UNROLL(4)
            for (int32_t done = 0; done < DOTI_CELL_ROWS; done += part.height) {
                part.y = first.y + row + done;
                part.source = bits + done * (width / 8);
                v_stamp_whole(paint, part, width, form);
            }
        }
    }
}

/* A console's 8x16 glyphs, two to a cell. */
typedef struct v_pairs {
    dot_glyph glyphs[32];
    v_words rows[32][32 / V_BYTES];
} v_pairs;

/* Pairs the glyphs from `index` for as long as they come side by side. Returns how many pairs. */
V_FUNCTION size_t v_make_pairs(v_pairs *pairs, const doti_glyph_list *given, size_t index) {
    const doti_glyph_list list = *given;
    size_t count = 0;
    do {
        const v_row first = v_load_row(list.glyphs[index++].bits);
        const v_row second = v_load_row(list.glyphs[index++].bits);
        v_words *both = pairs->rows[count];
        for (size_t part = 0; part < DOTI_COUNT(*pairs->rows); part++)
            both[part] = (v_row_twos(first, part) & 0xFF) | (v_row_twos(second, part) & 0xFF00);
        pairs->glyphs[count++].bits = (const uint8_t *)both;
    } while (count < DOTI_COUNT(pairs->glyphs) && v_follows(&list, index, 8) &&
             v_follows(&list, index + 1, 8));
    return count;
}

/* The cells from glyph `*index` on, which may be just that one. Moves `*index` to their last glyph.
 */
V_INLINE v_cells v_cells_from(const doti_glyph_list *list, const doti_glyph_list *given,
                              size_t *index, v_pairs *pairs) {
    v_cells cells = {&list->glyphs[*index], 1};
    const int32_t width = cells.glyphs->width;
    if (!v_follows(list, *index + 1, width) || !doti_is_row_cell(cells.glyphs))
        return cells;
    if (width == 8) {
        cells = (v_cells){pairs->glyphs, v_make_pairs(pairs, given, *index)};
        *index += 2 * cells.count - 1;
        return cells;
    }
    for (; v_follows(list, *index + 1, width); ++*index)
        cells.count++;
    return cells;
}

/* The commonest widths get loops of their own; `any` paints the rest. */
V_INLINE void v_stamp_glyphs(const doti_paint *given, const doti_glyph_list *glyphs,
                             v_stamp_form form,
                             void (*any)(const doti_paint *, const doti_blit *)) {
    /* Copies, which the compiler can keep in registers across stores of pixels. */
    const doti_glyph_list list = *glyphs;
    const dot_surface surface = *given->surface;
    const doti_paint paint = {.surface = &surface, .ink = given->ink, .paper = given->paper};
    const int32_t right = doti_clip_right(&surface);
    for (size_t i = 0; i < list.count; i++) {
        doti_blit blit = doti_whole_glyph(&list, i, 1);
        if (!blit.height)
            continue;
        const size_t stride = doti_may_pad(&blit, form.has_paper, right) ? blit.stride : 0;
        const size_t first = i;
        v_pairs pairs;
        const v_cells cells = v_cells_from(&list, glyphs, &i, &pairs);
        if (i > first && stride <= 2) {
            blit.width = 16;
            v_stamp_cells(&paint, cells, blit, 16, form);
        } else if (stride == 2) {
            v_stamp_whole(&paint, blit, 16, form);
        } else if (stride == 1) {
            v_stamp_whole(&paint, blit, 8, form);
        } else if (stride == 3 && blit.height >= DOTI_CELL_ROWS) {
            v_stamp_cells(&paint, cells, blit, 24, form);
        } else if (stride == 4 && blit.height >= DOTI_CELL_ROWS) {
            v_stamp_cells(&paint, cells, blit, 32, form);
        } else if (form.has_paper && blit.width == 6) {
            v_stamp_whole(&paint, blit, 6, form);
        } else if (form.has_paper && blit.width == 12) {
            v_stamp_whole(&paint, blit, 12, form);
        } else if (blit.width) {
            const doti_blit other = doti_whole_glyph(&list, i, 1);
            any(given, &other);
        }
    }
}

V_FUNCTION void v_stamp_glyphs_16(const doti_paint *paint, const doti_glyph_list *list) {
    if (v_stamps_paper(paint))
        v_stamp_glyphs(paint, list, (v_stamp_form){2, true}, v_stamp_16);
    else
        v_stamp_glyphs(paint, list, (v_stamp_form){2, false}, v_stamp_16);
}

V_FUNCTION void v_stamp_glyphs_32(const doti_paint *paint, const doti_glyph_list *list) {
    if (v_stamps_paper(paint))
        v_stamp_glyphs(paint, list, (v_stamp_form){4, true}, v_stamp_32);
    else
        v_stamp_glyphs(paint, list, (v_stamp_form){4, false}, v_stamp_32);
}
