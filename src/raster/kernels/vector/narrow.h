/* Operations that the sets with 16-byte vectors have in common. */

V_INLINE v_bytes v_load(const void *at, size_t size) {
    return size == 8 ? (v_bytes)(v_longs){doti_load_64(at), 0} : v_load_row(at);
}

V_INLINE void v_store(void *at, v_bytes value, size_t size) {
    if (size == 8)
        doti_store_64(at, ((v_longs)value)[0]);
    else
        doti_memcpy(at, &value, sizeof value);
}

V_INLINE v_bytes v_load_threes(const uint8_t *at) {
    const v_longs pairs = {doti_load_64(at), doti_load_64(at + 4) >> 16};
    return (v_bytes)((pairs & UINT32_MAX) | pairs >> 24 << 32);
}

V_INLINE void v_store_threes(uint8_t *at, v_bytes pixels) {
    const v_longs apart = (v_longs)((v_pixels)pixels & 0xFFFFFF);
    const v_longs pairs = (apart & UINT32_MAX) | apart >> 32 << 24;
    doti_store_64(at, pairs[0] | pairs[1] << 48);
    doti_store_32(at + 8, (uint32_t)(pairs[1] >> 16));
}

V_INLINE v_bytes v_select(v_bytes mask, v_bytes set, v_bytes clear) {
    return (set & mask) | (clear & ~mask);
}

V_INLINE v_words v_weigh(v_words source, v_words target, v_words weight) {
    return v_div255(source * weight + target * (255 - weight));
}

/* v_mix_bytes for a set that multiplies only words: the even bytes, and then the odd. */
V_INLINE v_bytes v_mix_alternate_bytes(v_bytes source, v_bytes target, v_bytes alpha) {
    const v_words from = (v_words)source;
    const v_words to = (v_words)target;
    const v_words weight = (v_words)alpha;
    return (v_bytes)(v_weigh(from & 255, to & 255, weight & 255) |
                     v_weigh(from >> 8, to >> 8, weight >> 8) << 8);
}

V_INLINE v_bytes v_mul_bytes(v_bytes a, v_bytes b) {
    return v_mix_bytes(a, (v_bytes){0}, b);
}

V_INLINE v_row v_mul_row(v_row row, uint32_t factor) {
    return v_mul_bytes(row, (v_bytes){0} + (uint8_t)factor);
}

V_INLINE v_pixels v_pick_pixels(const uint8_t *window, v_pixels sources, bool close) {
    sources &= close ? 3U : 15U;
    const doti_any32 *pixels = (const doti_any32 *)window;
    return (v_pixels){pixels[sources[0]].value, pixels[sources[1]].value, pixels[sources[2]].value,
                      pixels[sources[3]].value};
}

V_INLINE v_words v_load_doubled(const void *words) {
    const v_words four = (v_words)v_load(words, 8);
    return (v_words){four[0], four[0], four[1], four[1], four[2], four[2], four[3], four[3]};
}

V_INLINE v_words v_alpha_twos(v_words alpha_red) {
    return (alpha_red & 0xFF00) | alpha_red >> 8;
}

V_INLINE v_bytes v_alpha_quads(v_pixels pixels) {
    const v_pixels two = pixels >> 24 | (pixels >> 16 & 0xFF00);
    return (v_bytes)(two | two << 16);
}

V_INLINE v_pixels v_swap_red_blue(v_pixels pixels) {
    const v_pixels outer = pixels & 0xFF00FF;
    return (pixels ^ outer) | outer << 16 | outer >> 16;
}
