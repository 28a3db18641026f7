/* Where a line may break: Unicode's algorithm (UAX #14), tailored as docs/unicode.md says. */
#ifndef DOTI_UNICODE_BREAKS_H
#define DOTI_UNICODE_BREAKS_H

#include "base/compiler.h"

#include <dotblit/block.h>
#include <dotblit/encodings.h>

/* What the rules need to know of the text so far. All zero is the start of a line. */
typedef struct doti_break_state {
    uint8_t before; /* the class of the last character that is no space or mark */
    uint8_t flags;
} doti_break_state;

/* The last of `count` codes before which a line may break, or `count` if there is none. `state`
 * stands before the first code, and is moved past the last. The search runs from the end, so it
 * costs only the last word.
 *
 * No break comes before a mark or after a line's leading spaces, nor before a space that vanishes.
 * DOT_WRAP_VERTICAL is the exception: to it, spaces are characters like any other. */
size_t doti_last_break(doti_break_state *state, const uint32_t *codes, size_t count, dot_wrap wrap);

/* The same for one code: whether a line may break before it. */
bool doti_breaks_before(doti_break_state *state, uint32_t code, dot_wrap wrap);

/* Whether this is a space that may hang over the end of a line, and vanishes at a break. */
static inline bool doti_space_vanishes(uint32_t code) {
    if (code < 0x1680)
        return code == ' ' || code == '\t';
    if (code > 0x205F)
        return code == 0x3000 || code == DOT_CODE_GBK(0xA1A1);
    return (code - 0x2000 <= 0xB && code != 0x2007) || code - 0x2028 < 2 || code == 0x205F ||
           code == 0x1680;
}

#endif
