#include "strip/cut.h"

#if DOTI_BULK_PATHS

/* `shift` is that of the first pixel within its column. */
DOTI_INLINE bool cut_picture(const doti_strip_cut *given, const uint16_t *words, size_t stride,
                             unsigned shift, bool counts) {
    const doti_strip_cut cut = *given;
    const size_t first = (size_t)(cut.area.left - cut.origin.x) / DOTI_SQUARE;
    const size_t end = doti_squares_across(cut.origin.x, cut.area.right);
    doti_lanes overlaps = doti_lanes_of(0);
    for (int32_t y = (cut.area.top - cut.origin.y) & -DOTI_LANES;
         y < cut.area.bottom - cut.origin.y; y += DOTI_LANES, words += DOTI_LANES) {
        const uint16_t *column = words;
        DOTI_UNROLL(2)
        for (size_t i = first; i < end; i++, column += stride) {
            const doti_lanes before = doti_lanes_load(cut.squares[i].rows + y);
            doti_lanes bits = doti_lanes_load(column);
            if (shift > 0)
                bits = doti_lanes_left(bits, shift) |
                       doti_lanes_right(doti_lanes_load(column + stride), 16 - shift);
            if (counts) {
                bits &= ~doti_lanes_load(cut.hidden[i].rows + y);
                doti_lanes_store(cut.twice[i].rows + y, before & bits);
                overlaps |= before & bits;
            }
            doti_lanes_store(cut.squares[i].rows + y, before | bits);
        }
    }
    return doti_lanes_any(overlaps);
}

bool doti_cut_strip(const doti_bit_strip *strip, const uint16_t *picture,
                    const doti_strip_cut *cut) {
    const int32_t x =
        cut->origin.x + ((cut->area.left - cut->origin.x) & -DOTI_SQUARE) - cut->shift.x;
    const int32_t y =
        cut->origin.y + ((cut->area.top - cut->origin.y) & -DOTI_LANES) - cut->shift.y;
    const uint16_t *words = picture + doti_strip_offset(strip, x, y);
    const unsigned shift = (unsigned)(x - strip->origin.x) % DOTI_SQUARE;
    if (shift == 0)
        return cut->twice ? cut_picture(cut, words, strip->stride, 0, true)
                          : cut_picture(cut, words, strip->stride, 0, false);
    return cut->twice ? cut_picture(cut, words, strip->stride, shift, true)
                      : cut_picture(cut, words, strip->stride, shift, false);
}

#endif
