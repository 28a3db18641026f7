/* What the ASCII-compatible encodings share. Each supplies a "step", which decodes the characters
 * that start with a byte of 80 or above. */
#ifndef DOTI_ENCODING_BYTES_H
#define DOTI_ENCODING_BYTES_H

#include "base/compiler.h"

#include <dotblit/encodings.h>

/* The skip_line of them all: no trail byte looks like a line end. */
const uint8_t *doti_skip_byte_line(const uint8_t *next, const uint8_t *end);

/* A whole `decode` for an encoding of one byte a character. The table is in flash, and holds 0 for
 * the bytes that are not valid. Tab, LF and CR are controls, whatever it holds. */
size_t doti_decode_single_bytes(const uint8_t **next, const uint8_t *end, uint32_t *codes,
                                size_t capacity, const uint16_t table[256]);

/* Past the line end whose first byte is at `at`. */
DOTI_INLINE const uint8_t *doti_past_line_end(const uint8_t *at, const uint8_t *end) {
    return *at++ == '\r' && at != end && *at == '\n' ? at + 1 : at;
}

/* A word with `byte` in each of its bytes. */
#define DOTI_EACH_BYTE(byte) (SIZE_MAX / 0xFF * (byte))

/* Whether a word's bytes are all ASCII above CR: a lower one borrows, and so sets its top bit. */
static inline bool doti_is_plain_ascii(size_t word) {
    return !((word | (word - DOTI_EACH_BYTE('\r' + 1))) & DOTI_EACH_BYTE(0x80));
}

/* The bytes still to decode, and the room for their codes. */
typedef struct doti_decoding {
    const uint8_t *at, *end;
    uint32_t *out, *full;
} doti_decoding;

/* Copies one or two words of plain ASCII, if there is that much. */
DOTI_INLINE bool doti_decode_ascii_words(doti_decoding *state, size_t count) {
    size_t words[2];
    uint8_t bytes[sizeof words];
    const size_t size = count * sizeof *words;
    if ((size_t)(state->end - state->at) < size || (size_t)(state->full - state->out) < size)
        return false;
    doti_memcpy(words, state->at, size);
    if (!doti_is_plain_ascii(words[0]) || !doti_is_plain_ascii(words[count - 1]))
        return false;
    /* From a copy, which the codes cannot alias, the compiler widens with vectors. */
    doti_memcpy(bytes, state->at, size);
    for (size_t i = 0; i < size; i++)
        state->out[i] = bytes[i];
    state->at += size;
    state->out += size;
    return true;
}

/* Decodes at least one character, whose first byte is 80 or above. There is room for one. */
typedef void doti_decode_step(doti_decoding *state);

/* The body of an encoding's `decode`. `step` is a constant, and so is inlined. */
DOTI_INLINE size_t doti_decode_bytes(const uint8_t **next, const uint8_t *end, uint32_t *codes,
                                     size_t capacity, doti_decode_step *step) {
    doti_decoding state = {*next, end, codes, codes + capacity};
    if (DOTI_BULK_PATHS) {
        while (doti_decode_ascii_words(&state, 2))
            continue;
        doti_decode_ascii_words(&state, 1);
    }
    while (state.at < end && state.out < state.full) {
        uint_fast8_t byte = *state.at;
        if (byte >= 0x80) {
            step(&state);
        } else if (DOT_FAST_PATHS && DOTI_LIKELY(byte > '\r')) {
            *state.out++ = byte;
            state.at++;
        } else {
            state.at = doti_past_line_end(state.at, end);
            byte = byte == '\r' ? '\n' : byte;
            *state.out++ = byte;
            if (byte == '\n')
                break;
        }
    }
    *next = state.at;
    return (size_t)(state.out - codes);
}

/* Ends a step with one code, made of `size` bytes. */
DOTI_INLINE void doti_emit_code(doti_decoding *state, uint32_t code, size_t size) {
    *state->out++ = code;
    state->at += size;
}

/* The byte after the lead, or 0, which is no trail byte, at the end of the text. */
DOTI_INLINE uint8_t doti_trail_byte(const doti_decoding *state) {
    return state->end - state->at > 1 ? state->at[1] : 0;
}

/* Ends a step at a bad pair, whose second byte is kept if it is ASCII. */
DOTI_INLINE void doti_emit_bad_pair(doti_decoding *state) {
    doti_emit_code(state, DOT_CODE_INVALID, doti_trail_byte(state) < 0x80 ? 1 : 2);
}

/* Decodes a run of pairs, until `code_of` gives 0 for two bytes. False if it does so at once.
 * `code_of` must not be DOTI_INLINE: at -Og, gcc fails to inline through two pointers. */
DOTI_INLINE bool doti_decode_pairs(doti_decoding *state,
                                   uint32_t (*code_of)(unsigned lead, unsigned trail)) {
    const size_t pairs = (size_t)(state->end - state->at) / 2;
    const size_t room = (size_t)(state->full - state->out);
    const size_t most = pairs < room ? pairs : room;
    size_t count = 0;
    for (; count < most; count++) {
        const uint32_t code = code_of(state->at[2 * count], state->at[2 * count + 1]);
        if (!code)
            break;
        state->out[count] = code;
    }
    state->at += 2 * count;
    state->out += count;
    return count > 0;
}

/* A whole step, for an encoding whose lead bytes are 81 to FE and that has nothing but pairs. */
DOTI_INLINE void doti_pair_step(doti_decoding *state,
                                uint32_t (*code_of)(unsigned lead, unsigned trail)) {
    if (doti_decode_pairs(state, code_of))
        return;
    if (*state->at == 0x80 || *state->at == 0xFF)
        doti_emit_code(state, DOT_CODE_INVALID, 1);
    else
        doti_emit_bad_pair(state);
}

#endif
