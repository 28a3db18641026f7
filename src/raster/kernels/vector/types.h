/* The headers in this folder are the vector kernels, written once. Each instruction set includes
 * them, so they have no guards, and their names start with v_ for the amalgamation to tell apart.
 *
 * A set defines V_BYTES, V_TARGET and V_KERNELS(family), includes this, defines the operations
 * declared below, and includes kernels.h. Plain arithmetic is the compiler's vector extension. */
#include "raster/kernels/sets.h"

#define V_INLINE DOTI_INLINE V_TARGET
#define V_FUNCTION DOTI_NOINLINE V_TARGET

typedef uint8_t v_bytes __attribute__((vector_size(V_BYTES)));
typedef uint16_t v_words __attribute__((vector_size(V_BYTES)));
typedef uint32_t v_pixels __attribute__((vector_size(V_BYTES)));
typedef uint64_t v_longs __attribute__((vector_size(V_BYTES)));
/* A byte for each pixel of a window. */
typedef uint8_t v_row __attribute__((vector_size(DOTI_WINDOW)));

/* The first `size` bytes, a power of two from 8 up. A load leaves the others undefined. */
V_INLINE v_bytes v_load(const void *at, size_t size);
V_INLINE void v_store(void *at, v_bytes value, size_t size);

/* A vector of pixels that have three bytes in memory. A load leaves the fourth undefined. */
V_INLINE v_bytes v_load_threes(const uint8_t *at);
V_INLINE void v_store_threes(uint8_t *at, v_bytes pixels);

/* `set` where the mask's bytes are 255, and `clear` where they are 0. */
V_INLINE v_bytes v_select(v_bytes mask, v_bytes set, v_bytes clear);
V_INLINE bool v_is_zero(v_bytes value);

/* (value * weight + 16384) >> 15, of signed words within 255 either way: see doti_weight. */
V_INLINE v_words v_scale_words(v_words values, v_words weights);
/* Rounded, for words up to 255 * 255. */
V_INLINE v_words v_div255(v_words value);
/* Stops at 255. */
V_INLINE v_bytes v_add_bytes(v_bytes a, v_bytes b);
/* The pixel rules' mix and mul. */
V_INLINE v_bytes v_mix_bytes(v_bytes source, v_bytes target, v_bytes alpha);
V_INLINE v_bytes v_mul_bytes(v_bytes a, v_bytes b);
V_INLINE v_row v_mul_row(v_row row, uint32_t factor);

/* The bytes for the `part`th vector of a row's pixels: each twice over, or four times. */
V_INLINE v_words v_row_twos(v_row row, size_t part);
V_INLINE v_bytes v_row_quads(v_row row, size_t part);

/* The elements of a window that `sources`, each below 16, name. */
V_INLINE v_row v_pick_bytes(v_row window, v_row sources);
/* With `close`, no more than one vector of the window may be read. */
V_INLINE v_pixels v_pick_pixels(const uint8_t *window, v_pixels sources, bool close);

/* A word for each pixel: with 0 above it, or twice over. */
V_INLINE v_pixels v_load_widened(const void *words);
V_INLINE v_words v_load_doubled(const void *words);
V_INLINE v_words v_alpha_twos(v_words alpha_red);
V_INLINE v_bytes v_alpha_quads(v_pixels pixels);
V_INLINE v_pixels v_swap_red_blue(v_pixels pixels);
/* Of the pixels of `first` and then `second`: the low word of each, and the high word. */
V_INLINE void v_split_pixels(v_pixels first, v_pixels second, v_words *low, v_words *high);

V_INLINE v_row v_load_row(const void *at) {
    v_row row;
    doti_memcpy(&row, at, sizeof row);
    return row;
}

V_INLINE v_row v_load_half_row(const void *at) {
    typedef uint64_t halves __attribute__((vector_size(DOTI_WINDOW)));
    return (v_row)(halves){doti_load_64(at), 0};
}

V_INLINE v_row v_in_order(void) {
    return (v_row){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
}

V_INLINE v_words v_repeat_word(uint32_t word) {
    return (v_words){0} + (uint16_t)word;
}

V_INLINE v_bytes v_repeat(uint32_t pixel, size_t size) {
    return size == 2 ? (v_bytes)v_repeat_word(pixel) : (v_bytes)((v_pixels){0} + pixel);
}

/* Bytes that are 255 for the first `count`, up to 128 either way, and then 0. */
V_INLINE const uint8_t *v_first_bytes(ptrdiff_t count) {
#define V_ONES UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX
    static const uint64_t ramp[40] = {V_ONES, V_ONES, V_ONES, V_ONES};
    return (const uint8_t *)ramp + 128 - count;
}

/* As v_load and v_store, down to 2 bytes. */
V_INLINE v_bytes v_load_any(const uint8_t *at, size_t size) {
    return size >= 8 ? v_load(at, size) : (v_bytes)(v_pixels){doti_load_pixel(at, size)};
}

V_INLINE void v_store_any(uint8_t *at, v_bytes value, size_t size) {
#ifdef __wasm__
    /* Clang 14 never finishes simplifying one lane of a stamp, unless it cannot see the value. */
    if (size < 8)
        DOTI_KEEP_IN_REGISTER(value);
#endif
    if (size >= 8)
        v_store(at, value, size);
    else
        doti_store_pixel(at, ((v_pixels)value)[0], size);
}

/* A 1-bit glyph becomes pixels thus: every lane gets the same window of the row, and a selector
 * with the one bit that is that lane's pixel. Clipping and scaling only change the selectors. */

V_INLINE v_bytes v_window(const uint8_t *window, bool two_bytes) {
    return two_bytes ? (v_bytes)v_repeat_word(doti_load_pixel(window, 2)) : (v_bytes){0} + *window;
}

/* Lanes from `count` on select nothing. */
V_INLINE v_bytes v_selectors(const uint16_t *selectors, ptrdiff_t count, size_t size) {
    return (size == 2 ? v_load(selectors, V_BYTES) : (v_bytes)v_load_widened(selectors)) &
           v_load(v_first_bytes(count * (ptrdiff_t)size), V_BYTES);
}

V_INLINE v_bytes v_clear_lanes(v_bytes window, v_bytes selectors, size_t size) {
    return size == 2 ? (v_bytes)((v_words)(window & selectors) == 0)
                     : (v_bytes)((v_pixels)(window & selectors) == 0);
}
