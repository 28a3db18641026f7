/* Puts one vector of source pixels over the target, by the pixel rules. */

/* How much one channel changes. */
V_INLINE v_words v_change(v_words source, v_words target, v_words weight, unsigned bits,
                          bool additive) {
    if (!additive)
        return v_scale_words(source - target, weight);
    const v_words raised = target | (uint16_t)(255 - v_most(bits));
    return (v_words)v_add_bytes((v_bytes)raised, (v_bytes)v_scale_words(source, weight)) - raised;
}

V_INLINE v_words v_over_channels(const v_source *source, v_words pixels, v_family family,
                                 bool additive) {
    /* For up to 6 bits, half of alpha * 257 is as exact as doti_weight: the tests try every input.
     */
    const v_words weight = source->is_weighed ? source->weight : (v_words)source->alpha >> 1;
    const v_source target = v_channels_of(pixels, family);
    const v_channel_bits bits = v_bits_of(family);
    /* Adding each channel's change to the whole pixel saves putting it together again. */
    pixels += v_change(source->high, target.high, weight, bits.high, additive)
              << (bits.low + bits.middle);
    pixels += v_change(source->middle, target.middle, weight, bits.middle, additive) << bits.low;
    pixels += v_change(source->low, target.low, weight, bits.low, additive);
    return family == V_555 ? pixels & ((v_words)(weight == 0) | 0x7FFF) : pixels;
}

typedef int32_t v_ints __attribute__((vector_size(V_BYTES)));
typedef float v_floats __attribute__((vector_size(V_BYTES)));

V_INLINE v_floats v_to_floats(v_pixels values) {
    return __builtin_convertvector((v_ints)values, v_floats);
}

/* Translucent over translucent takes a division, which no set has for integers. Every product and
 * sum here is a whole number below 2^24, and so exact as a float. The quotient is only a guess
 * that is then checked, so neither the rounding mode nor -ffast-math changes a pixel. */
V_INLINE v_pixels v_weigh_colors(v_pixels source, v_pixels target, v_pixels alpha, v_pixels below) {
    const v_pixels weight = (alpha << 8) - alpha;
    const v_pixels sum =
        weight + (v_pixels)((v_words)below * (v_words)(alpha ^ 255)) - (v_pixels)(alpha == 0);
    const v_floats total = v_to_floats(sum), half = v_to_floats(sum >> 1);
    const v_floats ratio = v_to_floats(weight) / total;
    /* Adding each channel's change to the whole pixel saves putting it together again. */
    v_pixels pixels = target & 0xFFFFFF;
    DOTI_UNROLL(3)
    for (unsigned shift = 0; shift < 24; shift += 8) {
        const v_floats gap = v_to_floats((source >> shift & 255) - (target >> shift & 255));
        /* The change or one more. It is raised for the cut to go downwards. */
        const v_pixels guess =
            (v_pixels) __builtin_convertvector(gap * ratio + 257.0F, v_ints) - 256;
        const v_floats share = gap * v_to_floats(weight) + half;
        pixels += (guess + (v_pixels)(v_to_floats(guess) * total > share)) << shift;
    }
    return pixels;
}

/* `most` is the greatest value of a channel. */
V_INLINE v_bytes v_over_translucent(v_pixels source, v_pixels target, v_pixels alpha,
                                    uint32_t most) {
    const v_words held = (v_words)(target >> 24);
    const v_words below = most == 15 ? held * 17 : held;
    const v_words gain = v_div255(((uint16_t)most - held) * (v_words)alpha);
    return (v_bytes)((v_pixels)(held + gain) << 24 |
                     v_weigh_colors(source, target, alpha, (v_pixels)below));
}

/* One copy for the loops of glyphs, which seldom need it. */
V_FUNCTION v_bytes v_over_translucent_apart(v_pixels source, v_pixels target, v_pixels alpha,
                                            uint32_t most) {
    return v_over_translucent(source, target, alpha, most);
}

/* For a target that is not all opaque. */
V_INLINE v_bytes v_over_straight(v_pixels source, v_pixels target, v_pixels alpha, uint32_t most) {
    const v_pixels below = target >> 24;
    const v_pixels matters = (v_pixels)((below != most) & (alpha != 0));
    const v_pixels clear = (v_pixels)(below == 0);
    /* Over a clear pixel the colour is the source's alone, and so it is over its own colour, as
     * where an outline meets a shadow. */
    const v_pixels differs = (source ^ target) & 0xFFFFFF;
    if (v_is_zero((v_bytes)(matters & ~clear & (v_pixels)(alpha != UINT32_MAX) & differs)))
        return v_mix_bytes((v_bytes)source, (v_bytes)target,
                           (v_bytes)(alpha | (matters & clear & 0xFFFFFF)));
    return v_over_translucent_apart(source, target, alpha >> 24, most);
}

V_INLINE bool v_is_opaque(v_bytes target, uint32_t most) {
    return v_is_zero((v_bytes)(~(v_pixels)target & most << 24));
}

/* v_mix_bytes, in fewer steps. */
V_INLINE v_bytes v_mix_weighed(v_words source, v_words target, v_words weight) {
    return (v_bytes)(target + v_scale_words((source & 255) - (target & 255), weight) +
                     (v_scale_words((source >> 8) - (target >> 8), weight) << 8));
}

V_INLINE v_bytes v_over_bytes(const v_source *source, v_bytes target, v_family family,
                              bool additive) {
    const v_bytes pixels = family >= V_X888 ? (v_bytes)source->pixels : (v_bytes)source->low;
    const uint32_t most = family == V_4444 ? 15 : 255;
    if (!DOTI_LIKELY(!additive)) {
        const v_bytes light = source->is_weighed
                                  ? v_mix_weighed((v_words)pixels, (v_words){0}, source->weight)
                                  : v_mul_bytes(pixels, source->alpha);
        return v_add_bytes(target | (uint8_t)~most, light) & (uint8_t)most;
    }
    if (DOTI_LIKELY(family < V_8888 || v_is_opaque(target, most)))
        return source->is_weighed ? v_mix_weighed((v_words)pixels, (v_words)target, source->weight)
                                  : v_mix_bytes(pixels, target, source->alpha);
    const v_words alphas = v_scale_words(v_repeat_word(255), source->weight);
    return v_over_straight(
        source->pixels, (v_pixels)target,
        source->is_weighed ? (v_pixels)(alphas << 8 | alphas) : (v_pixels)source->alpha, most);
}

V_INLINE v_bytes v_over_lanes(const v_source *source, v_bytes target, v_family family,
                              bool additive) {
    if (family == V_INDEX)
        return v_select((v_bytes)(source->alpha > 127), (v_bytes)source->low, target);
    if (family >= V_GREY)
        return v_over_bytes(source, target, family, additive);
    return (v_bytes)(DOTI_LIKELY(!additive)
                         ? v_over_channels(source, (v_words)target, family, false)
                         : v_over_channels(source, (v_words)target, family, true));
}

V_INLINE void v_over(uint8_t *at, size_t count, const v_source *source, v_family family,
                     bool additive) {
    const v_bytes target = v_load_lanes(at, count, family);
    v_store_lanes(at, v_over_lanes(source, target, family, additive), count, family);
}

/* For a vector of words that holds two chunks. */
V_INLINE void v_over_pair(uint8_t *first, uint8_t *second, const v_source *source, v_family family,
                          bool additive) {
#if V_BYTES == 32
    if (v_pixel_size(family) == 2) {
        const v_words target = v_swap_bytes((v_words)v_load_halves(first, second), family);
        const v_bytes result = v_over_lanes(source, (v_bytes)target, family, additive);
        v_store_halves(first, second, (v_bytes)v_swap_bytes((v_words)result, family));
        return;
    }
#endif
    typedef uint64_t chunks __attribute__((vector_size(2 * DOTI_CHUNK)));
    chunks both = {doti_load_64(first), doti_load_64(second)};
    v_over((uint8_t *)&both, 2 * DOTI_CHUNK, source, family, additive);
    doti_store_64(first, both[0]);
    doti_store_64(second, both[1]);
}
