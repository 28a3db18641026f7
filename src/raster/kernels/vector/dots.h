/* Turns bits into ink with whole loads and stores, for the sets that have no masked ones. */

#define V_DOT_BYTES V_BYTES
typedef v_bytes v_dots;

V_INLINE v_dots v_dots_repeat(uint32_t pixel, size_t size) {
    return v_repeat(pixel, size);
}

/* For stores of `bytes`. */
V_INLINE v_dots v_dots_window(const uint8_t *window, bool two_bytes, size_t bytes) {
    (void)bytes;
    return v_window(window, two_bytes);
}

V_INLINE v_dots v_dots_selectors(const uint16_t *selectors, ptrdiff_t count, size_t size) {
    return v_selectors(selectors, count, size);
}

/* Writes `bytes` of pixels of `size`: ink where selected, else paper or, with none, what is there.
 */
V_INLINE void v_dots_put(uint8_t *at, v_dots window, v_dots selectors, v_dots ink,
                         const v_dots *paper, size_t bytes, size_t size) {
    const v_bytes behind = paper ? *paper : v_load_any(at, bytes);
    v_store_any(at, v_select(v_clear_lanes(window, selectors, size), behind, ink), bytes);
}
