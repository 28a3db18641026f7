#include "effect/plane.h"

#include "base/pixels.h"

static void plane_unpack_bits(uint32_t *row, const uint8_t *bytes, uint16_t width) {
    for (uint16_t x = 0; x < width; x += 32) {
        const unsigned count = width - x < 32 ? (unsigned)(width - x) : 32;
        uint32_t word = 0;
        for (unsigned bit = 0; bit < count; bit += 8)
            word |= (uint32_t)*bytes++ << (24 - bit);
        *row++ = word & UINT32_MAX << (32 - count);
    }
}

DOTI_INLINE void plane_unpack_pixels(uint32_t *row, const uint8_t *bytes, uint16_t width,
                                     unsigned depth) {
    for (size_t x = 0; x < width; x++) {
        const dot_color pixel = doti_row_pixel(bytes, x, depth);
        row[x] = doti_alpha(pixel) ? pixel : 0;
    }
}

void doti_plane_unpack(const doti_plane *plane, const dot_glyph *glyph) {
    const size_t stride = dot_glyph_stride(glyph);
    const uint8_t *bytes = glyph->bits;
    for (int32_t y = 0; y < plane->height; y++, bytes += stride) {
        uint32_t *row = doti_plane_row(plane, y);
        if (plane->bits)
            plane_unpack_bits(row, bytes, plane->width);
        else if (glyph->depth == 8)
            plane_unpack_pixels(row, bytes, plane->width, 8);
        else
            plane_unpack_pixels(row, bytes, plane->width, glyph->depth);
    }
}

void doti_plane_pack(const doti_plane *plane, uint16_t first_row, const dot_glyph *glyph,
                     uint8_t *bytes) {
    const size_t stride = dot_glyph_stride(glyph);
    for (int32_t y = first_row; y < plane->height; y++, bytes += stride) {
        const uint32_t *row = doti_plane_row(plane, y);
        if (plane->bits)
            for (size_t i = 0; i < stride; i++)
                bytes[i] = (uint8_t)(row[i / 4] >> (24 - i % 4 * 8));
        else if (glyph->depth == DOT_DEPTH_COLOR)
            for (size_t i = 0; i < stride; i++)
                bytes[i] = (uint8_t)(row[i / 4] >> i % 4 * 8);
        else
            for (size_t i = 0; i < stride; i++)
                bytes[i] = (uint8_t)doti_alpha(row[i]);
    }
}

void doti_plane_place(const doti_plane *plane, int32_t y, uint32_t *row, size_t stride, int32_t x) {
    const uint32_t *from = doti_plane_row(plane, y);
    const size_t skipped = (size_t)(plane->bits ? x / 32 : x), count = plane->stride;
    const unsigned shift = plane->bits ? (unsigned)(x % 32) : 0;
    uint32_t carry = 0;
    for (size_t i = 0; i < stride; i++) {
        const uint32_t word = i >= skipped && i - skipped < count ? from[i - skipped] : 0;
        row[i] = carry | word >> shift;
        carry = word << 1 << (31 - shift);
    }
}
