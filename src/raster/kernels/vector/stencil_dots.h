/* What stencils need beyond dots.h, for the same sets. A pixel of one byte gets a lane of two, and
 * one of three a lane of four. */

V_INLINE v_family v_family_of_size(size_t size) {
    return size == 1 ? V_INDEX : size == 2 ? V_565 : size == 3 ? V_24 : V_X888;
}

V_INLINE v_dots v_dots_load(const uint8_t *at, size_t count, size_t size) {
    return v_load_lanes(at, count, v_family_of_size(size));
}

V_INLINE void v_dots_store(uint8_t *at, v_dots pixels, size_t count, size_t size) {
    v_store_lanes(at, pixels, count, v_family_of_size(size));
}

V_INLINE v_dots v_dots_load_selectors(const uint16_t *selectors, size_t lane) {
    return lane == 2 ? v_load(selectors, V_BYTES) : (v_bytes)v_load_widened(selectors);
}

V_INLINE v_dots v_dots_over(v_dots pixels, v_dots window, v_dots selectors, v_dots ink,
                            size_t lane) {
    return v_select(v_clear_lanes(window, selectors, lane), pixels, ink);
}
