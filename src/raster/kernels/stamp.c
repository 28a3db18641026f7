#include "raster/kernels/stamp.h"

/* With 64-bit words, masking four pixels at a time beats finding the set ones. */
#define STAMP_BY_NIBBLES (DOTI_ROOMY && SIZE_MAX > UINT32_MAX)

/* For each pixel size and nibble, the bytes of four pixels: 255 where the pixel is set. */
#define MASK_BYTE(size, nibble, i) ((i) / (size) < 4 && ((nibble) << (i) / (size)&8) ? 255 : 0)
#define MASK_WORD(s, n, i)                                                                         \
    MASK_BYTE(s, n, i), MASK_BYTE(s, n, (i) + 1), MASK_BYTE(s, n, (i) + 2), MASK_BYTE(s, n, (i) + 3)
#define MASK_ROW(s, n)                                                                             \
    { MASK_WORD(s, n, 0), MASK_WORD(s, n, 4), MASK_WORD(s, n, 8), MASK_WORD(s, n, 12) }
#define MASK_ROWS(s, n)                                                                            \
    MASK_ROW(s, n), MASK_ROW(s, (n) + 1), MASK_ROW(s, (n) + 2), MASK_ROW(s, (n) + 3)
#define MASK_TABLE(s)                                                                              \
    { MASK_ROWS(s, 0), MASK_ROWS(s, 4), MASK_ROWS(s, 8), MASK_ROWS(s, 12) }
static const uint8_t nibble_masks[4][16][16] = {MASK_TABLE(1), MASK_TABLE(2), MASK_TABLE(3),
                                                MASK_TABLE(4)};

/* Four pixels in memory order: one word, and what is left for a second. */
typedef struct four_pixels {
    uint64_t first, second;
} four_pixels;

DOTI_INLINE uint64_t load_word(const uint8_t *at, size_t bytes) {
    return bytes >= 8 ? ((const doti_any64 *)at)->value : doti_load_pixel(at, 4);
}

DOTI_INLINE void store_word(uint8_t *at, uint64_t word, size_t bytes) {
    if (bytes >= 8)
        ((doti_any64 *)at)->value = word;
    else
        doti_store_pixel(at, (uint32_t)word, 4);
}

DOTI_INLINE four_pixels load_four(const uint8_t *at, size_t size) {
    return (four_pixels){load_word(at, size * 4), size > 2 ? load_word(at + 8, size * 4 - 8) : 0};
}

DOTI_INLINE void store_four(uint8_t *at, four_pixels pixels, size_t size) {
    store_word(at, pixels.first, size * 4);
    if (size > 2)
        store_word(at + 8, pixels.second, size * 4 - 8);
}

DOTI_INLINE four_pixels repeat_four(uint32_t pixel, size_t size) {
    if (size != 3) {
        const uint64_t word = pixel * (UINT64_MAX / (UINT64_MAX >> (64 - 8 * size)));
        return (four_pixels){word, word};
    }
    uint8_t bytes[16];
    for (size_t i = 0; i < 4; i++)
        doti_store_pixel(bytes + i * size, pixel, size);
    return load_four(bytes, size);
}

DOTI_INLINE void fill_solid(const doti_paint *paint, const doti_blit *blit, size_t size) {
    const uint32_t ink = paint->ink;
    const four_pixels inks = repeat_four(ink, size);
    for (int32_t y = 0; y < blit->height; y++) {
        uint8_t *at = doti_row_at(paint->surface, blit->y + y) + (size_t)blit->x * size;
        int32_t left = blit->width;
        for (; STAMP_BY_NIBBLES && left >= 16; left -= 16, at += 16 * size) {
            DOTI_UNROLL(4)
            for (size_t i = 0; i < 4; i++)
                store_four(at + i * 4 * size, inks, size);
        }
        for (; left > 0; left--, at += size)
            doti_store_pixel(at, ink, size);
    }
}

/* Where the rows of a strip come from and go. */
typedef struct strip_rows {
    const uint8_t *window;
    size_t stride;
    uint8_t *target;
    ptrdiff_t pitch;
    int32_t height;
} strip_rows;

DOTI_INLINE bool next_strip_row(strip_rows *rows) {
    if (--rows->height == 0)
        return false;
    rows->window += rows->stride;
    rows->target += rows->pitch;
    return true;
}

DOTI_INLINE unsigned leading_zeros(uint32_t bits) {
#ifdef __GNUC__
    return (unsigned)(sizeof(int) >= 4 ? __builtin_clz((unsigned)bits) : __builtin_clzl(bits));
#else
    unsigned zeros = 0;
    while (!(bits << zeros & DOTI_TOP_BIT))
        zeros++;
    return zeros;
#endif
}

/* Writes the set pixels, and reads none. */
DOTI_INLINE void stamp_set_pixels(strip_rows rows, doti_strip strip, uint32_t ink, size_t size) {
    do {
        for (uint32_t bits = doti_window_bits(&strip, rows.window); bits;) {
            const unsigned x = leading_zeros(bits);
            doti_store_pixel(rows.target + x * size, ink, size);
            bits ^= DOTI_TOP_BIT >> x;
        }
    } while (next_strip_row(&rows));
}

DOTI_INLINE void stamp_each_pixel(strip_rows rows, doti_strip strip, const doti_paint *paint,
                                  size_t size) {
    const uint32_t ink = paint->ink;
    const uint32_t paper = paint->paper;
    do {
        uint32_t bits = doti_window_bits(&strip, rows.window);
        for (size_t x = 0; x < (size_t)strip.width; x++, bits <<= 1)
            doti_store_pixel(rows.target + x * size, bits & DOTI_TOP_BIT ? ink : paper, size);
    } while (next_strip_row(&rows));
}

/* Ink and paper, for `width` pixels of one or two bytes, through a table of the four pairs. */
DOTI_INLINE void stamp_pairs(strip_rows rows, const doti_paint *paint, size_t width, size_t size) {
    uint32_t pairs[4];
    for (unsigned pair = 0; pair < 4; pair++) {
        const uint32_t left = pair & 2 ? paint->ink : paint->paper;
        const uint32_t right = pair & 1 ? paint->ink : paint->paper;
        pairs[pair] = DOTI_BIG_ENDIAN ? left << 8 * size | right : right << 8 * size | left;
    }
    do {
        DOTI_UNROLL(8)
        for (size_t x = 0; x < width; x += 2)
            doti_store_pixel(rows.target + x * size, pairs[rows.window[x / 8] >> (6 - x % 8) & 3],
                             2 * size);
    } while (next_strip_row(&rows));
}

/* `nibbles` groups of four pixels, over the paper or else over what is there. */
DOTI_INLINE void stamp_nibbles(strip_rows rows, doti_strip strip, const doti_paint *paint,
                               size_t nibbles, bool has_paper, size_t size) {
    const four_pixels ink = repeat_four(paint->ink, size);
    const four_pixels paper = repeat_four(has_paper ? paint->paper : 0, size);
    do {
        const uint32_t bits = doti_window_bits(&strip, rows.window);
        DOTI_UNROLL(4)
        for (size_t i = 0; i < nibbles; i++) {
            uint8_t *at = rows.target + i * 4 * size;
            const four_pixels mask =
                load_four(nibble_masks[size - 1][bits >> (28 - 4 * i) & 15], size);
            four_pixels pixels = has_paper ? paper : load_four(at, size);
            pixels.first ^= (pixels.first ^ ink.first) & mask.first;
            pixels.second ^= (pixels.second ^ ink.second) & mask.second;
            store_four(at, pixels, size);
        }
    } while (next_strip_row(&rows));
}

/* Paints a strip, or as much of its left as one method can. Returns how many pixels that was. */
DOTI_INLINE int32_t stamp_strip(strip_rows rows, doti_strip strip, const doti_paint *paint,
                                int32_t room, bool has_paper, size_t size) {
    if (STAMP_BY_NIBBLES && (has_paper || !paint->surface->write_only)) {
        /* Without paper, a last nibble may hang over the glyph: it rewrites what is there. */
        const int32_t nibbles = doti_min(has_paper ? strip.width : strip.width + 3, room) / 4;
        if (nibbles == 4)
            stamp_nibbles(rows, strip, paint, 4, has_paper, size);
        else if (nibbles == 3)
            stamp_nibbles(rows, strip, paint, 3, has_paper, size);
        else if (nibbles == 2)
            stamp_nibbles(rows, strip, paint, 2, has_paper, size);
        else if (nibbles == 1)
            stamp_nibbles(rows, strip, paint, 1, has_paper, size);
        if (nibbles)
            return doti_min(nibbles * 4, strip.width);
    } else if (has_paper && size <= 2 && strip.skip == 0 && strip.width >= 8) {
        if (strip.width == 16)
            stamp_pairs(rows, paint, 16, size);
        else
            stamp_pairs(rows, paint, 8, size);
        return strip.width & ~7;
    }
    if (has_paper)
        stamp_each_pixel(rows, strip, paint, size);
    else
        stamp_set_pixels(rows, strip, paint->ink, size);
    return strip.width;
}

DOTI_INLINE void stamp_bytes(const doti_paint *paint, const doti_blit *blit, size_t size) {
    const dot_surface *surface = paint->surface;
    for (int32_t x = 0; x < blit->width;) {
        const doti_strip strip = doti_strip_at(blit, x);
        const strip_rows rows = {blit->source + strip.byte, blit->stride,
                                 doti_row_at(surface, blit->y) + (size_t)(blit->x + x) * size,
                                 surface->pitch, blit->height};
        const int32_t room = doti_clip_right(surface) - blit->x - x;
        x += paint->has_paper ? stamp_strip(rows, strip, paint, room, true, size)
                              : stamp_strip(rows, strip, paint, room, false, size);
    }
}

/* Apart, so that a fill needs less stack. */
#define DEFINE_STAMP(bits) \
    DOTI_NOINLINE void fill_solid_##bits(const doti_paint *paint, const doti_blit *blit) { \
        fill_solid(paint, blit, (bits) / 8); \
    } \
    DOTI_NOINLINE void stamp_bytes_##bits(const doti_paint *paint, const doti_blit *blit) { \
        stamp_bytes(paint, blit, (bits) / 8); \
    } \
    void doti_stamp_##bits(const doti_paint *paint, const doti_blit *blit) { \
        (blit->depth == DOTI_DEPTH_SOLID ? fill_solid_##bits : stamp_bytes_##bits)(paint, blit); \
    }

DEFINE_STAMP(8)
DEFINE_STAMP(16)
DEFINE_STAMP(24)
DEFINE_STAMP(32)
