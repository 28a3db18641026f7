#include "effect/plane.h"

#include "base/pixels.h"

/* Moves 1 to 4 bytes, the first of which is the word's top one. */
DOTI_INLINE uint32_t plane_load(const uint8_t *bytes, size_t count) {
    return (uint32_t)bytes[0] << 24 | (count > 1 ? (uint32_t)bytes[1] << 16 : 0) |
           (count > 2 ? (uint32_t)bytes[2] << 8 : 0) | (count > 3 ? bytes[3] : 0U);
}

DOTI_INLINE void plane_store(uint8_t *bytes, size_t count, uint32_t word) {
    bytes[0] = (uint8_t)(word >> 24);
    if (count > 1)
        bytes[1] = (uint8_t)(word >> 16);
    if (count > 2)
        bytes[2] = (uint8_t)(word >> 8);
    if (count > 3)
        bytes[3] = (uint8_t)word;
}

static void plane_unpack_bits(const doti_plane *plane, const uint8_t *bytes, size_t stride) {
    const size_t whole = plane->stride - 1, rest = stride - whole * 4;
    const uint32_t last_pixels = UINT32_MAX << ((0U - plane->width) & 31);
    uint32_t *word = plane->words;
    for (uint16_t y = plane->height; y > 0; y--, bytes += rest) {
        for (size_t i = 0; i < whole; i++, bytes += 4)
            *word++ = plane_load(bytes, 4);
        *word++ = plane_load(bytes, rest) & last_pixels;
    }
}

DOTI_INLINE void plane_unpack_pixels(const doti_plane *plane, const dot_glyph *glyph,
                                     unsigned depth) {
    const uint8_t *bytes = glyph->bits;
    uint32_t *word = plane->words;
    for (uint16_t y = plane->height; y > 0; y--, bytes += dot_glyph_stride(glyph)) {
        for (size_t x = 0; x < plane->width; x++) {
            const dot_color pixel = doti_row_pixel(bytes, x, depth);
            *word++ = doti_alpha(pixel) ? pixel : 0;
        }
    }
}

void doti_plane_unpack(const doti_plane *plane, const dot_glyph *glyph) {
    if (plane->bits)
        plane_unpack_bits(plane, glyph->bits, dot_glyph_stride(glyph));
    else if (glyph->depth == 1)
        plane_unpack_pixels(plane, glyph, 1);
    else if (glyph->depth == 8)
        plane_unpack_pixels(plane, glyph, 8);
    else
        plane_unpack_pixels(plane, glyph, glyph->depth);
}

void doti_plane_pack(const doti_plane *plane, uint16_t first_row, const dot_glyph *glyph,
                     uint8_t *bytes) {
    const uint32_t *word = doti_plane_row(plane, first_row);
    const uint32_t *const end = doti_plane_row(plane, plane->height);
    if (plane->bits) {
        const size_t whole = plane->stride - 1, rest = dot_glyph_stride(glyph) - whole * 4;
        for (; word < end; bytes += rest) {
            for (size_t i = 0; i < whole; i++, bytes += 4)
                plane_store(bytes, 4, *word++);
            plane_store(bytes, rest, *word++);
        }
    } else if (glyph->depth == DOT_DEPTH_COLOR) {
        for (; word < end; word++, bytes += 4) {
            const dot_color color = *word;
            DOTI_UNROLL(4)
            for (int i = 0; i < 4; i++)
                bytes[i] = (uint8_t)(color >> 8 * i);
        }
    } else {
        while (word < end)
            *bytes++ = (uint8_t)doti_alpha(*word++);
    }
}
