/* Scale2x and Scale3x, but for one rule: a corner where both edges run on straight is left square.
 * Conditions are masks, so that the same lines serve one colour or 32 one-bit pixels. */
#include "effect/wrapper.h"

/* The 3 by 3 pixels around one, and the block that it becomes. */
typedef uint32_t smooth_block[3][3];

DOTI_INLINE uint32_t smooth_same(bool bits, uint32_t a, uint32_t b) {
    return bits ? ~(a ^ b) : a == b ? UINT32_MAX : 0;
}

DOTI_INLINE uint32_t smooth_pick(uint32_t condition, uint32_t yes, uint32_t no) {
    return no ^ ((yes ^ no) & condition);
}

DOTI_INLINE void smooth_gather(bool bits, const doti_plane *from, int32_t y, size_t i,
                               uint32_t row[3]) {
    row[0] = row[1] = row[2] = 0;
    if (y < 0 || y >= from->height)
        return;
    const uint32_t *words = doti_plane_row(from, y);
    row[0] = doti_plane_left(bits, i > 0 ? words[i - 1] : 0, words[i]);
    row[1] = words[i];
    row[2] = doti_plane_right(bits, words[i], i + 1 < from->stride ? words[i + 1] : 0);
}

/* Whether a slanting edge cuts the corner towards row `y` and column `x`, each 0 or 2. */
DOTI_INLINE uint32_t smooth_is_cut(bool bits, smooth_block near, int y, int x) {
    const uint32_t edge = near[y][1];
    const uint32_t square = smooth_same(bits, edge, near[y][x]) &
                            smooth_same(bits, edge, near[y][2 - x]) &
                            smooth_same(bits, edge, near[2 - y][x]);
    return smooth_same(bits, edge, near[1][x]) & ~smooth_same(bits, edge, near[2 - y][1]) &
           ~smooth_same(bits, edge, near[1][2 - x]) & ~square;
}

/* Scale2x is the four corners of the block. */
DOTI_INLINE void smooth_expand(bool bits, smooth_block near, int factor, smooth_block out) {
    const uint32_t own = near[1][1];
    out[0][1] = out[1][0] = out[1][1] = out[1][2] = out[2][1] = own;
    DOTI_UNROLL(3)
    for (int y = 0; y <= 2; y += 2) {
        DOTI_UNROLL(3)
        for (int x = 0; x <= 2; x += 2) {
            const uint32_t cut = smooth_is_cut(bits, near, y, x), edge = near[y][1];
            out[y][x] = smooth_pick(cut, edge, own);
            if (factor == 2)
                continue;
            out[y][1] = smooth_pick(cut & ~smooth_same(bits, own, near[y][2 - x]), edge, out[y][1]);
            out[1][x] = smooth_pick(cut & ~smooth_same(bits, own, near[2 - y][x]), edge, out[1][x]);
        }
    }
}

/* Moves the bits of a byte three places apart, or two. */
DOTI_INLINE uint32_t smooth_spread(uint32_t byte, int factor) {
    if (factor == 2) {
        byte = (byte | byte << 4) & 0x0F0F;
        byte = (byte | byte << 2) & 0x3333;
        return (byte | byte << 1) & 0x5555;
    }
    byte = (byte | byte << 8) & UINT32_C(0x00F00F);
    byte = (byte | byte << 4) & UINT32_C(0x0C30C3);
    return (byte | byte << 2) & UINT32_C(0x249249);
}

/* Interleaves the columns of a block's row into `row`, from word `first` on. */
DOTI_INLINE void smooth_store_bits(const doti_plane *to, uint32_t *row, size_t first,
                                   const uint32_t columns[3], int factor) {
    const unsigned length = 8U * (unsigned)factor;
    unsigned x = (unsigned)first * 32;
    for (int shift = 24; shift >= 0 && x < to->width; shift -= 8, x += length) {
        uint32_t piece = smooth_spread(columns[0] >> shift & 255, factor) << (factor - 1) |
                         smooth_spread(columns[2] >> shift & 255, factor);
        if (factor == 3)
            piece |= smooth_spread(columns[1] >> shift & 255, factor) << 1;
        piece <<= 32 - length;
        row[x / 32] |= piece >> x % 32;
        if (x % 32 + length > 32 && x / 32 + 1 < to->stride)
            row[x / 32 + 1] |= piece << (32 - x % 32);
    }
}

DOTI_INLINE void smooth_plane(bool bits, const doti_plane *to, const doti_plane *from, int factor) {
    const int step = factor == 2 ? 2 : 1;
    for (int32_t y = 0; y < from->height; y++) {
        for (size_t i = 0; i < from->stride; i++) {
            smooth_block near, out;
            DOTI_UNROLL(3)
            for (int line = 0; line < 3; line++)
                smooth_gather(bits, from, y + line - 1, i, near[line]);
            smooth_expand(bits, near, factor, out);
            const size_t first = i * (size_t)factor;
            DOTI_UNROLL(3)
            for (int line = 0; line < factor; line++) {
                uint32_t *row = doti_plane_row(to, y * factor + line);
                if (bits)
                    smooth_store_bits(to, row, first, out[line * step], factor);
                else
                    for (int x = 0; x < factor; x++)
                        row[first + (size_t)x] = out[line * step][x * step];
            }
        }
    }
}

static void smooth_enlarge(const doti_plane *to, const doti_plane *from, int factor) {
    if (to->bits && factor == 2)
        smooth_plane(true, to, from, 2);
    else if (to->bits)
        smooth_plane(true, to, from, 3);
    else
        smooth_plane(false, to, from, factor);
}

static void smooth_paint(const doti_effect_job *job) {
    const doti_plane *from = &job->from;
    const int factor = (int)job->font->effect.amount;
    if (factor == 1) {
        doti_memcpy(job->to.words, from->words, from->stride * from->height * sizeof *from->words);
    } else if (factor == 4) {
        const doti_plane doubled = doti_plane_at(job->spare, (uint16_t)(from->width * 2),
                                                 (uint16_t)(from->height * 2), from->bits);
        doti_plane_clear(&doubled);
        smooth_enlarge(&doubled, from, 2);
        smooth_enlarge(&job->to, &doubled, 2);
    } else {
        smooth_enlarge(&job->to, from, factor);
    }
}

static bool smooth_prepare(dot_effect_font *font) {
    const int32_t factor = font->effect.amount;
    if (factor < 1 || factor > 4)
        return false;
    font->scale = factor * DOT_ONE;
    return true;
}

dot_effect dot_smooth(int32_t factor) {
    static const struct dot_effect_kind kind = {smooth_prepare, doti_effect_rescale, smooth_paint,
                                                true};
    return (dot_effect){&kind, factor, NULL};
}
