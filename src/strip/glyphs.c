#include "strip/glyphs.h"

#include "font/render_rows.h"

#if DOTI_BULK_PATHS

/* Up to 16 pixels of each of a glyph's rows, and where they go. */
typedef struct strip_column {
    const uint8_t *source;
    size_t source_stride;
    uint16_t *target;
    size_t target_stride;
    int32_t rows, width;
    unsigned shift;
} strip_column;

DOTI_INLINE uint16_t leading_word(const uint8_t *at, bool two_bytes) {
    return (uint16_t)((unsigned)at[0] << 8 | (two_bytes ? at[1] : 0U));
}

DOTI_INLINE uint16_t word_at(const uint8_t *at) {
    uint16_t word;
    doti_memcpy(&word, at, sizeof word);
    return word;
}

/* Two bytes from each of as many rows as there are lanes, in the machine's order. */
DOTI_INLINE doti_lanes gather_words(const uint8_t *at, size_t stride) {
    if (stride == 2)
        return doti_lanes_load(at);
#if DOTI_VECTOR_LANES
    doti_lanes words = {0};
#else
    uint16_t words[DOTI_LANES];
#endif
    DOTI_UNROLL(8)
    for (size_t i = 0; i < DOTI_LANES; i++)
        words[i] = word_at(at + i * stride);
    return doti_lanes_load(&words);
}

/* The same from rows of one byte, which becomes the low one. */
DOTI_INLINE doti_lanes gather_bytes(const uint8_t *at) {
#if DOTI_VECTOR_LANES
    uint8_t __attribute__((vector_size(8))) bytes;
    doti_memcpy(&bytes, at, sizeof bytes);
    return __builtin_convertvector(bytes, doti_lanes);
#else
    uint16_t words[DOTI_LANES];
    for (size_t i = 0; i < DOTI_LANES; i++)
        words[i] = at[i];
    return doti_lanes_load(words);
#endif
}

DOTI_INLINE doti_lanes leading_words(const uint8_t *at, size_t stride, bool two_bytes) {
    if (stride == 1)
        return doti_lanes_left(gather_bytes(at), 8);
    /* A row's last byte is read with the one before it. */
    const doti_lanes words = gather_words(at - !two_bytes, stride);
    const doti_lanes ordered =
        DOTI_BIG_ENDIAN ? words : doti_lanes_left(words, 8) | doti_lanes_right(words, 8);
    return two_bytes ? ordered : doti_lanes_left(ordered, 8);
}

DOTI_INLINE void add_column(strip_column part, bool two_bytes) {
    const uint16_t inside = (uint16_t)(0xFFFF0000U >> part.width);
    uint16_t *next = part.target + part.target_stride;
    if (part.rows < DOTI_LANES) {
        for (size_t y = 0; y < (size_t)part.rows; y++) {
            const uint32_t bits =
                leading_word(part.source + y * part.source_stride, two_bytes) & inside;
            part.target[y] |= (uint16_t)(bits >> part.shift);
            next[y] |= (uint16_t)(bits << (16 - part.shift));
        }
        return;
    }
    /* The last rows overlap those before them. */
    const size_t last = (size_t)(part.rows - DOTI_LANES);
    DOTI_UNROLL(2)
    for (size_t start = 0; start < (size_t)part.rows; start += DOTI_LANES) {
        const size_t y = start < last ? start : last;
        const doti_lanes bits =
            leading_words(part.source + y * part.source_stride, part.source_stride, two_bytes) &
            doti_lanes_of(inside);
        doti_lanes_add(part.target + y, doti_lanes_right(bits, part.shift));
        if (part.shift > 0)
            doti_lanes_add(next + y, doti_lanes_left(bits, 16 - part.shift));
    }
}

/* Adds what lies within the strip's ink of a glyph that has its bits. */
DOTI_INLINE void add_ready_glyph(const doti_bit_strip *strip, uint16_t *picture,
                                 const dot_glyph *glyph, dot_point at) {
    const int32_t top = doti_max(at.y, strip->ink.top);
    const int32_t rows = doti_min(at.y + glyph->height, strip->ink.bottom) - top;
    const int32_t end = doti_min(glyph->width, strip->ink.right - at.x);
    const size_t stride = (glyph->width + 7U) / 8;
    if (rows <= 0)
        return;
    for (int32_t x = doti_max(strip->ink.left - at.x, 0) & -DOTI_SQUARE; x < end;
         x += DOTI_SQUARE) {
        uint16_t *target = picture + doti_strip_offset(strip, at.x + x, top);
        const strip_column part = {glyph->bits + (size_t)(top - at.y) * stride + (size_t)x / 8,
                                   stride,
                                   target,
                                   strip->stride,
                                   rows,
                                   doti_min(glyph->width - x, DOTI_SQUARE),
                                   (unsigned)(at.x + x - strip->origin.x) % DOTI_SQUARE};
        if (part.width > 8)
            add_column(part, true);
        else
            add_column(part, false);
    }
}

DOTI_NOINLINE bool add_any_glyph(const doti_bit_strip *strip, uint16_t *picture,
                                 const dot_glyph *glyph, dot_point at) {
    uint8_t room[DOTI_ROOM_SIZE / 8];
    dot_render request = {room, sizeof room, 0, false};
    while (request.first_row < glyph->height) {
        dot_glyph piece = *glyph;
        if (!glyph->bits && doti_render_rows(glyph, &request, &piece) != DOT_OK)
            return false;
        add_ready_glyph(strip, picture, &piece, (dot_point){at.x, at.y + request.first_row});
        request.first_row = (uint16_t)(request.first_row + piece.height);
    }
    return true;
}

/* Adds the first of the slots, which is one column wide and whole, and those after it that have the
 * same box. Returns the rest. */
DOTI_INLINE dot_slots add_alike(const doti_bit_strip *strip, uint16_t *picture, const doti_run *run,
                                dot_slots slots, size_t bytes, int32_t rows) {
    size_t i = dot_first_slot(slots);
    const dot_glyph first = run->glyphs[i];
    const int32_t left = first.left - strip->origin.x;
    strip_column whole = {
        .source_stride = bytes, .target_stride = strip->stride, .rows = rows, .width = first.width};
    picture += run->baseline + first.top - strip->origin.y;
    do {
        const uint32_t x = (uint32_t)(run->x[i] + left);
        whole.source = run->glyphs[i].bits;
        whole.target = picture + x / DOTI_SQUARE * whole.target_stride;
        whole.shift = x % DOTI_SQUARE;
        add_column(whole, bytes == 2);
        slots &= slots - 1;
    } while (slots && doti_same_box(&first, &run->glyphs[i = dot_first_slot(slots)]) &&
             run->glyphs[i].bits);
    return slots;
}

bool doti_add_to_picture(const doti_bit_strip *strip, uint16_t *picture, const doti_run *run,
                         dot_slots slots) {
    while (slots) {
        const dot_glyph *glyph = &run->glyphs[dot_first_slot(slots)];
        const doti_bounds box = doti_run_bounds(run, dot_first_slot(slots));
        if (!glyph->bits || glyph->width > DOTI_SQUARE || box.top < strip->ink.top ||
            box.bottom > strip->ink.bottom) {
            if (!add_any_glyph(strip, picture, glyph, (dot_point){box.left, box.top}))
                return false;
            slots &= slots - 1;
        } else if (glyph->height == 16) {
            slots = glyph->width > 8 ? add_alike(strip, picture, run, slots, 2, 16)
                                     : add_alike(strip, picture, run, slots, 1, 16);
        } else {
            slots = glyph->width > 8 ? add_alike(strip, picture, run, slots, 2, glyph->height)
                                     : add_alike(strip, picture, run, slots, 1, glyph->height);
        }
    }
    return true;
}

#endif
