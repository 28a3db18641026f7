#include "base/color.h"

dot_color doti_tint(dot_color own, dot_color text, dot_blend blend) {
    dot_color tinted = 0;
    for (unsigned shift = 0; shift < 32; shift += 8) {
        const uint32_t a = own >> shift & 255;
        const uint32_t b = text >> shift & 255;
        const bool added = (blend & DOT_BLEND_COLOR_ADD) && shift < 24;
        tinted |= (!added ? doti_mul(a, b) : a + b > 255 ? 255 : a + b) << shift;
    }
    return tinted;
}
