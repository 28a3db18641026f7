/* Strict UTF-8. The longest start of a valid sequence that goes wrong is one error. */
#include "encoding/bytes.h"

#if DOTI_SSE2
#include <emmintrin.h>
#endif

/* Whether a lead and a trail byte start a sequence that is not overlong, a surrogate or past
 * U+10FFFF. That depends on which quarter of the trail bytes the second is in. */
DOTI_INLINE bool utf8_may_start(uint_fast8_t lead, uint_fast8_t trail) {
#define UTF8_QUARTER(first, second) ((uint8_t)((first)*4 + ((second) >> 4) - 8))
    const uint_fast8_t quarter = UTF8_QUARTER(lead, trail);
    if (lead < 0xC2 || quarter > UTF8_QUARTER(0xF4, 0x80) || quarter == UTF8_QUARTER(0xF0, 0x80))
        return false;
    const uint_fast8_t half = quarter / 2;
    if (half == UTF8_QUARTER(0xE0, 0x80) / 2 || half == UTF8_QUARTER(0xED, 0xA0) / 2)
        return false;
    return true;
}

/* Any one sequence. The short cuts below give the same, so a build for size does without them. */
DOTI_INLINE void utf8_sequence(doti_decoding *state) {
    uint_fast8_t lead = *state->at++;
    uint32_t code = DOT_CODE_INVALID;
    if (state->at != state->end && utf8_may_start(lead, *state->at)) {
        /* The lead has a set bit at its top for each byte of the sequence. */
        uint32_t bits = lead & (lead < 0xE0 ? 0x1FU : 0x0FU);
        do {
            DOTI_KEEP_IN_REGISTER(state->at);
            if ((*state->at & 0xC0) != 0x80)
                break;
            bits = bits << 6 | (*state->at++ & 0x3FU);
            lead = (uint_fast8_t)(lead << 1);
            if (!(lead & 0x40)) {
                code = bits;
                break;
            }
        } while (state->at != state->end);
    }
    *state->out++ = code;
}

/* A run of valid three-byte sequences, which is what CJK text is. False if there is none. */
DOTI_INLINE bool utf8_triples(doti_decoding *state) {
    /* A bit for each 2048 codes: not the overlong ones, nor the surrogates. */
    const uint32_t valid = UINT32_C(0xF7FFFFFE);
    const uint32_t *const start = state->out;
    while (state->end - state->at >= 3) {
        const uint32_t lead = state->at[0] ^ 0xE0U;
        const uint32_t second = state->at[1] ^ 0x80U;
        const uint32_t third = state->at[2] ^ 0x80U;
        const uint32_t code = lead << 12 | second << 6 | third;
        if ((lead << 2 | second | third) > 0x3F || !(valid >> (code >> 11) & 1))
            break;
        doti_emit_code(state, code, 3);
        if (state->out == state->full)
            break;
    }
    return state->out != start;
}

#if DOTI_SSE2
/* The same, four at a time, where that much can be read and written. */
DOTI_INLINE bool utf8_triples_by_four(doti_decoding *state) {
    const uint32_t *const start = state->out;
    while (state->end - state->at >= 16 && state->full - state->out >= 4) {
        const __m128i bytes = _mm_loadu_si128((const __m128i *)(const void *)state->at);
        const __m128i triples = _mm_unpacklo_epi64(
            _mm_unpacklo_epi32(bytes, _mm_srli_si128(bytes, 3)),
            _mm_unpacklo_epi32(_mm_srli_si128(bytes, 6), _mm_srli_si128(bytes, 9)));
        const __m128i outer = _mm_madd_epi16(_mm_and_si128(triples, _mm_set1_epi32(0x3F000F)),
                                             _mm_set1_epi32(1 << 16 | 1 << 12));
        const __m128i middle = _mm_srli_epi32(_mm_and_si128(triples, _mm_set1_epi32(0x3F00)), 2);
        const __m128i codes = _mm_or_si128(outer, middle);
        const __m128i block = _mm_srli_epi32(codes, 11);
        const __m128i barred = _mm_or_si128(_mm_cmpeq_epi32(block, _mm_setzero_si128()),
                                            _mm_cmpeq_epi32(block, _mm_set1_epi32(0xD800 >> 11)));
        const __m128i marked = _mm_cmpeq_epi32(_mm_and_si128(triples, _mm_set1_epi32(0xC0C0F0)),
                                               _mm_set1_epi32(0x8080E0));
        const int valid = _mm_movemask_ps(_mm_castsi128_ps(_mm_andnot_si128(barred, marked)));
        _mm_storeu_si128((__m128i *)(void *)state->out, codes);
        if (valid != 15) {
            const size_t count = (size_t)__builtin_ctz(~(unsigned)valid);
            state->at += 3 * count;
            state->out += count;
            break;
        }
        state->at += 12;
        state->out += 4;
    }
    return state->out != start;
}
#endif

/* Valid two-byte sequences and the spaces between them: words of Greek, Cyrillic, Hebrew or Arabic.
 * False if there is none. */
DOTI_INLINE bool utf8_doubles(doti_decoding *state) {
    if (*state->at >= 0xE0)
        return false;
    const uint8_t *const start = state->at;
    const size_t pairs = (size_t)(state->end - start) / 2,
                 room = (size_t)(state->full - state->out);
    for (const uint32_t *full = state->out + (pairs < room ? pairs : room); state->out != full;) {
        const uint32_t lead = state->at[0] ^ 0xC0U, trail = state->at[1] ^ 0x80U;
        if (DOTI_LIKELY(lead - 2 < 0x20 - 2 && trail <= 0x3F))
            doti_emit_code(state, lead << 6 | trail, 2);
        else if (state->at[0] == ' ')
            doti_emit_code(state, ' ', 1);
        else
            break;
    }
    return state->at != start;
}

DOTI_INLINE bool utf8_short_cut(doti_decoding *state) {
    if (DOTI_BULK_PATHS && utf8_doubles(state))
        return true;
#if DOTI_SSE2
    if (utf8_triples_by_four(state))
        return true;
#endif
    return utf8_triples(state);
}

DOTI_INLINE void utf8_step(doti_decoding *state) {
    if (!DOT_FAST_PATHS || !utf8_short_cut(state))
        utf8_sequence(state);
}

static size_t utf8_decode(const uint8_t **next, const uint8_t *end, uint32_t *codes,
                          size_t capacity) {
    return doti_decode_bytes(next, end, codes, capacity, utf8_step);
}

/* Every name is an array of its own: a string literal would link all the literals of its file, and
 * so of the whole amalgamation. */
static const char utf8_name[] = "utf-8";
const dot_encoding dot_encoding_utf8 = {
    .name = utf8_name,
    .decode = utf8_decode,
    .skip_line = doti_skip_byte_line,
    .bom = {0xEF, 0xBB, 0xBF},
    .bom_size = 3,
};
