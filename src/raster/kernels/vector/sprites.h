/* The loops that blend sprites, of which each family has a copy. */

/* The arguments that specialise a loop. All but `additive` are constants wherever it is inlined. */
typedef struct v_sprite_loop {
    v_family family;
    doti_sprite_kind kind; /* if tinted, DOTI_COLORS stands for split ones too */
    bool tinted, additive;
} v_sprite_loop;

/* What a loop's sprites have in common. */
typedef struct v_sprite_paint {
    v_source ink;
    v_tint tint;
    uint32_t alpha;
    bool red_is_low, split;
} v_sprite_paint;

/* Alphas for the `part`th vector of a row's pixels. */
V_INLINE v_bytes v_alpha_lanes(v_row alphas, size_t part, v_family family) {
    return v_lane_size(family) == 2 ? (v_bytes)v_row_twos(alphas, part) : v_row_quads(alphas, part);
}

V_INLINE bool v_is_split(const v_sprite_paint *paint, v_sprite_loop loop) {
    return loop.kind == DOTI_COLORS && loop.tinted ? paint->split : loop.kind == DOTI_SPLIT_COLORS;
}

/* The `part`th vector from `pixels` on, or of `alphas`. */
V_INLINE v_source v_sprite_source(const v_sprite_paint *paint, const uint8_t *pixels, v_row alphas,
                                  size_t part, v_sprite_loop loop) {
    const v_family family = loop.family;
    v_source source = paint->ink;
    if (loop.kind == DOTI_ALPHAS) {
        source.alpha = v_alpha_lanes(alphas, part, family);
        return source;
    }
    if (loop.kind == DOTI_WEIGHTS) {
        source.is_weighed = true;
        source.weight = v_lane_size(family) == 2 ? (v_words)v_load(pixels, V_BYTES)
                                                 : v_load_doubled(pixels + part * V_BYTES / 2);
        return source;
    }
    const v_tint *tint = loop.tinted ? &paint->tint : NULL;
    v_words low = (v_words)v_load(pixels + part * V_BYTES, V_BYTES);
    if (v_lane_size(family) == 4)
        return v_source_of_pixels(low, tint, paint->red_is_low, family);
    const bool split = v_is_split(paint, loop);
    v_words high = (v_words)v_load(pixels + (split ? 4 * DOTI_CHUNK : V_BYTES), V_BYTES);
    if (!DOTI_LIKELY(split))
        v_split_pixels((v_pixels)low, (v_pixels)high, &low, &high);
    source = v_source_of_words(low, high, tint, paint->red_is_low, family);
    if (family == V_ALPHA || family == V_INDEX)
        source.low = paint->ink.low;
    return source;
}

/* A set of 32 bytes goes a pair of chunks at a time, and the others a chunk. */
#define V_CHUNKS ((size_t)V_BYTES / 16)

V_INLINE void v_blend_chunks(const v_sprite_paint *paint, const uint8_t *pixels,
                             uint8_t *const targets[V_CHUNKS], v_sprite_loop loop) {
    const v_family family = loop.family;
    const size_t lanes = V_BYTES / v_lane_size(family), parts = V_CHUNKS * DOTI_CHUNK / lanes;
    const v_row alphas =
        loop.kind != DOTI_ALPHAS
            ? (v_row){0}
            : v_fade(V_CHUNKS == 2 ? v_load_row(pixels) : v_load_half_row(pixels), paint->alpha);
    DOTI_UNROLL(2)
    for (size_t part = 0; part < parts; part++) {
        const v_source source = v_sprite_source(paint, pixels, alphas, part, loop);
        const size_t x = part * lanes;
        if (lanes > DOTI_CHUNK)
            v_over_pair(targets[0], targets[V_CHUNKS - 1], &source, family, loop.additive);
        else
            v_over(targets[x / DOTI_CHUNK] + x % DOTI_CHUNK * v_pixel_size(family), lanes, &source,
                   family, loop.additive);
    }
}

/* Colour glyphs are large, and cross more rows than the processor follows by itself. This is only
 * a hint, and may point outside the surface. */
V_INLINE void v_read_ahead(const uint8_t *target) {
    __builtin_prefetch((void *)((uintptr_t)target + 128)); // NOLINT(performance-no-int-to-ptr)
}

V_INLINE void v_blend_sprites_by(const v_sprite_paint *paint, doti_sprites all,
                                 v_sprite_loop loop) {
    /* From a pair's pixels to those of its second chunk. */
    const size_t half = doti_pair_bytes(loop.kind) / (v_is_split(paint, loop) ? 4 : 2);
    for (const doti_placed_sprite *placed = all.list; placed < all.list + all.count; placed++) {
        const doti_sprite sprite = *placed->sprite;
        const doti_chunk_place *place = sprite.places, *end = place + (size_t)2 * sprite.pairs;
        uint8_t *corner = placed->target;
        for (size_t offset = 0, step = half; place != end; place += V_CHUNKS) {
            uint8_t *targets[V_CHUNKS];
            DOTI_UNROLL(2)
            for (size_t i = 0; i < V_CHUNKS; i++) {
                uint8_t *row = corner + place[i].y * all.pitch;
                /* Then the load and the store add the column for nothing. */
                DOTI_KEEP_IN_REGISTER(row);
                targets[i] = row + place[i].x * v_pixel_size(loop.family);
            }
            if (loop.kind >= DOTI_COLORS)
                v_read_ahead(targets[0]);
            v_blend_chunks(paint, sprite.pixels + offset, targets, loop);
            /* A chunk at a time, the steps are to the second chunk and to the next pair in turn. */
            offset += V_CHUNKS == 2 ? sprite.step : loop.kind >= DOTI_COLORS ? step : half;
            step = sprite.step - step;
        }
    }
}

V_INLINE void v_blend_sprites(const doti_paint *given, const doti_sprites *all, v_family family) {
    const bool additive = given->blend & DOT_BLEND_ADD;
    v_sprite_paint paint = {.ink = v_source_of_ink(given->ink, family),
                            .alpha = doti_alpha(all->tint)};
    if (all->kind == DOTI_WEIGHTS && v_pixel_size(family) > 1 && family != V_4444) {
        v_blend_sprites_by(&paint, *all, (v_sprite_loop){family, DOTI_WEIGHTS, false, false});
        return;
    }
    if (all->kind == DOTI_ALPHAS) {
        v_blend_sprites_by(&paint, *all, (v_sprite_loop){family, DOTI_ALPHAS, true, additive});
        return;
    }
    paint.red_is_low = given->surface->format->layout.red.shift == 0;
    paint.split = v_lane_size(family) == 2 && all->kind == DOTI_SPLIT_COLORS;
    /* Only the commonest formats have loops for colours that need no tint. */
    if (all->tint == DOT_WHITE && !additive && !paint.red_is_low && v_is_common(family)) {
        if (paint.split)
            v_blend_sprites_by(&paint, *all,
                               (v_sprite_loop){family, DOTI_SPLIT_COLORS, false, false});
        else
            v_blend_sprites_by(&paint, *all, (v_sprite_loop){family, DOTI_COLORS, false, false});
        return;
    }
    paint.tint = v_tint_of(all->tint, family);
    v_blend_sprites_by(&paint, *all, (v_sprite_loop){family, DOTI_COLORS, true, additive});
}
