#include <dotblit/surface.h>

static uint32_t squared_difference(dot_color a, dot_color b, unsigned shift) {
    const int32_t difference = (int32_t)(a >> shift & 255) - (int32_t)(b >> shift & 255);
    return (uint32_t)(difference * difference);
}

dot_color dot_palette_nearest(const dot_color *palette, size_t count, dot_color color) {
    size_t nearest = 0;
    uint32_t least = UINT32_MAX;
    for (size_t i = 0; i < count && i < 256; i++) {
        /* The eye minds errors in green most, and in blue least. */
        const uint32_t distance = 3 * squared_difference(palette[i], color, 16) +
                                  4 * squared_difference(palette[i], color, 8) +
                                  2 * squared_difference(palette[i], color, 0);
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return DOT_INDEX(nearest);
}
