/* WebAssembly's vectors. A module cannot ask whether they are there, so the build says: -msimd128.
 */
#include "raster/kernels/sets.h"

#ifdef DOTI_HAS_SIMD128
#include <wasm_simd128.h>

#define V_BYTES 16
#define V_TARGET
#define V_KERNELS(family) doti_simd128_##family
#include "raster/kernels/vector/types.h"

V_INLINE v_words v_div255(v_words value) {
    const v_words rounded = value + 128;
    return (rounded + (rounded >> 8)) >> 8;
}

#include "raster/kernels/vector/narrow.h"

V_INLINE bool v_is_zero(v_bytes value) {
    return !wasm_v128_any_true((v128_t)value);
}

V_INLINE v_words v_scale_words(v_words values, v_words weights) {
    return (v_words)wasm_i16x8_q15mulr_sat((v128_t)values, (v128_t)weights);
}

V_INLINE v_bytes v_add_bytes(v_bytes a, v_bytes b) {
    return (v_bytes)wasm_u8x16_add_sat((v128_t)a, (v128_t)b);
}

V_INLINE v_bytes v_mix_bytes(v_bytes source, v_bytes target, v_bytes alpha) {
    return v_mix_alternate_bytes(source, target, alpha);
}

V_INLINE v_row v_pick_bytes(v_row window, v_row sources) {
    return (v_row)wasm_i8x16_swizzle((v128_t)window, (v128_t)sources);
}

V_INLINE v_words v_row_twos(v_row row, size_t part) {
    return (v_words)v_pick_bytes(row, (v_in_order() >> 1) + (uint8_t)(part * 8));
}

V_INLINE v_bytes v_row_quads(v_row row, size_t part) {
    return v_pick_bytes(row, (v_in_order() >> 2) + (uint8_t)(part * 4));
}

V_INLINE v_pixels v_load_widened(const void *words) {
    return (v_pixels)wasm_u32x4_load16x4(words);
}

V_INLINE void v_split_pixels(v_pixels first, v_pixels second, v_words *low, v_words *high) {
    *low = __builtin_shufflevector((v_words)first, (v_words)second, 0, 2, 4, 6, 8, 10, 12, 14);
    *high = __builtin_shufflevector((v_words)first, (v_words)second, 1, 3, 5, 7, 9, 11, 13, 15);
}

#include "raster/kernels/vector/dots.h"
#include "raster/kernels/vector/kernels.h"
#endif
