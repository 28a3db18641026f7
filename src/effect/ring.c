/* The disc of radius r holds the offsets with x*x + y*y <= r*r + r, so that at 1 it is all eight
 * neighbours. A row of the ring starts as the ink in the middle of the disc. It is widened a pixel
 * at a time, and takes in the next rows above and below once what remains to widen is the disc's
 * width there. That is 3r passes with no scratch memory, where stamping the disc would take r*r. */
#include "effect/ring.h"

#include "base/pixels.h"

/* Byte `index` of a 1-bit row that is moved `shift` pixels right, from 0 to 7. */
DOTI_INLINE uint8_t shifted_byte(unsigned *carry, unsigned byte, unsigned shift) {
    *carry = *carry << 8 | byte;
    return (uint8_t)(*carry >> shift);
}

/* Adds a row of ink to the ring's, `radius` pixels in, or else takes it away. */
DOTI_INLINE void lay_bits(uint8_t *out, const uint8_t *row, uint16_t width, unsigned radius,
                          bool add) {
    const size_t last = (width - 1U) / 8, count = (width + radius % 8 + 7) / 8;
    unsigned carry = 0;
    out += radius / 8;
    for (size_t i = 0; i < count; i++) {
        const unsigned byte = i < last    ? row[i]
                              : i == last ? row[i] & 0xFFU << (0U - width) % 8
                                          : 0;
        const uint8_t bits = shifted_byte(&carry, byte, radius % 8);
        out[i] = (uint8_t)(add ? out[i] | bits : out[i] & ~bits);
    }
}

DOTI_INLINE void lay_coverage(uint8_t *out, const uint8_t *row, uint16_t width, unsigned depth,
                              bool add) {
    for (size_t x = 0; x < width; x++) {
        const uint8_t ink = (uint8_t)(doti_row_pixel(row, x, depth) >> 24);
        out[x] = (uint8_t)(!add ? out[x] - ink : out[x] > ink ? out[x] : ink);
    }
}

DOTI_INLINE void lay_ink(uint8_t *out, doti_ink ink, int32_t y, int32_t radius, bool add) {
    const dot_glyph *rows = ink.rows;
    if (y < ink.first_row || y - ink.first_row >= (int32_t)rows->height)
        return;
    const uint8_t *row = rows->bits + (size_t)(y - ink.first_row) * dot_glyph_stride(rows);
    if (rows->depth == 1)
        lay_bits(out, row, rows->width, (unsigned)radius, add);
    else if (DOT_FAST_PATHS && rows->depth == 8)
        lay_coverage(out + radius, row, rows->width, 8, add);
    else
        lay_coverage(out + radius, row, rows->width, rows->depth, add);
}

DOTI_INLINE void widen_row(uint8_t *out, size_t size, bool bits) {
    unsigned before = 0, here = out[0];
    for (size_t i = 0; i < size; i++) {
        const unsigned after = i + 1 < size ? out[i + 1] : 0;
        const unsigned side = before > after ? before : after;
        out[i] = (uint8_t)(bits          ? here | here << 1 | here >> 1 | before << 7 | after >> 7
                           : side > here ? side
                                         : here);
        before = here;
        here = after;
    }
}

DOTI_INLINE bool is_in_disc(int32_t across, int32_t down, int32_t radius) {
    return across * across + down * down <= radius * radius + radius;
}

static void ring_row(uint8_t *out, size_t size, doti_ink ink, int32_t y, int32_t radius) {
    const int32_t middle = y - radius;
    doti_memset(out, 0, size);
    for (int32_t step = 0, across = radius; step <= 2 * radius + 1; step++) {
        const int32_t down = (step + 1) / 2;
        for (; across > 0 && !is_in_disc(across, down, radius); across--)
            widen_row(out, size, ink.rows->depth == 1);
        const bool add = down <= radius; /* the last step takes the ink itself away */
        const int32_t row = !add ? middle : step % 2 ? middle - down : middle + down;
        if (DOT_FAST_PATHS && add)
            lay_ink(out, ink, row, radius, true);
        else
            lay_ink(out, ink, row, radius, add);
    }
}

/* Most glyphs are small enough to be copied whole, with clear margins, into this many bytes. */
#define RING_COPY_BYTES 4096
#define RING_LANES 16

/* The same with each row in one word, the leftmost pixel at its top. */
DOTI_INLINE void ring_of_words(uint8_t *out, size_t stride, const dot_glyph *ink, int32_t radius) {
    uint64_t rows[RING_COPY_BYTES / 8];
    const size_t pitch = dot_glyph_stride(ink), margin = 2 * (size_t)radius;
    const uint8_t *bytes = ink->bits;
    for (size_t y = 0; y < margin; y++)
        rows[y] = rows[margin + ink->height + y] = 0;
    for (size_t y = 0; y < ink->height; y++) {
        uint64_t row = *bytes++;
        for (size_t i = 1; i < pitch; i++)
            row = row << 8 | *bytes++;
        rows[margin + y] = row >> (0U - ink->width) % 8 << (64 - radius - ink->width);
    }
    for (const uint64_t *row = rows + radius, *end = row + margin + ink->height; row < end; row++) {
        uint64_t ring = *row;
        for (int32_t down = 1, across = radius; across > 0; down++) {
            for (; across > 0 && !is_in_disc(across, down, radius); across--)
                ring |= ring << 1 | ring >> 1;
            if (down <= radius)
                ring |= row[-down] | row[down];
        }
        ring &= ~*row;
        for (size_t i = 0; i < stride; i++, ring <<= 8)
            *out++ = (uint8_t)(ring >> 56);
    }
}

/* For coverage the disc is stamped after all, as compilers make each lane loop one instruction. */
DOTI_INLINE void ring_of_lanes(uint8_t *out, const dot_glyph *ink, int32_t radius) {
    uint8_t copy[RING_COPY_BYTES + RING_LANES];
    const size_t margin = 2 * (size_t)radius, width = ink->width + margin, pitch = width + margin;
    const size_t size = (ink->height + margin) * width;
    doti_memset(copy, 0, (ink->height + 2 * margin) * pitch + RING_LANES);
    for (size_t y = 0; y < ink->height; y++) {
        uint8_t *row = copy + (y + margin) * pitch + margin;
        if (ink->depth == 8)
            doti_memcpy(row, ink->bits + y * ink->width, ink->width);
        else
            lay_coverage(row, ink->bits + y * dot_glyph_stride(ink), ink->width, ink->depth, true);
    }
    const uint8_t *row = copy + (size_t)radius * (pitch + 1);
    for (size_t start = 0; start < size; start += width, row += pitch) {
        for (size_t x = 0; x < width; x += RING_LANES) {
            uint8_t most[RING_LANES] = {0};
            DOTI_UNROLL(3)
            for (int32_t down = -radius; down <= radius; down++) {
                DOTI_UNROLL(3)
                for (int32_t across = -radius; across <= radius; across++) {
                    const uint8_t *near = row + x + down * (ptrdiff_t)pitch + across;
                    if (is_in_disc(across, down, radius))
                        for (size_t i = 0; i < RING_LANES; i++)
                            most[i] = most[i] > near[i] ? most[i] : near[i];
                }
            }
            for (size_t i = 0; i < RING_LANES; i++)
                most[i] = (uint8_t)(most[i] - row[x + i]);
            /* What passes the row's end is overwritten by the next. */
            if (size - start - x >= RING_LANES)
                doti_memcpy(out + start + x, most, RING_LANES);
            else
                doti_memcpy(out + start + x, most, size - start - x);
        }
    }
}

/* Makes all of a small glyph's ring. False if it is too large. */
DOTI_NOINLINE bool small_ring(uint8_t *out, const dot_glyph *ink, int32_t radius) {
    const dot_glyph ring = doti_ring_around(ink, radius);
    const int32_t rows = (int32_t)ring.height + 2 * radius;
    const bool bits = ink->depth == 1;
    if (rows * (bits ? 8 : ring.width + 2 * radius) > RING_COPY_BYTES || (bits && ring.width > 64))
        return false;
    if (bits && radius == 1 && dot_glyph_stride(&ring) == 3)
        ring_of_words(out, 3, ink, 1);
    else if (bits && radius == 1)
        ring_of_words(out, dot_glyph_stride(&ring), ink, 1);
    else if (bits)
        ring_of_words(out, dot_glyph_stride(&ring), ink, radius);
    else if (radius == 1)
        ring_of_lanes(out, ink, 1);
    else
        ring_of_lanes(out, ink, radius);
    return true;
}

void doti_ring_rows(uint8_t *out, doti_ink ink, int32_t first, int32_t end, int32_t radius) {
    const dot_glyph ring = doti_ring_around(ink.rows, radius);
    if (DOTI_BULK_PATHS && first == 0 && end == ring.height && small_ring(out, ink.rows, radius))
        return;
    const size_t stride = dot_glyph_stride(&ring);
    for (int32_t y = first; y < end; y++, out += stride)
        ring_row(out, stride, ink, y, radius);
}
