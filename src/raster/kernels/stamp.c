#include "raster/kernels/stamp.h"

#include "raster/kernels/four_pixels.h"

/* With 64-bit words, masking four pixels at a time beats finding the set ones. */
#define STAMP_BY_NIBBLES (DOTI_BULK_PATHS && SIZE_MAX > UINT32_MAX)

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

/* Where the rows of a piece come from and go. */
typedef struct piece_rows {
    const uint8_t *window;
    size_t stride;
    uint8_t *target;
    ptrdiff_t pitch;
    int32_t height;
} piece_rows;

DOTI_INLINE piece_rows rows_of_piece(const doti_paint *paint, const doti_blit *blit,
                                     const doti_bit_piece *piece, int32_t x, size_t size) {
    return (piece_rows){blit->source + piece->byte, blit->stride,
                        doti_row_at(paint->surface, blit->y) + (size_t)(blit->x + x) * size,
                        paint->surface->pitch, blit->height};
}

DOTI_INLINE bool next_piece_row(piece_rows *rows) {
    if (--rows->height == 0)
        return false;
    rows->window += rows->stride;
    rows->target += rows->pitch;
    return true;
}

DOTI_INLINE unsigned leading_zeros(uint32_t bits) {
#if DOTI_GNU
    return (unsigned)(sizeof(int) >= 4 ? __builtin_clz((unsigned)bits) : __builtin_clzl(bits));
#else
    unsigned zeros = 0;
    while (!(bits << zeros & DOTI_TOP_BIT))
        zeros++;
    return zeros;
#endif
}

/* Writes the set pixels, and reads none. */
DOTI_INLINE void stamp_set_pixels(piece_rows rows, doti_bit_piece piece, uint32_t ink,
                                  size_t size) {
    do {
        for (uint32_t bits = doti_window_bits(&piece, rows.window); bits;) {
            const unsigned x = leading_zeros(bits);
            doti_store_pixel(rows.target + x * size, ink, size);
            bits &= ~(DOTI_TOP_BIT >> x);
        }
    } while (next_piece_row(&rows));
}

DOTI_INLINE void stamp_each_pixel(piece_rows rows, doti_bit_piece piece, const doti_paint *paint,
                                  size_t size) {
    const uint32_t ink = paint->ink;
    const uint32_t paper = paint->paper;
    do {
        uint32_t bits = doti_window_bits(&piece, rows.window);
        for (size_t x = 0; x < (size_t)piece.width; x++, bits <<= 1)
            doti_store_pixel(rows.target + x * size, bits & DOTI_TOP_BIT ? ink : paper, size);
    } while (next_piece_row(&rows));
}

/* What turns two bits into two pixels of one or two bytes: with the bits a pixel apart, one
 * multiplication colours both. */
typedef struct pair_colors {
    uint32_t both, paper, step;
} pair_colors;

DOTI_INLINE pair_colors colors_of_pairs(const doti_paint *paint, size_t size) {
    uint32_t both = UINT32_C(1) << 8 * size | 1;
    const uint32_t paper = paint->paper * both;
    /* ARM then shifts and masks in one instruction. */
    DOTI_KEEP_IN_REGISTER(both);
    return (pair_colors){both, paper, paint->ink - paint->paper};
}

/* Pixels `2 * index` and the next, of a row's one or two bytes read low byte first. */
DOTI_INLINE uint32_t pixel_pair(pair_colors colors, uint32_t bits, unsigned index, size_t size) {
    const uint32_t spread = bits << (DOTI_BIG_ENDIAN ? 8 * size - 1 : 8 * size + 1) | bits;
    const unsigned shift = index / 4 * 8 + (DOTI_BIG_ENDIAN ? 6 : 7) - index % 4 * 2;
    return colors.paper + (spread >> shift & colors.both) * colors.step;
}

/* Ink and paper, for one source byte a row. */
DOTI_INLINE void stamp_pairs(piece_rows rows, const doti_paint *paint, size_t size) {
    const pair_colors colors = colors_of_pairs(paint, size);
    do {
        const uint32_t bits = *rows.window;
        DOTI_UNROLL(4)
        for (unsigned i = 0; i < 4; i++)
            doti_store_pixel(rows.target + i * 2 * size, pixel_pair(colors, bits, i, size),
                             2 * size);
    } while (next_piece_row(&rows));
}

/* Likewise for a row of 16 two-byte pixels that starts on a word. */
DOTI_INLINE void stamp_aligned_row(uint8_t *target, const uint8_t *row, pair_colors colors) {
    const uint32_t bits = DOTI_BIG_ENDIAN ? row[0] | (uint32_t)row[1] << 8 : doti_load_16(row);
    DOTI_UNROLL(4)
    for (unsigned i = 0; i < 8; i += 2)
        doti_store_aligned_pair(target + i * 4, pixel_pair(colors, bits, i, 2),
                                pixel_pair(colors, bits, i + 1, 2));
}

/* For a multiple of four such rows. */
DOTI_INLINE void stamp_aligned_cell(piece_rows rows, const doti_paint *paint) {
    const pair_colors colors = colors_of_pairs(paint, 2);
    for (const uint8_t *last = rows.window + 2 * (rows.height - 4);; rows.window += 8) {
        stamp_aligned_row(rows.target, rows.window, colors);
        stamp_aligned_row(rows.target += rows.pitch, rows.window + 2, colors);
        stamp_aligned_row(rows.target += rows.pitch, rows.window + 4, colors);
        stamp_aligned_row(rows.target += rows.pitch, rows.window + 6, colors);
        if (rows.window == last)
            break;
        rows.target += rows.pitch;
    }
}

/* `nibbles` groups of four pixels, over the paper or else over what is there. */
DOTI_INLINE void stamp_nibbles(piece_rows rows, doti_bit_piece piece, const doti_paint *paint,
                               size_t nibbles, bool has_paper, size_t size) {
    const four_pixels ink = repeat_four(paint->ink, size);
    const four_pixels paper = repeat_four(has_paper ? paint->paper : 0, size);
    do {
        const uint32_t bits = doti_window_bits(&piece, rows.window);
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
    } while (next_piece_row(&rows));
}

/* Paints a piece, or as much of its left as one method can. Returns how many pixels that was. */
DOTI_INLINE int32_t stamp_piece(piece_rows rows, doti_bit_piece piece, const doti_paint *paint,
                                int32_t room, bool has_paper, size_t size) {
    if (STAMP_BY_NIBBLES && (has_paper || !paint->surface->write_only)) {
        /* Without paper, a last nibble may hang over the glyph: it rewrites what is there. */
        const int32_t nibbles = doti_min(has_paper ? piece.width : piece.width + 3, room) / 4;
        if (nibbles == 4)
            stamp_nibbles(rows, piece, paint, 4, has_paper, size);
        else if (nibbles == 3)
            stamp_nibbles(rows, piece, paint, 3, has_paper, size);
        else if (nibbles == 2)
            stamp_nibbles(rows, piece, paint, 2, has_paper, size);
        else if (nibbles == 1)
            stamp_nibbles(rows, piece, paint, 1, has_paper, size);
        if (nibbles)
            return doti_min(nibbles * 4, piece.width);
    } else if (has_paper && size <= 2 && piece.skip == 0 && piece.width >= 8) {
        stamp_pairs(rows, paint, size);
        return 8;
    }
    if (has_paper)
        stamp_each_pixel(rows, piece, paint, size);
    else
        stamp_set_pixels(rows, piece, paint->ink, size);
    return piece.width;
}

DOTI_INLINE void stamp_bytes(const doti_paint *paint, const doti_blit *blit, size_t size) {
    const dot_surface *surface = paint->surface;
    for (int32_t x = 0; x < blit->width;) {
        const doti_bit_piece piece = doti_bit_piece_at(blit, x);
        const piece_rows rows = rows_of_piece(paint, blit, &piece, x, size);
        const int32_t room = doti_clip_right(surface) - blit->x - x;
        x += paint->has_paper ? stamp_piece(rows, piece, paint, room, true, size)
                              : stamp_piece(rows, piece, paint, room, false, size);
    }
}

/* A whole hanzi cell on word boundaries takes the widest stores that there are. */
DOTI_NOINLINE void stamp_hanzi_cell(const doti_paint *paint, const doti_blit *blit,
                                    doti_blit_kernel *unaligned) {
    const piece_rows rows = rows_of_piece(paint, blit, &(doti_bit_piece){0}, 0, 2);
    if (((uintptr_t)rows.target | (size_t)rows.pitch | (size_t)rows.height) % 4 == 0)
        stamp_aligned_cell(rows, paint);
    else
        unaligned(paint, blit);
}

DOTI_INLINE bool is_hanzi_cell(const doti_paint *paint, const doti_blit *blit, size_t size) {
    return !STAMP_BY_NIBBLES && size == 2 && paint->has_paper && blit->stride == 2 &&
           blit->width == 16;
}

DOTI_INLINE void stamp_whole(const doti_paint *paint, doti_blit blit, size_t stride, bool has_paper,
                             size_t size) {
    blit.stride = stride;
    DOTI_UNROLL(2)
    for (int32_t x = 0; x < (int32_t)stride * 8; x += 16) {
        doti_bit_piece piece = doti_bit_piece_at(&blit, x);
        if (has_paper)
            piece.mask = UINT32_MAX;
        stamp_nibbles(rows_of_piece(paint, &blit, &piece, x, size), piece, paint,
                      piece.second ? 4 : 2, has_paper, size);
    }
}

/* The commonest strides get loops of their own; `any` paints the rest. */
DOTI_INLINE void stamp_glyphs(const doti_paint *paint, const doti_glyph_list *list, bool has_paper,
                              size_t size, doti_blit_kernel *any) {
    const int32_t right = doti_clip_right(paint->surface);
    for (size_t i = 0; i < list->count; i++) {
        const doti_blit blit = doti_whole_glyph(list, i, 1);
        if (!blit.width || !blit.height)
            continue;
        const size_t stride = doti_may_pad(&blit, has_paper, right) ? blit.stride : 0;
        if (stride == 1) {
            stamp_whole(paint, blit, 1, has_paper, size);
        } else if (stride == 2) {
            stamp_whole(paint, blit, 2, has_paper, size);
        } else {
            const doti_blit other = doti_whole_glyph(list, i, 1);
            any(paint, &other);
        }
    }
}

DOTI_INLINE void paint_glyphs_of_size(const doti_paint *paint, const doti_glyph_list *list,
                                      uint8_t depth, size_t size, doti_blit_kernel *any) {
    if (!STAMP_BY_NIBBLES || !doti_is_stamp(paint, depth) || paint->surface->write_only)
        doti_blit_each_glyph(paint, list, depth);
    else if (paint->has_paper)
        stamp_glyphs(paint, list, true, size, any);
    else
        stamp_glyphs(paint, list, false, size, any);
}

/* Apart, so that a fill needs less stack. */
#define DEFINE_STAMP(bits)                                                                         \
    DOTI_NOINLINE void fill_solid_##bits(const doti_paint *paint, const doti_blit *blit) {         \
        fill_solid(paint, blit, (bits) / 8);                                                       \
    }                                                                                              \
    DOTI_NOINLINE void stamp_bytes_##bits(const doti_paint *paint, const doti_blit *blit) {        \
        stamp_bytes(paint, blit, (bits) / 8);                                                      \
    }                                                                                              \
    void doti_stamp_##bits##_glyphs(const doti_paint *paint, const doti_glyph_list *list,          \
                                    uint8_t depth) {                                               \
        paint_glyphs_of_size(paint, list, depth, (bits) / 8, stamp_bytes_##bits);                  \
    }                                                                                              \
    void doti_stamp_##bits(const doti_paint *paint, const doti_blit *blit) {                       \
        if (is_hanzi_cell(paint, blit, (bits) / 8))                                                \
            stamp_hanzi_cell(paint, blit, stamp_bytes_##bits);                                     \
        else if (blit->depth == DOTI_DEPTH_SOLID)                                                  \
            fill_solid_##bits(paint, blit);                                                        \
        else                                                                                       \
            stamp_bytes_##bits(paint, blit);                                                       \
    }

DEFINE_STAMP(8)
DEFINE_STAMP(16)
DEFINE_STAMP(24)
DEFINE_STAMP(32)
