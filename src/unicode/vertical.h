/* How characters are set in a column: Unicode's Vertical_Orientation (UAX #50), tailored as
 * docs/columns.md says. */
#ifndef DOTI_UNICODE_VERTICAL_H
#define DOTI_UNICODE_VERTICAL_H

#include "base/compiler.h"

/* Of a character's ordinary glyph. A vertical form is always upright. */
typedef enum doti_stance {
    DOTI_SIDEWAYS, /* turned clockwise by a quarter */
    DOTI_UPRIGHT,
    DOTI_CORNERED /* upright, and moved from the bottom left of its square to the top right */
} doti_stance;

/* Quick tests that spare most text the tables. Neither is true of a character that has a form. */
static inline bool doti_is_plainly_upright(uint32_t code) {
    return code - 0x30FD < 0xA4D0 - 0x30FD || code - 0x3041 < 0x30A0 - 0x3041 ||
           code - 0x30A1 < 0x30FC - 0x30A1;
}

static inline bool doti_is_plainly_sideways(uint32_t code) {
    return code < 0xA7 || code - 0xF8 < 0x2EA - 0xF8;
}

/* Of any code. Sets *form to the code of its presentation form for vertical text, or to 0. */
doti_stance doti_stance_of(uint32_t code, uint32_t *form);

#endif
