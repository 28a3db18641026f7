/* How each family of formats lies in a vector. Pixels of up to 16 bits with no alpha get a word
 * each; the others get four bytes, with a channel in each and alpha in the last. */

typedef enum v_family {
    V_565,
    V_565_SWAPPED,
    V_555,
    V_332,
    V_GREY,
    V_ALPHA,
    V_INDEX,
    V_X888,
    V_24,
    V_8888,
    V_4444
} v_family;

V_INLINE size_t v_lane_size(v_family family) {
    return family >= V_X888 ? 4 : 2;
}

V_INLINE size_t v_pixel_size(v_family family) {
    return family <= V_555 || family == V_4444 ? 2 : family <= V_INDEX ? 1 : family == V_24 ? 3 : 4;
}

/* These have loops of their own for more cases. */
V_INLINE bool v_is_common(v_family family) {
    return family == V_565 || family == V_X888;
}

typedef uint8_t v_half_bytes __attribute__((vector_size(V_BYTES / 2)));
typedef uint16_t v_half_words __attribute__((vector_size(V_BYTES / 2)));

V_INLINE v_pixels v_spread_nibbles(v_pixels pixels) {
    pixels = (pixels | pixels << 8) & 0x00FF00FF;
    return (pixels | pixels << 4) & 0x0F0F0F0F;
}

V_INLINE v_words v_swap_bytes(v_words words, v_family family) {
    return family == V_565_SWAPPED ? words << 8 | words >> 8 : words;
}

/* `count` pixels: a whole vector's, or at least 8. */
V_INLINE v_bytes v_load_lanes(const uint8_t *at, size_t count, v_family family) {
    if (family == V_24)
        return v_load_threes(at);
    if (family == V_4444)
        return (v_bytes)v_spread_nibbles(v_load_widened(at));
    if (v_pixel_size(family) == 1)
        return (v_bytes)(v_row_twos(count == 8 ? v_load_half_row(at) : v_load_row(at), 0) >> 8);
    return (v_bytes)v_swap_bytes((v_words)v_load(at, count * v_pixel_size(family)), family);
}

V_INLINE void v_store_lanes(uint8_t *at, v_bytes lanes, size_t count, v_family family) {
    if (family == V_24) {
        v_store_threes(at, lanes);
    } else if (family == V_4444) {
        const v_pixels pairs = ((v_pixels)lanes | (v_pixels)lanes >> 4) & 0x00FF00FF;
        const v_half_words pixels = __builtin_convertvector(pairs | pairs >> 8, v_half_words);
        doti_memcpy(at, &pixels, sizeof pixels);
    } else if (v_pixel_size(family) == 1) {
        const v_half_bytes pixels = __builtin_convertvector((v_words)lanes, v_half_bytes);
        doti_memcpy(at, &pixels, count == 8 ? 8 : sizeof pixels);
    } else {
        v_store(at, (v_bytes)v_swap_bytes((v_words)lanes, family), count * v_pixel_size(family));
    }
}

/* Source pixels in the target's own bits and order. */
typedef struct v_source {
    v_words high, middle, low; /* the channels of a word, which may have only the last */
    v_pixels pixels;           /* of four bytes, opaque */
    v_bytes alpha;             /* in every byte of its lane */
    v_words weight;            /* of that, in every word */
    bool is_weighed;           /* `weight` is set, and not `alpha` */
} v_source;

/* The bits of a word's channels. */
typedef struct v_channel_bits {
    unsigned high, middle, low;
} v_channel_bits;

V_INLINE v_channel_bits v_bits_of(v_family family) {
    return family == V_332 ? (v_channel_bits){3, 3, 2}
                           : (v_channel_bits){5, family == V_555 ? 5 : 6, 5};
}

V_INLINE uint16_t v_most(unsigned bits) {
    return (uint16_t)((1U << bits) - 1);
}

V_INLINE v_source v_channels_of(v_words pixels, v_family family) {
    const v_channel_bits bits = v_bits_of(family);
    if (family >= V_GREY)
        return (v_source){.low = pixels};
    const v_words high = pixels >> (bits.low + bits.middle);
    return (v_source){.high = family == V_555 ? high & v_most(bits.high) : high,
                      .middle = pixels >> bits.low & v_most(bits.middle),
                      .low = pixels & v_most(bits.low)};
}

/* One stored pixel in every lane. */
V_INLINE v_source v_source_of_ink(uint32_t ink, v_family family) {
    const v_pixels pixels = (v_pixels)v_repeat(ink, 4);
    if (family >= V_X888)
        return (v_source){.pixels = family == V_4444 ? v_spread_nibbles(pixels) : pixels};
    return v_channels_of(v_swap_bytes(v_repeat_word(ink), family), family);
}

/* The weights that each channel of a colour glyph is multiplied by, for the words that hold its
 * pixels' even bytes and their odd ones. Split colours have both again for their high words. */
typedef struct v_tint {
    v_words even, odd, high_even, high_odd;
} v_tint;

V_INLINE v_tint v_tint_of(dot_color color, v_family family) {
    const uint32_t low = doti_weight(color & 255), green = doti_weight(color >> 8 & 255);
    const uint32_t high = doti_weight(color >> 16 & 255), alpha = doti_weight(color >> 24);
    if (family >= V_X888)
        return (v_tint){.even = (v_words)v_repeat(high << 16 | low, 4),
                        .odd = (v_words)v_repeat(alpha << 16 | green, 4)};
    return (v_tint){v_repeat_word(low), v_repeat_word(green), v_repeat_word(high),
                    v_repeat_word(alpha)};
}

/* From 0xAARRGGBB pixels. `tint` may be NULL. */
V_INLINE v_source v_source_of_pixels(v_words words, const v_tint *tint, bool red_is_low,
                                     v_family family) {
    if (tint)
        words = v_scale_words(words & 255, tint->even) | v_scale_words(words >> 8, tint->odd) << 8;
    v_pixels pixels = (v_pixels)words | DOT_BLACK;
    if (!DOTI_LIKELY(!red_is_low))
        pixels = v_swap_red_blue(pixels);
    return (v_source){.pixels = family == V_4444 ? pixels >> 4 & 0x0F0F0F0F : pixels,
                      .alpha = v_alpha_quads((v_pixels)words)};
}

/* Likewise, from their low words and their high ones. */
V_INLINE v_source v_source_of_words(v_words low_words, v_words high_words, const v_tint *tint,
                                    bool red_is_low, v_family family) {
    v_words low = low_words & 255, green = low_words >> 8;
    v_words high = high_words & 255, alpha = high_words >> 8;
    if (tint) {
        low = v_scale_words(low, tint->even);
        green = v_scale_words(green, tint->odd);
        high = v_scale_words(high, tint->high_even);
        alpha = v_scale_words(alpha, tint->high_odd);
    }
    if (family == V_565 && !DOTI_LIKELY(!red_is_low)) {
        const v_words red = high;
        high = low;
        low = red;
    }
    const v_channel_bits bits = v_bits_of(family);
    return (v_source){.high = high >> (8 - bits.high),
                      .middle = tint ? green >> (8 - bits.middle) : low_words >> (16 - bits.middle),
                      .low = family == V_GREY ? (high * 77 + green * 150 + low * 29 + 128) >> 8
                                              : low >> (8 - bits.low),
                      .alpha = (v_bytes)(tint ? alpha << 8 | alpha : v_alpha_twos(high_words))};
}
