/* Gives the embedding level of each character of a paragraph, in order and in constant memory. An
 * odd level runs right to left. Only with DOT_BIDI.
 *
 * The paragraph is read in sections. One ends at a letter that lies outside all brackets and
 * isolates, where nothing that follows can change what came before. Only a section that grows past
 * its limits is ended anywhere else. */
#ifndef DOTI_UNICODE_LEVELS_H
#define DOTI_UNICODE_LEVELS_H

#include "unicode/section.h"

#include <dotblit/text.h>

/* The most characters that are searched for a letter, a closing bracket or an isolate's end. */
#define DOTI_BIDI_REACH 4096

typedef struct doti_levels {
    const dot_encoding *encoding;
    const uint8_t *next, *end; /* of the paragraph's bytes that have not been read */
    size_t item;               /* of the section; its count says how much of it is still to come */
    doti_section section;
} doti_levels;

/* These take the bytes from a paragraph's start, and stop at a line end. */

/* The level of the first letter outside any isolate, or 0 if there is none (rules P2 and P3). */
uint8_t doti_paragraph_level(const dot_encoding *encoding, const uint8_t *from, const uint8_t *end);

/* Starts before the first character of a paragraph whose own level is 0 or 1. */
void doti_levels_start(doti_levels *levels, const dot_encoding *encoding, const uint8_t *from,
                       const uint8_t *end, uint8_t paragraph);

/* The level of the next character. Past the paragraph's end it is the paragraph's. */
uint8_t doti_levels_peek(doti_levels *levels);

/* Passes from 1 to `most` characters that have the next one's level, and returns how many. */
size_t doti_levels_pass(doti_levels *levels, size_t most);

#endif
