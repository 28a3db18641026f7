/* Strict UTF-8. The longest start of a valid sequence that goes wrong is one error. */
#include "encoding/bytes.h"

/* Any one sequence. */
DOTI_INLINE void utf8_sequence(doti_decoding *state) {
    const unsigned lead = *state->at++;
    uint32_t code = DOT_CODE_INVALID;
    if (lead >= 0xC2 && lead <= 0xF4) {
        unsigned trails = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
        /* The second byte's range bars overlong forms, surrogates and codes past U+10FFFF. */
        unsigned low = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
        unsigned high = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
        for (code = lead & 0x3FU >> trails; trails; trails--, low = 0x80, high = 0xBF) {
            if (state->at == state->end || *state->at < low || *state->at > high) {
                code = DOT_CODE_INVALID;
                break;
            }
            code = code << 6 | (*state->at++ & 0x3FU);
        }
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

DOTI_INLINE void utf8_step(doti_decoding *state) {
    if (!utf8_triples(state))
        utf8_sequence(state);
}

static size_t utf8_decode(const uint8_t **next, const uint8_t *end, uint32_t *codes,
                          size_t capacity) {
    return doti_decode_bytes(next, end, codes, capacity, utf8_step);
}

const dot_encoding dot_encoding_utf8 = {
    .name = "utf-8",
    .decode = utf8_decode,
    .skip_line = doti_skip_byte_line,
    .bom = {0xEF, 0xBB, 0xBF},
    .bom_size = 3,
};
