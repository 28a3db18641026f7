/* Only what ARMv7 and AArch64 have in common. */
#include "raster/kernels/sets.h"

#ifdef DOTI_HAS_NEON
#include <arm_neon.h>

#define V_BYTES 16
#define V_TARGET
#define V_KERNELS(family) doti_neon_##family
#include "raster/kernels/vector/types.h"

V_INLINE v_words v_div255(v_words value) {
    return (v_words)vrshrq_n_u16(vrsraq_n_u16((uint16x8_t)value, (uint16x8_t)value, 8), 8);
}

#include "raster/kernels/vector/narrow.h"

V_INLINE uint8x8_t v_half(v_bytes value, size_t part) {
    return part ? vget_high_u8((uint8x16_t)value) : vget_low_u8((uint8x16_t)value);
}

V_INLINE bool v_is_zero(v_bytes value) {
    return (((v_longs)value)[0] | ((v_longs)value)[1]) == 0;
}

V_INLINE v_words v_scale_words(v_words values, v_words weights) {
    return (v_words)vqrdmulhq_s16((int16x8_t)values, (int16x8_t)weights);
}

V_INLINE v_bytes v_add_bytes(v_bytes a, v_bytes b) {
    return (v_bytes)vqaddq_u8((uint8x16_t)a, (uint8x16_t)b);
}

V_INLINE uint8x8_t v_mix_half(v_bytes source, v_bytes target, v_bytes alpha, size_t part) {
    const uint16x8_t sum = vmlal_u8(vmull_u8(v_half(source, part), v_half(alpha, part)),
                                    v_half(target, part), v_half(~alpha, part));
    return vraddhn_u16(sum, vrshrq_n_u16(sum, 8));
}

V_INLINE v_bytes v_mix_bytes(v_bytes source, v_bytes target, v_bytes alpha) {
    return (v_bytes)vcombine_u8(v_mix_half(source, target, alpha, 0),
                                v_mix_half(source, target, alpha, 1));
}

V_INLINE v_words v_row_twos(v_row row, size_t part) {
    return (v_words)vzipq_u8((uint8x16_t)row, (uint8x16_t)row).val[part];
}

V_INLINE v_row v_pick_bytes(v_row window, v_row sources) {
    const uint8x8x2_t table = {{v_half(window, 0), v_half(window, 1)}};
    return (v_row)vcombine_u8(vtbl2_u8(table, v_half(sources, 0)),
                              vtbl2_u8(table, v_half(sources, 1)));
}

V_INLINE v_bytes v_row_quads(v_row row, size_t part) {
    const uint8x16_t twos = (uint8x16_t)v_row_twos(row, part / 2);
    return (v_bytes)vzipq_u8(twos, twos).val[part % 2];
}

V_INLINE v_pixels v_load_widened(const void *words) {
    return (v_pixels)vmovl_u16(vreinterpret_u16_u8(vld1_u8(words)));
}

V_INLINE void v_split_pixels(v_pixels first, v_pixels second, v_words *low, v_words *high) {
    const uint16x8x2_t halves = vuzpq_u16((uint16x8_t)first, (uint16x8_t)second);
    *low = (v_words)halves.val[0];
    *high = (v_words)halves.val[1];
}

#include "raster/kernels/vector/dots.h"
#include "raster/kernels/vector/kernels.h"
#endif
