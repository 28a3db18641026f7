/* Reads a piece's coverage or colours out of a glyph, and never past the glyph's end. */

/* Loads of whole windows would run past a glyph's last rows, so those read from a copy. */
typedef struct v_tail {
    uintptr_t start;
    uint8_t copy[2 * DOTI_WINDOW * 4];
} v_tail;

V_INLINE void v_copy_tail(v_tail *tail, const doti_blit *blit, size_t load) {
    const size_t size = blit->size;
    const uint8_t *start = blit->source + (size >= load ? size - load : 0);
    tail->start = (uintptr_t)start;
    DOTI_UNROLL(8)
    for (size_t i = 0; i < 2 * load; i += V_BYTES)
        v_store(tail->copy + i, (v_bytes){0}, V_BYTES);
    if (size >= load)
        doti_memcpy(tail->copy, start, load);
    else
        for (size_t i = 0; i < size; i++)
            tail->copy[i] = start[i];
}

/* In integers, so that the choice needs no branch. */
V_INLINE const uint8_t *v_safe_window(const v_tail *tail, const uint8_t *window) {
    const uintptr_t at = (uintptr_t)window;
    const uintptr_t copied = at + ((uintptr_t)tail->copy - tail->start);
    return (const uint8_t *)(at >= tail->start ? copied : at); // NOLINT(performance-no-int-to-ptr)
}

/* How each lane gets its coverage out of a window's bytes. */
typedef struct v_unpacking {
    v_row bytes; /* which byte */
    v_row bits;  /* which bits of it; none past the glyph */
} v_unpacking;

V_INLINE v_unpacking v_unpacking_for(const v_piece *piece, unsigned depth) {
    const v_row columns =
        (piece->columns ? v_load_row(piece->columns) : v_in_order() + (uint8_t)piece->skip) & 15;
    const v_row inside = v_load_row(v_first_bytes(piece->count));
    const v_row odd = (v_row)((columns & 1) != 0);
    const v_row later = (v_row)((columns & 2) != 0);
    if (depth == 4)
        return (v_unpacking){columns >> 1, inside & (odd ^ 0xF0)};
    if (depth == 2)
        return (v_unpacking){columns >> 2, inside & (later ^ 0xF0) & (odd ^ 0xCC)};
    return (v_unpacking){columns, inside};
}

V_INLINE v_row v_fade(v_row levels, uint32_t alpha) {
    return DOTI_LIKELY(alpha == 255) ? levels : v_mul_row(levels, alpha);
}

/* From 2 or 4 bits anywhere in each byte. Repeating a level through its byte multiplies it by 85 or
 * 17. */
V_INLINE v_row v_alphas_of(v_row levels, unsigned depth, uint32_t alpha) {
    levels |= levels >> 4 | levels << 4;
    if (depth == 2)
        levels |= (levels >> 2 & 0x33) | (levels << 2 & 0xCC);
    return v_fade(levels, alpha);
}

/* What turns a font's levels into alphas. */
typedef struct v_levels {
    v_row table; /* by nibble */
    unsigned depth;
    uint32_t alpha;
} v_levels;

V_INLINE v_levels v_levels_for(const doti_paint *paint, unsigned depth) {
    const uint32_t alpha = doti_alpha(paint->color);
    return (v_levels){v_alphas_of(v_in_order(), depth, alpha), depth, alpha};
}

/* At 2 or 4 bits. */
V_INLINE v_row v_unpack_fractions(v_row window, const v_unpacking *how, const v_levels *levels) {
    const v_row own = v_pick_bytes(window, how->bytes) & how->bits;
#ifdef V_PICKS_SLOWLY
    return v_alphas_of(own, levels->depth, levels->alpha);
#else
    return v_pick_bytes(levels->table, (own & 15) | own >> 4);
#endif
}
